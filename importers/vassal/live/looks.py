"""Reads what the extension sees after a gesture as the scene and the steps that a log would give."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.facts.cards import CARDS
from engine.facts.sides import SIDES, Side
from engine.facts.units import listed
from engine.model.errors import InputError
from importers.vassal.format import limits
from importers.vassal.format.pieces import Layout, Location, Piece
from importers.vassal.format.sequences import as_number
from importers.vassal.format.state import Effects, GameState
from importers.vassal.module.cards import LARGEST_HAND
from importers.vassal.module.chat import gist
from importers.vassal.module.hands import STAND_IN
from importers.vassal.module.names import printable
from importers.vassal.module.places import DRAW_PILES, HANDS, MAP, BoardPlaces, built_in
from importers.vassal.module.scene import LoggedStep, ModuleScene, PieceChange, dice_of, variables_of
from importers.vassal.module.things import CardPiece, CardPlace, Counter, Thing, thing_of

_OVERDRAWN = LARGEST_HAND + 4
"""A hand window with more than this holds a whole deck, whose cards are really on another site."""


class Seen(NamedTuple):
    """One piece. It has no `traits` if it is gone."""

    id: str
    traits: Sequence[tuple[str, str]] = ()  # the type and state of each, the basic piece last
    location: Location | None = None
    hidden: bool = False


class Look(NamedTuple):
    pieces: Sequence[Seen] = ()  # those that have changed; of a whole table, all
    hidden: Mapping[str, int] = {}  # how many lie in each secret map or deck
    commands: Sequence[str] = ()  # those that are not about pieces
    replayed: bool = False
    mailed: bool = False  # a log ends here
    module_version: str | None = None  # of a whole table


class Counts(NamedTuple):
    """All that is known of a side's hidden cards."""

    hand: int
    draw: int


@cache
def places_on(board: str) -> BoardPlaces:
    boards = built_in().boards
    if board not in boards:
        raise InputError(f"The board {printable(board)} is not one whose spaces are known ({listed(boards)}).")
    return BoardPlaces(boards[board])


def counts_of(look: Look) -> dict[Side, Counts]:
    return {side: Counts(look.hidden.get(HANDS[side], 0), look.hidden.get(DRAW_PILES[side], 0)) for side in SIDES}


def first_scene(look: Look) -> tuple[str, ModuleScene]:
    """Returns the board's name, and all that lies on the table."""
    table, effects = _applied(look)
    if (board := table.boards.get(MAP)) is None:
        raise InputError("It has no Paths of Glory board.")
    places = _fresh(board)
    things = {seen.id.encode(errors="replace"): thing for seen in look.pieces if (thing := _thing(seen, places))}
    for side, counts in counts_of(look).items():
        things |= _hand(side, counts)
    scene = ModuleScene(things, {name: value for name, value in _numbers(effects).items() if value})
    if not scene.all(Counter):
        raise InputError("It has none of the units of Paths of Glory.")
    return board, scene


def step_of(number: int, look: Look, board: str, scene: ModuleScene, before: Mapping[Side, Counts]) -> LoggedStep:
    """Reads a look as one step of a log. `scene` and `before` are as the look before this one left them."""
    _, effects = _applied(look)
    changes = (*_changes(look, _fresh(board), scene, before),)
    chat = tuple(map(gist, effects.chat))
    return LoggedStep(number, changes, _numbers(effects), chat, dice_of(effects), effects.undo)


def _fresh(board: str) -> BoardPlaces:
    """`BoardPlaces` remembers each point it is asked about, which a server must not do for ever."""
    return places_on(board).forgetful()


def _applied(look: Look) -> tuple[GameState, Effects]:
    table, effects = GameState(), Effects()
    for command in look.commands:
        if command[1:2] != "/":  # pieces are told in their own way
            table.apply(command.encode(errors="replace"), effects)
    return table, effects


def _numbers(effects: Effects) -> dict[str, str]:
    """Only numbers and the names of the sides mean anything to the referee, so no other text is kept."""
    variables = variables_of(effects).items()
    return {name: text if text in Side.__members__ or as_number(text) is not None else "" for name, text in variables}


def _changes(
    look: Look, places: BoardPlaces, scene: ModuleScene, before: Mapping[Side, Counts]
) -> Iterator[PieceChange]:
    """A hidden card is taken to be in the draw pile, but for the moment that it leaves the hand or returns to it."""
    after = counts_of(look)
    for seen in {seen.id: seen for seen in look.pieces}.values():
        key = seen.id.encode(errors="replace")
        old, new = scene.things.get(key), _thing(seen, places)
        if isinstance(old, CardPiece) and isinstance(new, CardPiece) and _is_hidden(old) != _is_hidden(new):
            side = new.card.side
            in_hand = before[side].draw == after[side].draw and CardPlace.UNUSED not in (old.pile, new.pile)
            unseen = CardPiece(new.card, CardPlace.HAND if in_hand else CardPlace.DRAW)
            old, new = (unseen, new) if _is_hidden(old) else (old, unseen)
        if old != new:
            yield PieceChange(key, old, new)
    for side in SIDES:
        was, now = _hand(side, before[side]), _hand(side, after[side])
        yield from (PieceChange(key, was.get(key), now.get(key)) for key in was | now if was.get(key) != now.get(key))


def _is_hidden(piece: CardPiece) -> bool:
    return piece.pile in (CardPlace.HAND, CardPlace.DRAW)


def _hand(side: Side, counts: Counts) -> dict[bytes, Thing]:
    """Puts as many stand-ins in the hand as the side holds cards."""
    whole_deck = counts.hand > (_OVERDRAWN if counts.draw else LARGEST_HAND)
    stand_in = CardPiece(CARDS[f"{side.name}1"], CardPlace.HAND)
    return {STAND_IN + f"{side} {number}".encode(): stand_in for number in range(0 if whole_deck else counts.hand)}


def _thing(seen: Seen, places: BoardPlaces) -> Thing | None:
    if not seen.traits:
        return None
    layout = _layout(tuple(kind for kind, _ in seen.traits))
    states = [seen.traits[index][1].encode(errors="replace") for index in layout.kept]
    thing = thing_of(Piece(layout, states, Location(HANDS[Side.CP], 0, 0) if seen.hidden else seen.location), places)
    return thing._replace(pile=CardPlace.DRAW) if seen.hidden and isinstance(thing, CardPiece) else thing


def _layout(kinds: tuple[str, ...]) -> Layout:
    """Works out a piece's layout from its traits, chained as they would be in a file."""
    bare = [kind.encode(errors="replace").replace(b"\t", b" ").rstrip(b"\\") for kind in kinds]
    chain = b"".join(kind + b"\\" * depth + b"\t" for depth, kind in enumerate(bare[:-1])) + bare[-1]
    return Layout(chain, limits.Allowance(limits.FIELDS, "traits"))
