"""What never changes: the map, the counters and the cards, and the sign of life."""

from functools import cache
from typing import Annotated, Any, Literal, TypedDict

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import NEUTRALS, SCENARIOS, Option
from engine.facts.spaces import SPACES, VP_SPACES, Space
from engine.facts.tables import NATION_NAMES, TURNS
from engine.facts.units import COUNTERS, Unit
from importers.json import names
from importers.json.fields import Json
from service.http.api import Api
from service.http.tracing import release
from service.routes.shared.replies import (
    CardId,
    SideName,
    SpaceId,
    UnitName,
)

api = Api("Facts")


class MapSpace(TypedDict):
    """A space, with its place on a schematic map."""

    id: SpaceId
    name: str
    aliases: list[str]
    x: int
    y: int
    nation: Annotated[str | None, "Null for an MEF beachhead."]
    controller: Annotated[SideName, "Unless a position's `control` says otherwise."]
    terrain: str
    fort: Annotated[int, "Its CF and LF, or 0."]
    port: Annotated[SideName | None, "The side that may use it."]
    vp: Annotated[list[str], "The maps on which it is a VP space: `classic`, `historical`."]
    capital: bool
    source: Annotated[bool, "Of supply."]
    near_east: bool


class MapLine(TypedDict):
    """A connection between two spaces."""

    ends: list[SpaceId]
    dashed: bool
    only: Annotated[list[str], "Who may use it; empty for everyone."]


class MapUnit(TypedDict):
    """An army, or a kind of corps."""

    name: UnitName
    title: str
    side: SideName
    nation: str
    kind: Annotated[str, "`army` or `corps`."]
    count: Annotated[int, "How many such counters there are."]
    full: Annotated[list[int], "CF, LF and MF."]
    reduced: Annotated[list[int], "CF, LF and MF."]


class MapCard(TypedDict):
    """A Strategy Card."""

    id: CardId
    name: str
    side: SideName
    deck: Annotated[str, names.COMMITMENT]
    ops: int
    sr: int
    rp: dict[Annotated[str, names.RP_POOL], int]
    war_status: int
    starred: bool
    optional: bool
    combat: bool


class MapTurn(TypedDict):
    """A turn of the calendar."""

    turn: int
    name: str
    year: int
    season: str | None


class MapScenario(TypedDict):
    """A scenario."""

    name: Annotated[str, names.SCENARIO]
    map: Annotated[str, "Whose VP spaces it uses."]
    last_turn: int
    implied_options: list[Annotated[str, names.OPTION]]


class MapReply(TypedDict):
    """The facts that a tool needs to draw a position."""

    spaces: list[MapSpace]
    lines: list[MapLine]
    units: list[MapUnit]
    cards: list[MapCard]
    turns: list[MapTurn]
    scenarios: list[MapScenario]
    options: list[Annotated[str, names.OPTION]]
    neutrals: Annotated[list[Annotated[str, names.NEUTRAL]], "The nations that begin neutral."]
    nations: Annotated[dict[str, str], "Each code's name."]


def _copied(thing: object, kind: type, **written: object) -> Any:
    """The attributes that the `TypedDict` names, but for those that are written differently."""
    return {key: written[key] if key in written else getattr(thing, key) for key in kind.__annotations__}


def _space(space: Space) -> Any:
    return _copied(space, MapSpace, terrain=space.terrain.name, aliases=list(space.aliases), vp=list(space.vp))


def _unit(unit: Unit) -> Any:
    full, reduced = ([face.cf, face.lf, face.mf] for face in (unit, unit.reduced))
    return _copied(unit, MapUnit, full=full, reduced=reduced)


def _card(card: Card) -> Any:
    return _copied(card, MapCard, rp=dict(card.rp))


@cache
def _facts() -> MapReply:
    maps = {spaces: name for name, spaces in VP_SPACES.items()}
    return {
        "spaces": list(map(_space, SPACES.values())),
        "lines": [
            {"ends": [space.id, other.id], "dashed": line.dashed, "only": sorted(line.only)}
            for space in SPACES.values()
            for other, line in space.lines.items()
            if space.bit < other.bit
        ],
        "units": list(map(_unit, COUNTERS.values())),
        "cards": list(map(_card, CARDS.values())),
        "turns": [_copied(turn, MapTurn) for turn in TURNS.values()],
        "scenarios": [
            _copied(each, MapScenario, map=maps[each.vp_spaces], implied_options=sorted(each.implied_options))
            for each in SCENARIOS.values()
        ],
        "options": list(map(str, Option)),
        "neutrals": list(NEUTRALS),
        "nations": dict(NATION_NAMES),
    }


@api.get("/v1/map")
def map_facts(args: Json) -> MapReply:
    """Give the map, the counters, the cards and the calendar."""
    return _facts()


class Health(TypedDict):
    """The service is up."""

    status: Literal["ok"]
    version: Annotated[str, "The release, such as `1.0.0`."]


@api.get("/healthz")
def health(args: Json) -> Health:
    """Say that the service is up."""
    return {"status": "ok", "version": release()}
