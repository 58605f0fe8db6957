"""The `action` field of a position in the middle of an action, read and written."""

from typing import Any

from engine.facts.spaces import mask, spaces_in
from engine.model.action import Action
from engine.model.errors import InputError
from engine.model.orders import Use
from importers.json.fields import ByName, Flag, Json, Many, Name, Whole
from importers.json.forms import Form
from importers.json.limits import MAX_READY
from importers.json.names import ACTION_KIND, CARD, PLACE, PURPOSE, SIDE, SPACE, STAGE
from importers.json.pieces import Stacks, stack
from importers.json.write_orders import dump_value, ids


class Spaces(Many):
    """A set of spaces, as the engine's mask."""

    def __init__(self, doc: str) -> None:
        super().__init__(Name(SPACE), doc)

    def read(self, value: Any) -> int:
        return mask(super().read(value))


class ActionForm(Form):
    """What has happened so far in the action under way. Send it back as it came; empty fields are left out."""

    side = Name(SIDE, required=True)
    use = Name(ACTION_KIND, key="as", required=True)
    card = Name(CARD)
    as_event = Flag("The card was played as an event.")
    points = Whole(0, 10, "OPS or SR points left.")
    stage = Name(STAGE, "How far the Operations have got, if the action has any.")
    activated = ByName(SPACE, Name(PURPOSE))
    paid = ByName(SPACE, Whole(0, 10), "The OPS that each activation cost.")
    moved_from = Many(Name(SPACE), "The stacks that have begun to move, in order. Only the last may go on.")
    moved = Stacks("Units that have moved, by where they ended.")
    ready = Stacks("Activated units that have not yet acted.")
    idle = Stacks("From `follow`: the stacks that may yet be activated, late or by using them.")
    unsupplied = Stacks("Units that were out of supply when their space was activated.")
    sud_army_used = Flag()
    near_east_attack_used = Flag()
    unsettled = Spaces("Where stacking and sieges are judged when the moving is over.")
    entrenched = Stacks("Armies that have rolled to entrench.")
    attacked = Spaces("Spaces that have been attacked.")
    sallied = Stacks("Besiegers that have attacked outwards.")
    retreated = Stacks("Defenders that have retreated.")
    once_only_used = Flag("The once-only part of Kerensky or Brusilov.")
    redeployed = Stacks("Units that have used SR.", spaces=PLACE)
    unplaced = stack("The event's units that await a `place`.")
    placed = Stacks("Units put down by a `place`.", spaces=PLACE)
    set_up = Stacks("Units put down by the event itself.", spaces=PLACE)
    steps = Whole(0, 20, "What the event has left to flip, dig or remove.")

    @staticmethod
    def build(values: Json) -> Action:
        if "card" not in values and values["use"] not in (Use.ONE_OP, Use.PEACE):
            raise InputError(f"An action of the kind {values['use']} needs its card.", "card")
        if sum(map(len, values.get("ready", {}).values())) > MAX_READY:
            raise InputError(f"At most {MAX_READY} units can be activated at once.", "ready")
        values["moved_from"] = tuple(dict.fromkeys(values.get("moved_from", ())))
        return Action(**values)


def dump_action(action: Action) -> Json:
    document = {}
    for name, field in ActionForm._declared_fields.items():
        if (value := getattr(action, name)) or name == "points":
            document[field.data_key or name] = ids(spaces_in(value)) if isinstance(field, Spaces) else dump_value(value)
    return document
