"""A save or a log as any tabletop would show it: a first table, and the gestures of each step."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import Option
from engine.facts.sides import SIDES, Side
from engine.facts.spaces import Space
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation
from engine.table import gestures
from engine.table.gestures import Box, CardPlayed, Charted, EventMarked, Gesture, Hands, Mailed, OpsShown, Turn, When
from engine.table.recording import Recording
from engine.table.table import Table, tracks_of
from importers.vassal.format import limits
from importers.vassal.module.attack_markers import AttackMarkers
from importers.vassal.module.cards import PLAYED
from importers.vassal.module.chat import (
    agreements,
    card_number_named,
    combat_cards_named,
    declarations,
    hints,
    reported_plays,
)
from importers.vassal.module.following import CardFollower, Counters, Markers, marked_table
from importers.vassal.module.hands import HandFollower
from importers.vassal.module.position import ROUNDS, actions_of, chart, decks_of, options_assumed, position_of, use_of
from importers.vassal.module.scene import GameLog, LoggedStep, ModuleScene, PieceChange
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import ActionMarker, CardPiece, CardPlace, Counter, EventMarker, Marker, Thing
from importers.vassal.module.tracks import give_back_blockade, lay_tracks, moves_tracks
from importers.vassal.module.undoing import without_the_undone


def recording_of(log: GameLog, settings: Settings, *, file: int, mailed: bool = True) -> Recording:
    """`file` is the log's place among the files of one check, and `mailed` is false while it is still being written."""
    growth = (sum((c.before is None) - (c.after is None) for c in step.changes) for step in log.steps)
    most = max(accumulate(growth, initial=len(log.start.things)))
    limits.check(most, limits.AUDITED_PIECES, "units, cards and markers in a log that is checked")
    position = _first_position(log.start, settings)
    follower = _Follower(log.start, position, settings)
    table, first_pieces = follower.first_table, dict(follower.counters.placed)
    _allow_for_cards_elsewhere(position, table, settings)
    found = {step.number: made for step in without_the_undone(log.steps) if (made := follower.gestures_of(step))}
    if mailed and log.steps and not log.damage:
        found[len(log.steps)] = (*found.get(len(log.steps), ()), Mailed())
    damage = next((warning for warning in log.warnings if warning.code is Code.LOG_DAMAGED), None)
    warnings = [warning for warning in log.warnings if warning is not damage]
    if mailed:
        warnings += _left_astray(log, follower.counters)
    steps = tuple(gestures.Step(When(file, number), made) for number, made in found.items())
    warnings += _on_new_decks(steps, log.end, settings)
    return Recording(
        position,
        table,
        steps,
        len(log.steps),
        tuple(warnings),
        damage,
        dict(first_pieces.items()),
        dict(follower.counters.placed.items()),
    )


def recording_under(
    settings: Settings, start: ModuleScene, end: ModuleScene, table: Table, steps: Sequence[gestures.Step]
) -> Recording:
    """Gives a first table and steps that were read with no settings the meaning that these settings give them."""
    position = _first_position(start, settings)
    _allow_for_cards_elsewhere(position, table, settings)
    binding = settings.options is None
    blockade = position.vp - table.tracks.vp if table.tracks else 0  # whether its VP is due depends on the phase

    def as_meant(gesture: Gesture) -> Gesture:
        nonlocal blockade
        if isinstance(gesture, Turn):
            blockade = 0
        if isinstance(gesture, gestures.Tracks) and blockade:
            return replace(gesture, vp=gesture.vp + blockade)
        return replace(gesture, binding=binding) if isinstance(gesture, gestures.Decks) else gesture

    return Recording(
        position,
        replace(table, tracks=tracks_of(position), decks=decks_of(start, settings)),
        tuple(replace(step, gestures=tuple(map(as_meant, step.gestures))) for step in steps),
        warnings=tuple(_on_new_decks(steps, end, settings)),
        first_pieces=dict(Counters(start).placed.items()),
    )


def _allow_for_cards_elsewhere(position: Position, table: Table, settings: Settings) -> None:
    """Turns on the options that cards which are kept elsewhere may need, unless the players have named theirs."""
    if len(table.hands) < len(SIDES) and settings.options is None:
        position.options |= {Option.EIGHT_CARD_HAND}
        if Option.VALIANT not in position.options:  # which is never played with the optional cards
            position.options |= {Option.OPTIONAL_CARDS}


def _on_new_decks(steps: Sequence[gestures.Step], end: ModuleScene, settings: Settings) -> list[Violation]:
    changed = [step.when.step for step in steps if step.has(gestures.Decks)]
    return options_assumed(end, settings, changed[-1]) if changed else []


def _left_astray(log: GameLog, counters: Counters) -> Iterator[Violation]:
    """Tells of each unit that was taken from a space and is nowhere when the log ends, since its move is not judged."""
    for key, (unit, place) in counters.placed.items():
        thing = log.end.things.get(key)
        if isinstance(thing, Counter) and thing.place is Box.ASTRAY and isinstance(place, Space):
            step = max(step.number for step in log.steps if any(change.piece == key for change in step.changes))
            told = f"{unit} is taken from {place} and, after step {step}, lies in no space or box."
            advice = "Where it went was not judged. Put it in a space or a box, and send the log again."
            yield Violation("file", Code.NOT_JUDGED, f"{told} {advice}", (place,), (unit,), brief=told)


def _first_position(scene: ModuleScene, settings: Settings) -> Position:
    """After the last action the turn's end is still to be judged, so the Action Phase is not taken to be over."""
    full = all(len(actions_of(scene, side)) == ROUNDS for side in SIDES)
    phase = settings.phase or (Phase.ACTION if full else None)
    position, _ = position_of(scene, settings._replace(hands=frozenset(), phase=phase))
    position.cards = {side: piles._replace(hand_size=None) for side, piles in position.cards.items()}
    return position


def _charted(marker: ActionMarker) -> Charted:
    return Charted(marker.side, use_of(marker), marker.number)


def _taken_away(changes: Sequence[PieceChange]) -> Iterator[Gesture]:
    for before in (before for _, before, after in changes if after is None):
        if isinstance(before, ActionMarker):
            yield gestures.Uncharted(before.side, before.number)
        elif isinstance(before, EventMarker):
            yield gestures.EventCancelled(before.card)


def _without_refreshed(changes: Sequence[PieceChange], rename: Callable[[bytes, bytes], None]) -> list[PieceChange]:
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


def _enters_or_leaves_the_game(change: PieceChange) -> bool:
    piles = [thing.pile for thing in change[1:] if isinstance(thing, CardPiece)]
    return sum(pile is not CardPlace.UNUSED for pile in piles) == 1


class _Follower:
    """Units and the map's markers are followed one by one. The few other things are read again when one changes."""

    def __init__(self, scene: ModuleScene, position: Position, settings: Settings) -> None:
        self._rest = ModuleScene(
            {key: one for key, one in scene.things.items() if _off_the_map(one)}, dict(scene.variables)
        )
        self.counters, self._cards = Counters(scene), CardFollower(self._rest)
        self._hands = HandFollower(self._rest)
        self._attacks = AttackMarkers(scene, self.counters)
        self._markers = Markers(self._attacks.first_markers)
        self._settings, self._decks = settings, decks_of(self._rest, settings)
        self._shown = position.copy()  # only its tracks are kept up
        self._tracks = tracks_of(position)
        self._card_named: int | None = None
        self._budget = limits.Allowance(limits.FIELDS, "looks at cards and tracks")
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
            *(_taken_away(changes) if self._shown.turn == turn else ()),
            *charted,
            *played,
            *self._ops_shown(step, charted, played, hands),
            *map(EventMarked, dict.fromkeys(events)),
            *moved,
            *self._hands.follow(changes, [one.card for one in played]),
            *activations,
            *self.counters.shifts(changes),
            *marks,
            *pointed,
            *hints(step),
            *declarations(step, self.counters.stacks),
            *self._cards_named(step),
            *agreements(step),
            *(gestures.Die(roll, side, undone=step.undo) for roll, side in step.dice),
            *([self._tracks] if self._tracks != tracks else []),
            *([Hands(self._cards.hands)] if self._cards.hands != hands else []),
        )

    def _cards_named(self, step: LoggedStep) -> Iterator[CardPlayed]:
        """A card of a hand that is held at this table is played by its piece, and never by a word alone."""
        for card in combat_cards_named(step):
            in_the_open = not card.combat or self._cards.piles.get(card) is gestures.Pile.FACE_UP
            if in_the_open or card.side not in self._cards.hands:
                yield CardPlayed(card, None, in_combat=True)

    def _rename(self, old: bytes, new: bytes) -> None:
        self.counters.rename(old, new)
        self._attacks.rename(old, new)

    def _new_decks(self, changes: Sequence[PieceChange]) -> list[gestures.Decks]:
        old = self._decks
        if any(map(_enters_or_leaves_the_game, changes)):
            self._decks = decks_of(self._rest, self._settings)
        return [self._decks] if self._decks != old else []

    def _events(self, step: LoggedStep, changes: Sequence[PieceChange]) -> Iterator[Card]:
        yield from (after.card for _, before, after in changes if isinstance(after, EventMarker) and before is None)
        now = ModuleScene({}, dict(step.variables))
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
