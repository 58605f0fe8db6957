"""Replays a game's deeds from its last final position, with the activations that they imply moved to the front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from engine.facts.sides import Side
from engine.facts.spaces import Space, spaces_in
from engine.model.action import Stage
from engine.model.codes import Code
from engine.model.orders import Activate, Attack, End, Entrench, Mandates, Move, Order, Purpose, Siege
from engine.model.position import Phase, Position
from engine.model.verdicts import Illegal, Needs, Violation, enforce
from engine.play.carrying_out import Carried, leniently, strictly
from engine.play.fighting import Fight, fight
from engine.play.game import Begun, Deed, Game, Gathering, Leg
from engine.play.gestures import out_of_place
from engine.play.tellings import Telling, ToldOrder, still_moving, tellings
from engine.rules.combat.declare import origin_refusal, target_refusal
from engine.rules.draft import Draft
from engine.rules.pending import pending
from engine.rules.sieges import awaiting_a_roll
from engine.rules.turn import side_to_play

_MOST_TELLINGS = 256


@dataclass(frozen=True, eq=False)
class Scene:
    """A game with its deeds carried out."""

    game: Game
    carried: tuple[Carried, ...]
    opening: Position | None  # where a further activation would count, or None if it is too late for one
    needs: Needs | None = None  # what the order in hand waits for
    fight: Fight | None = None

    @property
    def position(self) -> Position:
        """Returns the position with moves as far as they are dragged, before any open combat."""
        return self.carried[-1].after if self.carried else self.game.position

    @property
    def begun(self) -> Begun | None:
        """Returns the order that waits. Between actions that may be a roll which the sequence of play calls for."""
        in_hand = self.game.in_hand
        return in_hand if isinstance(in_hand, Begun) else _roll_due(self.position)

    @property
    def acting(self) -> Side:
        action = self.position.action
        return action.side if action else side_to_play(self.position)

    @cached_property
    def moving(self) -> dict[int, Move]:
        """Returns the moves that may go on, the latest first, by their place in `carried`."""
        entries = [one.entry._replace(order=one.order) for one in self.carried]
        return still_moving(entries)

    @cached_property
    def troubles(self) -> list[Violation]:
        """Returns what must be mended or undone before the moving can be over."""
        return [*(one.paused for one in self.carried if one.paused), *pending(self.position)]


def _roll_due(position: Position) -> Begun | None:
    if position.phase is Phase.MANDATES:
        return Begun(Mandates())
    fort = next(spaces_in(awaiting_a_roll(position)), None) if position.phase is Phase.SIEGE else None
    return Begun(Siege(fort)) if fort else None


def _if_open_to_activations(position: Position) -> Position | None:
    return position if position.action and position.action.stage is Stage.ACTIVATE else None


def _implied_by(order: object) -> list[Activate]:
    match order:
        case Move():
            return [Activate(order.path[0], Purpose.MOVE)]
        case Entrench():
            return [Activate(order.space, Purpose.MOVE)]
        case Attack() | Gathering():
            return [Activate(space, Purpose.ATTACK) for space in order.attackers]
    return []


class _Replay:
    """Carries out one telling. Orders that an earlier replay carried out from the same position are not done again."""

    def __init__(self, game: Game, earlier: Sequence[Carried]) -> None:
        self.game, self.earlier, self.position = game, earlier, game.position
        self.carried: list[Carried] = []
        self.at = 0  # the deed that is being judged

    def carry_out(self, entry: ToldOrder) -> None:
        self.at = entry.deed
        known = self.earlier[len(self.carried) :][:1]
        if known and known[0].before is self.position and known[0].entry == entry:
            one = known[0]
        else:
            one = leniently(self.position, entry)
        if one.needs:
            raise out_of_place(Code.CHOICE_OWED, "An earlier order still waits for a choice or a die.")
        self.carried.append(one)
        self.position = one.after

    def activate_for(self, order: object, deed: int) -> None:
        for activation in _implied_by(order):
            action, stack = self.position.action, self.position.stack(activation.space)
            if not (action and action.stage and stack and stack[0].side is action.side):
                continue  # the order's own refusal will say more
            has_arrivals_alone = len(action.moved.get(activation.space, ())) == len(stack)
            if activation.space not in action.activated and not has_arrivals_alone:
                self.carry_out(ToldOrder(activation, deed))

    def end_the_moving(self) -> None:
        """Refuses what is still to be mended, and holds each move to all that `apply` asks of it."""
        if troubles := [*(one.paused for one in self.carried if one.paused), *pending(self.position)]:
            raise Illegal(*troubles)
        for index, one in enumerate(self.carried):
            if not one.final:
                strictly(one.before, one.entry)
                self.carried[index] = one._replace(final=True)

    def tell(self, telling: Telling) -> Position | None:
        """Carries out the telling, and returns the position in which a further activation would count."""
        in_hand, last = self.game.in_hand, len(self.game.deeds)
        latest = in_hand.order if isinstance(in_hand, Begun) else in_hand
        first = next((n for n, entry in enumerate(telling) if _implied_by(entry.order)), len(telling))
        rolled = next((n for n, one in enumerate(telling) if isinstance(one.order, Attack | Entrench)), len(telling))
        late = [entry for entry in telling[first:rolled] if isinstance(entry.order, Activate)]
        for entry in (*telling[:first], *late):
            self.carry_out(entry)
        for entry in telling[first : rolled + 1]:
            self.activate_for(entry.order, entry.deed)
        if rolled == len(telling):
            self.activate_for(latest, last)
        opening = self.position
        for index, entry in enumerate(telling[first:], first):
            if index < rolled and isinstance(entry.order, Activate):
                continue
            if isinstance(entry.order, Attack | Entrench | End):
                self.at = entry.deed
                self.end_the_moving()
                self.activate_for(entry.order, entry.deed)
            self.carry_out(entry)
        self.at = last
        moving = still_moving([one.entry for one in self.carried])
        enforce(next((one.paused for n, one in enumerate(self.carried) if one.paused and n not in moving), None))
        if isinstance(latest, Attack | Gathering | Entrench | End):
            self.end_the_moving()
            self.activate_for(latest, last)
        return _if_open_to_activations(opening) if rolled == len(telling) else None

    def deeds_with_their_paths(self) -> Iterator[Deed]:
        for index, deed in enumerate(self.game.deeds):
            if not isinstance(deed, Leg) or deed.to is None:
                yield deed
                continue
            moves = [(one.order, one.entry.known) for one in self.carried if one.entry.deed == index]
            legs = [Leg(move.units, move.path[known - 1 :]) for move, known in moves if isinstance(move, Move)]
            yield from [legs[0]._replace(units=deed.units)] if len({leg.path for leg in legs}) == 1 else legs

    def scene(self, telling: Telling) -> Scene:
        opening = self.tell(telling)
        game, position = self.game._replace(deeds=tuple(self.deeds_with_their_paths())), self.position
        if isinstance(game.in_hand, Gathering):
            _check_attackers(position, game.in_hand)
        begun = game.in_hand if isinstance(game.in_hand, Begun) else None
        if begun is None:
            due = _roll_due(position)
            needs = strictly(position, ToldOrder(due.order, 0)).needs if due else None
            return Scene(game, tuple(self.carried), opening, needs)
        order = begun.order
        if isinstance(order, Attack):
            fought = fight(position, order, begun)
            if isinstance(fought, Fight):
                return Scene(game.holding(fought.begun), tuple(self.carried), None, fought.needs, fought)
            order = fought
        one = strictly(position, ToldOrder(order, len(game.deeds)))
        if one.needs:
            return Scene(game, tuple(self.carried), opening, one.needs)
        whole = one._replace(entry=ToldOrder(one.order, len(game.deeds)))
        if not (self.carried or _roll_due(one.after)):
            return Scene(game.with_deed(one.order), (whole,), _if_open_to_activations(one.after))
        return scene_of(game.with_deed(one.order), (*self.carried, whole))


def _check_attackers(position: Position, gathering: Gathering) -> None:
    action = Draft(position).action
    enforce(target_refusal(position, action, gathering.target))
    for origin, units in gathering.attackers.items():
        enforce(origin_refusal(position, action, gathering.target, origin, units))


def scene_of(game: Game, earlier: Sequence[Carried] = ()) -> Scene:
    """Returns the first telling that is legal. If none is, it raises the refusal of the one that got furthest."""
    furthest: tuple[int, Illegal] | None = None
    for telling in islice(tellings(game.position, game.deeds), _MOST_TELLINGS):
        replay = _Replay(game, earlier)
        try:
            return replay.scene(telling)
        except Illegal as refusal:
            if furthest is None or replay.at > furthest[0]:
                furthest = replay.at, refusal
    assert furthest
    raise furthest[1]


def made_final(scene: Scene) -> tuple[Scene, list[Order]]:
    """Puts the deeds beyond the reach of `undo`. Returns the scene that then stands, and their orders."""
    if scene.troubles and not all(one.final for one in scene.carried):
        raise Illegal(*scene.troubles)
    game = Game(scene.position, scene.game.seed, in_hand=scene.game.in_hand, queued=scene.game.queued)
    opening = scene.opening if scene.opening is scene.position else None
    return Scene(game, (), opening, scene.needs, scene.fight), [one.order for one in scene.carried]


def changed(scene: Scene, game: Game) -> Scene:
    return scene_of(game, scene.carried)


def with_activation(scene: Scene, space: Space, purpose: Purpose) -> Scene | None:
    """Returns the scene with one more space activated, or None if that is refused."""
    try:
        return changed(scene, scene.game._replace(deeds=(*scene.game.deeds, Activate(space, purpose))))
    except Illegal:
        return None
