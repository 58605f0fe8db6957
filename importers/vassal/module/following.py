"""Follows the pieces of a log, kind by kind, and says what each step does to them as gestures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine.facts.cards import Card
from engine.facts.sides import CP, SIDES, Side
from engine.facts.spaces import BEACHES, Mask, Space, mask
from engine.facts.units import Stack
from engine.model.orders import Use
from engine.model.position import Trench
from engine.table import gestures
from engine.table.differences import Placed, marks_between, paired
from engine.table.gestures import Box, CardMoved, CardPlayed, Mark, Place, Shift
from engine.table.table import Table
from importers.vassal.module.board import marked_control
from importers.vassal.module.cards import holds_hand
from importers.vassal.module.chat import CardReport
from importers.vassal.module.scene import ModuleScene, PieceChange
from importers.vassal.module.things import CardPiece, CardPlace, Counter, Marker, MarkerKind

_ACTIVATIONS = {MarkerKind.MOVE: gestures.Sign.MOVE, MarkerKind.ATTACK: gestures.Sign.ATTACK}
_OPEN = {CardPlace[pile.name]: pile for pile in gestures.Pile}
_MOST_PLAYED_AT_ONCE = 3


def _placed(counter: Counter) -> Placed:
    return counter.unit, counter.place


class Counters:
    """Follows where each unit is. One that is put down between spaces has not yet moved."""

    def __init__(self, scene: ModuleScene) -> None:
        self.placed = {key: _placed(thing) for key, thing in scene.things.items() if isinstance(thing, Counter)}

    def stacks(self) -> dict[Place, Stack]:
        stacks = defaultdict(list)
        for unit, place in self.placed.values():
            stacks[place].append(unit)
        return {place: tuple(stack) for place, stack in stacks.items() if place is not Box.POOL}

    def held(self, side: Side) -> Mask:
        """Returns the spaces where the side has units."""
        return mask({at for unit, at in self.placed.values() if unit.side is side and isinstance(at, Space)})

    def rename(self, old: bytes, new: bytes) -> None:
        if old in self.placed:
            self.placed[new] = self.placed.pop(old)

    def shifts(self, changes: Iterable[PieceChange]) -> list[Shift]:
        shifts, gone, made = [], [], []
        for key, _, after in changes:
            now = _placed(after) if isinstance(after, Counter) else None
            if now and now[1] is Box.ASTRAY:
                continue
            was = self.placed.pop(key, None)
            if now:
                self.placed[key] = now
            if was and now and was[0].full is now[0].full:
                if was != now:
                    shifts.append(Shift(*was, *now))
            else:
                if was and was[1] is not Box.POOL:
                    gone.append(was)
                if now and now[1] is not Box.POOL:
                    made.append(now)
        return shifts + paired(gone, made) if gone or made else shifts


def marked_table(markers: Sequence[Marker]) -> Table:
    """Returns a table with nothing on it but these markers."""
    control = marked_control(markers)
    lying = [(marker.space, marker) for marker in markers if marker.space]
    dug = [
        (space, Trench(marker.side or CP, marker.level)) for space, marker in lying if marker.sign is MarkerKind.TRENCH
    ]
    dug.sort(key=lambda one: ((one[1].side is CP) == bool(control & one[0].bit), one[1].level))
    destroyed = mask(space for space, marker in lying if marker.sign is MarkerKind.DESTROYED and space.fort)
    beach = next(
        (space for space, marker in lying if marker.sign is MarkerKind.BEACHHEAD and space.bit & BEACHES), None
    )
    activated = {space: _ACTIVATIONS[marker.sign] for space, marker in lying if marker.sign in _ACTIVATIONS}
    return Table({}, control, dict(dug), destroyed, beach, 0, activated)


class Markers:
    def __init__(self, markers: Iterable[Marker]) -> None:
        self._in: dict[Space, list[Marker]] = defaultdict(list)
        for marker in markers:
            if marker.space:
                self._in[marker.space].append(marker)

    def marks(self, changes: Sequence[PieceChange]) -> tuple[list[Mark], list[Mark]]:
        """Returns the activations that the changes make, and their other marks.

        A marker that is laid on one that was never cleared away activates the space again.
        """
        lifted = [(old.space, old) for _, old, _ in changes if isinstance(old, Marker) and old.space]
        laid = [(new.space, new) for _, _, new in changes if isinstance(new, Marker) and new.space]
        spaces = dict.fromkeys(space for space, _ in lifted + laid)
        if not spaces:
            return [], []
        before = self._table(spaces)
        for space, marker in lifted:
            self._in[space].remove(marker)
        for space, marker in laid:
            self._in[space].append(marker)
        after = self._table(spaces)
        anew = {space for space, marker in laid if marker.sign in _ACTIVATIONS}
        activations = [
            Mark(after.activated.get(space) or before.activated[space], space, level=int(space in after.activated))
            for space in spaces
            if space in anew or before.activated.get(space) is not after.activated.get(space)
        ]
        return sorted(activations, key=lambda mark: mark.level), list(marks_between(before, after))

    def _table(self, spaces: Iterable[Space]) -> Table:
        return marked_table([marker for space in spaces for marker in self._in[space]])


class CardFollower:
    """Follows where each card is. The caller must advance `scene` with each step."""

    def __init__(self, scene: ModuleScene) -> None:
        self._scene = scene
        self._lifted: set[Card] = set()  # loose on the board, on their way from an open pile
        self.piles, self.hands = self._look()

    def _look(self) -> tuple[dict[Card, gestures.Pile], frozenset[Side]]:
        piles = {card: _OPEN[pile] for card, pile in self._scene.all(CardPiece) if pile in _OPEN}
        return piles, frozenset(side for side in SIDES if holds_hand(self._scene, side))

    def follow(
        self, changes: Sequence[PieceChange], reports: dict[Card, CardReport] | None, charting: set[Side]
    ) -> tuple[list[CardPlayed], list[CardMoved]]:
        """Returns the cards that a step plays, and those that it moves.

        `reports` is None if the module reports a discard, and `charting` are the sides that mark an action in this
        step.
        """
        moved, shown, old = [], [], self.piles
        if any(isinstance(before or after, CardPiece) for _, before, after in changes):
            self.piles, self.hands = self._look()
            moved = [CardMoved(c, self.piles.get(c)) for c in old | self.piles if old.get(c) is not self.piles.get(c)]
        for _, before, after in changes:
            if isinstance(before, CardPiece) and isinstance(after, CardPiece):
                card = after.card
                from_hand = before.pile in (CardPlace.HAND, CardPlace.LOOSE) and card not in self._lifted
                if after.pile in _OPEN and (from_hand or (card.side in charting and not reports)):
                    shown.append(card)
                self._lifted.discard(card)
                if after.pile is CardPlace.LOOSE and before.pile in _OPEN:
                    self._lifted.add(card)
        if reports is None:
            return [], moved
        plays = dict.fromkeys(shown if len(shown) <= _MOST_PLAYED_AT_ONCE else (), CardReport()) | reports
        return [self._played(card, report, bool(charting)) for card, report in plays.items()], moved

    def _played(self, card: Card, report: CardReport, charted: bool) -> CardPlayed:
        pile, use = self.piles.get(card), report.use
        if not card.combat:
            return CardPlayed(card, use or (Use.EVENT if pile is gestures.Pile.REMOVED else None))
        kept = pile in (gestures.Pile.FACE_UP, gestures.Pile.REMOVED) and use in (None, Use.EVENT)
        if report.in_combat or kept or (use is Use.EVENT and not charted):
            return CardPlayed(card, None, in_combat=True)
        return CardPlayed(card, use)
