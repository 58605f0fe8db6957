"""Reading one line by whichever form fits it, and finding the nearest line that would be understood if none does."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from engine.facts.cards import CARDS
from engine.facts.spaces import SPACES
from engine.facts.units import COUNTERS
from engine.model.budget import spend
from engine.model.orders import Attack
from engine.model.position import Position
from engine.rules.setup import starting_position
from importers.json.spelling import fold
from importers.json.text import quoted
from importers.text.grammar import FORMS, LineContext, Phrasing, Reading
from importers.text.words import MAX_LINE, Mismatch, NotUnderstood, Word, Words, words_of
from importers.text.writing import write_order

_SEAT = r"ap-ru|ap-west|cp-ah|cp-ge|ap|cp"
SEATS = re.compile(rf"\s*((?:{_SEAT})(?:\s*[,+]\s*(?:{_SEAT})){{0,3}})\s*:", re.IGNORECASE)
"""Says who gives the order, as in `cp-ge: End`."""

_VERBS = (
    "activate advance attack attacker cards defender dice discards draws eliminated end entrench event flank flip from "
    "hold loses losses mandates move OPS peace pinning place play rebuild remove Reserve restore retreat roll "
    "siege with"
)
_MOST_SLIPS = 3


def read_orders(line: str, position: Position, attack: Attack | None = None) -> list[Reading]:
    """Returns all that the line may mean on this board, each as some orders. `attack` is the combat under way."""
    if len(line) > MAX_LINE:
        raise NotUnderstood(f"An order has at most {MAX_LINE:,} characters. Put each on a line of its own.")
    seats = SEATS.match(line)
    by = tuple(re.findall(_SEAT, seats[1].lower())) if seats else ()
    words, board = words_of(line[seats.end() :] if seats else line), LineContext(position, attack)
    readings, _, _ = _tried(words, board)
    if not readings:
        raise NotUnderstood(f"{quoted(line)} is not understood. {_advice(words, board)}")
    return [tuple(order._replace(by=by) if by else order for order in reading) for reading in readings]


def looks_like_an_order(line: str) -> bool:
    """Says whether the line has the form of an order, whatever the board."""
    try:
        return bool(_tried(words_of(line[:MAX_LINE]), LineContext(starting_position("campaign"), None))[0])
    except NotUnderstood:
        return True


def _tried(words: list[Word], board: LineContext) -> tuple[list[Reading], int, Phrasing]:
    """Returns the readings. If there is none, it also says how many words the best form took, and which that was."""
    spend()
    reached, best = 0, FORMS[0]
    for form in FORMS:
        row = Words(words)
        try:
            return form.read(row, board), len(words), form
        except Mismatch:
            if row.at > reached:
                reached, best = row.at, form
    return [], reached, best


def _advice(words: list[Word], board: LineContext) -> str:
    _, reached, form = _tried(words, board)
    if mended := _mended(words, board):
        return f"Did you mean '{mended}'?"
    if not reached:
        return f"Orders look like '{FORMS[2].example}', '{FORMS[0].example}' or 'Attack: Sedan from Liege with GE1'."
    fault = f"It goes wrong at {quoted(words[reached].text)}." if words[reached:] else "It stops too soon."
    return f"{fault} Such an order looks like '{form.example}'."


def _mended(words: list[Word], board: LineContext) -> str | None:
    """Respells the words at which the reading stops, for as long as that takes it further."""
    for _ in range(_MOST_SLIPS):
        _, reached, _ = _tried(words, board)
        further, most = None, reached
        for candidate in _respellings(words, reached):
            try:
                readings, count, _ = _tried(candidate, board)
            except NotUnderstood:
                continue
            if readings:
                as_typed = " ".join(word.text for word in candidate)
                return as_typed if readings[1:] else "; ".join(map(write_order, readings[0]))
            if (taken := count + len(words) - len(candidate)) > most:
                further, most = candidate, taken
        if further is None:
            return None
        words = further
    return None


@cache
def _vocabulary() -> dict[str, str]:
    spaces = [name for space in SPACES.values() for name in (space.name, *space.aliases)]
    return {fold(name): name for name in (*spaces, *COUNTERS, *(card.name for card in CARDS.values()), *_VERBS.split())}


def _respellings(words: list[Word], at: int) -> Iterator[list[Word]]:
    """Yields the line with a known name in place of up to three words from `at`, or from the word before."""
    for start in range(min(at, len(words) - 1), max(at - 2, -1), -1):
        for end in range(min(start + 3, len(words)), start, -1):
            typed = fold("".join(word.text for word in words[start:end]))[:40]
            for key in get_close_matches(typed, _vocabulary(), n=2, cutoff=0.7 if end - start == 1 else 0.82):
                first, *rest = (w._replace(bracketed=words[start].bracketed) for w in words_of(_vocabulary()[key]))
                yield [*words[:start], first._replace(after_comma=words[start].after_comma), *rest, *words[end:]]
