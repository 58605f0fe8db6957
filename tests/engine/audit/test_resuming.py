"""The audit is a fold: how the steps are shared out among calls makes no difference, and a whole game is one log."""

import random
from itertools import pairwise

import pytest

from engine.audit.files import Following
from engine.audit.follow import begin, open_passages, settle
from engine.audit.judge import judge
from engine.game import Status, apply
from importers.json import bookmark, dump_position
from importers.vassal.checking import audit_files, read_in_turn
from tests.engine.audit.test_meddling import meddled_log
from tests.support.bookmarks import closed, opened
from tests.support.vassal.games import self_played
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Habits, Players
from tests.support.vassal.scenes import alike


def table_after(segments, rng, habits):
    steps = [step for segment in segments for step in segment]
    table = FakeModule(steps[0][0], cards=habits.cards)
    Players(table, rng, habits).play(steps)
    return table


def through_a_bookmark(state):
    """As a server that has never seen the game would read it."""
    text = bookmark.dump_bookmark(bookmark.Bookmark(Following(state)))
    return bookmark.load_bookmark(closed(opened(text))).following.state


def account(recording, cuts, carry=lambda state: state):
    """The findings and orders of each passage, with the steps cut at these places."""
    judge.cache_clear()
    state, passages = begin(recording.position, recording.table), []
    for first, last in pairwise([0, *cuts, len(recording.steps)]):
        state, more = settle(carry(state), recording.steps[first:last])
        more += open_passages(state)[0]
        passages = [passage for passage in passages if passage.settled] + more
    return [(passage.remarks, passage.verdict and passage.verdict.reading.orders) for passage in passages]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_log_cut_anywhere_into_several_calls_gives_the_findings_of_one(seed):
    rng, game = random.Random(seed), self_played(3)
    first = rng.randrange(len(game) - 8)
    table = meddled_log(game, rng) if seed % 3 == 0 else table_after(game[first : first + 8], rng, Habits.random(rng))
    recording = next(read_in_turn([table.file()])).recording
    cuts = sorted(rng.choices(range(len(recording.steps) + 1), k=5))
    whole = account(recording, [])
    assert whole and account(recording, cuts) == whole
    assert account(recording, cuts, through_a_bookmark) == whole


@pytest.mark.slow
@pytest.mark.parametrize("dice", [True, False])
def test_a_whole_game_with_no_cards_is_legal_and_its_record_replays(dice):
    game = self_played(3)
    start, end = game[0][0][0], game[-1][-1][2]
    log = table_after(game, random.Random(0), Habits(cards=False, dice=dice)).file()
    report = audit_files([log], overrides={"scenario": start.scenario.name, "options": start.options})
    assert report.verdict == "legal" and len(game) > 100
    outcome = apply(report.start, report.orders)
    assert (outcome.status, outcome.violations) == (Status.LEGAL, [])
    assert alike(dump_position(outcome.position)["units"]) == alike(dump_position(end)["units"])
