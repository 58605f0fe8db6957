"""Legal logs in which little shows where an action begins or ends."""

from dataclasses import replace

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.units import UNITS
from importers.json import load_position
from tests.support.vassal import samples, writer
from tests.support.vassal.module import ELIMINATED, UNENTERED, FakeModule
from tests.support.vassal.players import Habits
from tests.support.vassal.scenes import audited, codes, drag, played, table_of

END = {"do": "end"}
LAST_ROUND = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}
FORGETFUL = Habits(english=False, forget_activation=1, forget_chart=1)


def summaries(reply):
    assert reply["violations"] == []
    return [action["summary"] for action in reply["actions"]]


def second_halves(table):
    for cut in range(1, len(table.steps)):
        saved = table.saved + [command for step in table.steps[:cut] for command in step]
        yield writer.game_file(writer.game_text(saved, table.steps[cut:]))


def test_a_log_that_begins_just_inside_the_last_action_stays_in_its_turn():
    table = table_of(cards=False, **LAST_ROUND)
    with table.step():
        table.chart(AP, 6, "ops")
    table.begin_log()
    table.die(AP, 1)
    with table.step():
        table.activate(SPACES["paris"], "move")
    drag(table, "FR6", "paris", "melun")
    (summary,) = summaries(audited(table))
    assert summary.startswith("Turn 3, round 6")


def test_a_unit_that_is_toyed_with_does_not_prolong_its_action():
    table = played([{"do": "play", "card": "AP9", "as": "ops"}], **LAST_ROUND)
    drag(table, "FR6", "paris", "melun")
    drag(table, "(RU2)", "tannenberg", ELIMINATED)
    table.die(CP, 6)
    with table.step():
        table.fort(SPACES["lomza"], 2)
    drag(table, "FR6", "melun", "nevers", "melun")
    assert summaries(audited(table))[1] == "The end of turn 3. Attrition takes (RU2). Lomza falls to its siege."


def test_a_combat_card_that_is_only_dragged_to_the_discards_may_be_the_next_action():
    table = played(samples.ORDERS[:6], cards={"cp": {"hand": ["CP8"]}, "ap": {"hand": ["AP7"]}})
    table.die(CP, 6)
    with table.step():
        table.card(CARDS["AP7"], "Discard")
    drag(table, "FR3", "verdun", "bar-le-duc")
    assert "play Severe Weather (AP7) for 2 OPS. FR3 moves from Verdun" in summaries(audited(table))[1]


@pytest.mark.parametrize("cards", [True, False])
def test_a_log_may_begin_between_a_reinforcement_card_and_its_army(cards):
    orders = [{"do": "play", "card": "AP1", "as": "event"}, {"do": "place", "unit": "BR2", "space": "london"}]
    board = {"active": "ap", "actions": {"cp": ["rp"], "ap": []}, "cards": {"ap": {"hand": ["AP1", "AP3"]}}}
    table = played(orders, replace(FORGETFUL, cards=cards), **board)
    with table.step():
        table.chart(AP, 1, "event", CARDS["AP1"])
    assert {len(audited(log)["violations"]) for log in second_halves(table)} == {0}


def test_a_log_may_begin_inside_an_offensive_that_is_not_yet_on_the_chart():
    orders = [
        {"do": "play", "card": "AP46", "as": "event"},
        {"do": "activate", "space": "dubno", "for": "attack"},
        {
            "do": "attack",
            "target": "tarnopol",
            "from": {"dubno": ["RU3"]},
            "cards": {"attacker": [], "defender": []},
            "rolls": {"attacker": 5, "defender": 1},
            "advance": [],
        },
        END,
    ]
    board = {
        "active": "ap",
        "actions": {"cp": ["rp"], "ap": []},
        "commitment": {"cp": "limited", "ap": "total"},
        "units": {"dubno": ["RU3"], "tarnopol": ["AHc", "AHc"]},
        "control": {},
        "forts": {},
        "cards": {"ap": {"hand": ["AP46", "AP3"]}, "cp": {"hand": ["CP8"]}},
    }
    table = played(orders, FORGETFUL, **board)
    with table.step():
        table.chart(CP, 2, "sr")
    assert {len(audited(log)["violations"]) for log in second_halves(table)} == {0}
    assert "RU3 attacks Tarnopol" in summaries(audited(next(second_halves(table))))[0]


def test_each_action_may_go_on_the_chart_only_when_it_is_over():
    table = table_of(cards=False)
    for side, unit, origin, end in ((CP, "GE5", "metz", "berlin"), (AP, "FR3", "verdun", "bordeaux")):
        drag(table, unit, origin, end)
        with table.step():
            table.chart(side, 3, "sr")
    assert summaries(audited(table)) == [
        "Turn 3, round 3: the Central Powers play a card for SR. GE5 goes from Metz to Berlin.",
        "Turn 3, round 3: the Allies play a card for SR. FR3 goes from Verdun to Bordeaux.",
    ]


def test_an_action_that_began_before_the_log_is_counted_once():
    table = table_of(cards=False)
    with table.step():
        table.chart(CP, 3, "ops")
    table.begin_log()
    with table.step():
        table.activate(SPACES["metz"], "move")
    for side, number, use in ((AP, 3, "sr"), (CP, 4, "sr")):
        with table.step():
            table.chart(side, number, use)
    drag(table, "GE5", "metz", "berlin")
    starts = [(action["side"], action["first_step"]) for action in audited(table)["actions"]]
    assert starts[-2:] == [("ap", 2), ("cp", 3)]


def test_a_log_may_begin_after_the_flank_roll():
    attack = {"do": "attack", "target": "sedan", "from": {"cambrai": ["FR5"], "verdun": ["FR3"]}}
    attack |= {"cards": {"attacker": [], "defender": []}, "flank": {"pin": "verdun", "roll": 6}, "advance": []}
    retreat = [{"units": ["(GE3)"], "path": ["koblenz"]}]
    orders = [
        {"do": "play", "card": "AP9", "as": "ops"},
        *({"do": "activate", "space": space, "for": "attack"} for space in attack["from"]),
        attack | {"rolls": {"attacker": 2, "defender": 3}, "hold": None, "retreat": retreat},
    ]
    units = {"cambrai": ["FR5"], "verdun": ["FR3"], "sedan": ["GE3"]}
    table = played(orders, active="ap", actions={"cp": ["rp"], "ap": []}, units=units)
    with table.step():
        table.chart(CP, 2, "sr")
    assert {len(audited(log)["violations"]) for log in second_halves(table)} == {0}


def test_several_actions_running_may_each_begin_before_their_markers():
    table = table_of(cards=False)
    with table.step():
        table.chart(CP, 3, "rp")
    for side, number, unit, origin, end in ((AP, 3, "FR3", "verdun", "bordeaux"), (CP, 4, "GE5", "metz", "berlin")):
        drag(table, unit, origin, end)
        with table.step():
            table.chart(side, number, "sr")
    assert [summary.split(". ")[-1] for summary in summaries(audited(table))[1:]] == [
        "FR3 goes from Verdun to Bordeaux.",
        "GE5 goes from Metz to Berlin.",
    ]


def test_a_log_may_stop_before_guns_of_august_has_moved_both_armies():
    table = FakeModule(load_position({"scenario": "campaign", "phase": "action", "active": "cp"}))
    with table.step():
        table.chart(CP, 1, "event", CARDS["CP1"])
        table.card(CARDS["CP1"], "Removed")
    drag(table, "GE1", "aachen", "liege")
    reply = audited(table)
    assert reply["valid"] and codes(reply["unchecked"]) == ["event-unfinished"]


@pytest.mark.parametrize("card", ["CP5", "CP12"], ids=["flips", "corps first"])
def test_an_event_may_be_carried_out_before_it_is_charted(card):
    table = table_of(cards=False, active="ap", actions={"cp": ["rp"], "ap": []})
    drag(table, "FR6", "paris", "melun")
    with table.step():
        table.chart(AP, 1, "ops")
    if card == "CP5":
        with table.step():
            table.put(table.find(UNITS["(GEc)"], SPACES["bremen"]), SPACES["bremen"], UNITS["GEc"])
    else:
        for unit, place in (("GEc", RESERVE), ("GEc", RESERVE), ("GE10", "essen")):
            drag(table, unit, UNENTERED, place)
    with table.step():
        table.chart(CP, 2, "event", CARDS[card])
    assert [summary.partition(":")[0] for summary in summaries(audited(table))] == [
        "Turn 3, round 1",
        "Turn 3, round 2",
    ]


@pytest.mark.parametrize("dice", [True, False])
def test_a_cardless_attack_may_come_before_its_marker(dice):
    attack = {"do": "attack", "target": "metz", "from": {"verdun": ["FR3"]}, "cards": {"attacker": [], "defender": []}}
    orders = [
        {"do": "play", "card": "CP8", "as": "sr"},
        END,
        {"do": "play", "as": "one_op"},
        {"do": "activate", "space": "verdun", "for": "attack"},
        attack | {"rolls": {"attacker": 1, "defender": 3}},
        END,
    ]
    reply = audited(played(orders, Habits(dice=dice, forget_activation=1, forget_chart=1)))
    assert "automatic 1 OPS. FR3" in summaries(reply)[1]


def test_a_log_may_stop_in_the_next_players_attack_before_anything_announces_it():
    table = table_of(cards=False)
    with table.step():
        table.chart(CP, 3, "rp")
    with table.step():
        table.put(table.find(UNITS["GE5"], SPACES["metz"]), SPACES["metz"], UNITS["(GE5)"])
    assert "Metz" in summaries(audited(table))[1]


def test_a_unit_that_has_retreated_may_be_the_first_to_move_in_an_action_charted_late():
    table = played(samples.ORDERS[:6], Habits(cards=False))
    drag(table, "(FRc)", "rouen", "le-havre")
    with table.step():
        table.chart(AP, 3, "one_op")
    assert summaries(audited(table))[1].endswith("(FRc) moves from Rouen to Le Havre.")


def test_a_neutral_entry_card_may_be_discarded_at_the_draw():
    rounds = {
        "phase": "draw",
        "active": None,
        "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 6},
        "units": {"paris": ["FR6"]},
    }
    table = table_of(commitment={"cp": "total", "ap": "limited"}, cards={"ap": {"hand": ["AP16", "AP3"]}}, **rounds)
    with table.step():
        table.card(CARDS["AP16"], "Discard")
    assert summaries(audited(table)) == ["The end of turn 3."]
