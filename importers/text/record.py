"""A text file of typed orders as a record: the orders that its lines give, and those that they take for granted."""

import re
from typing import NamedTuple

from engine.game import Outcome, Status, apply
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.errors import TooLargeError
from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.json.spelling import either
from importers.json.text import decode
from importers.text.implied import TypedOrder, declined, with_order
from importers.text.lines import Statement, is_clause, plain_lines, statements
from importers.text.nearest import looks_like_an_order, read_orders
from importers.text.words import NotUnderstood
from importers.text.writing import write_order

MAX_TYPED_BYTES = 512 * 1024

_HEADER = re.compile(r"(scenario|options?|start)\s*:\s*(.*)", re.IGNORECASE)
_LINES_LOOKED_AT = 40
_MOST_NAMED = 4


class TypedFile(NamedTuple):
    """A text file. `header` has those of `scenario`, `options` and `start` that come before its orders."""

    header: dict[str, str]
    statements: list[Statement]


class Record(NamedTuple):
    orders: list[o.Order]  # only the last may be illegal or incomplete
    lines: list[int]  # of each order, and then of the place where the reading stopped
    unjudged: list[Violation]


def typed_in(data: bytes) -> TypedFile | None:
    """Returns the file's lines, unless it is JSON or anything else that has no typed order near its beginning."""
    if data.startswith((b"{", b"PK")) or "{" in (beginning := decode(data[:4096])):
        return None
    first = plain_lines(beginning)[:_LINES_LOOKED_AT]
    if not any(_HEADER.match(line) or looks_like_an_order(line) for _, line in first):
        return None
    if len(data) > MAX_TYPED_BYTES:
        raise TooLargeError(f"A file of typed orders may be at most {MAX_TYPED_BYTES >> 10} kB.")
    header: dict[str, str] = {}
    said = statements(decode(data))
    while said and (named := _HEADER.match(said[0].text)):
        key = "options" if named[1].lower() == "option" else named[1].lower()
        if key in header:
            break
        header[key] = named[2].strip('" ')
        del said[0]
    return TypedFile(header, said)


class _Stretch(NamedTuple):
    """Some orders from a moment at which no action was under way. A later line may still change them."""

    start: Position
    entries: list[TypedOrder]  # as they were typed
    orders: list[o.Order]  # with the choices declined that they pass over
    outcome: Outcome

    @property
    def judged(self) -> list[TypedOrder]:
        """Returns the orders as far as the first that is illegal or incomplete."""
        count = len(self.outcome.orders) + (self.outcome.status is Status.ILLEGAL)
        return [TypedOrder(order, entry.line) for order, entry in zip(self.orders[:count], self.entries, strict=False)]


def record_of(said: list[Statement], start: Position) -> Record:
    """Reads each line against the board that the lines before it leave, for as long as they are legal and whole."""
    final: list[TypedOrder] = []
    stretch, stop = _played(start, [], True), None
    for index, statement in enumerate(said, 1):
        goes_on = index < len(said)
        try:
            further = _after(stretch, statement, goes_on)
        except NotUnderstood as error:
            text = f"{error.message} It was not judged{', nor was any line after it' if goes_on else ''}."
            stop = Violation("file", Code.ORDERS_NOT_JUDGED, text), statement.line
            break
        waits = stretch.outcome.needs and stretch.outcome.needs.order
        stretch, outcome = further, further.outcome
        if outcome.needs and len(outcome.orders) < len(stretch.orders):
            cause = "The rolls before it are missing" if waits is None else "The order before it is not finished"
            text = f"{cause}, so this line was not judged{', nor was any after it' if goes_on else ''}."
            stop = Violation("file", Code.ORDERS_NOT_JUDGED, text), statement.line
        elif outcome.violations and goes_on:
            text = "The lines from here on were not judged, since a rule is broken before them."
            stop = Violation("file", Code.ORDERS_NOT_JUDGED, text), said[index].line
        if stop:
            break
        if outcome.status is Status.LEGAL and (count := _closed(stretch.orders)):
            final += stretch.judged[:count]
            stretch = _played(apply(stretch.start, stretch.orders[:count]).position, stretch.entries[count:], goes_on)
    entries = final + stretch.judged
    orders, lines = [entry.order for entry in entries], [entry.line for entry in entries]
    if stop is None:
        return Record(orders, lines, [])
    return Record(orders, [*lines, stop[1]], [stop[0]._replace(order=len(orders))])


def _closed(orders: list[o.Order]) -> int:
    """Counts the orders up to the last that closes something."""
    return max((at for at, one in enumerate(orders, 1) if isinstance(one, o.End | o.Draw | o.Mandates)), default=0)


def _played(start: Position, entries: list[TypedOrder], goes_on: bool) -> _Stretch:
    orders = [entry.order for entry in entries]
    while (needs := (outcome := apply(start, orders)).needs) and (at := needs.order) is not None:
        if (order := declined(orders[at], needs.field, goes_on or at + 1 < len(orders))) is None:
            break
        orders[at] = order
    return _Stretch(start, entries, orders, outcome)


def _after(stretch: _Stretch, statement: Statement, goes_on: bool) -> _Stretch:
    """Takes the one reading of the line that the rules allow or, if they allow none, the first."""
    last = stretch.entries[-1].order if stretch.entries else None
    if isinstance(last, o.Attack) and is_clause(statement.text):
        before = apply(stretch.start, stretch.orders[:-1]).position
        ((attack,),) = read_orders(statement.text, before, last)
        return _played(stretch.start, [*stretch.entries[:-1], stretch.entries[-1]._replace(order=attack)], goes_on)
    ways = {}
    for reading in read_orders(statement.text, stretch.outcome.position):
        way = stretch
        for order in reading:
            entries = with_order(way.start, way.entries, way.outcome, TypedOrder(order, statement.line))
            way = _played(way.start, entries, goes_on)
            if way.outcome.violations:
                break
        ways["; ".join(map(write_order, reading))] = way
    allowed = [label for label, way in ways.items() if not way.outcome.violations]
    if allowed[1:]:
        raise NotUnderstood(f"This line could mean {either(map(repr, allowed[:_MOST_NAMED]))}. Say which.")
    return ways[(allowed or list(ways))[0]]
