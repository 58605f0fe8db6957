"""A VASSAL file as a table and gestures."""

import pickle
import random
from collections import Counter

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.model.orders import Use
from engine.table.gestures import (
    Box,
    CardMoved,
    CardPlayed,
    Charted,
    Die,
    Discarded,
    Hands,
    Hint,
    Mailed,
    Mark,
    OpsShown,
    Pile,
    Shift,
    Sign,
    Tracks,
    Turn,
    Uncharted,
    Undealt,
)
from importers.json import load_position
from importers.vassal.module.recording import recording_of
from importers.vassal.module.scene import read_log
from importers.vassal.module.settings import Settings
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal import samples
from tests.support.vassal.games import self_played
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Habits, Players

METZ, ESSEN, GE5 = SPACES["metz"], SPACES["essen"], UNITS["GE5"]
SAYS = "&lt;&lt;Nancy (Central Powers)&gt;&gt; - "


def table_of(cards=True, **changes):
    return FakeModule(load_position(samples.POSITION | changes), cards=cards)


def recorded(table):
    return recording_of(read_log(table.file()), Settings(), file=0, mailed=False)


def gestures(table):
    return {step.when.step: step.gestures for step in recorded(table).steps}


def do(table, *deeds):
    """One step. Each deed is a method of the table, and its arguments."""
    with table.step():
        for method, *arguments in deeds:
            method(*arguments)


def comparable(table):
    return vars(table) | {"units": {place: Counter(stack) for place, stack in table.units.items()}}


def last_table(log):
    return recording_of(log._replace(start=log.end, steps=[]), Settings(), file=0).table


def assert_steps_lead_to_the_end(data):
    log = read_log(data)
    recording = recording_of(log, Settings(), file=0)
    assert comparable(recording.table.after(recording.steps)) == comparable(last_table(log))
    assert recording.warnings == ()


@pytest.mark.parametrize("seed", range(3))
def test_the_steps_of_a_game_lead_to_its_last_table(seed):
    rng, segments = random.Random(seed), self_played(3)[seed * 12 + 1 :][:16]
    habits = Habits.random(rng, fidget=0.2)
    table = FakeModule(segments[0][0][0], cards=habits.cards)
    Players(table, rng, habits).play([step for segment in segments for step in segment])
    assert_steps_lead_to_the_end(table.file())


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("vassal/logs/*.vlog"))[::3], ids=lambda path: path.stem)
def test_the_steps_of_a_real_log_lead_to_its_last_table(path):
    assert_steps_lead_to_the_end(path.read_bytes())


def test_a_recording_pickles_and_holds_no_hand():
    recording = recording_of(read_log(samples.log()), Settings(hands=frozenset({CP})), file=2)
    assert pickle.loads(pickle.dumps(recording)) == recording
    assert recording.position.cards[CP][:2] == (None, None) and recording.table.hands == {CP, AP}
    assert recording.steps[-1].when == (2, recording.length) and recording.steps[-1].gestures[-1] == Mailed()


def test_a_damaged_log_is_not_mailed():
    recording = recording_of(read_log(samples.log()[:-10]), Settings(), file=0)
    assert recording.damage.code == "log-damaged" and recording.warnings == ()
    assert recording.steps and not recording.steps[-1].has(Mailed)


def test_a_full_chart_with_gaps_is_still_in_the_action_phase():
    table = table_of(cards=False)
    do(table, (table.chart, CP, 6, "sr"), (table.chart, AP, 6, "ops"))
    table.begin_log()
    position = recorded(table).position
    assert (position.phase, position.rp) == ("action", samples.POSITION["rp"])
    assert position.actions[CP] == ("rp", "ops", "one_op", "one_op", "one_op", "sr")
    assert {"optional_cards", "eight_card_hand"} <= position.options


def test_only_its_die_is_left_of_what_was_undone():
    table = table_of()
    do(table, (table.put, table.find(GE5, METZ), ESSEN), (table.set, "VP", 3))
    table.die(CP, 4)
    table.flare()
    table.undo(2)
    assert gestures(table) == {4: (Die(4, CP, undone=True),)}


def test_an_undone_undo_brings_its_step_back():
    table = table_of()
    do(table, (table.put, table.find(GE5, METZ), ESSEN))
    table.undo()
    table.die(AP, 2)
    table.undo(2)
    assert gestures(table) == {1: (Shift(GE5, METZ, GE5, ESSEN),), 4: (Die(2, AP, undone=True),)}


def test_a_unit_is_followed_through_the_air_and_a_refresh_until_it_is_deleted():
    table = table_of()
    key = table.find(GE5, METZ)
    do(table, (table.send, key, ("Notes", 1, 1)))
    table.markers["unit", 0] = key
    do(table, (table.marker, "unit", 0, "GE5", ("Notes", 1, 1), {"Layer": "Units"}, {"CounterLayer": 1}))
    do(table, (table.send, table.markers["unit", 0], table.point(ESSEN)))
    do(table, (table.marker, "unit", 0))
    assert gestures(table) == {3: (Shift(GE5, METZ, GE5, ESSEN),), 4: (Shift(GE5, ESSEN, GE5, Box.POOL),)}


@pytest.mark.slow
def test_marks_are_net_changes_but_an_activation_may_be_made_anew():
    table, sedan = table_of(), SPACES["sedan"]
    do(table, (table.control, sedan, AP), (table.activate, METZ, "move"), (table.fort, SPACES["verdun"], 1))
    do(table, (table.make, "Move", table.point(METZ)))
    do(table, (table.clear, "activation"))
    assert gestures(table) == {1: (Mark(Sign.MOVE, METZ), Mark(Sign.CONTROL, sedan, AP)), 2: (Mark(Sign.MOVE, METZ),)}


def test_the_turn_button_clears_the_rps_and_then_turns():
    table = table_of()
    table.press_turn()
    (*wiped, tracks), turn = gestures(table).values()
    assert wiped == [Uncharted(side, number) for side in (CP, AP) for number in (1, 2)]
    assert isinstance(tracks, Tracks) and tracks.rp == () and turn == (Turn(4),)


@pytest.mark.parametrize(
    ("card", "origin", "end", "report", "plays"),
    [
        ("CP9", "hand", "Discard", "play #9 - Reichstag Truce for 4 OPS.", [(Use.OPS, False)]),
        ("CP9", "Deck", "Discard", "play #9 - Reichstag Truce for RPs.", [(Use.RP, False)]),
        ("CP9", "hand", "Discard", "", [(None, False)]),
        ("CP9", "hand", "Removed", "", [(Use.EVENT, False)]),
        ("CP9", "hand", "Discard", "discard a card.", []),
        ("CP9", "Deck", "Removed", "", []),
        ("CP4", "hand", "face_up", "", [(None, True)]),
        ("CP4", "hand", "Discard", "play #4 - Severe Weather for the event.", [(None, True)]),
        ("CP4", "face_up", "Discard", "", []),
    ],
)
def test_a_card_is_played_or_only_sorted(card, origin, end, report, plays):
    table, card = table_of(), CARDS[card]
    table.card(card, origin)
    table.begin_log()
    do(table, (table.card, card, end), (table.say, f"* Central Powers {report}"))
    played, moved = [CardPlayed(card, *play) for play in plays], CardMoved(card, Pile(end.lower()))
    hands = [Undealt(card, 5)] * (origin == "Deck" and bool(plays)) + [Discarded(card)] * report.startswith("discard")
    assert gestures(table) == {1: (*played, moved, *hands)}


def test_a_whole_hand_that_is_put_away_is_not_played():
    table = table_of()
    hand = [CARDS[card] for card in samples.POSITION["cards"]["cp"]["hand"]]
    do(table, *((table.card, card, "Discard") for card in hand))
    moved, discarded = {CardMoved(card, Pile.DISCARD) for card in hand}, {Discarded(c) for c in hand if not c.combat}
    assert {*gestures(table)[1]} == {*moved, *discarded, Hands(frozenset({AP}))}


@pytest.mark.parametrize(
    ("cards", "named", "shown"), [(False, 2, [OpsShown(2)]), (False, 9, []), (True, 2, [OpsShown(2)])]
)
def test_old_ops_count_only_if_they_are_those_of_a_card_that_is_named(cards, named, shown):
    table = table_of(cards)
    table.set("OpsPlayed", 2)
    table.begin_log()
    do(table, (table.say, f"{SAYS}CP3: #{named} for OPS"))
    do(table, (table.chart, CP, 3, "ops"))
    assert gestures(table) == {2: (Charted(CP, Use.OPS, 3), *shown)}


@pytest.mark.parametrize("cards", [True, False])
def test_new_ops_are_shown_unless_the_card_comes_from_a_hand(cards):
    table = table_of(cards)
    do(table, (table.card, CARDS["CP13"], "Discard"), (table.chart, CP, 3, "ops"), (table.set, "OpsPlayed", 4))
    assert (OpsShown(4) in gestures(table)[1]) is not cards


def test_only_whole_names_of_spaces_are_kept_from_the_chat():
    table = table_of()
    do(table, (table.say, f"{SAYS}metz -&gt; Essen, said the Parisian"), (table.say, "* GE5: Sedan to Liege"))
    assert gestures(table) == {1: (Hint((METZ, ESSEN)),)}
