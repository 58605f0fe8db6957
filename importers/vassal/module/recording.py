"""A save or a log as any tabletop would show it: a first table, and the gestures of each step."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import Option
from engine.facts.sides import SIDES, Side
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.table import gestures
from engine.table.gestures import CardPlayed, Charted, EventMarked, Gesture, Hands, Mailed, OpsShown, Turn, When
from engine.table.recording import Recording
from engine.table.table import Table, tracks_of
from importers.vassal.format import limits
from importers.vassal.module.attack_markers import AttackMarkers
from importers.vassal.module.cards import PLAYED
from importers.vassal.module.chat import card_number_named, hints, reported_plays
from importers.vassal.module.following import Cards, Counters, Markers, marked_table
from importers.vassal.module.position import ROUNDS, actions_of, chart, decks_of, options_assumed, position_of, use_of
from importers.vassal.module.scene import Change, GameLog, LoggedStep, Scene
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import ActionMarker, CardPiece, Counter, EventMarker, Marker, Pile, Thing
from importers.vassal.module.tracks import give_back_blockade, lay_tracks, moves_tracks
from importers.vassal.module.undoing import without_the_undone


def recording_of(log: GameLog, settings: Settings, *, file: int, mailed: bool = True) -> Recording:
    """`file` is its place among the files of one check. `mailed` is false for a log that is still being written."""
    growth = (sum((c.before is None) - (c.after is None) for c in step.changes) for step in log.steps)
    most = max(accumulate(growth, initial=len(log.start.things)))
    limits.check(most, limits.AUDITED_PIECES, "units, cards and markers in a log that is checked")
    position = _first_position(log.start, settings)
    follower = _Follower(log.start, position, settings)
    table, first_pieces = follower.first_table, dict(follower.counters.placed)
    if len(table.hands) < len(SIDES) and settings.options is None:  # the cards are elsewhere, and may be any
        position.options |= {Option.EIGHT_CARD_HAND}
        if Option.VALIANT not in position.options:  # which is never played with the optional cards
            position.options |= {Option.OPTIONAL_CARDS}
    found = {step.number: made for step in without_the_undone(log.steps) if (made := follower.gestures_of(step))}
    if mailed and log.steps and not log.damage:
        found[len(log.steps)] = (*found.get(len(log.steps), ()), Mailed())
    damage = next((warning for warning in log.warnings if warning.message == log.damage), None)
    warnings = [warning for warning in log.warnings if warning is not damage]
    changed = [number for number, made in found.items() for one in made if isinstance(one, gestures.Decks)]
    if changed:
        warnings += options_assumed(log.end, settings, changed[-1])
    return Recording(
        position,
        table,
        tuple(gestures.Step(When(file, number), made) for number, made in found.items()),
        len(log.steps),
        tuple(warnings),
        damage,
        dict(first_pieces.items()),
        dict(follower.counters.placed.items()),
    )


def _first_position(scene: Scene, settings: Settings) -> Position:
    """After the last action the turn's end is still to be judged, so the Action Phase is not taken to be over."""
    full = all(len(actions_of(scene, side)) == ROUNDS for side in SIDES)
    phase = settings.phase or (Phase.ACTION if full else None)
    position, _ = position_of(scene, settings._replace(hands=frozenset(), phase=phase))
    position.cards = {side: piles._replace(hand_size=None) for side, piles in position.cards.items()}
    return position


def _charted(marker: ActionMarker) -> Charted:
    return Charted(marker.side, use_of(marker), marker.number)


def _without_refreshed(changes: Sequence[Change], rename: Callable[[bytes, bytes], None]) -> list[Change]:
    """VASSAL's Refresh Counters removes each piece and makes an equal one with a new id."""
    gone: dict[tuple[type, Thing | None], list[bytes]] = defaultdict(list)
    for key, before, after in changes:
        if after is None:
            gone[type(before), before].append(key)
    refreshed = set()
    for key, before, after in changes:
        if before is None and (equal := gone.get((type(after), after))):
            rename(equal[-1], key)
            refreshed |= {equal.pop(), key}
    return [change for change in changes if change.piece not in refreshed]


def _off_the_map(thing: Thing | None) -> bool:
    return not isinstance(thing, Counter | Marker)


def _enters_or_leaves_the_game(change: Change) -> bool:
    piles = [thing.pile for thing in change[1:] if isinstance(thing, CardPiece)]
    return sum(pile is not Pile.UNUSED for pile in piles) == 1


class _Follower:
    """Units and the map's markers are followed one by one. The few other things are read again when one changes."""

    def __init__(self, scene: Scene, position: Position, settings: Settings) -> None:
        self._rest = Scene({key: one for key, one in scene.things.items() if _off_the_map(one)}, dict(scene.variables))
        self.counters, self._cards = Counters(scene), Cards(self._rest)
        self._attacks = AttackMarkers(scene, self.counters)
        self._markers = Markers(self._attacks.first_markers)
        self._settings, self._decks = settings, decks_of(self._rest, settings)
        self._shown = position.copy()  # only its tracks are kept up
        self._tracks = tracks_of(position)
        self._card_named: int | None = None
        self._budget = limits.Budget(limits.FIELDS, "looks at cards and tracks")
        self.first_table: Table = replace(
            marked_table(self._attacks.first_markers),
            units=self.counters.stacks(),
            turn=position.turn,
            tracks=self._tracks,
            chart=frozenset(_charted(marker) for side in SIDES for marker in chart(scene, side)),
            events=frozenset(position.events),
            piles=self._cards.piles,
            hands=self._cards.hands,
            decks=self._decks,
        )

    def gestures_of(self, step: LoggedStep) -> tuple[Gesture, ...]:
        changes = _without_refreshed(step.changes, self._rename)
        turn, tracks, hands = self._shown.turn, self._tracks, self._cards.hands
        events = list(self._events(step, changes))
        self._advance(step)
        charted = [_charted(after) for _, _, after in changes if isinstance(after, ActionMarker)]
        played, moved = self._cards.follow(changes, reported_plays(step), {one.side for one in charted})
        acting = {one.side for one in charted} | {one.card.side for one in played if not one.card.combat}
        as_meant, pointed = self._attacks.follow(changes, acting)
        activations, marks = self._markers.marks(as_meant)
        return (
            *([Turn(self._shown.turn)] if self._shown.turn != turn else []),
            *self._new_decks(changes),
            *charted,
            *played,
            *self._ops_shown(step, charted, played, hands),
            *map(EventMarked, dict.fromkeys(events)),
            *moved,
            *activations,
            *self.counters.shifts(changes),
            *marks,
            *pointed,
            *hints(step),
            *(gestures.Die(roll, side, undone=step.undo) for roll, side in step.dice),
            *([self._tracks] if self._tracks != tracks else []),
            *([Hands(self._cards.hands)] if self._cards.hands != hands else []),
        )

    def _rename(self, old: bytes, new: bytes) -> None:
        self.counters.rename(old, new)
        self._attacks.rename(old, new)

    def _new_decks(self, changes: Sequence[Change]) -> list[gestures.Decks]:
        old = self._decks
        if any(map(_enters_or_leaves_the_game, changes)):
            self._decks = decks_of(self._rest, self._settings)
        return [self._decks] if self._decks != old else []

    def _events(self, step: LoggedStep, changes: Sequence[Change]) -> Iterator[Card]:
        yield from (after.card for _, before, after in changes if isinstance(after, EventMarker) and before is None)
        now = Scene({}, dict(step.variables))
        yield from (CARDS[card] for name, card in PLAYED.items() if now.number(name) and not self._rest.number(name))

    def _advance(self, step: LoggedStep) -> None:
        changes = tuple(change for change in step.changes if _off_the_map(change.before or change.after))
        self._rest.advance(step._replace(changes=changes))
        if changes or any(map(moves_tracks, step.variables)):
            self._budget.spend(len(self._rest.things))
            turn = self._shown.turn
            lay_tracks(self._rest, self._shown)
            if self._shown.turn != turn:
                self._shown.phase = Phase.ACTION
            give_back_blockade(self._rest, self._shown)
            self._tracks = tracks_of(self._shown)

    def _ops_shown(
        self, step: LoggedStep, charted: list[Charted], played: list[CardPlayed], hands: frozenset[Side]
    ) -> list[OpsShown]:
        """`OpsPlayed` is left over from the last card played in the module, so an older value needs a witness.

        A card that is not played from a hand here is elsewhere, whatever has been left lying in the hand window.
        """
        named = card_number_named(step) or self._card_named
        self._card_named = None if charted else named
        ops = self._rest.number("OpsPlayed") or 0
        if step.undo or ops <= 0 or any(one.card.side in hands for one in played):
            return []
        cards = (CARDS.get(f"{one.side.name}{named}") for one in charted if one.use is Use.OPS)
        witnessed = any(card and card.ops == ops for card in cards)
        return [OpsShown(ops)] if "OpsPlayed" in step.variables or witnessed else []
