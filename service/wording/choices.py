"""What an unfinished order waits for, and a label for each answer, such as one way to take losses."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.facts.cards import CARDS
from engine.facts.units import UNITS
from importers.json.fields import Json
from service.wording.words import capitalised, path_text, place_name, side_name

_DUTIES = {
    "roll": "roll a die",
    "flank.roll": "roll for the flank attempt",
    "flank": "choose whether to try a flank attack",
    "great_retreat": "choose whether to make the Great Retreat",
    "rolls": "roll to fire",
    "cards": "draw cards",
    "cards.trench": "choose cards",
    "cards.attacker": "choose cards",
    "cards.defender": "choose cards",
    "losses": "take their losses",
    "restore": "choose the step that comes back",
    "hold": "retreat or stand fast",
    "retreat": "retreat",
    "advance": "choose whether to advance",
    "accepted": "answer the offer of peace",
}
"""What a side must do, by the field that its order lacks."""


def _loss(loss: Json) -> str:
    unit = loss["unit"] + (f" in {place_name(loss['space'])}" if loss.get("space") else "")
    if not UNITS[loss["unit"]].is_reduced:
        return f"flip {unit}"
    return f"eliminate {unit}" + (f" and bring in {loss['replacement']}" if loss.get("replacement") else "")


def losses_label(losses: Sequence[Json]) -> str:
    return capitalised(", ".join(map(_loss, losses)) or "no loss")


def _march(march: Json) -> str:
    origin = f" from {place_name(march['from'])}" if march.get("from") else ""
    way = f" to {path_text(march['path'])}" if march["path"] else ""
    return f"{', '.join(march['units'])}{origin}{way}{', eliminated' if march.get('eliminated') else ''}"


def _hold(way: Json | bool | None) -> str:
    if isinstance(way, dict):
        return f"Stand fast, and {_loss(way)}"
    return "Stand fast" if way else "Retreat"


def _cards(cards: Sequence[str] | None) -> str:
    if cards is None:
        return "Cards that are not named"
    return ", ".join(CARDS[card].name for card in cards) or "No card"


_LABELS: dict[str, Callable[[Any], str]] = {
    "flank": lambda flank: f"Pin from {place_name(flank['pin'])}" if flank else "No flank attempt",
    "cards": _cards,
    "losses": losses_label,
    "restore": lambda loss: f"The step that {loss['unit']} lost" if loss else "No step",
    "hold": _hold,
    "retreat": lambda marches: "; ".join(map(_march, marches)) or "No retreat",
    "advance": lambda marches: "; ".join(map(_march, marches)) or "No advance",
}


def _label(kind: str, option: object) -> str:
    if type(option) is int:
        return str(option)
    if kind in _LABELS:
        return _LABELS[kind](option)
    return "Yes" if option else "No"


def worded_needs(needs: Json) -> Json:
    """Adds `prompt`, `text` and `labels` to the `needs` of a reply."""
    kind, side = needs["field"].partition(".")[0], side_name(needs["side"])
    duty = _DUTIES.get(needs["field"]) or _DUTIES.get(kind, "make a choice")
    return needs | {
        "prompt": f"{capitalised(side)} {duty}",
        "text": f"Order {needs['order'] + 1} waits for {side} to {duty}.",
        "labels": [_label(kind, option) for option in needs["options"]],
    }
