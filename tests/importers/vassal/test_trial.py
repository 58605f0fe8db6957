"""A quick, seeded slice of the wide trial in `trial.py`."""

from collections import Counter

from tests.importers.vassal.faults import KINDS
from tests.importers.vassal.games import self_played
from tests.importers.vassal.trial import fault_trial, legal_trial


def test_untidy_legal_play_raises_no_alarm():
    tally = legal_trial([self_played(3)], seed=0, actions=100)
    assert tally["false alarms"] == 0 and tally["attacks"] > 10 and tally["ends of turns"] > 3


def test_planted_faults_are_caught():
    table = fault_trial([self_played(3)], seed=0, each=1, tries=25)
    total = sum(table.values(), Counter())
    assert len(KINDS) >= total["planted"] >= 25 and total["caught"] >= 0.9 * total["planted"]
