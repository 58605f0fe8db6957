"""What never changes: the map, the counters and the cards, and the sign of life."""

from functools import cache

from marshmallow import Schema, fields

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import NEUTRALS, SCENARIOS
from engine.facts.spaces import SPACES, VP_SPACES, Space
from engine.facts.tables import NATION_NAMES, TURNS
from engine.facts.units import COUNTERS, Unit
from importers.json import names
from importers.json.fields import Json, Name
from service.api import Api
from service.forms import NoArguments
from service.replies import about, many, named

api = Api("Facts")


class MapSpace(Schema):
    """A space, with its place on a schematic map."""

    id = Name(names.SPACE, required=True)
    name = fields.String(required=True)
    aliases = fields.List(fields.String(), required=True)
    x = fields.Integer(required=True)
    y = fields.Integer(required=True)
    nation = fields.String(**about("Null for an MEF beachhead.", allow_none=True))
    controller = Name(names.SIDE, "Unless a position's `control` says otherwise.", required=True)
    terrain = fields.String(required=True)
    fort = fields.Integer(**about("Its CF and LF, or 0."))
    port = Name(names.SIDE, "The side that may use it.", required=True, null=True)
    vp = fields.List(fields.String(), **about("The maps on which it is a VP space: `classic`, `historical`."))
    capital = fields.Boolean(required=True)
    source = fields.Boolean(**about("Of supply."))
    near_east = fields.Boolean(required=True)


class MapLine(Schema):
    """A connection between two spaces."""

    ends = named(names.SPACE)
    dashed = fields.Boolean(required=True)
    users = fields.List(fields.String(), data_key="only", **about("Who may use it; empty for everyone."))


class MapUnit(Schema):
    """An army, or a kind of corps."""

    name = Name(names.UNIT, required=True)
    title = fields.String(required=True)
    side = Name(names.SIDE, required=True)
    nation = fields.String(required=True)
    kind = fields.String(**about("`army` or `corps`."))
    count = fields.Integer(**about("How many such counters there are."))
    full = fields.List(fields.Integer(), **about("CF, LF and MF."))
    reduced = fields.List(fields.Integer(), **about("CF, LF and MF."))


class MapCard(Schema):
    """A Strategy Card."""

    id = Name(names.CARD, required=True)
    name = fields.String(required=True)
    side = Name(names.SIDE, required=True)
    deck = Name(names.COMMITMENT, required=True)
    ops = fields.Integer(required=True)
    sr = fields.Integer(required=True)
    rp = fields.Dict(Name(names.RP_POOL), fields.Integer(), required=True)
    war_status = fields.Integer(required=True)
    starred = fields.Boolean(required=True)
    optional = fields.Boolean(required=True)
    combat = fields.Boolean(required=True)


class MapTurn(Schema):
    """A turn of the calendar."""

    turn = fields.Integer(required=True)
    name = fields.String(required=True)
    year = fields.Integer(required=True)
    season = fields.String(required=True, allow_none=True)


class MapScenario(Schema):
    """A scenario."""

    name = Name(names.SCENARIO, required=True)
    map = fields.String(**about("Whose VP spaces it uses."))
    last_turn = fields.Integer(required=True)
    implied_options = named(names.OPTION)


class MapReply(Schema):
    """The facts that a tool needs to draw a position."""

    spaces = many(MapSpace)
    lines = many(MapLine)
    units = many(MapUnit)
    cards = many(MapCard)
    turns = many(MapTurn)
    scenarios = many(MapScenario)
    neutrals = named(names.NEUTRAL, "The nations that begin neutral.")
    nations = fields.Dict(fields.String(), fields.String(), **about("Each code's name."))


def _copied(thing: object, schema: type[Schema], **written: object) -> Json:
    """The attributes that the schema names, but for those that are written differently."""
    return {key: written[key] if key in written else getattr(thing, key) for key in schema._declared_fields}


def _space(space: Space) -> Json:
    return _copied(space, MapSpace, terrain=space.terrain.name, aliases=list(space.aliases), vp=list(space.vp))


def _unit(unit: Unit) -> Json:
    full, reduced = ([face.cf, face.lf, face.mf] for face in (unit, unit.reduced))
    return _copied(unit, MapUnit, full=full, reduced=reduced)


def _card(card: Card) -> Json:
    return _copied(card, MapCard, rp=dict(card.rp))


@cache
def _facts() -> Json:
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
        "neutrals": list(NEUTRALS),
        "nations": NATION_NAMES,
    }


@api.get("/v1/map", takes=NoArguments, gives=MapReply)
def map_facts(args: Json) -> Json:
    """Give the map, the counters, the cards and the calendar."""
    return _facts()


class Health(Schema):
    """The service is up."""

    status = fields.String(**about("`ok`."))


@api.get("/healthz", takes=NoArguments, gives=Health)
def health(args: Json) -> Json:
    """Say that the service is up."""
    return {"status": "ok"}
