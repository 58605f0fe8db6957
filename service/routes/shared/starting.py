"""The scene that a game at a table begins with, from a position, a record, a saved file or a bookmark."""

from typing import NamedTuple

from engine.game import Status
from engine.model.errors import InputError
from engine.model.verdicts import Violation
from engine.play.game import Begun, Game
from engine.play.scene import Scene, scene_of
from importers.json.fields import Json
from service.routes.shared.situation import situation


class Start(NamedTuple):
    scene: Scene
    warnings: list[Violation]
    audited: bool = False  # it goes on from play that the audit has read


def first_scene(args: Json) -> Start:
    now = situation(args)
    outcome = now.outcome
    if outcome.status is Status.ILLEGAL or (outcome.needs and args["orders"][len(outcome.orders) :]):
        raise InputError("These orders cannot be carried out. Send them to apply to see why.", "orders")
    begun = Begun(outcome.orders[-1]) if outcome.needs else None
    return Start(scene_of(Game(outcome.position, args.get("seed"), in_hand=begun)), now.warnings)
