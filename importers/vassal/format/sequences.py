"""Sequences: strings joined by a delimiter, which has one backslash before it for each level that it is nested."""

import re
from collections.abc import Iterable, Iterator

from importers.vassal.format import limits

_ESCAPE = b"\x1b"
_BACKSLASH = ord("\\")
_SLASH = re.compile(rb"/(?<!\\/)")


def split(text: bytes, delimiter: bytes, most: int = 64) -> list[bytes]:
    """Splits one level of a sequence, and returns at most `most` items."""
    escaped = b"\\" + delimiter
    if escaped not in text and b"'" not in text:
        return text.split(delimiter, most)[:most]
    items: list[bytes] = []
    # The escape character cannot occur inside a command, so it can stand for an escaped delimiter.
    for item in text.replace(escaped, _ESCAPE).split(delimiter, most)[:most]:
        items.append(_unquoted(item.replace(_ESCAPE, delimiter)))
    return items


def raw_fields(command: bytes, most: int) -> list[bytes]:
    """Splits a command at its slashes and leaves the escapes in, since most long fields repeat and are never read."""
    return _SLASH.split(command, most)[:most]


def unescaped(field: bytes) -> bytes:
    return _unquoted(field.replace(b"\\/", b"/") if b"/" in field else field)


def _unquoted(item: bytes) -> bytes:
    return item[1:-1] if len(item) > 1 and item[0] == item[-1] == ord("'") else item


def as_text(raw: bytes) -> str:
    return raw.decode("utf-8", "replace")


def as_number(raw: bytes | str | None) -> int | None:
    try:
        return int(raw) if raw and len(raw) < 10 else None
    except ValueError:
        return None


def commands(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, bool]]:
    """Yields each command, however deeply nested, and whether it ends an item of the outermost sequence."""
    budget = limits.Allowance(limits.COMMANDS, "commands")
    quoted: list[int] = []  # for each open quote, the depth of the delimiters that can close it
    rest = b""

    def bare(fragment: bytes) -> tuple[bytes, bool]:
        command = fragment.rstrip(b"\\")
        depth = len(fragment) - len(command)
        if command.startswith(b"'"):  # the quote wraps an item that begins two levels above its delimiter
            inside = command.lstrip(b"'")
            quoted.extend(range(max(0, depth - 1 - min(len(command) - len(inside), 8)), depth - 1))
            command = inside
        while quoted and depth <= quoted[-1]:
            quoted.pop()
            command = command.removesuffix(b"'")
        return command, not depth

    for chunk in chunks:
        start = 0
        while (end := chunk.find(_ESCAPE, start)) >= 0:  # `find` passes over a long command much faster than `split`
            budget.spend(1)
            yield bare(rest + chunk[start:end])
            rest, start = b"", end + 1
        rest += chunk[start:]
        limits.check(len(rest), limits.COMMAND_BYTES, "bytes in one command")
    yield bare(rest)


def traits(text: bytes, budget: limits.Allowance, count: int | None = None) -> list[bytes]:
    """Splits a piece's type or state into traits, each still followed by the backslashes of its delimiter.

    Up to VASSAL 3.8.0 each trait holds all the rest as one item, so trait k ends at a tab with exactly k backslashes
    before it. Later they are one flat sequence, known by its three or more items, and each ends at a tab with none.
    A tab with more is the trait's own, and only what comes before the first of those is kept. A state that has as many
    tabs as its type has traits needs no such walk.
    """
    fragments = text.split(b"\t")
    budget.spend(len(fragments))
    if len(fragments) == count:
        return fragments
    ends = [index for index, fragment in enumerate(fragments[:-1], 1) if not fragment or fragment[-1] != _BACKSLASH]
    if len(ends) > 1:
        return [fragments[index] for index in (0, *ends)]
    found: list[bytes] = []
    depth, inside = 0, False
    for fragment in fragments:
        if not inside:
            found.append(fragment)
            depth += 1
        inside = len(fragment) >= depth and fragment[-depth] == _BACKSLASH
    return found
