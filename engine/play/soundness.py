"""Checks a game that comes from outside, where a value of the right type may still be one that no play leads to."""

from engine.facts.spaces import RESERVE
from engine.model.orders import Use
from engine.model.position import Phase
from engine.model.verdicts import Illegal
from engine.play.game import Begun, Discarding, Game, Gathering, InHand, Leg, Picked
from engine.play.scene import Scene, scene_of
from engine.play.showing import board_of


def _is_well_formed(part: object) -> bool:
    match part:
        case Leg(units, path, to):
            return bool(units and path[1:]) and to is None and RESERVE not in path
        case Gathering(target, attackers):
            return RESERVE not in (target, *attackers) and all(attackers.values())
        case Begun(_, _, _, retreat, advance):
            return all(one.units for one in retreat or ()) and all(len(one.units) == 1 and one.path for one in advance)
    return True


def _fits(scene: Scene, in_hand: InHand) -> bool:
    position, field = scene.position, scene.needs.field.partition(".")[0] if scene.needs else None
    match in_hand:
        case Begun(_, cards, losses, retreat, advance):
            parts = {"cards": cards, "losses": losses, "retreat": retreat, "advance": advance}
            return all(name == ("losses" if field == "hold" else field) for name, part in parts.items() if part)
        case Picked(card, space, units) if not card and space:
            by_sr = position.action is not None and position.action.use is Use.SR
            return position.action is not None and (space is not RESERVE or (by_sr and bool(units)))
        case Discarding():
            return position.phase is Phase.DRAW
    return True


def sound_scene(game: Game) -> Scene | None:
    """Returns the game's scene, or None if no play could have led to the game."""
    parts = [*game.deeds, game.in_hand, *(point.in_hand for point in game.undo)]
    if not all(map(_is_well_formed, parts)) or not all(0 <= point.deeds <= len(game.deeds) for point in game.undo):
        return None
    try:
        scene = scene_of(game)
        if not _fits(scene, game.in_hand):
            return None
        board_of(scene)
    except Illegal:
        return None
    return scene
