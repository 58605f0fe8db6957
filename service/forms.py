"""The fields that requests share."""

from typing import Any

from importers.errors import InputError
from importers.json import names
from importers.json.fields import Flag, Json, Many, Name, Quick, Refer
from importers.json.forms import Form
from importers.json.limits import MAX_NAME
from importers.json.orders import OrderList
from importers.json.position import Format, PositionField
from service.limits import MAX_SEED


class Seed(Quick):
    """A whole number or a word. `7` and `"7"` are the same seed, since a query cannot tell them apart."""

    def read(self, value: Any) -> int | str:
        if isinstance(value, str) and len(value) <= MAX_NAME:
            return value.strip()
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= MAX_SEED and not value % 1:
            return int(value)
        raise InputError(f"A seed is a whole number that fits 64 bits, or text of up to {MAX_NAME} characters.")

    def shape(self, refer: Refer) -> Json:
        whole = {"type": "integer", "minimum": -MAX_SEED, "maximum": MAX_SEED}
        return {"anyOf": [whole, {"type": "string", "maxLength": MAX_NAME}]}


class NoArguments(Form):
    """This route takes nothing."""


class Question(Form):
    """A position or a saved file, and orders that are applied before the question is asked."""

    format = Format()
    position = PositionField()
    orders = OrderList(null=True)
    seed = Seed("Rolls and draws whatever the orders leave out.", null=True)
    free = Flag("The orders are moves, attacks or SR with no card or activations.", null=True)
    hands = Many(Name(names.SIDE), "The sides whose hands are read from a VASSAL file.", most=2, null=True)
    scenario = Name(names.SCENARIO, "In place of what the file or position says.", null=True)
    options = Many(Name(names.OPTION), "In place of what the file or position says.", null=True)
    phase = Name(names.PHASE, "In place of what the file or position says.", null=True)
    active = Name(names.SIDE, "In place of what the file or position says.", null=True)
