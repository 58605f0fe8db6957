"""The answers that a player can click on. Each is one or more of the steps that `engine.play` offers."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, listed
from engine.model.verdicts import Illegal
from engine.play.combat import choice_in
from engine.play.gestures import Drag, Meant, Step
from engine.play.making import made
from engine.play.questions import Alternative, option_id
from engine.play.scene import Scene
from engine.play.showing import board_of


class Pick(NamedTuple):
    id: str  # it begins with the field that is asked, so that it is never taken for the answer to another question
    label: str
    steps: tuple[Step, ...]
    spaces: tuple[Space, ...] = ()  # where a player would click

    def made_in(self, scene: Scene) -> Scene:
        return reduce(made, self.steps, scene)


def _options(scene: Scene) -> list[Alternative]:
    choice = choice_in(scene.fight)
    return list(choice.options()) if choice else []


def _step(option: Alternative) -> Step:
    assert not isinstance(option.step, Meant)
    return option.step


def _corps_to_choose(scene: Scene, option: Alternative) -> list[Alternative]:
    """An army and its corps change places in one gesture at the table, so both are chosen with one click."""
    if not (scene.needs and scene.needs.field.startswith(("losses", "hold")) and isinstance(option.step, Drag)):
        return []
    after = _options(made(scene, option.step)) if option.units[0].army else []
    return [one for one in after if one.origin is RESERVE]


def _together(scene: Scene, options: list[Alternative]) -> Iterator[tuple[str, str, Drag]]:
    """Yields the retreats and advances that several units of one space may make as a stack."""
    going: dict[tuple[Space, Space], Stack] = defaultdict(tuple)
    for drag in (option.step for option in options if isinstance(option.step, Drag)):
        if isinstance(drag.origin, Space) and isinstance(drag.to, Space) and drag.origin is not RESERVE:
            going[drag.origin, drag.to] += drag.units
    for (origin, to), kinds in going.items():
        units = tuple(unit for unit in board_of(scene).stack(origin) if unit in kinds)
        if units[1:] and scene.needs:
            with suppress(Illegal):
                made(scene, drag := Drag(units, origin, to))
                label = f"{scene.needs.field.title()} {listed(units)} from {origin} to {to}"
                yield option_id("stack", origin, to), label, drag


def picks_in(scene: Scene) -> list[Pick]:
    """Returns none if the combat is over, or waits for a die."""
    options, field = _options(scene), scene.needs.field if scene.needs else ""
    picks = [
        Pick(f"{field} {name}", label, (drag,), (drag.to,))
        for name, label, drag in _together(scene, options)
        if isinstance(drag.to, Space)
    ]
    for option in options:
        plain = Pick(f"{field} {option.id}", option.label, (_step(option),), option.spaces)
        replaced = [
            Pick(
                f"{plain.id} {one.id}",
                f"{plain.label}: {one.units[0]} replaces it",
                (*plain.steps, _step(one)),
                plain.spaces,
            )
            for one in _corps_to_choose(scene, option)
        ]
        picks += replaced or [plain]
    return picks
