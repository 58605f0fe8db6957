"""A ledger as JSON, both ways. A reply gives it, and a caller sends it back to have the game reviewed."""

from engine.model.errors import InputError
from engine.queries.ledger import Ledger, Rolled, Stake
from engine.queries.score import VpItem
from engine.rules.dice import FACES
from importers.json import names
from importers.json.fields import Json, Many, Name, Text, Whole
from importers.json.forms import Form, Part
from importers.json.spelling import Names

MOST_ROLLS = 5_000
_HIGHEST = 1_000
_STAKE = Names("a stake", {stake.value: stake for stake in Stake})


class RolledForm(Form):
    """One die."""

    side = Name(names.SIDE, required=True)
    stake = Name(_STAKE, "What it was rolled for.", required=True)
    die = Whole(FACES[0], FACES[-1], required=True)
    turn = Whole(1, _HIGHEST, required=True)
    round = Whole(1, _HIGHEST)
    space = Name(names.SPACE)
    gives = Many(Whole(0, 20), "For each face, the Loss Number, or 1 for a success.", most=len(FACES))

    @staticmethod
    def build(values: Json) -> Rolled:
        roll = Rolled(**values)._replace(gives=tuple(values.get("gives", ())))
        if roll.stake is not Stake.OTHER and len(roll.gives) != len(FACES):
            raise InputError("This needs a number for each of the die's six faces.", "gives")
        return roll


class ScoreForm(Form):
    """One change of the VP total."""

    vp = Whole(-_HIGHEST, _HIGHEST, required=True)
    reason = Text(required=True)

    @staticmethod
    def build(values: Json) -> VpItem:
        return VpItem(**values)


class LedgerForm(Form):
    """A ledger, as a reply gave it."""

    rolls = Many(Part(RolledForm), most=MOST_ROLLS)
    scores = Many(Part(ScoreForm), most=MOST_ROLLS)
    dug = Many(Name(names.SIDE), most=MOST_ROLLS)

    @staticmethod
    def build(values: Json) -> Ledger:
        return Ledger(*(tuple(values.get(field, ())) for field in Ledger._fields))


def _roll(roll: Rolled) -> Json:
    document: Json = {"side": roll.side.value, "stake": roll.stake.value, "die": roll.die, "turn": roll.turn}
    document |= {"round": roll.round} if roll.round else {}
    return document | ({"space": roll.space.id, "gives": list(roll.gives)} if roll.space else {})


def dump_ledger(ledger: Ledger) -> Json:
    return {
        "rolls": list(map(_roll, ledger.rolls)),
        "scores": [score._asdict() for score in ledger.scores],
        "dug": [side.value for side in ledger.dug],
    }
