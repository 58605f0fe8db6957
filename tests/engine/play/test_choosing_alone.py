"""Every action of a sample of the recorded games can be made by `choose` alone."""

from itertools import islice, pairwise

import pytest

from tests.support.at_table import Seated, choose
from tests.support.calling import call
from tests.support.reference import games, needs_shared

EVERY = 150
COMPARED = ("units", "reserve", "eliminated", "removed", "control", "trenches", "forts", "vp", "phase", "rp")


def wishes(order):
    """The options that make an order, in turn. One that is not offered has been settled by the referee."""
    unit, space = order.get("unit"), order.get("space")
    match order["do"]:
        case "play":
            yield from (
                [f"card:{order['card']}", f"play:{order['card']}:{order['as']}"] if "card" in order else ["one_op"]
            )
        case "offer_peace":
            yield from ("peace", "accept" if order["accepted"] else "pass")
        case "activate":
            yield from (f"space:{space}", f"activate:{space}:{order['for']}")
        case "move":
            for one in order["units"]:
                yield from (f"move:{one}:{order['path'][0]}", *(f"to:{to}" for to in order["path"][1:]), "pass")
        case "sr":
            yield from (f"sr:{unit}:{order['from']}", f"to:{order['to']}")
        case "place" | "rebuild" as verb:
            yield from (f"{verb}:{unit}", f"{verb}:{unit}:{space}")
        case "attack":
            yield f"attack:{order['target']}"
            yield from (f"with:{one}:{origin}" for origin, units in order["from"].items() for one in units)
            yield "pass"
        case verb:
            yield ":".join(filter(None, [verb, unit, space]))
    yield from [f"die:{order['roll']}"] if "roll" in order else []


def combat_wishes(attack, asks, role, prompt):
    target = attack["target"]

    def steps(losses):
        for loss in losses:
            yield from (f"lose:{loss['unit']}:{loss.get('space', target)}", f"corps:{loss.get('replacement')}")

    match asks, attack.get(asks):
        case "die", _:
            return [f"die:{attack['flank']['roll'] if 'flank' in prompt else attack['rolls'][role]}"]
        case "cards", cards:
            return [f"card:{name}" for name in cards.get(role) or []]
        case "losses", losses:
            return steps(losses[role])
        case "flank", {"pin": pin}:
            return [f"pin:{pin}"]
        case "restore", {"unit": unit}:
            return [f"restore:{unit}"]
        case "hold", dict(loss):
            return steps([loss])
        case "retreat" | "advance", list(entries):
            return [
                f"{asks}:{unit}:{':'.join(leg)}".rstrip(":")
                for entry in entries
                for unit in entry["units"]
                for leg in pairwise([entry.get("from", target), *entry["path"], *[""] * bool(entry.get("eliminated"))])
            ]
    return [asks] if attack.get(asks) else []


def take(table, names):
    """Chooses those of the options that come up, and says whether any did."""
    taken = False
    for name in names:
        offered = [one for one in table.options if one == name]
        offered += [one for one in table.options if name.startswith("restore") and one.startswith(f"{name}:")]
        if offered:
            taken = bool(table.send(choose(offered[0])))
    return taken


def by_choosing(position, orders):
    table = Seated(position)
    for order in orders:
        if table.next and table.options == ["pass"]:  # a hand has been shown
            take(table, ["pass"])
        for name in wishes(order) if table.next else ():
            if table.next:
                take(table, [name])
        answered = set()
        while order["do"] == "attack" and (asks := table.next["asks"]) != "other":
            side, prompt = table.next["side"], table.next["prompt"]
            names = combat_wishes(order, asks, "attacker" if side == position["active"] else "defender", prompt)
            again = (asks, side) in answered and asks in ("advance", "losses", "retreat")
            answered.add((asks, side))
            assert (not again and take(table, names)) or take(table, ["pass"]), (order, table.next)
    return table


def recorded_actions():
    for game in games():
        before = game["position"]
        for number, step in enumerate(game["steps"]):
            if before["phase"] in ("action", "replacement"):
                yield f"{game['name']} step {number}", before, step["orders"]
            before = before | step["changes"]


def board(position):
    def unordered(value):
        if isinstance(value, dict):
            return {key: unordered(member) for key, member in value.items()}
        return sorted(value) if isinstance(value, list) else value

    return {key: unordered(position[key]) for key in COMPARED}


@needs_shared
@pytest.mark.slow
def test_recorded_actions_can_be_made_by_choosing():
    sample, unmade = list(islice(recorded_actions(), 0, None, EVERY)), []
    for name, before, orders in sample:
        due = call("/v1/apply", {"position": before, "orders": orders})
        made = call("/v1/import", {"game": by_choosing(before, due["orders"]).game})["position"]
        unmade += [name] if board(made) != board(due["position"]) else []
    assert len(sample) > 20
    assert unmade == []
