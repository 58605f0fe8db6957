"""Reading a position. What breaks a rule of the game still loads: that is a verdict for `validate`."""

from typing import Any

from engine.facts.cards import Commitment
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import HOME, Mask, Space
from engine.facts.tables import ACTION_ROUNDS, MAX_TRENCH, TURNS
from engine.model.errors import InputError
from engine.model.position import Memo, Phase, Piles, Position, Trench
from engine.model.verdicts import Violation
from engine.rules.control import reconcile
from engine.rules.setup import reserve_left_over, starting_position
from engine.rules.turn import side_to_play
from importers.json import names
from importers.json.action import ActionForm, Spaces
from importers.json.fields import ByName, Flag, Halves, Ignored, Json, Many, Name, Quick, Refer, Whole
from importers.json.forms import Form, Part, load
from importers.json.limits import MAX_BOX, MAX_ON_MAP
from importers.json.names import CARD, SIDE, SPACE
from importers.json.pieces import Stacks, cards, pile, stack

FORMAT = 1
_TRACK = 999  # no marker gets so far, even in a game that ignores automatic victory

Loaded = tuple[Position, list[Violation]]
"""A position, and warnings of the markers that disagreed with its units."""


class Format(Whole):
    def __init__(self) -> None:
        super().__init__(FORMAT, FORMAT, "The version of this format.")

    def read(self, value: Any) -> int:
        try:
            return super().read(value)
        except InputError:
            raise InputError(f"This version of the referee reads format {FORMAT} only.") from None


class WarStatusForm(Form):
    """The War Status markers."""

    cp = Whole(0, _TRACK)
    ap = Whole(0, _TRACK)
    combined = Whole(0, 2 * _TRACK, "Left out, the sum of the two.")


class MandatesForm(Form):
    """The Mandated Offensives that are still unmet."""

    cp = Name(names.MANDATE[CP], null=True)
    ap = Name(names.MANDATE[AP], null=True)


class PilesForm(Form):
    """One side's cards. The draw pile is what these leave over."""

    hand = cards("Null if it is unknown.", null=True)
    hand_size = Whole(0, len(CARD.exact), "Of an unknown hand.")
    hands = ByName(names.SEAT, cards(), "In team play, the hand by seat.")
    face_up = cards()
    discard = cards()
    removed = cards()
    swapped = cards("The optional cards that the side chose.")


class MemoForm(Form):
    """The odds and ends that the rules remember, each left out when empty."""

    near_east_used = Many(Name(names.NEAR_EAST_LIMIT), "This turn.")
    failed_entrench = stack("Armies whose last roll to entrench failed (11.2.10).", MAX_BOX)
    lost_near_east = stack("Armies that entered under 9.5.3.4.")
    tsar_fell_vp = Whole(-_TRACK, _TRACK)
    high_seas_fleet_pending = Flag()
    bid = Whole(-_TRACK, _TRACK)
    sieges_rolled = Spaces("This phase.")
    reshuffle = Many(Name(SIDE), "Sides whose new cards and discards are shuffled in at this turn's draw.")
    cards_used = Many(Name(CARD), "Kept combat cards that were used this round.")
    last_action = ByName(SIDE, Name(names.ACTION_KIND), "Under `summary_rules`, each side's last of the turn before.")

    @staticmethod
    def build(values: Json) -> Memo:
        for field in values.keys() & {"failed_entrench", "lost_near_east"}:
            values[field] = tuple(unit.full for unit in values[field])
        if "last_action" in values:
            values["last_action"] = tuple(values["last_action"].items())
        sets: Json = {field: frozenset(value) for field, value in values.items() if isinstance(value, tuple)}
        return Memo(**values | sets)


class FileForm(Form):
    """What a position and a record may both carry, beside the game."""

    schema_address = Ignored("The address of its JSON Schema, for an editor.", key="$schema")
    comment = Ignored("For people. It is not read or returned.")
    meta = Ignored("Any value, for your own program. It is not read or returned.", text=False)
    format = Format()


class PositionForm(FileForm):
    """A game at one moment. A field left out has its value at the start of the scenario."""

    scenario = Name(names.SCENARIO, required=True)
    options = Many(Name(names.OPTION), "Those that the scenario implies need not be listed.", null=True)
    turn = Whole(1, max(TURNS))
    phase = Name(names.PHASE)
    active = Name(SIDE, "The side to act.", null=True)
    result = Name(names.RESULT, "Once the phase is `over`.", null=True)
    actions = ByName(SIDE, Many(Name(names.ACTION_KIND), most=ACTION_ROUNDS), "Each side's finished actions this turn.")
    vp = Whole(-_TRACK, _TRACK)
    war_status = Part(WarStatusForm)
    commitment = ByName(SIDE, Name(names.COMMITMENT))
    entered = Many(Name(names.NEUTRAL), "Nations that began neutral and are now at war.")
    mandates = Part(MandatesForm)
    rp = ByName(names.RP_POOL, Halves(), "Replacement points by pool; `A` is the Allied minors'.")
    events = ByName(CARD, Whole(1, max(TURNS)), "Each card played as an event, with the last turn on which it was.")
    units = Stacks("The units on the map, by space.")
    reserve = stack("The Reserve Box.", MAX_BOX)
    eliminated = stack("Units that can be rebuilt.", MAX_BOX)
    removed = stack("Units that are gone for good.", MAX_BOX)
    control = ByName(SPACE, Name(SIDE), "The spaces that have changed hands.")
    trenches = ByName(SIDE, ByName(SPACE, Whole(1, MAX_TRENCH)), "Each side's trenches, with their levels.")
    forts = ByName(SPACE, Name(names.FORT_STATE))
    beachhead = Name(names.BEACH, null=True)
    cards = ByName(SIDE, Part(PilesForm))
    memo = Part(MemoForm, null=True)
    action = Part(ActionForm, null=True)

    @staticmethod
    def build(values: Json) -> Loaded:
        position = starting_position(values["scenario"], values.get("options") or ())
        _set_tracks(position, values)
        _set_turn(position, values)
        _set_units(position, values)
        marked_besieged = _set_markers(position, values)
        if "cards" in values:
            position.cards = {side: _piles(values["cards"].get(side, {}), side, position) for side in SIDES}
        position.memo = values.get("memo") or position.memo
        return position, reconcile(position, marked_besieged)


def _set_tracks(position: Position, values: Json) -> None:
    for field in values.keys() & {"turn", "vp", "events", "result", "beachhead"}:
        setattr(position, field, values[field])
    if "war_status" in values:
        markers = values["war_status"]
        position.war_status = {side: markers.get(side, 0) for side in SIDES}
        position.combined_war_status = markers.get("combined", sum(position.war_status.values()))
    for field, unset in (("actions", ()), ("commitment", Commitment.MOBILIZATION), ("mandates", None)):
        if field in values:
            setattr(position, field, {CP: unset, AP: unset, **values[field]})
    if "entered" in values:
        position.entered = frozenset(values["entered"])
    if "rp" in values:
        position.rp = values["rp"]


def _set_turn(position: Position, values: Json) -> None:
    """Sets whose turn it is: as given, or else as the phase and the action chart imply."""
    phase = values.get("phase", position.phase)
    active = values.get("active", position.active if phase is position.phase else None)
    if action := values.get("action"):
        if phase is not Phase.ACTION:
            raise InputError(f"No action can be under way in the {phase} phase.", "action")
        if active not in (None, action.side):
            raise InputError("The action under way must be the active side's.", "action.side")
        if len(position.actions[action.side]) == ACTION_ROUNDS:
            raise InputError(f"No action can be under way for a side that has finished all {ACTION_ROUNDS}.", "action")
        active = action.side
    position.phase, position.active, position.action = phase, active, action
    if phase in (Phase.ACTION, Phase.REPLACEMENT):
        position.active = side_to_play(position)


def _set_units(position: Position, values: Json) -> None:
    for box in values.keys() & {"eliminated", "removed"}:
        setattr(position, box, tuple([unit.full if unit.is_reduced else unit for unit in values[box]]))
    if "units" in values:
        if sum(map(len, values["units"].values())) > MAX_ON_MAP:
            raise InputError(f"The map may hold at most {MAX_ON_MAP} units.", "units")
        position.set_units(values["units"])
    if "reserve" in values:
        position.reserve = values["reserve"]
    elif "units" in values:
        position.reserve = reserve_left_over(position)


def _set_markers(position: Position, values: Json) -> Mask:
    """Sets control, trenches and ruins, and gives the forts that are marked as besieged."""
    if "control" in values:
        position.cp_control = HOME[CP]
        for space, side in values["control"].items():
            if side is not space.controller:
                position.cp_control ^= space.bit
    if "trenches" in values:
        position.trenches = trenches_of(values["trenches"])
    if "forts" not in values:
        return position.besieged
    besieged = position.destroyed = 0
    for space, state in values["forts"].items():
        if not space.fort:
            raise InputError(f"{space} has no fort.", f"forts.{space.id}")
        if state == "destroyed":
            position.destroyed |= space.bit
        else:
            besieged |= space.bit
    return besieged


_TRENCHES = {side: {level: Trench(side, level) for level in range(1, MAX_TRENCH + 1)} for side in SIDES}


def trenches_of(levels: dict[Side, dict[Space, int]]) -> dict[Space, Trench]:
    for space in levels.get(CP, ()):
        if space in levels.get(AP, ()):
            raise InputError(f"{space} is listed for both sides, but a space holds one trench.", "trenches")
    return {space: _TRENCHES[side][level] for side, dug in levels.items() for space, level in dug.items()}


def _piles(values: Json, side: Side, position: Position) -> Piles:
    piles: Json = {
        name: pile(listed, side, f"cards.{side}.{name}") for name, listed in values.items() if isinstance(listed, tuple)
    }
    if by_seat := values.get("hands"):
        field = f"cards.{side}.hands"
        seats = [seat for seat in names.SEAT.exact if seat.startswith(f"{side}-")]
        if f"{side}_team" not in position.options or not by_seat.keys() <= {*seats}:
            raise InputError(f"This needs the option {side}_team, and its seats {' and '.join(seats)}.", field)
        piles["hands"] = {seat: pile(by_seat.get(seat, ()), side, f"{field}.{seat}") for seat in seats}
        together = pile([card for hand in by_seat.values() for card in hand], side, field)
        if piles.setdefault("hand", together) != together:
            raise InputError("`hand` must be the seats' `hands` put together, or be left out.", field)
    return Piles(**piles, hand_size=None if "hand" in piles else values.get("hand_size"))


def read_position(document: Any) -> Loaded:
    loaded: Loaded = load(PositionForm, document)
    return loaded


def load_position(document: Any) -> Position:
    return read_position(document)[0]


class PositionField(Quick):
    """A position within a request or a record. It loads as the position and its warnings, or is those already."""

    def read(self, value: Any) -> Loaded:
        return value if type(value) is tuple else read_position(value)

    def shape(self, refer: Refer) -> Json:
        return refer(PositionForm)
