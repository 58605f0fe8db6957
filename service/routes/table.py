"""Playing at a table: gestures in; whether they stand, the changes to the board and the next decision out."""

from typing import Annotated, NotRequired, TypedDict

from engine.facts.cards import MOST_OPS
from engine.facts.sides import AP, CP
from engine.model.errors import InputError
from engine.model.orders import Attack, Draw, Order, Purpose
from engine.model.position import Phase, Position, Result
from engine.play.asking import question
from engine.play.authority import seats_for
from engine.play.game import Begun, Gathering
from engine.play.playing import Played, play
from engine.play.questions import Alternative, Asks
from engine.play.scene import Scene
from engine.play.showing import board_of, combat_so_far
from engine.teams.paths.hands import has_teams, without_hand
from engine.teams.seats import Seat
from importers.json import dump_order, dump_position, dump_violation, names
from importers.json.effects import dump_effect
from importers.json.fields import Flag, Json, Name, Whole
from importers.json.forms import Form, OneOf, Part
from importers.json.gestures import FORMS
from importers.json.play import PlayGestures, dump_changes
from importers.json.teams import SEAT
from service.http.api import Api
from service.http.picking import wants
from service.routes.shared import examples
from service.routes.shared.effects import EffectJson
from service.routes.shared.question import OVERRIDES, Question
from service.routes.shared.replies import (
    CardId,
    OrderJson,
    PlaceId,
    PositionJson,
    SeatName,
    SideName,
    SpaceId,
    UnitName,
    Violations,
)
from service.routes.shared.starting import first_scene

api = Api("Play")


class SupposeForm(Form):
    """A side is supposed to act now or, if it has no action left, at the start of the next turn."""

    side = Name(names.SIDE, required=True)
    ops = Whole(1, MOST_OPS, "It has begun an action of this many OPS, with no card.")


class PlayRequest(Question):
    """A `game`, or to begin one a position, a file or a bookmark; and the gestures that come next."""

    GOES_ON_FROM_BOOKMARK = GOES_ON_FROM_GAME = True

    gestures = PlayGestures("They are taken all or not at all.")
    by = Name(SEAT, "The side or seat that makes them. A gesture that is not its to make is refused.")
    suppose = Part(SupposeForm, "In the first request, beside a position or a file: whose action to try on its board.")
    show = Flag("The reply has `shown`, for a tool that draws the whole board afresh. A first one also has `start`.")


class PlayOption(TypedDict):
    """One answer to what is asked."""

    id: Annotated[str, "Send it as the `option` of a `choose` gesture."]
    label: str
    units: Annotated[list[UnitName], "The units to light up."]
    spaces: Annotated[list[PlaceId], "The spaces to light up: where the units go or, if they stay, where they stand."]
    origin: NotRequired[Annotated[PlaceId, "Where the units stand, if the option takes them elsewhere."]]
    cards: NotRequired[list[CardId]]
    seats: NotRequired[Annotated[list[SeatName], "In team play, any one of these may choose it."]]


class Decision(TypedDict):
    """The one decision that the game waits for."""

    side: SideName
    seats: NotRequired[Annotated[list[SeatName], "In team play, the seats that have an option."]]
    asks: Asks
    prompt: str
    options: Annotated[list[PlayOption], "For `side` alone, since they may name the cards in its hand."]


class Moment(TypedDict):
    """Where the game stands. It may be shown to all."""

    turn: int
    phase: Phase
    vp: int
    acting: Annotated[SideName | None, "Whose action is under way."]
    points_left: Annotated[int | None, "The OPS or SR points of that action."]
    activated: dict[SpaceId, Purpose]
    attack: Annotated[OrderJson | None, "The attack that is being gathered or fought, as far as it is decided."]
    combat: Annotated[list[EffectJson], "All that the open combat has done so far, with each side's fire."]
    pending: Annotated[Violations, "What must be mended or undone before the moving can be over."]
    can_undo: bool


_Change = Annotated[Json, OneOf("a change", {verb: FORMS[verb] for verb in ("drag", "flip", "mark", "turn")})]


class Shown(TypedDict):
    """The table as it lies, with no hand."""

    board: Annotated[PositionJson, "In a combat it has the losses, retreats and advances so far, and no `action`."]
    orders: Annotated[list[OrderJson], "Those that are not yet in the record. The last may be only begun."]


class PlayReply(TypedDict):
    """All of it may be shown to both sides, but for `game`, `start`, `violations` and the `options` of `next`."""

    accepted: bool
    violations: Annotated[Violations, "Why the gesture numbered `step`, from 1, was refused."]
    game: Annotated[str, "Send it with the next request. It holds the hands and the seed, so show it to no player."]
    log: Annotated[list[str], "What the gestures did, in players' words."]
    effects: Annotated[list[EffectJson], "The same as values, told apart by `kind`."]
    orders: Annotated[list[OrderJson], "Those that `undo` can no longer reach. Joined, they are the game's record."]
    text: Annotated[list[str], "The same orders, as `say` takes them."]
    changes: Annotated[list[_Change], "Make these on your board, after the drags and flips that you sent."]
    next: Annotated[Decision | None, "Null once there is a `result`."]
    now: Moment
    result: Result | None
    start: NotRequired[Annotated[PositionJson, "Where the record begins, if not with the position that was sent."]]
    shown: NotRequired[Shown]
    warnings: NotRequired[Annotated[Violations, "In the first reply: what was assumed in reading the position."]]


def _option(option: Alternative) -> PlayOption:
    document: PlayOption = {
        "id": option.id,
        "label": option.label,
        "units": [unit.name for unit in option.units],
        "spaces": [space.id for space in option.spaces],
    }
    if option.origin:
        document["origin"] = option.origin.id
    if option.cards:
        document["cards"] = [card.id for card in option.cards]
    return document


def _decision(scene: Scene) -> Decision | None:
    if (asked := question(scene)) is None:
        return None
    decision: Decision = {"side": asked.side.value, "asks": asked.asks, "prompt": asked.prompt, "options": []}
    if not has_teams(scene.position):
        return decision | {"options": list(map(_option, asked.options))}
    for option in asked.options:
        if seats := seats_for(scene, asked.side, option.step):
            decision["options"].append(_option(option) | {"seats": [seat.value for seat in seats]})
    decision["seats"] = [seat.value for seat in Seat if any(seat in one["seats"] for one in decision["options"])]
    return decision


def _moment(scene: Scene) -> Moment:
    position, action, in_hand = scene.position, scene.position.action, scene.game.in_hand
    attack = Attack(*in_hand) if isinstance(in_hand, Gathering) and in_hand.attackers else None
    attack = scene.fight.order if scene.fight else attack
    return {
        "turn": position.turn,
        "phase": position.phase,
        "vp": position.vp,
        "acting": action.side.value if action else None,
        "points_left": action.points if action else None,
        "activated": {space.id: purpose for space, purpose in action.activated.items()} if action else {},
        "attack": dump_order(attack) if attack else None,
        "combat": list(map(dump_effect, combat_so_far(scene))),
        "pending": list(map(dump_violation, scene.troubles)),
        "can_undo": bool(scene.game.undo),
    }


def _public(order: Order) -> Order:
    return order._replace(cards=None) if isinstance(order, Draw) else order


def _without_hands(position: Position) -> Position:
    return without_hand(without_hand(position, CP), AP)


def _shown(scene: Scene) -> Shown:
    board, in_hand = _without_hands(board_of(scene)), scene.game.in_hand
    if scene.fight:
        board.action = None
    begun = [in_hand.order] if isinstance(in_hand, Begun) else []
    orders = [*(one.order for one in scene.carried), *begun]
    return {"board": dump_position(board), "orders": [dump_order(_public(order)) for order in orders]}


def _reply_to(args: Json, played: Played, game: str | None = None) -> PlayReply:
    """Writes the reply. `game` is the string to give, where the caller already has it."""
    from importers.json.game import dump_game  # only this route needs the codec and the text
    from importers.text import write_order

    scene, orders = played.scene, list(map(_public, played.orders))
    return {
        "accepted": not played.violations,
        "violations": [dump_violation(violation) | {"step": played.step} for violation in played.violations],
        "game": game or (dump_game(scene) if wants(args, "game") else ""),
        "log": list(played.log),
        "effects": list(map(dump_effect, played.effects)),
        "orders": list(map(dump_order, orders)),
        "text": list(map(write_order, orders)),
        "changes": dump_changes(played.changes),
        "next": _decision(scene) if wants(args, "next") else None,
        "now": _moment(scene),
        "result": scene.position.result,
    }


@api.post("/v1/play", takes=PlayRequest, example={"position": examples.POSITION, "gestures": examples.GESTURES})
def play_at_a_table(args: Json) -> PlayReply:
    """Enforce the rules at a table: take gestures that are legal now, and ask for the next decision.

    The first request has a position, a file or a bookmark. Each later one has the last `game`, and only what is new.
    """
    from importers.json.game import load_game

    for field in ("free", "seat"):
        if args.get(field):
            raise InputError("This route does not take this field. Say who makes the gestures with `by`.", field)
    if "game" in args:
        scene = load_game(args["game"])
        other_seed = str(args.get("seed")) != str(scene.game.seed)
        for field in ("orders", "hands", "suppose", *OVERRIDES, *["seed"] * other_seed):
            if field in args:
                raise InputError("Only a game's first request takes this field. Later ones send `gestures`.", field)
        played = play(scene, args.get("gestures", ()), args.get("by"))
        reply = _reply_to(args, played, args["game"] if played.scene is scene else None)
    else:
        if "suppose" in args and "bookmark" in args:
            raise InputError("An action is supposed on a position or a file. Send the bookmark's position.", "suppose")
        start = first_scene(args)
        played, first = play(start.scene, args.get("gestures", ()), args.get("by"), start.shown), start.scene.game
        reply = _reply_to(args, played)
        reply["warnings"] = list(map(dump_violation, start.warnings))
        if args.get("show"):
            reply["start"] = dump_position(_without_hands(first.position))
        elif start.shown or "suppose" in args:
            reply["start"] = dump_position(first.position)
    if args.get("show"):
        reply["shown"] = _shown(played.scene)
    return reply
