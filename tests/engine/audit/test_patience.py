"""Senseless play costs a bounded number of questions to the engine, and a few real slips never end the judging."""

import random

import pytest

from engine.audit import budget, follow
from engine.audit.assumptions import Kind
from engine.audit.judge import judge
from engine.audit.live import follow_from, follow_gestures
from engine.audit.report import report_on
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.model.errors import TooLargeError
from engine.model.orders import Use
from engine.table.gestures import Charted, Shift, Step, When
from engine.table.table import table_of
from importers.json import read_position

START = read_position({"scenario": "historical", "turn": 2, "phase": "action", "active": "cp"})[0]


def report(gestures):
    judge.cache_clear()
    return report_on(*follow_gestures(follow_from(START)[0], [(gesture,) for gesture in gestures]))[1]


def senseless(count, seed):
    rng, table = random.Random(seed), table_of(START)
    for _ in range(count):
        space = rng.choice([place for place in table.units if getattr(place, "lines", None)])
        unit = rng.choice(table.units[space])
        yield (shift := Shift(unit, space, unit, rng.choice(list(space.lines))))
        table = table.after([Step(When(0, 0), (shift,))])


@pytest.mark.slow
def test_senseless_drags_are_passed_over_after_a_while(monkeypatch):
    asked, ask = [], budget.Budget.ask
    monkeypatch.setattr(budget.Budget, "ask", lambda *question: asked.append(1) or ask(*question))
    result = report(senseless(2_000, seed=1))
    assert result.verdict != "legal" and "Put the board right" in result.unjudged[-1].finding.violation.message
    assert 0 < len(asked) < 2 * budget.PATIENCE


def test_a_slip_in_every_action_is_found_in_every_action():
    unit, ends = (
        UNITS["GE1"],
        [SPACES[name] for name in ("aachen", "breslau", "munich", "memel", "bremen", "vienna")],
    )
    gestures = []
    for number in range(5):
        origin, end = ends[number : number + 2]
        gestures += [Charted(CP, Use.ONE_OP), Shift(unit, origin, unit, end), Charted(AP, Use.ONE_OP)]
    result = report(gestures)
    assert [one.when.step for one in result.listed(Kind.VIOLATION)] == [2, 5, 8, 11, 14] and not result.unjudged


def test_more_actions_than_any_game_has_are_refused_before_one_is_judged():
    with pytest.raises(TooLargeError, match="at most 600 actions"):
        report(Charted((CP, AP)[number % 2], Use.ONE_OP) for number in range(follow.MOST_ACTIONS + 1))
    assert judge.cache_info().misses == 0
