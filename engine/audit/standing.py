"""How the game stands between two episodes: by the rules, on the table, and what neither can be sure of."""

from dataclasses import dataclass, field

from engine.audit import resuming
from engine.audit.books.card_count import CardCount, TurnCount, first_count
from engine.audit.books.leeway import NO_CAUSES, NO_LEEWAY, Causes, Leeway, after_unseen_play
from engine.audit.books.track_count import TrackCount, first_tracks
from engine.audit.journeys import board_of
from engine.facts.cards import GUNS_OF_AUGUST, Card
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import Mask
from engine.game import apply
from engine.model.orders import Play, Use
from engine.model.position import Position
from engine.rules.setup import starting_position
from engine.table.gestures import Die
from engine.table.table import Table


@dataclass(frozen=True, eq=False)
class Standing:
    """Two of these are equal if the audit must read the same steps alike from both, so one can key a cache."""

    position: Position  # with no hand, so that no verdict can give one away
    table: Table
    fresh: bool = False  # a file begins here, so an action may be under way
    rolled: bool = False  # a die has been rolled since the first file began
    turn_over: bool = False  # the turn's last action has been taken
    counted: bool = True  # every action of this turn was announced, so their number is right
    said_done: bool = False  # the last action ended with the player's word, so the next may be of either side
    bare: bool = False  # the tool has shown no card, and nothing but `done` ended the last action
    silent: bool = False  # nothing but its steps told the last action from the one before it
    forgets_markers: bool = False  # an action of this turn has activated a space with no marker
    last_card: Card | None = None
    siege_dice: tuple[Die, ...] = ()  # these were rolled before the last action was seen to end
    showing_cards: frozenset[Side] = frozenset(SIDES)  # whose latest card was shown
    cards: CardCount = field(default_factory=CardCount)
    turns: TurnCount = field(default_factory=TurnCount)
    tracks: TrackCount = field(default_factory=TrackCount)

    # A guess is never a fact. These say what may have happened without showing.
    unsure_control: Mask = 0
    unsure_forts: Mask = 0  # may have fallen
    unsure_trenches: Mask = 0  # may have been dug
    leeway: Leeway = NO_LEEWAY
    causes: Causes = NO_CAUSES  # of the markers that are wrong
    unsure_events: frozenset[Side] = frozenset()
    unsure_rps: frozenset[Side] = frozenset()
    guessed: frozenset[Card] = frozenset()  # have stood in for an event, so others are preferred from now on

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Standing) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash((self.position.turn, self.position.cp_occupied, self.position.ap_occupied))

    def _value(self) -> tuple[object, ...]:
        """Equal mappings may differ in their order, which decides what the search tries first."""
        position, table = self.position, self.table
        orders = [list(one) for one in (position.units, position.events, table.units, table.trenches)]
        return vars(self), orders, table.decks.binding

    @property
    def at_set_up(self) -> bool:
        """Says whether a file begins here with a scenario's set-up, so that no play can have come before it."""
        return self.fresh and _is_set_up(self.position)

    @property
    def holding(self) -> frozenset[Side]:
        """Who plays from a hand at this table. One that was left lying when the cards went elsewhere does not count."""
        return self.showing_cards if self.table.hands else frozenset()


def _is_set_up(position: Position) -> bool:
    """A set-up may have Guns of August already played, with its attacks still to be made."""
    if position.turn > 1 or position.actions[AP] or position.actions[CP][1:]:
        return False
    start = starting_position(position.scenario.name, position.options)
    if GUNS_OF_AUGUST in position.events:
        start = apply(resuming.ready_for(start, CP), [Play(Use.EVENT, GUNS_OF_AUGUST)]).position
    elif position.actions[CP]:
        return False
    return board_of(position) == board_of(start)


def first_standing(position: Position, table: Table, fresh: bool) -> Standing:
    """`fresh`: the position is only what a file's first table looks like, and not what the rules made of the game."""
    cards, position = first_count(position), resuming.as_onlooker(position)
    over = resuming.actions_are_over(position)
    if not fresh:
        return Standing(position, table, cards=cards, tracks=first_tracks(position, fresh), turn_over=over)
    elsewhere = frozenset(() if table.hands else SIDES)
    charted = {side: sum(one.side is side for one in table.chart) for side in SIDES}
    unrecorded = {
        side
        for side in SIDES
        if (Use.RP in position.actions[side] and not resuming.has_rps(position, side))
        or (side in elsewhere and charted[side] < len(position.actions[side]))
    }
    return Standing(
        position,
        table,
        fresh=True,
        tracks=first_tracks(position, fresh),
        turn_over=over,
        counted=bool(table.chart),
        showing_cards=frozenset(SIDES) - elsewhere,
        leeway=NO_LEEWAY if _is_set_up(position) else after_unseen_play(position, bool(elsewhere)),
        unsure_events=elsewhere,
        unsure_rps=frozenset(unrecorded),
    )
