"""The sentences of "Playing at a table", each on a small board."""

import pytest

from tests.support.at_table import DONE, PASS, UNDO, Seated, ask, card, choose, die, drag, flip, mark, say
from tests.support.calling import call, sample, upload
from tests.support.positions import small

HANDS = {"cp": {"hand": ["CP2", "CP8", "CP12"], "removed": ["CP6"]}, "ap": {"hand": ["AP3"]}}
START = {"scenario": "campaign", "options": ["forward_corps"], "phase": "action", "active": "cp"}
START |= {"events": {"CP6": 1}, "cards": HANDS}
OPS, WALK = card("CP12"), drag("GE2", "koblenz", "frankfurt")
SEDAN = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE3"]}}
MARNE = "chateau-thierry"
BATTLE = START | {"turn": 2, "control": {"sedan": "cp", "liege": "cp"}}
BATTLE |= {"units": {"sedan": ["GE1", "GE2", "GE3"], MARNE: ["FR3", "FR4", "FR5"]}}
ASSAULT = {"do": "attack", "target": MARNE, "from": {"sedan": ["GE1", "GE2", "GE3"]}}
LOSSES = [flip("FR3", MARNE), drag("(FR3)", MARNE, "eliminated"), flip("FRc", MARNE)]


def begun(*gestures, position=START, **first):
    table = Seated(position, **first)
    for gesture in gestures:
        table.send(gesture)
    return table


def after_the_fire():
    return begun(OPS, ASSAULT | {"cards": {"attacker": [], "defender": []}}, die(6), die(1), position=BATTLE)


def test_a_unit_goes_a_space_at_a_time_and_its_legs_become_one_move():
    table = begun(OPS, WALK, drag("GE2", "frankfurt", "erfurt"))
    assert table.reply["log"] == ["GE2 moves from Frankfurt to Erfurt by Kassel."]
    assert table.refusal(drag("GE2", "erfurt", "leipzig")) == "move-too-far"
    assert table.orders == []
    table.send(DONE)
    assert [order["do"] for order in table.orders] == ["play", "activate", "move", "end"]
    assert table.orders[2]["path"] == ["koblenz", "frankfurt", "kassel", "erfurt"]


def test_a_unit_cannot_go_on_once_another_stack_has_moved():
    table = begun(OPS, WALK, drag("GE4", "metz", "strasbourg"))
    assert table.refusal(drag("GE2", "frankfurt", "erfurt")) == "stack-finished-moving"


def test_a_pause_under_an_attack_marker_must_be_mended():
    table = begun(OPS, mark("attack", "koblenz"), drag("GE1", "aachen", "koblenz"))
    assert {table.refusal(one) for one in (DONE, SEDAN)} == {"ends-under-attack-marker"}
    assert table.options == ["on:GE1:koblenz"]
    table.send(drag("GE1", "koblenz", "frankfurt"), DONE)


def test_alike_corps_are_read_in_the_way_that_is_legal():
    table = begun(card("CP2"))
    for leg in (("czernowitz", "stanislau"), ("stanislau", "przemysl"), ("przemysl", "tarnow"), ("tarnow", "cracow")):
        table.send(drag("AHc", *leg))
    assert table.refusal(WALK) == "too-few-ops"


def test_undo_says_what_to_put_back_and_stops_at_a_die():
    table = begun(OPS, WALK, UNDO)
    assert table.reply["changes"] == [drag("GE2", "frankfurt", "koblenz")]
    table.send({"do": "entrench", "unit": "GE4", "space": "metz"}, mark("attack", "koblenz"), die(1))
    assert table.reply["changes"] == [{"do": "mark", "marker": "trench", "space": "metz", "side": "cp", "level": 2}]
    assert table.refusal(UNDO) == "nothing-to-undo"
    assert table.refusal(mark("move", "aachen")) == "activation-too-late"


def test_attackers_are_gathered_by_drags_and_sent_back():
    table = begun(OPS, drag("GE3", "koblenz", "sedan"))
    assert (table.next["asks"], table.reply["changes"]) == ("attackers", [drag("GE3", "sedan", "koblenz")])
    assert table.refusal(DONE) == "choice-owed"
    table.send(drag("GE4", "metz", "sedan"), PASS)
    assert table.reply["now"]["attack"]["from"] == {"koblenz": ["GE3"], "metz": ["GE4"]}


def test_the_board_is_right_in_the_middle_of_a_combat():
    table = after_the_fire()
    assert [one["loss_number"] for one in table.reply["now"]["combat"] if one["kind"] == "fired"] == [7, 3]
    assert table.refusal(flip("GE1", "sedan")) == "not-in-the-combat"
    assert table.refusal(PASS) == "losses-too-low"
    assert table.send(*LOSSES[:2])["changes"] == [drag("FRc", "reserve", MARNE)]
    assert call("/v1/import", {"game": table.game})["position"]["units"][MARNE] == ["FR3", "FR4", "FR5"]
    table.send(LOSSES[2], by="ap")
    assert table.refusal(UNDO, by="cp") == "nothing-to-undo"
    table.send(flip("GE1", "sedan"), drag("FR4 FR5 (FRc)", MARNE, "melun"))
    assert table.next["asks"] == "retreat"
    table.send(drag("FR4 FR5 (FRc)", "melun", "orleans"), drag("GE2", "sedan", MARNE))
    assert table.reply["changes"] == [{"do": "mark", "marker": "control", "space": MARNE, "side": "cp"}]


def test_a_side_is_asked_for_cards_that_it_does_not_hold():
    table = begun(OPS, SEDAN | {"cards": {"attacker": []}})
    assert (table.next["side"], table.next["asks"], table.options) == ("ap", "cards", ["pass"])
    assert table.refusal(PASS, by="cp") == "wrong-side"


def test_a_choice_given_in_advance_is_asked_again_if_the_dice_make_it_illegal():
    early = {"cards": {"attacker": [], "defender": []}, "losses": {"defender": []}}
    assert begun(OPS, ASSAULT | early, die(6), die(1), position=BATTLE).next["asks"] == "losses"


def test_the_other_side_learns_nothing_of_a_hand_by_trying_its_cards():
    table = begun()
    held, not_held = (table.attempt(card(name), by="ap")["violations"] for name in ("CP12", "CP10"))
    assert held == not_held != []


def test_a_seed_refuses_dice_and_anything_after_its_roll():
    table, dig = begun(OPS, seed=1), {"do": "entrench", "unit": "GE4", "space": "metz"}
    assert table.refusal(dig | {"roll": 1}) == "seed-rolls"
    assert table.refusal(dig, DONE) == "ahead-of-the-roll"
    assert table.send(dig)["orders"][-1]["roll"] in range(1, 7)


def test_a_shown_hand_is_only_among_the_options():
    hands = {"cp": {"hand": ["CP17"]}, "ap": {"hand": ["AP3", "AP7"]}}
    position = small({"metz": "GE4"}, cards=hands, commitment={"cp": "limited", "ap": "limited"})
    table = begun(card("CP17", "event"), position=position)
    assert table.next["options"][0]["cards"] == ["AP3", "AP7"]
    assert "AP7" not in str([table.next["prompt"], table.reply["log"], table.reply["effects"]])
    assert table.refusal(UNDO) == "nothing-to-undo"


def test_what_is_ambiguous_is_asked():
    table = begun(say("CP12"))
    assert len(table.options) > 1
    table.send(choose(table.options[0]), say("GE3 Koblenz-Sedan"))
    assert table.next["asks"] == "attackers"
    assert table.refusal(say("GE3 to Nowhere at all")) == "not-understood"


def test_a_seat_moves_only_its_own_units_and_only_the_round_s_seat_activates():
    table = Seated(START | {"options": ["cp_team"]})
    assert table.next["seats"] == ["cp-ah"]
    assert table.refusal(OPS, by="cp-ge") == "not-your-round"
    table.send(OPS, by="cp-ah")
    assert table.refusal(WALK, by="cp-ge") == "not-your-round"
    table.send(mark("move", "koblenz"), by="cp-ah")
    assert table.refusal(WALK, by="cp-ah") == "not-your-unit"
    table.send(WALK, by="cp-ge")
    table.send(DONE, by="cp")
    assert (
        call("/v1/apply", {"position": START | {"options": ["cp_team"]}, "orders": table.orders})["status"] == "legal"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("gestures", "side", "asks"),
    [
        ([], "ap", "losses"),
        ([flip("GE1", "sedan"), LOSSES[0]], "ap", "losses"),
        ([flip("GE1", "sedan"), *LOSSES[:2], drag("FRc", "reserve", MARNE), LOSSES[2]], "ap", "retreat"),
    ],
)
def test_a_bookmark_inside_a_combat_is_asked_for_what_is_owed(gestures, side, asks):
    opening = [OPS, ASSAULT, die(6) | {"side": "cp"}, die(1) | {"side": "ap"}]
    bookmark = call("/v1/follow", {"position": BATTLE, "gestures": [*opening, *gestures]})["bookmark"]
    reply = call("/v1/play", {"bookmark": bookmark})
    assert (reply["next"]["side"], reply["next"]["asks"], reply["changes"]) == (side, asks, [])


@pytest.mark.slow
def test_dice_for_a_target_that_the_table_does_not_show_are_said_to_be_passed_over():
    gestures = [OPS, mark("attack", "sedan"), die(6) | {"side": "cp"}, die(1) | {"side": "ap"}]
    bookmark = call("/v1/follow", {"position": BATTLE, "gestures": gestures})["bookmark"]
    assert [one["code"] for one in call("/v1/play", {"bookmark": bookmark})["warnings"]] == ["combat-unfinished"]


@pytest.mark.slow
def test_a_bookmark_with_two_open_combats_leaves_the_choices_of_both_to_their_owner():
    position = BATTLE | {"units": BATTLE["units"] | {"mulhouse": ["GE7"], "belfort": ["FR1", "FR2"]}}
    second = {"do": "attack", "target": "belfort", "from": {"mulhouse": ["GE7"]}}
    dice = [die(6) | {"side": "cp"}, die(1) | {"side": "ap"}]
    gestures = [OPS, ASSAULT, *dice, flip("GE1", "sedan"), second, *dice]
    table = Seated(bookmark=call("/v1/follow", {"position": position, "gestures": gestures})["bookmark"])
    assert (table.reply["now"]["attack"]["target"], table.next["asks"]) == (MARNE, "losses")
    table.send(*LOSSES, drag("FR4 FR5 (FRc)", MARNE, "orleans"), PASS)
    assert (table.reply["now"]["attack"]["target"], table.next["asks"]) == ("belfort", "losses")


def test_a_bookmark_in_mid_move_lets_no_unit_move_twice():
    moves = [OPS, drag("GE4", "metz", "strasbourg"), WALK]
    table = Seated(bookmark=call("/v1/follow", {"position": START, "gestures": moves})["bookmark"])
    assert not table.attempt(drag("GE4", "strasbourg", "stuttgart"))["accepted"]
    table.send(drag("GE2", "frankfurt", "erfurt"), drag("GE1", "aachen", "essen"), DONE)


def test_a_board_saved_after_the_last_action_goes_on_with_attrition():
    over = small({"metz": "GE4", "bordeaux": "GEc"}, actions={"cp": ["ops"] * 6, "ap": ["ops"] * 6})
    table = Seated(over)
    assert drag("GEc", "bordeaux", "eliminated") in table.reply["changes"]
    assert table.send(choose("end"))["now"]["phase"] == "replacement"


def test_a_game_begins_from_a_log():
    assert upload("/v1/play", file=sample("sample.vlog"))["next"]["options"]


@pytest.mark.parametrize("route", ["play", "supply", "follow"])
def test_a_damaged_game_is_refused_as_such(route):
    game = ask(position=START)["game"]
    assert call(f"/v1/{route}", {"game": game})
    for damaged in (game[:-9], game[:40] + game[41:], "", 7):
        problem = call(f"/v1/{route}", {"game": damaged}, status=422)
        assert (problem["code"], problem["field"]) == ("damaged-game", "game")
