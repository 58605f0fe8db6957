"""The names of spaces, units, cards and the rest: as replies write them, and as people type them."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TypeVar

from engine.facts.cards import CARDS, Card, Commitment
from engine.facts.scenarios import NEUTRALS, SCENARIOS, Option
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import BEACHES, RESERVE, SPACES, Space, spaces_in
from engine.facts.tables import MANDATE_BOXES, NATION_NAMES, RP_POOLS
from engine.facts.units import UNITS, Unit
from engine.model.action import Stage
from engine.model.orders import Purpose, Use
from engine.model.position import NearEastLimit, Phase, Result
from importers.json.spelling import Names, words

E = TypeVar("E", bound=StrEnum)

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_REDUCED = re.compile(r"\(|\[|\breduced\b", re.IGNORECASE)
_SIDE_SPELLINGS = {CP: ("Central Powers", "Central"), AP: ("Allied Powers", "Allies", "Allied", "Entente")}
USE_SPELLINGS = {
    Use.OPS: ("op", "operations"),
    Use.SR: ("strategic redeployment",),
    Use.RP: ("rps", "replacements"),
    Use.ONE_OP: ("1 op", "1 ops"),
}


def space_spellings(space: Space) -> Iterator[str]:
    for name in (space.name, *space.aliases):
        yield from (name, name.translate(_UMLAUTS))


def _unit_spellings(unit: Unit) -> Iterator[str]:
    yield unit.title
    if numbered := re.fullmatch(r"(.+) ((\d+)\w\w) Army", unit.title):
        people, ordinal, number = numbered.groups()
        for nation in (unit.nation, people):
            for nth in (ordinal, number):
                yield from (f"{nation} {nth}", f"{nation} {nth} Army", f"{nation} Army {nth}", f"{nth} {nation} Army")
    elif unit.army:
        yield from (f"{unit.counter} Army", f"{unit.nation} {unit.counter}", f"{unit.nation} {unit.counter} Army")
    else:
        stem = unit.counter.removesuffix("c")
        yield from (f"{stem} Corps", f"{stem} Corp", f"{unit.acts_as} {stem} Corps")
        if unit.count == 1 and stem not in UNITS and stem not in NATION_NAMES:
            yield stem


class _UnitNames(Names[Unit]):
    """Both faces fold to one spelling, so the brackets are read apart from it."""

    def matches(self, text: str) -> list[str]:
        bare, marks = _REDUCED.subn("", text[:200])
        return [name for name in super().matches(bare) if self.exact[name].is_reduced == bool(marks)]


def _card_spellings(card: Card) -> Iterator[str]:
    yield from (card.name, card.name.removeprefix("The "), f"{card.side}{card.number:02}")
    yield from (f"{card.side} {card.name}", f"{card.name} {card.side}")
    yield from (f"{card.id} {card.name}", f"{card.name} {card.id}")


def _nation_spellings(nation: str) -> tuple[str, ...]:
    return (NATION_NAMES[nation].removeprefix("the "),) if nation in NATION_NAMES else ()


def _nations(noun: str, codes: Iterable[str], title: str) -> Names[str]:
    return Names(noun, {code: code for code in codes}, _nation_spellings, title)


def _members(noun: str, members: type[E]) -> Names[E]:
    return Names(noun, {member.value: member for member in members}, title=members.__name__)


def _uses(noun: str, uses: Iterable[Use], title: str) -> Names[Use]:
    return Names(noun, {use.value: use for use in uses}, lambda use: USE_SPELLINGS.get(use, ()), title)


SPACE = Names("a space on the map", SPACES, space_spellings, "Space")
PLACE = Names("a space or the reserve", {**SPACES, RESERVE.id: RESERVE}, space_spellings, "SpaceOrReserve")
BEACH = Names("an MEF beachhead", {space.id: space for space in spaces_in(BEACHES)}, title="Beachhead")
UNIT = _UnitNames("a unit", UNITS, _unit_spellings, "Unit")
CARD = Names("a card", CARDS, _card_spellings, "Card")
SIDE: Names[Side] = Names("a side", {side.value: side for side in SIDES}, _SIDE_SPELLINGS.__getitem__, "Side")
SEAT = words("a seat", "ap-ru", "ap-west", "cp-ah", "cp-ge", "ap", "cp", title="Seat")
SCENARIO = words("a scenario", *SCENARIOS, title="Scenario")
OPTION = _members("an option", Option)
PHASE = _members("a phase", Phase)
RESULT = _members("a result", Result)
STAGE = Names("a stage of an operation", {stage.value: stage for stage in Stage}, title="ActionStage")
PURPOSE = _members("a purpose", Purpose)
NEAR_EAST_LIMIT = _members("a Near East limit", NearEastLimit)
COMMITMENT = Names(
    "a commitment level", {level.value: level for level in Commitment}, lambda level: (f"{level} war",), "Commitment"
)
ACTION_KIND = _uses("a kind of action", Use, "ActionKind")
CARD_USE = _uses("a way to play", (use for use in Use if use is not Use.PEACE), "CardUse")
FORT_STATE = words("a fort's state", "destroyed", "besieged", title="FortState")
NEUTRAL = _nations("a nation that begins neutral", NEUTRALS, "Neutral")
RP_POOL = _nations("an RP pool", (pool for side in SIDES for pool in RP_POOLS[side]), "RpPool")
MANDATE = {
    side: _nations("a mandate of that side", filter(None, MANDATE_BOXES[side]), f"{side.title()}Mandate")
    for side in SIDES
}
