"""What comes before an action is announced, and what may be taken for its beginning."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from tests.support.reference import unpacked
from tests.support.vassal.samples import POSITION
from tests.support.vassal.scenes import audited, codes, drag, table_of


def mailed(*numbers):
    starts = [f"game-a/{number:03}-" for number in numbers]
    folder = unpacked("game-a", *starts)
    return audited(*(next(folder.glob(f"{start}*.vlog")).read_bytes() for start in starts))


@pytest.mark.slow
def test_the_first_mandate_rolls_are_no_dice_of_guns_of_august():
    reply = mailed(1, 2, 3, 4)
    (attack,) = (order for order in reply["orders"] if order["do"] == "attack")
    assert (attack["flank"]["roll"], sorted(attack["rolls"].values())) == (1, [3, 5])
    assert reply["verdict"] == "legal" and "dice-unused" not in codes(reply["warnings"])


def test_losses_that_open_a_log_are_no_attack_of_the_action_after_them():
    table = table_of()
    with table.step():
        table.put(table.find(UNITS["GE5"], SPACES["metz"]), SPACES["metz"], UNITS["(GE5)"])
    with table.step():
        table.card(CARDS["CP8"], "Discard")
        table.chart(CP, 3, "ops")
    drag(table, "GE1", "liege", "aachen")
    reply = audited(table)
    assert reply["verdict"] == "unverified" and "attack" not in [order["do"] for order in reply["orders"]]


def test_a_combat_card_that_goes_down_with_its_marker_is_the_card_of_the_action():
    table = table_of()
    with table.step():
        table.card(CARDS["CP3"], "Discard")
        table.chart(CP, 3, "ops")
    for unit, origin, end in (
        ("GE1", "liege", "aachen"),
        ("GE8", "insterberg", "konigsberg"),
        ("AH5", "novi-sad", "pecs"),
    ):
        drag(table, unit, origin, end)
    with table.step():
        table.chart(AP, 3, "one_op")
    assert codes(audited(table)["violations"]) == ["too-few-ops"]


def test_a_log_may_begin_between_high_seas_fleet_and_its_answer():
    def answered(last):
        actions = {"cp": ["event", "ops", last], "ap": ["ops", "rp"]}
        events = POSITION["events"] | {"CP25": 3}
        status = {"cp": 5, "ap": 5, "combined": 10}
        limited = {"cp": "limited", "ap": "limited"}
        table = table_of(
            cards=False, active="ap", actions=actions, events=events, war_status=status, commitment=limited
        )
        with table.step():
            table.chart(AP, 3, "event", CARDS["AP33"])
            table.mark_event(CARDS["AP33"], 3)
        return audited(table)["verdict"]

    assert (answered("event"), answered("ops")) == ("legal", "illegal")


def test_an_action_that_is_charted_late_may_be_followed_by_another():
    table = table_of(cards=False)
    drag(table, "GE1", "liege", "aachen")
    with table.step():
        table.chart(CP, 3, "ops")
    drag(table, "FR6", "paris", "melun")
    with table.step():
        table.chart(AP, 3, "ops")
    reply = audited(table)
    assert (reply["verdict"], [action["side"] for action in reply["actions"]]) == ("legal", ["cp", "ap"])
