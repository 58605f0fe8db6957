"""The questions of an action with OPS: which space to activate, and who moves, entrenches or attacks."""

from collections.abc import Iterator
from itertools import combinations

from engine.facts.sides import ENEMY
from engine.facts.spaces import Space, mask, spaces_in
from engine.facts.units import Stack, listed, without
from engine.model.action import Action, joined
from engine.model.orders import Activate, Entrench, Purpose
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.play.game import Gathering, Leg, Picked
from engine.play.gestures import JoinAttack
from engine.play.marching import Ways, ways_of
from engine.play.questions import Alternative, option_id, passing
from engine.play.scene import Scene, with_activation
from engine.rules.activation import activation_refusal
from engine.rules.combat.declare import Attackers, declaration_refusal, origin_refusal, target_refusal
from engine.rules.control import enemy_forts
from engine.rules.mending import refuse_the_unmendable
from engine.rules.trenches import entrench_refusal


def _can_be_ended(scene: Scene) -> bool:
    try:
        refuse_the_unmendable(scene.position)
    except Illegal:
        return False
    return not any(one.paused for one in scene.carried)


def activations(scene: Scene, space: Space) -> Iterator[Alternative]:
    for purpose in Purpose:
        trial = with_activation(scene, space, purpose)
        if trial and trial.position.action and _can_be_ended(trial):
            label = f"Activate {space} to {purpose} ({trial.position.action.paid[space]} OPS)"
            yield Alternative(option_id("activate", space, purpose), label, Activate(space, purpose), spaces=(space,))


def _spaces_to_activate(scene: Scene) -> Iterator[Alternative]:
    opening = scene.opening
    if not (opening and opening.action and opening.action.points):
        return
    for space in dict.fromkeys(trouble.spaces[0] for trouble in scene.troubles):
        yield from activations(scene, space)
    for space in () if scene.troubles else spaces_in(opening.occupied(opening.action.side)):
        if activation_refusal(opening, opening.action, space, Purpose.MOVE) is None:
            yield Alternative(
                f"space:{space.id}", f"Activate {space}", Picked(space=space), opening.units[space], (space,)
            )


def _movers(scene: Scene, action: Action) -> Iterator[Alternative]:
    moves = list(scene.moving.values())
    picks = [Picked(None, move.path[-1], move.units, True) for move in (moves if scene.troubles else moves[:1])]
    for space, stack in action.ready.items():
        if action.activated.get(space) is Purpose.MOVE:
            picks += [Picked(None, space, (unit,)) for unit in stack]
    for pick in dict.fromkeys(picks):
        assert pick.space
        ways = ways_of(scene, pick.space, pick.units, pick.onward)
        if ways and any(ways.steps()):
            verb, label = ("on", "Go on with") if pick.onward else ("move", "Move")
            name = option_id(verb, *pick.units, pick.space)
            yield Alternative(name, f"{label} {listed(pick.units)} from {pick.space}", pick, pick.units, (pick.space,))


def steps(ways: Ways, onward: bool) -> Iterator[Alternative]:
    here = ways.path[-1]
    for there in ways.steps():
        leg = Leg(ways.units, (here, there), onward=onward)
        yield Alternative(
            option_id("to", there), f"Move {listed(ways.units)} to {there}", leg, ways.units, (there,), here
        )
    if onward and ways.may_stop(ways.path):
        yield passing(f"Stop in {here}")


def _additions(position: Position, action: Action, target: Space, group: Attackers, space: Space) -> Iterator[Stack]:
    """Yields each selection of a space's units that may join those of it which are in the group already."""
    joined_already = group.get(space, ())
    spare = without(action.ready.get(space, ()), joined_already)
    for size in range(1, len(spare) + 1) if action.activated.get(space) is Purpose.ATTACK else ():
        for units in combinations(spare, size):
            if origin_refusal(position, action, target, space, joined_already + units) is None:
                yield units


def _can_be_declared(position: Position, action: Action, target: Space, group: Attackers) -> bool:
    """Says whether the group may attack, by itself or with the one further space that it lacks (12.1.10, 12.1.11)."""
    if declaration_refusal(position, action, target, group) is None:
        return True
    return any(
        declaration_refusal(position, action, target, joined({**group}, space, *units)) is None
        for space in (target, *target.lines)
        for units in _additions(position, action, target, group, space)
    )


def _joiners(position: Position, target: Space, group: Attackers, space: Space) -> Iterator[Alternative]:
    action = position.action
    assert action
    for unit in dict.fromkeys(without(action.ready.get(space, ()), group.get(space, ()))):
        larger = joined({**group}, space, unit)
        may_join = origin_refusal(position, action, target, space, larger[space]) is None
        if may_join and _can_be_declared(position, action, target, larger):
            step = JoinAttack(target, space, (unit,))
            yield Alternative(
                option_id("with", unit, space), f"Attack with {unit} from {space}", step, (unit,), (space,)
            )


def attackers(scene: Scene, action: Action, gathering: Gathering) -> Iterator[Alternative]:
    target, group = gathering
    for space in (target, *target.lines):
        if space in action.activated:
            yield from _joiners(scene.position, target, group, space)
        elif scene.opening and space.bit & scene.opening.occupied(action.side) and action.points:
            trial = with_activation(scene, space, Purpose.ATTACK)
            yield from _joiners(trial.position, target, group, space) if trial else ()
    if declaration_refusal(scene.position, action, target, group) is None:
        yield passing(f"Declare the attack on {target}")


def _targets(position: Position, action: Action) -> Iterator[Alternative]:
    origins = [s for s, stack in action.ready.items() if stack and action.activated.get(s) is Purpose.ATTACK]
    near = mask(space for origin in origins for space in (origin, *origin.lines))
    for target in spaces_in(near & (position.occupied(ENEMY[action.side]) | enemy_forts(position, action.side))):
        if target_refusal(position, action, target) is None:
            beside = (origin for origin in origins if origin is target or origin in target.lines)
            if any(any(_joiners(position, target, {}, origin)) for origin in beside):
                yield Alternative(option_id("attack", target), f"Attack {target}", JoinAttack(target), spaces=(target,))


def operations(scene: Scene, action: Action) -> Iterator[Alternative]:
    position = scene.position
    yield from _movers(scene, action)
    if not scene.troubles:
        for space, stack in action.ready.items():
            for army in (unit for unit in stack if unit.army and action.activated.get(space) is Purpose.MOVE):
                if entrench_refusal(position, action, space, army) is None:
                    label = f"Entrench {army} in {space}"
                    yield Alternative(
                        option_id("entrench", army, space), label, Entrench(army, space), (army,), (space,)
                    )
        yield from _targets(position, action)
    yield from _spaces_to_activate(scene)
