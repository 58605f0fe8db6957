"""The module's names for units and events, in each version since 10.0."""

import re

from engine.facts.cards import CARDS, Card
from engine.facts.sides import Side
from engine.facts.units import COUNTERS, Unit

_UNITS = {
    "Orient": "AoO",
    "RU Cav": "CAVc",
    "CzLc": "CZLc",
    "FR Army of the Orient": "AoO",
    "TU Army of Islam": "AoI",
    "RU Cau Army": "CAU",
    "RU Cav Corps": "CAVc",
    "CzL Corps": "CZLc",
}

_EVENTS = {card.name.casefold(): card for card in CARDS.values()} | {
    "italian entry": CARDS["AP17"],
    "romanian entry": CARDS["AP16"],
    "greek entry": CARDS["AP44"],
    "bulgarian entry": CARDS["CP34"],
    "british reinforcements (1st army)": CARDS["AP14"],
    "british reinforcements (2nd army)": CARDS["AP1"],
}
_ENTRENCH = {Side.CP: CARDS["CP6"], Side.AP: CARDS["AP12"]}


def unit_named(name: str) -> Unit | None:
    if name in COUNTERS or name in _UNITS:
        return COUNTERS[_UNITS.get(name, name)]
    if numbered := re.fullmatch(r"(\w\w) (\d\d?)(?:st|nd|rd|th) Army", name):
        return COUNTERS.get(numbered[1] + numbered[2])
    if worded := re.fullmatch(r"(?:\w\w )?(\w{2,3}) (Army|Corps)", name):
        return COUNTERS.get(worded[1] + "c" if worded[2] == "Corps" else worded[1])
    return None


def event_named(name: str, side: Side | None) -> Card | None:
    """Returns the card of an event marker. Only Entrench needs the side."""
    if name.casefold() == "entrench":
        return _ENTRENCH[side] if side else None
    return _EVENTS.get(name.casefold())


def printable(name: str) -> str:
    """Makes a piece's or a board's name safe to put in a sentence."""
    return re.sub(r"[^\w ().'+-]", "?", name[:40]) or "with no name"
