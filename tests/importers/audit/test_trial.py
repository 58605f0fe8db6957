"""A quick, seeded slice of the wide trial in `trial.py`."""

from tests.importers.audit.faults import KINDS
from tests.importers.audit.trial import fault_trial, faulty_cases, legal_cases, legal_trial
from tests.importers.vassal.games import self_played


def test_untidy_legal_play_raises_no_alarm():
    tally = legal_trial(legal_cases([self_played(3)], seed=0), actions=100)
    assert tally["false alarms"] == 0 and tally["attacks"] > 10 and tally["ends of turns"] > 3


def test_planted_faults_are_caught():
    total = fault_trial(case for kind in KINDS for case in faulty_cases(kind, [self_played(3)], 0, 1, tries=25))
    assert len(KINDS) >= total["planted"] >= 25 and total["caught"] >= 0.9 * total["planted"]
