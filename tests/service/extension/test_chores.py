"""Do it for me, and the end of the turn: what is listed, and what the extension then does in a fake VASSAL."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from tests.service.extension.test_playing import CLEARED, extension, opened, running, vassal  # noqa: F401
from tests.service.extension.test_routes import Followed, marked
from tests.support.calling import call
from tests.support.extension.games import too_far, with_card
from tests.support.vassal.samples import POSITION
from tests.support.vassal.scenes import drag, table_of

pytestmark = pytest.mark.slow


def listed(game, about, **more):
    return call("/v1/vassal/chores", {"bookmark": game.reply["bookmark"], "about": about, **more})


def buttons(game, about, **more):
    return {one["text"]: one for one in listed(game, about, **more)["chores"] if one["button"]}


def acts_of(game, about, words, **more):
    [chore] = [one for text, one in buttons(game, about, **more).items() if words in text]
    return listed(game, about, do=chore["id"], **more)["acts"]


def after_the_last_action(moved=(), **changes):
    """RU2 is cut off in Kassel, Lomza is besieged, and neither mandate has been made."""
    units = {space: stack for space, stack in POSITION["units"].items() if space != "tannenberg"} | {"kassel": ["RU2"]}
    units = {space: stack for space, stack in (units | dict(moved)).items() if stack}
    control = {"liege": "cp", "sedan": "cp", "plock": "cp", "kassel": "ap", "libya": "ap"}
    return table_of(actions=dict.fromkeys(("cp", "ap"), ["ops"] * 6), units=units, control=control, **changes)


def after_attrition():
    """No fort is besieged, and there was no mandate."""
    table = after_the_last_action(mandates={}, forts={"liege": "destroyed", "lomza": "destroyed"})
    drag(table, "RU2", "kassel", "removed")
    with table.step():
        table.control(SPACES["kassel"], CP)
    return table


def test_the_way_back_is_made_only_when_asked_and_as_one_step(vassal):  # noqa: F811
    opened(vassal, too_far())
    vassal.play()
    vassal.menu("Do it for me")
    assert vassal.chores()[0].endswith("The way back: GE5 from Berlin to Metz. [Take it back]") and vassal("acts") == []
    assert CLEARED in vassal.do("The way back") and vassal("acts") == ["drag GE5", "logged"]
    assert vassal("verdict") == ["legal"] and not [line for line in vassal.chores() if "Fault" in line]


def test_nothing_is_made_in_the_middle_of_a_log(vassal):  # noqa: F811
    table = too_far()
    with table.step():
        table.say("Your move.")
    opened(vassal, table, replay=True)
    vassal.play(3)
    vassal.menu("Do it for me")
    assert vassal.do("The way back") == ["Nothing was done. Step to the end of the log first."] and vassal("acts") == []


def test_a_space_that_was_passed_over_is_marked_from_its_own_menu():
    table = with_card(activated=["plock"])
    drag(table, "GEc", "plock", "czestochowa")
    game = Followed(table)
    placed = [act for act in acts_of(game, "corrections", "have passed through") if act.get("text") == "ctrl C"]
    assert {"Space": ["Y"], "LocationName": ["Lodz"]} in [act["pieces"] for act in placed]


def test_a_button_that_is_out_of_date_does_nothing():
    game = Followed(too_far())
    old = next(iter(buttons(game, "corrections").values()))
    reply = listed(Followed(with_card()), "corrections", do=old["id"])
    assert reply["acts"] == [] and reply["lines"][0]["text"].startswith("The list had changed")


def test_the_turn_cannot_be_ended_while_actions_are_left():
    assert buttons(Followed(with_card()), "turn") == {}


def test_the_phases_of_the_turns_end_come_one_at_a_time():
    table = after_the_last_action()
    assert list(buttons(game := Followed(table), "turn")) == [
        "Attrition: RU2 from Kassel to the permanently eliminated box; Kassel to the Central Powers."
    ]
    assert [act["text"] for act in acts_of(game, "turn", "Attrition")][:2] == ["Perm", "Unflip"]
    with table.step():
        table.put(table.find(UNITS["RU2"], SPACES["kassel"]), "removed")
        table.control(SPACES["kassel"], CP)
    assert acts_of(Followed(table), "turn", "Siege of Lomza: the fort falls on 2 or more.") == [
        {"do": "say", "text": "Siege of Lomza"},
        {"do": "press", "text": "Grey Die"},
    ]


def test_a_siege_die_belongs_to_the_fort_that_is_named_with_it():
    besiegers = {"nancy": ["GE6"], "strasbourg": []}
    table = after_the_last_action(besiegers, forts={"liege": "destroyed", "lomza": "besieged", "nancy": "besieged"})
    drag(table, "RU2", "kassel", "removed")
    with table.step():
        table.control(SPACES["kassel"], CP)
    for fort, roll in (("Nancy", 1), ("Lomza", 6)):
        with table.step():
            table.say(f"&lt;&lt;player (Central Powers)&gt;&gt; - Siege of {fort}")
            table.say("* Grey Die")
            table._commands.append(f"SHOW_RESULTS\tGrey Die\t{roll - 1}")
    game = Followed(table)
    assert not [line for line in game.lines if "Nancy" in line]
    assert list(buttons(game, "turn")) == ["Siege of Lomza: the fort falls to a 6."]


@pytest.mark.parametrize("side", [CP, AP])
def test_a_player_is_offered_only_his_own_draw(side):
    table = after_attrition()
    table.press_turn()
    game, player = Followed(table), "Central Powers" if side is CP else "Allied Powers"
    assert acts_of(game, "turn", "to draw", player=player) == [{"do": "press", "text": f"Draw 1 {side.name}"}] * 3


def test_attrition_that_is_left_out_is_said_once_and_its_unit_stays_marked():
    table = after_the_last_action()
    table.die(CP, 1)
    table.press_turn()
    game = Followed(table)
    assert sum("Attrition takes it" in line for line in game.lines) == 1
    assert marked(game.reply, "unsupplied") == {"kassel": "no supply: RU2"}


def test_a_turn_that_is_advanced_twice_is_put_back_before_the_draw():
    table = after_attrition()
    table.press_turn()
    table.press_turn()
    game = Followed(table)
    assert list(buttons(game, "turn", player="Solitaire")) == ["The Turn marker is on turn 5, and belongs on turn 4."]
    assert acts_of(game, "turn", "belongs") == [{"do": "hotkey", "text": "ctrl shift U"}]


def test_mandates_that_were_rolled_before_the_turn_marker_are_not_rolled_again():
    table = after_attrition()
    table.die(CP, 4)
    table.die(AP, 1)
    table.press_turn()
    assert list(buttons(Followed(table), "turn")) == [
        "Mandates of turn 4: German for the Central Powers and French for the Allies."
    ]


def test_attrition_that_is_noticed_in_the_next_turn_can_be_done_then():
    table = after_the_last_action(mandates={})
    table.press_turn()
    with table.step():
        table.card(CARDS["CP8"], "Discard")
        table.chart(CP, 1, "ops")
    acts = acts_of(Followed(table), "corrections", "To put it right: RU2 from Kassel to the permanently eliminated box")
    assert [act["text"] for act in acts][:2] == ["Perm", "Unflip"]
