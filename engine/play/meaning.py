"""What a gesture means at this moment: a drag may be a move, an SR, a placement, a rebuilding or an attack."""

from engine.facts.sides import ENEMY, SIDE_NAMES
from engine.facts.spaces import RESERVE, Space
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.position import Phase
from engine.model.verdicts import refuse
from engine.play.asking import side_asked
from engine.play.game import Discarding, Gathering, Leg, Picked
from engine.play.gestures import Drag, JoinAttack, Pass, Step, out_of_place
from engine.play.scene import Scene
from engine.rules.draft import present
from engine.table.gestures import Box, CardPlayed, Charted, Done, Mark, Sign


def _is_an_attack(scene: Scene, to: Space) -> bool:
    return bool(to.bit & scene.position.occupied(ENEMY[scene.acting]))


def _dragged(scene: Scene, drag: Drag) -> list[Step]:
    position, action = scene.position, scene.position.action
    match drag:
        case Drag(units, Box.POOL, Space() as to):
            return [o.Place(unit.full, to) for unit in units]
        case Drag(units, Box(), Space() as to):
            return [o.Rebuild(unit, to) for unit in units]
        case Drag(units, Space() as origin, Box.ELIMINATED | Box.REMOVED):
            return [o.Remove(unit, origin) for unit in units]
        case Drag(units, Space() as origin, Space() as to) if origin is not to:
            if RESERVE in (origin, to) or (action and action.use is o.Use.SR):
                return [o.Redeploy(unit, origin, to) for unit in units]
            units = present(position, origin, units, "11.1.1")
            attacks = action and _is_an_attack(scene, to) and units[0].side is action.side
            return [JoinAttack(to, origin, units) if attacks else Leg(units, (origin,), to)]
    raise out_of_place(Code.NOT_ASKED, f"No unit goes from {drag.origin} to {drag.to} now.")


def as_dragged(scene: Scene, order: o.Order) -> Step:
    """Takes a typed move as a drag, so that it may go on with a move, or join an attack."""
    if not isinstance(order, o.Move) or scene.needs or (not order.path[1:] and not order.to):
        return order
    origin, to = order.path[0], order.to or order.path[-1]
    units = present(scene.position, origin, order.units, "11.1.1")
    if scene.position.action and _is_an_attack(scene, to) and not order.path[2:]:
        return JoinAttack(to, origin, units)
    return Leg(units, order.path, order.to)


def steps_of(scene: Scene, gesture: Step | Charted | Mark | Done) -> list[Step]:
    """Nothing here depends on a hand, so it may be asked before it is known whose turn it is."""
    in_hand, drawing = scene.game.in_hand, scene.position.phase is Phase.DRAW
    match gesture:
        case Done():
            return [o.End()]
        case Mark(Sign.MOVE | Sign.ATTACK as sign, space, _, level) if level:
            return [o.Activate(space, o.Purpose(sign.value))]
        case Mark():
            raise out_of_place(Code.NOT_ASKED, "A player only puts down Move and Attack markers. Undo takes one back.")
        case Charted(side, use):
            if side is not scene.acting:
                raise refuse("8.1.2", Code.NOT_YOUR_TURN, f"this action is for {SIDE_NAMES[scene.acting]}")
            return [o.OfferPeace() if use is o.Use.PEACE else o.Play(use)]
        case _ if scene.needs:
            return [gesture]
        case Drag():
            return _dragged(scene, gesture)
        case CardPlayed(card, use, False) if use or not drawing:
            return [o.Play(use, card) if use else Picked(card)]
        case Pass() if drawing:
            return [o.Draw(side_asked(scene), in_hand.cards if isinstance(in_hand, Discarding) else ())]
        case Pass() if isinstance(in_hand, Gathering) and in_hand.attackers:
            return [o.Attack(*in_hand)]
    return [gesture]
