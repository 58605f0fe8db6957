"""Several turns of a recorded game as one log, by untidy players, whose guesses pile up from action to action."""

import gzip
import json
import random

import pytest

from importers.vassal.checking import audit_files
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal.games import recorded
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Habits, Players

pytestmark = needs_shared


@pytest.mark.parametrize(
    ("name", "turns", "habits"),
    [
        ("game-07", range(11, 12), Habits()),  # Place of Execution as an event
        ("game-19", range(13, 19), Habits(drag_straight=1, forget_control=1)),  # attrition, where control is in doubt
        ("game-11", range(1, 4), Habits(cards=False, forget_activation=1, forget_chart=0.5)),
    ],
)
def test_a_stretch_of_a_recorded_game_is_legal(name, turns, habits):
    game = json.loads(gzip.decompress((SHARED / "reference" / "games" / f"{name}.json.gz").read_bytes()))
    segments = [one for one in recorded(game) if one[0][0].turn in turns]
    steps = [step for segment in segments for step in segment]
    table = FakeModule(steps[0][0], cards=habits.cards)
    Players(table, random.Random(1), habits).play(steps)
    report = audit_files([table.file()])
    assert report.verdict == "legal" and len(report.actions) >= 12 * len(turns)
