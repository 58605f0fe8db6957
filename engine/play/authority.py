"""Whose step it is: which side's, and in team play which seat's."""

from typing import Any

from engine.facts.sides import ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.verdicts import Illegal, enforce
from engine.play.answers import decided, is_the_same, newly_decided, whose
from engine.play.asking import africa_awaits, side_asked
from engine.play.game import Begun, Discarding, Gathering, Leg, Picked
from engine.play.gestures import Drag, JoinAttack, Meant, Pass, Step, out_of_place
from engine.play.meaning import steps_of
from engine.play.scene import Scene
from engine.table.gestures import CardPlayed
from engine.teams import clauses
from engine.teams.clauses import Clause, Deed, Right
from engine.teams.paths.asking import named_in, who_answers
from engine.teams.paths.hands import teams_in
from engine.teams.paths.rights import rights, to_command, to_command_all
from engine.teams.seats import Seat, seats_of

_COMBAT_DEEDS = {"advance": Deed.ADVANCE, "retreat": Deed.RETREAT, "great_retreat": Deed.RETREAT}


def answers_in(scene: Scene, step: Step) -> dict[str, Any]:
    """Returns the choices and dice that an order brings, beyond those that are already given."""
    if not isinstance(step, o.Order):
        return {}
    in_hand = scene.game.in_hand
    goes_on = isinstance(in_hand, Begun) and is_the_same(in_hand.order, step)
    return newly_decided(in_hand.order, step) if isinstance(in_hand, Begun) and goes_on else decided(step)


def sides_in(scene: Scene, step: Step) -> list[Side]:
    """Returns the side that makes the step, and then any other whose choice or die it holds."""
    side = side_asked(scene)
    if isinstance(step, o.Draw):
        side = step.side
    elif isinstance(step, o.Siege):
        return [ENEMY[step.space.controller]]
    elif isinstance(step, o.Remove) and not (scene.needs or africa_awaits(scene.position)):
        side = ENEMY[step.unit.side]
    elif isinstance(step, o.Play | o.OfferPeace) and not scene.needs:
        side = scene.acting
    others = [whose(step, name, scene.acting) for name in answers_in(scene, step) if isinstance(step, o.Order)]
    return list(dict.fromkeys([side, *others]))


def check_side(scene: Scene, by: Seat | None, sides: list[Side]) -> None:
    """Refuses a step of the other side. It comes before any rule, since a rule's refusal could tell of a hand."""
    if by is None:
        return
    enforce(None if by.alone else clauses.absent(teams_in(scene.position), by))
    if sides[0] is not by.side:
        raise out_of_place(Code.WRONG_SIDE, f"This is for {SIDE_NAMES[sides[0]]} to do.")
    if sides[1:]:
        raise out_of_place(Code.WRONG_SIDE, f"This order holds a choice or a die of {SIDE_NAMES[sides[1]]}.")


def _activating(scene: Scene, spaces: list[Space]) -> list[Right]:
    """Returns the right to activate, if one of the spaces is not yet activated."""
    action = scene.position.action
    fresh = [space for space in spaces if action and space not in action.activated]
    return rights(scene.position, o.Activate(fresh[0], o.Purpose.MOVE)) if fresh else []


def _to_move(scene: Scene, space: Space, units: Stack) -> list[Right]:
    for index, move in scene.moving.items():
        if move.path[-1] is space and {*units} <= {*move.units}:
            return to_command_all(scene.carried[index].before, {move.path[0]: units}, Deed.MOVE)
    return to_command_all(scene.position, {space: units}, Deed.MOVE) + _activating(scene, [space])


def _any_of(side: Side, seats: tuple[Seat, ...], what: str) -> Right:
    return clauses.right(side, seats, Clause.COMMAND, Code.NOT_YOUR_COMMAND, f"{what} is for {clauses.either(seats)}")


def _in_an_order(scene: Scene, step: Step) -> list[Right]:
    position, needs, fight = scene.position, scene.needs, scene.fight
    assert needs and scene.begun
    claims = [_any_of(needs.side, who_answers(position, scene.begun.order, needs), "this choice")]
    if not (fight and isinstance(step, Drag | o.Flip)):
        return claims
    units, place = (step.units, step.origin) if isinstance(step, Drag) else ((step.unit,), step.space)
    defending = needs.side is fight.combat.defender
    space = fight.order.target if defending else place
    if place is RESERVE or not isinstance(space, Space) or not (defending or space in fight.order.attackers):
        return claims
    return [to_command(position, space, unit, _COMBAT_DEEDS.get(needs.field, Deed.LOSS)) for unit in units]


def _claims(scene: Scene, step: Step) -> list[Right]:
    position, in_hand = scene.position, scene.game.in_hand
    held = [right for value in answers_in(scene, step).values() for right in _named(scene, step, value)]
    if scene.needs and not isinstance(step, o.Activate | o.Siege):
        return _in_an_order(scene, step) + held
    match step:
        case Leg(units, (space, *_)) | Picked(None, Space() as space, (_, *_) as units):
            by_sr = position.action and position.action.use is o.Use.SR
            return to_command_all(position, {space: units}, Deed.SR) if by_sr else _to_move(scene, space, units)
        case Picked(None, None, (unit,)):
            return rights(position, o.Place(unit, RESERVE) if position.action else o.Rebuild(unit, RESERVE))
        case Picked():
            return rights(position, o.Play(o.Use.ONE_OP))
        case JoinAttack(_, Space() as origin, units):
            return to_command_all(position, {origin: units}, Deed.ATTACK) + _activating(scene, [origin])
        case o.Attack() if isinstance(in_hand, Gathering) and step.attackers == in_hand.attackers:
            seats = tuple(dict.fromkeys(seat for right in rights(position, step) for seat in right.seats))
            return [_any_of(scene.acting, seats, "declaring this attack"), *held]
        case o.Attack():
            return rights(position, step) + _activating(scene, [*step.attackers]) + held
        case o.Move() | o.Entrench():
            return rights(position, step) + _activating(
                scene, [step.path[0] if isinstance(step, o.Move) else step.space]
            )
        case CardPlayed(card):
            return rights(position, o.Draw(card.side, (card,)))
        case o.Draw() if isinstance(in_hand, Discarding):  # each discard was judged as it was chosen
            return rights(position, step._replace(discard=tuple({*step.discard} - {*in_hand.cards})))
    return rights(position, step) if isinstance(step, o.Order) else []


def _named(scene: Scene, step: Step, value: object) -> list[Right]:
    return list(named_in(scene.position, step.target, value)) if isinstance(step, o.Attack) else []


def _refusal(scene: Scene, step: Step, seat: Seat) -> Illegal | None:
    teams, claims = teams_in(scene.position), _claims(scene, step)
    violations = [violation for claim in claims for violation in clauses.judge(teams, [claim], [seat])]
    return Illegal(*dict.fromkeys(violations)) if violations else None


def check_seat(scene: Scene, by: Seat | None, step: Step) -> None:
    """Refuses a step that is the partner's. A whole side may make the steps of both its seats."""
    if by and not by.alone and (refusal := _refusal(scene, step, by)):
        raise refusal


def seats_for(scene: Scene, side: Side, step: Step | Meant) -> tuple[Seat, ...]:
    """Returns the seats that may each make an option's step."""
    seats = seats_of(teams_in(scene.position), side)
    if isinstance(step, Meant) or not seats[1:]:
        return seats
    meant = steps_of(scene, step)[0] if isinstance(step, Pass) else step
    return tuple(seat for seat in seats if _refusal(scene, meant, seat) is None)
