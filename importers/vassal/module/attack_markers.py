"""An Attack marker may be dragged towards its target. It then still activates the space where it was laid."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.facts.sides import ENEMY, SIDES, Side
from engine.facts.spaces import Mask, Space
from engine.table.gestures import Hint
from importers.vassal.module.following import Counters
from importers.vassal.module.position import actions_of
from importers.vassal.module.scene import ModuleScene, PieceChange
from importers.vassal.module.things import Marker, MarkerKind, Thing


class _Attack(NamedTuple):
    source: Space
    side: Side
    friendly: Mask  # where the side had units when the marker was laid


def _activates(thing: Thing | None) -> bool:
    return isinstance(thing, Marker) and thing.sign in (MarkerKind.MOVE, MarkerKind.ATTACK)


def _last_to_act(scene: ModuleScene) -> Side | None:
    """Returns the side that acted last, or None unless the module's own note agrees with the action chart."""
    central, allied = (len(actions_of(scene, side)) for side in SIDES)
    side = Side.CP if central > allied else Side.AP
    return side if central and scene.variables.get("ActiveSide") == side.name else None


class AttackMarkers:
    """Tells where each activation marker counts as lying. The caller must update `counters` after each step."""

    def __init__(self, scene: ModuleScene, counters: Counters) -> None:
        self._counters = counters
        self._attacks: dict[bytes, _Attack] = {}  # of the action under way
        self._counted: dict[bytes, Marker] = {}  # those that do not count where they lie
        markers = {key: thing for key, thing in scene.things.items() if isinstance(thing, Marker)}
        defending = counters.held(ENEMY[side]) if (side := _last_to_act(scene)) else 0
        for key, marker in markers.items():
            if marker.sign is MarkerKind.ATTACK and marker.space and marker.space.bit & defending:
                self._counted[key] = marker._replace(space=None)  # it was pointed there before the file began
            elif marker.sign is MarkerKind.ATTACK:
                self._note(key, marker)
        self.first_markers = list((markers | self._counted).values())

    def rename(self, old: bytes, new: bytes) -> None:
        if old in self._attacks:
            self._attacks[new] = self._attacks.pop(old)
        if old in self._counted:
            self._counted[new] = self._counted.pop(old)

    def follow(self, changes: Sequence[PieceChange], acting: Collection[Side]) -> tuple[list[PieceChange], list[Hint]]:
        """Returns the changes as the player meant them, and the targets that his markers point at.

        `acting` are the sides that announce an action in this step.
        """
        for side in acting:
            self._forget_attacks_of(ENEMY[side])
        flipped = {
            before.space: self._counted[key].space
            for key, before, after in changes
            if isinstance(before, Marker) and after is None and key in self._counted
        }
        meant, hints = [], []
        for key, before, after in changes:
            counted = self._counted.pop(key, before)
            attack = self._attacks.pop(key, None)
            if isinstance(after, Marker) and attack and self._only_points(attack, after):
                self._attacks[key], self._counted[key] = attack, after._replace(space=attack.source)
                if after.space and after.space in attack.source.lines:
                    hints.append(Hint((attack.source, after.space), pointed=True))
                continue
            if isinstance(after, Marker) and _activates(after):
                if before is None and after.space in flipped:  # the module flips a marker by making another
                    after = self._counted[key] = after._replace(space=flipped[after.space])
                self._note(key, after)
            meant.append(PieceChange(key, counted, after))
        return meant, hints

    def _only_points(self, attack: _Attack, marker: Marker) -> bool:
        """Says whether the marker was only dragged towards a target.

        If it is put on another stack of its own side, it activates that one instead.
        """
        if marker.sign is not MarkerKind.ATTACK:
            return False
        if marker.space is None or marker.space is attack.source:
            return True
        return not marker.space.bit & attack.friendly & self._counters.held(attack.side)

    def _note(self, key: bytes, marker: Marker) -> None:
        for side in SIDES:
            if marker.space and marker.space.bit & (friendly := self._counters.held(side)):
                self._forget_attacks_of(ENEMY[side])
                if marker.sign is MarkerKind.ATTACK:
                    self._attacks[key] = _Attack(marker.space, side, friendly)

    def _forget_attacks_of(self, side: Side) -> None:
        """Forgets the side's earlier attacks, so that a left-over marker activates any stack that it is dragged to."""
        self._attacks = {key: attack for key, attack in self._attacks.items() if attack.side is not side}
