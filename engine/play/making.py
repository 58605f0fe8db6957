"""Makes one step of play, or raises `Illegal`. Whose step it is, and what `undo` can reach, are left to the caller."""

from contextlib import suppress

from engine.facts.spaces import Space
from engine.facts.units import listed
from engine.model import orders as o
from engine.model.action import joined
from engine.model.codes import Code
from engine.model.game_effects import HandShown
from engine.model.position import Phase
from engine.model.verdicts import Illegal, enforce, refuse
from engine.play.answers import answered, given_early, is_a_die, is_the_same, newly_decided, with_fields
from engine.play.asking import question, side_asked
from engine.play.carrying_out import signed
from engine.play.combat import choice_in
from engine.play.game import Begun, Discarding, Gathering, Leg, Looking, Picked
from engine.play.gestures import Drag, JoinAttack, Pass, Step, WholeAnswer, out_of_place
from engine.play.marching import ways_of
from engine.play.scene import Scene, changed
from engine.rules.deck import holding_refusal
from engine.rules.draft import Draft
from engine.rules.draw import discard
from engine.table.gestures import CardPlayed, Die


def not_asked(scene: Scene) -> Illegal:
    asked = question(scene)
    if asked is None:
        return refuse("5.1.1", Code.GAME_OVER, "the game is over")
    owed = scene.needs or isinstance(scene.game.in_hand, Gathering)
    return out_of_place(Code.CHOICE_OWED if owed else Code.NOT_ASKED, f"That is not what is asked now. {asked.prompt}")


def with_answer(scene: Scene, begun: Begun) -> Scene:
    """Goes on with the order. If a choice that it gave in advance now proves illegal, that choice is asked afresh."""
    try:
        return changed(scene, scene.game.holding(begun))
    except Illegal:
        if not (scene.fight and (early := given_early(scene.fight))):
            raise
        return changed(scene, scene.game.holding(begun._replace(order=with_fields(begun.order, early))))


def _in_an_order(scene: Scene, order: o.Order, field: str, step: Step) -> Scene:
    """Makes a step of the choice, or rolls the die, that an order waits for."""
    if choice := choice_in(scene.fight):
        leaves = isinstance(step, Drag) and step.origin is choice.target and isinstance(step.to, Space)
        if leaves and field in ("hold", "great_retreat") and not choice.begun.losses:  # the drag is the answer too
            begun = choice.answer(None if field == "hold" else True)._replace(retreat=())
            return made(with_answer(scene, begun), step)
        return with_answer(scene, choice.after(step))
    match step:
        case Die(roll, side) if is_a_die(field) and side in (None, side_asked(scene)):
            return with_answer(scene, answered(order, field, roll))
        case WholeAnswer() | Pass() if field == "accepted":
            return with_answer(scene, answered(order, field, isinstance(step, WholeAnswer)))
        case Pass() if scene.game.seed is not None:
            return scene  # the seed rolls next
    raise not_asked(scene)


def _ordered(scene: Scene, order: o.Order) -> Scene:
    game, in_hand = scene.game, scene.game.in_hand
    if isinstance(order, o.Activate) and scene.opening and isinstance(in_hand, Begun | Gathering):
        return changed(scene, game.with_deed(order).holding(in_hand))
    if isinstance(in_hand, Begun):
        if not is_the_same(in_hand.order, order):
            raise not_asked(scene)
        added = newly_decided(in_hand.order, order)
        return changed(scene, game.holding(Begun(with_fields(in_hand.order, added)))) if added else scene
    if isinstance(in_hand, Gathering) and in_hand.attackers and not isinstance(order, o.Attack):
        raise not_asked(scene)
    if isinstance(order, o.Activate | o.Move):
        return changed(scene, game.with_deed(order))
    after = changed(scene, game.holding(Begun(signed(scene.position, order))))
    effects = after.carried[-1].effects if isinstance(order, o.Play) and not after.needs else []
    for shown in (effect.side for effect in effects if isinstance(effect, HandShown)):
        if after.position.cards[shown].hand is not None:
            return changed(after, after.game.holding(Looking(shown)))
    return after


def _too_late(scene: Scene, leg: Leg) -> Illegal | None:
    """Gives the plainer reason for refusing a leg whose units ended a move there before another stack began."""
    for index, one in enumerate(scene.carried):
        move, here = one.order, leg.path[0]
        if isinstance(move, o.Move) and move.path[-1] is here and index not in scene.moving and one.entry.dragged:
            stopped = [unit for unit in leg.units if unit in move.units]
            if stopped and not any(unit in one.before.stack(here) for unit in stopped):
                text = f"the move of {listed(stopped)} ended in {here} when another stack moved"
                return refuse("11.1.1", Code.STACK_FINISHED_MOVING, text, [here], stopped)
    return None


def _moved(scene: Scene, leg: Leg) -> Scene:
    """A unit that was picked stays picked for as long as it can go on."""
    try:
        after = changed(scene, scene.game.with_deed(leg))
    except Illegal as refusal:
        raise _too_late(scene, leg) or refusal from None
    ways = ways_of(after, leg.path[-1], leg.units, onward=True) if leg.onward is not None else None
    if ways and any(ways.steps()):
        return changed(after, after.game.holding(Picked(None, leg.path[-1], leg.units, onward=True)))
    return after


def _joined(scene: Scene, join: JoinAttack) -> Scene:
    in_hand = scene.game.in_hand
    group = {**in_hand.attackers} if isinstance(in_hand, Gathering) else {}
    if isinstance(in_hand, Gathering) and group and in_hand.target is not join.target:
        raise not_asked(scene)
    attackers = joined(group, join.origin, *join.units) if join.origin else group
    return changed(scene, scene.game.holding(Gathering(join.target, attackers)))


def _picked(scene: Scene, pick: Picked) -> Scene:
    if pick.card:
        if scene.position.action or scene.position.phase is not Phase.ACTION:
            raise not_asked(scene)
        enforce(holding_refusal(scene.position, scene.acting, pick.card, "9.1.1"))
    after = changed(scene, scene.game.holding(pick))
    asked = question(after) if pick.card else None
    if asked and not any(asked.options):
        return _ordered(scene, o.Play(o.Use.OPS, pick.card))  # which is refused, with the reason
    return after


def with_the_next_attack(scene: Scene) -> Scene:
    """Begins the first queued attack. One that the last combat's choices have made illegal is dropped."""
    game = scene.game._replace(queued=scene.game.queued[1:])
    order = scene.game.queued[0]
    results = ("defender_losses", "attacker_losses", "restore", "hold", "retreat", "advance")
    for attempt in (order, with_fields(order, dict.fromkeys(results, o.OPEN))):
        with suppress(Illegal):
            return changed(scene, game.holding(Begun(attempt)))
    return changed(scene, game)


def made(scene: Scene, step: Step) -> Scene:
    in_hand = scene.game.in_hand
    if isinstance(step, o.Order) and not (scene.fight and isinstance(step, o.Flip)):
        return _ordered(scene, step)
    if scene.needs and scene.begun:
        return _in_an_order(scene, scene.begun.order, scene.needs.field, step)
    gathering = isinstance(in_hand, Gathering) and bool(in_hand.attackers)
    match step:
        case JoinAttack():
            return _joined(scene, step)
        case Leg() if not gathering:
            return _moved(scene, step)
        case Picked() if not gathering:
            return _picked(scene, step)
        case CardPlayed(card, None, False) if scene.position.phase is Phase.DRAW:
            cards = (*in_hand.cards, card) if isinstance(in_hand, Discarding) else (card,)
            discard(Draft(scene.position), side_asked(scene), cards)
            return changed(scene, scene.game.holding(Discarding(cards)))
        case Pass() if in_hand is not None:
            return changed(scene, scene.game.holding(None))
    raise not_asked(scene)
