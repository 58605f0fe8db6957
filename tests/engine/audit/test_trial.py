"""A quick, seeded slice of the wide trial in `trial.py`."""

from tests.engine.audit.faults import KINDS
from tests.engine.audit.trial import fault_trial, faulty_cases, has_legal_twin, legal_cases, legal_trial
from tests.support.vassal.games import self_played


def test_untidy_legal_play_raises_no_alarm():
    tally = legal_trial(legal_cases([self_played(3)], seed=0), actions=100)
    assert tally["false alarms"] == 0 and tally["attacks"] > 10 and tally["ends of turns"] > 3


def test_planted_faults_are_caught():
    total = fault_trial(case for kind in KINDS for case in faulty_cases(kind, [self_played(3)], 0, 1, tries=25))
    assert len(KINDS) >= total["planted"] >= 25 and total["twins"] <= 2
    assert total["caught"] + total["twins"] >= total["planted"] - 1 and total["cited"] >= 0.8 * total["caught"]


def test_only_legal_orders_that_leave_the_same_board_are_a_twin():
    kind = next(kind for kind in KINDS if kind.name == "Move: into a neutral")
    (case,) = faulty_cases(kind, [self_played(3)], 0, 1)
    orders = [order for _, order, _ in case.steps]
    legal = [order for _, order, after in case.steps if after]
    assert not has_legal_twin(case, orders) and not has_legal_twin(case, legal)
