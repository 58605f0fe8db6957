"""Actions that move no unit, for tests of how cards and turns are counted."""

from engine.facts.cards import CARDS
from tests.support.calling import call
from tests.support.vassal.module import PLAYERS
from tests.support.vassal.samples import POSITION

START = {"scenario": "campaign", "turn": 3, "phase": "action", "active": "cp", "actions": {"cp": [], "ap": []}}
SUPPLIED = {  # so that the turn may end with no attrition
    "units": {space: stack for space, stack in POSITION["units"].items() if space != "tannenberg"},
    "control": {space: side for space, side in POSITION["control"].items() if space != "tannenberg"},
}
DONE = {"do": "done"}
MANDATES = [{"do": "die", "roll": 6, "side": "cp"}, {"do": "die", "roll": 5, "side": "ap"}]


def action(card):
    return [{"do": "card", "card": card, "as": "ops"}, DONE]


def turn(number):
    return {"do": "turn", "turn": number}


def whole_turn(number, cards):
    """The actions of a turn, from each side's six card numbers, and the beginning of the next."""
    pairs = zip(cards["CP"], cards["AP"], strict=True)
    actions = [one for cp, ap in pairs for one in (*action(f"CP{cp}"), *action(f"AP{ap}"))]
    return [*actions, turn(number + 1), *MANDATES]


def followed(gestures, singly=False, **changes):
    """The last reply."""
    place = {"position": START | changes}
    for request in [[one] for one in gestures] if singly else [gestures]:
        reply = call("/v1/follow", place | {"gestures": request})
        place = {"bookmark": reply["bookmark"]}
    return reply


def play(table, name, number):
    """Plays a card for OPS in the stand-in module, from wherever it lies."""
    card = CARDS[name]
    with table.step():
        table.card(card, "Discard")
        table.say(f"* {PLAYERS[card.side]} play #{card.number:2} - {card.name} for {card.ops} OPS.")
        table.chart(card.side, number, "ops")
