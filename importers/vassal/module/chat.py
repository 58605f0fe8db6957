"""The little that is read from the chat: the module's reports of cards, and the spaces and cards that players name."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from html import unescape
from itertools import islice
from typing import NamedTuple

from engine.facts.cards import CARDS, Card
from engine.facts.sides import Side
from engine.facts.spaces import SPACES, Space
from engine.facts.units import Stack
from engine.model.orders import Use
from engine.table.gestures import Agree, Declared, Hint, Place
from importers.text.declaration import declaration_in
from importers.vassal.module.scene import LoggedStep

_TAGS = re.compile(r"<[^<>]*>")
_PLAY = re.compile(r"\* [`!?~]?\s*(Central|Allied) Powers (?:play #\s*(\d\d?) - (.*)|(discard))")
_USES = {"OPS": Use.OPS, "SR points": Use.SR, "RPs": Use.RP, "the event": Use.EVENT}
_USE = re.compile(rf" for (?:\d )?({'|'.join(_USES)})\.")
_CARD_NUMBER = re.compile(r"#\s?(\d\d?)\b")
_SPACES = {name.lower(): space for space in SPACES.values() for name in (*space.aliases, space.name)}
_AGREED = re.compile(r"\W*agreed\W+play\s+stands\b(?!\s*\?)", re.IGNORECASE)
_COMBAT_CARD = re.compile(r"Combat card: ([AC]P\d\d?) ")
_WRITERS = {"(Central Powers)": Side.CP, "(Allied Powers)": Side.AP}
_MOST_HINTED = 6
_MOST_DECLARED = 6
_LONGEST_REPORT = 200


class CardReport(NamedTuple):
    use: Use | None = None
    in_combat: bool = False


def reported_plays(step: LoggedStep) -> dict[Card, CardReport] | None:
    """Returns the cards that the module reports as played, or None if it reports a discard.

    The module's reports begin with a star, which a player's line never does.
    """
    plays = {}
    for line in step.chat:
        if line.startswith("* ") and (report := _PLAY.match(_TAGS.sub("", line))):
            if report[4]:
                return None
            if card := CARDS.get(f"{report[1][0]}P{int(report[2])}"):
                use = _USE.search(report[3])
                plays[card] = CardReport(_USES[use[1]] if use else None, "combat card" in report[3])
    return plays


def _typed(step: LoggedStep) -> Iterator[str]:
    """Yields what the players typed, without their names, which may also be the names of spaces."""
    return (unescape(line).split("> - ", 1)[-1] for line in step.typed)


def card_number_named(step: LoggedStep) -> int | None:
    numbers = [number for line in _typed(step) for number in _CARD_NUMBER.findall(line)]
    return int(numbers[-1]) if numbers else None


@cache
def _space_names() -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(_SPACES, key=len, reverse=True)))})(?!\w)")


def _spaces_named(line: str) -> tuple[Space, ...]:
    return tuple(_SPACES[name[0]] for name in islice(_space_names().finditer(line.lower()), _MOST_HINTED))


def hints(step: LoggedStep) -> list[Hint]:
    return [Hint(spaces) for line in _typed(step) if (spaces := _spaces_named(line))]


def agreements(step: LoggedStep) -> list[Agree]:
    """Reads the line `Agreed: play stands`. VASSAL puts the writer's name and side before what he types."""
    for writer, _, text in (unescape(line).partition("> - ") for line in step.typed):
        if _AGREED.match(text or writer):
            return [Agree(next((side for end, side in _WRITERS.items() if writer.rstrip(">").endswith(end)), None))]
    return []


def declarations(step: LoggedStep, stacks: Callable[[], Mapping[Place, Stack]]) -> Iterator[Declared]:
    """Yields the attacks that lines such as `Attack: Sedan from Liege with GE1 GE2` declare, on the board as it is."""
    for declared in islice(filter(None, map(declaration_in, _typed(step))), _MOST_DECLARED):
        on_map = {place: stack for place, stack in stacks().items() if isinstance(place, Space) and place.lines}
        ways = tuple(tuple(way.items()) for way in declared.attackers(on_map))
        yield Declared(declared.target, ways, declared.flanking, declared.pin)


def combat_card_line(card: Card) -> str:
    """Returns the line that uses a card in a combat where no piece moves, as when it already lies face up."""
    return f"Combat card: {card.id} {card.name}"


def combat_cards_named(step: LoggedStep) -> list[Card]:
    """Reads the lines that `combat_card_line` writes."""
    lines = [line.strip() for line in _typed(step)]
    named = (CARDS.get(found[1]) for line in lines if (found := _COMBAT_CARD.match(line)))
    return [card for card in named if card and card.modifier and combat_card_line(card) in lines]


def gist(line: str) -> str:
    """Cuts a chat line down to what the referee reads from it, so that nothing else in it is kept."""
    if line.startswith("* ") and (report := _PLAY.match(_TAGS.sub("", line))):
        return report[0][:_LONGEST_REPORT]
    step = LoggedStep(0, chat=(line,))
    if not step.typed:
        return "*"
    for agreement in agreements(step):
        writer = next((end for end, side in _WRITERS.items() if side is agreement.side), "")
        return f"<{writer}> - Agreed: play stands"
    if declared := declaration_in(next(_typed(step))):
        return declared.text
    for card in combat_cards_named(step):
        return combat_card_line(card)
    number = card_number_named(step)
    named = [space.name for hint in hints(step) for space in hint.spaces]
    return ", ".join(named if number is None else [*named, f"#{number}"])
