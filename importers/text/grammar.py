"""The forms in which each kind of order may be typed. Each reads a whole line, and gives all that it may mean."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.sides import CP, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack
from engine.model import orders as o
from engine.model.position import Position
from engine.rules.turn import side_to_play
from importers.json.limits import MAX_PATH, MAX_STACK
from importers.json.names import PLACE, SIDE, SPACE
from importers.text.cards import owned, the_card, title, titles
from importers.text.combat import clauses
from importers.text.declaration import declaration
from importers.text.units import Mention, Mentions, Placed, by_space, mentions, of_side, one_mention, placed, within
from importers.text.words import Mismatch, NotUnderstood, Words

Reading = tuple[o.Order, ...]

_USES = {
    o.Use.EVENT: ("event", "the event", "an event", "its event"),
    o.Use.OPS: ("ops", "op", "operations"),
    o.Use.SR: ("sr", "strategic redeployment"),
    o.Use.RP: ("rps", "rp", "replacement points", "replacements"),
}
_POINTS_ALONE = re.compile(r"([ac]p )?\d (ops?|sr|rps?)")
_PURPOSES = {o.Purpose.MOVE: ("move", "movement", "moving"), o.Purpose.ATTACK: ("attack", "combat")}


class LineContext(NamedTuple):
    """This is what a line is read against."""

    position: Position
    attack: o.Attack | None  # the combat that is under way

    @property
    def side(self) -> Side:
        return self.position.action.side if self.position.action else side_to_play(self.position)

    def find(self, units: list[Mentions], space: Space | None, reserve_too: bool = False) -> list[Placed]:
        """Finds the units in the space or, without one, anywhere."""
        if space:
            return placed(units, *within({space: self.position.stack(space)}, [space]))
        stacks = dict(of_side(self.position.units, self.side, units))
        if reserve_too:
            sides = {stack[0].side for stack in stacks.values()}
            stacks[RESERVE] = tuple(unit for unit in self.position.reserve if unit.side in sides)
        return placed(units, stacks, "on the map")


def _units(words: Words) -> list[Mentions]:
    units = mentions(words)
    if not units[0]:
        raise Mismatch
    return units


def _play(words: Words, board: LineContext) -> list[Reading]:
    start, side = words.at, words.name(SIDE)
    if not words.take("plays", "play"):
        words.at, side = start, None
    if words.take("one op", "one ops", "1 op", "1 ops", "auto op", "automatic operation", "no card"):
        words.finish()
        return [(o.Play(o.Use.ONE_OP, by=(side.value,) if side else ()),)]
    event_first = words.take("event")
    if _POINTS_ALONE.fullmatch(" ".join(word.key for word in words.words[words.at :])):
        raise NotUnderstood("Say which card is played, as in 'AP3 for OPS'. The cardless operation is '1 OPS'.")
    cards = owned(title(words), side or board.side)
    if not cards:
        raise Mismatch
    uses = [o.Use.EVENT] if event_first else _uses(words)
    roll = words.die()
    words.finish()
    if board.attack and uses[1:]:
        raise Mismatch  # it is played in the combat
    piles = board.position.cards[cards[0].side]
    held = [card for card in cards if card in (piles.hand or ())]
    cards = tuple(held or [card for card in cards if card not in piles.removed] or cards)
    return [(o.Play(use, card, roll),) for card in cards for use in uses]


def _uses(words: Words) -> list[o.Use]:
    start = words.at
    words.take("for", "as")
    words.number()
    for use, phrases in _USES.items():
        if words.take(*phrases):
            words.take("points")
            return [use]
    words.at = start
    return list(_USES)


def _mandates(words: Words, board: LineContext) -> list[Reading]:
    """The dice may come after whose they are; otherwise that of the Central Powers is first."""
    words.expect("mandates", "mandate", "mandated offensives", "mandatory offensives", "mo")
    words.take("rolls", "roll")
    rolls: dict[Side, int] = {}
    while words.next:
        free = [side for side in (CP, Side.AP) if side not in rolls]
        side = words.name(SIDE) or next(iter(free), None)
        if side is None or side in rolls or not (roll := words.die()):
            raise Mismatch
        rolls[side] = roll
        words.take("and")
    return [(o.Mandates(rolls.get(CP), rolls.get(Side.AP)),)]


def _peace(words: Words, board: LineContext) -> list[Reading]:
    words.expect("offer peace terms", "offer peace", "peace terms", "peace")
    accepted = True if words.take("accepted") else False if words.take("refused", "declined", "rejected") else None
    roll = words.die()
    words.finish()
    return [(o.OfferPeace(accepted, roll),)]


def _purposes(words: Words) -> list[o.Purpose]:
    start = words.at
    words.take("for", "to")
    if found := next(([purpose] for purpose, phrases in _PURPOSES.items() if words.take(*phrases)), None):
        return found
    words.at = start
    return []


def _activate(words: Words, board: LineContext) -> list[Reading]:
    """Each purpose stands after its spaces or, if the first stands before them, each does."""
    words.expect("activate")
    stated: list[o.Activate] = []
    while words.next and len(stated) < MAX_STACK:
        words.take("and")
        purposes, spaces = _purposes(words), [words.needed(SPACE)]
        while len(spaces) < MAX_STACK and (space := words.name_after(SPACE, "and")):
            spaces.append(space)
        if not (purposes := purposes or _purposes(words)):
            words.finish()
            return [(*stated, *(o.Activate(space, purpose) for space in spaces)) for purpose in o.Purpose]
        stated += [o.Activate(space, purposes[0]) for space in spaces]
    words.finish()
    if not stated:
        raise Mismatch
    return [tuple(stated)]


def _attack(words: Words, board: LineContext) -> list[Reading]:
    declared, rest = declaration(words), clauses(words)
    attacks = [o.Attack(declared.target, stacks) for stacks in declared.on(board.position.units, board.side)]
    for clause in rest:
        attacks = [clause(attack, board.position) for attack in attacks]
    return [(attack,) for attack in attacks]


def _more_of_the_combat(words: Words, board: LineContext) -> list[Reading]:
    rest, attack = clauses(words), board.attack
    if not rest:
        raise Mismatch
    if attack is None:
        raise NotUnderstood("This is part of a combat, and none is under way. Declare the attack first.")
    for clause in rest:
        attack = clause(attack, board.position)
    return [(attack,)]


def _move(words: Words, board: LineContext) -> list[Reading]:
    """With no units named, the whole stack goes. With no starting space, the units go from where they are."""
    words.take("move")
    units = mentions(words)
    words.take("moves", "move", "goes", "go")
    has_origin = not words.take("to")
    words.take("from", "in")
    path = words.path(SPACE)
    has_origin = has_origin and len(path) > 1
    if path and words.take("via", "through"):
        path[-1:-1] = [words.needed(SPACE), *words.path(SPACE)]
    words.finish()
    if not 0 < len(path) <= MAX_PATH or not (units[0] or has_origin):
        raise Mismatch
    origin, onward = (path[0], path[1:]) if has_origin else (None, path)
    if origin and not units[0]:
        if not board.position.stack(origin):
            raise NotUnderstood(f"There is no unit in {origin}.")
        ways = [{origin: board.position.stack(origin)}]
    else:
        ways = [by_space(way) for way in board.find(units, origin)]
    return [tuple(_along(stack, start, onward) for start, stack in way.items()) for way in ways]


def _along(units: Stack, origin: Space, onward: Sequence[Space]) -> o.Move:
    if onward[1:] or onward[0] in origin.lines:
        return o.Move(units, (origin, *onward))
    return o.Move(units, (origin,), onward[0])


def _redeploy(words: Words, board: LineContext) -> list[Reading]:
    words.expect("sr", "redeploy")
    units = _units(words)
    words.take("from the", "from", "in")
    first = words.name_after(PLACE, "to the", "to")
    second = words.name_after(PLACE, "to the", "to")
    if first is None:
        raise Mismatch
    words.finish()
    origin, to = (first, second) if second else (None, first)
    ways = board.find(units, origin, reserve_too=True)
    return [tuple(o.Redeploy(unit, space, to) for space, unit in way) for way in ways]


def _entrench(words: Words, board: LineContext) -> list[Reading]:
    """`dig` is the free trench under the Entrench event, and an army's roll at any other time."""
    action = board.position.action
    is_free = bool(action and action.event in (CP_ENTRENCH, AP_ENTRENCH))
    words.expect("entrench", "dig in with", "dig", "trench")
    space = words.name_after(SPACE, "in", "at")
    words.take("with")
    units: list[Mentions] = [(one_mention(words),)] if space is None else [()]
    space = space or words.name_after(SPACE, "in", "at")
    roll = words.die()
    words.finish()
    if space and not units[0]:
        armies = [unit for unit in board.position.stack(space) if unit.army]
        if is_free or not armies:
            return [(o.Dig(space),)]
        return [(o.Entrench(army, space, roll),) for army in armies]
    found = [way[0] for way in board.find(units, space)]
    return [(o.Dig(at) if is_free and roll is None else o.Entrench(unit, at, roll),) for at, unit in found]


def _where(words: Words) -> Space | None:
    space = words.name_after(PLACE, "in the", "in", "at", "to the", "to", "from the", "from")
    words.finish()
    return space


def _bring_in(kind: type[o.Place | o.Rebuild], verbs: Sequence[str], words: Words, board: LineContext) -> list[Reading]:
    """The units are not on the board, so they are named in full. With no space, a corps goes to the Reserve Box."""
    words.expect(*verbs)
    named, space = _units(words)[0], _where(words)
    if any(one.units[1:] for one in named):
        raise NotUnderstood(f"Name each unit in full, as in '{verbs[0]} GE9 in Essen'.")
    if space is None and any(one.units[0].army for one in named):
        raise Mismatch
    return [tuple(kind(one.units[0], space or RESERVE) for one in named)]


def _flip(words: Words, board: LineContext) -> list[Reading]:
    """A side flips its own units to full strength, so those are the reduced ones, with brackets or without."""
    words.expect("flip", "repair")
    units, space = _units(words), _where(words)

    def reduced(one: Mention) -> Mention:
        return one._replace(units=tuple(unit.reduced if unit.side is board.side else unit for unit in one.units))

    ways = board.find([tuple(map(reduced, named)) for named in units], space, reserve_too=True)
    return [tuple(o.Flip(unit, at) for at, unit in way) for way in ways]


def _remove(words: Words, board: LineContext) -> list[Reading]:
    words.expect("remove")
    ways = board.find(_units(words), _where(words), reserve_too=True)
    return [tuple(o.Remove(unit, at) for at, unit in way) for way in ways]


def _end(words: Words, board: LineContext) -> list[Reading]:
    words.expect("end", "done")
    words.take("of")
    words.take("the")
    words.take("action", "replacements")
    words.finish()
    return [(o.End(),)]


def _siege(words: Words, board: LineContext) -> list[Reading]:
    words.expect("siege roll", "siege")
    words.take("of", "at")
    order = o.Siege(words.needed(SPACE), words.die())
    words.finish()
    return [(order,)]


def _draw(words: Words, board: LineContext) -> list[Reading]:
    """A count of cards, as in `CP draws 5`, leaves the hand unknown."""
    side = words.needed(SIDE)
    discard = titles(words) if words.take("discards", "discard") else []
    words.take("and")
    words.expect("draws", "draw")
    cards: o.Cards | o.Open | None = o.OPEN
    start = words.at
    if words.take("unseen") or (not title(words) and words.number()):
        words.take("cards", "card")
        cards = None
    elif words.at > start or words.next:
        words.at = start
        cards = tuple(the_card(one, side) for one in titles(words))
    words.finish()
    return [(o.Draw(side, tuple(the_card(one, side) for one in discard), cards),)]


class Phrasing(NamedTuple):
    read: Callable[[Words, LineContext], list[Reading]]
    example: str


_COMBAT = "dice 4 3; losses FR5; retreat FR5 Cambrai; advance GE1"

FORMS = (
    Phrasing(_move, "GE1 GE2 Aachen-Liege"),
    Phrasing(_attack, f"Attack: Sedan from Liege with GE1 GE2; {_COMBAT}"),
    Phrasing(_play, "Guns of August event"),
    Phrasing(_mandates, "Mandates: CP 4, AP 6"),
    Phrasing(_peace, "Offer peace, refused, roll 3"),
    Phrasing(_activate, "Activate Aachen for move"),
    Phrasing(_redeploy, "SR GEc Reserve-Metz"),
    Phrasing(_entrench, "Entrench GE4 in Metz, roll 3"),
    Phrasing(partial(_bring_in, o.Place, ("place",)), "Place BR1 in London"),
    Phrasing(partial(_bring_in, o.Rebuild, ("rebuild", "build")), "Rebuild (GE2) in Essen"),
    Phrasing(_remove, "Remove BRc from Reserve"),
    Phrasing(_end, "End"),
    Phrasing(_siege, "Siege Nancy, roll 4"),
    Phrasing(_draw, "CP discards CP3 and draws CP5 CP7"),
    Phrasing(_more_of_the_combat, _COMBAT),
    Phrasing(_flip, "Flip (GE2) in Essen"),
)
