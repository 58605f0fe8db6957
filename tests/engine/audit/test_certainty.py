"""A fault is told as one only if nothing unseen could excuse it."""

import random

import pytest

from engine.audit.budget import Budget, Limit
from engine.audit.judge import judge
from engine.facts.sides import AP
from tests.engine.audit.cases import legal_case
from tests.support import reference
from tests.support.vassal.games import recorded
from tests.support.vassal.scenes import audited, codes, drag, table_of


@pytest.mark.slow
@reference.needs_shared
def test_legal_logs_that_open_in_mid_action_raise_no_alarm():
    games = list(reference.games())
    openings = {
        "the last SR of a turn": (9300, 614),
        "an activation in the last action": (9411, 2093),
        "a trench in the last action": (9411, 4222),
        "the fire after a flank roll": (9411, 5083),
        "a turn's end before an attack that is charted late": (9412, 192),
        "the marker of an event whose card is already played": (9412, 2031),
    }
    for name, (seed, number) in openings.items():
        case = legal_case(recorded(games[number % len(games)]), random.Random(f"{seed} {number}"))
        assert case.form == "second half of a log" and case.audit().verdict != "illegal", name


def test_a_limit_is_reached_only_when_a_candidate_is_left_out():
    budget, most = Budget(), Limit.CARDS.most
    assert len(list(budget.first(Limit.CARDS, range(most)))) == most and not budget.reached
    assert next(budget.first(Limit.CARDS, range(most + 1))) == 0 and not budget.reached
    assert len(list(budget.first(Limit.CARDS, range(most + 1)))) == most and budget.reached == {Limit.CARDS}


@pytest.mark.parametrize(
    ("unit", "origin", "verdict"),
    [("FRc", "grenoble", "unverified"), ("FR6", "paris", "illegal")],
    ids=["corps", "army"],
)
def test_a_search_that_was_cut_short_excuses_only_what_it_could_have_mended(monkeypatch, unit, origin, verdict):
    table = table_of(active="ap", actions={"cp": ["ops"], "ap": []}, units={"paris": ["FR6"], "grenoble": ["FRc"] * 2})
    with table.step():
        table.chart(AP, 1, "one_op")
    drag(table, "FRc", "grenoble", "lyon")
    drag(table, "FRc", "grenoble", "lyon")
    drag(table, "FRc", "lyon", "nevers")
    drag(table, "FRc", "lyon", "bordeaux" if unit == "FRc" else "dijon")
    if unit == "FR6":
        drag(table, unit, origin, "nice")
    assert audited(table)["verdict"] == "illegal"
    judge.cache_clear()
    monkeypatch.setattr(Limit.TELLINGS, "most", 1)
    try:
        reply = audited(table)
    finally:
        judge.cache_clear()
    assert reply["verdict"] == verdict and codes(reply["unjudged"]) == ["not-judged"] * (verdict == "unverified")


@pytest.mark.slow
@reference.needs_shared
def test_an_attack_on_units_that_have_retreated_is_read_once():
    games = list(reference.games())
    case = legal_case(recorded(games[1559 % len(games)]), random.Random("8123 1559"))
    assert case.form == "log" and case.audit().verdict == "legal"


@pytest.mark.slow
@reference.needs_shared
def test_a_last_action_that_is_too_hard_to_read_leaves_no_fault_to_the_end_of_the_turn():
    case = legal_case(recorded(list(reference.games())[3]), random.Random("6101 3"))
    assert case.audit().verdict != "illegal"
