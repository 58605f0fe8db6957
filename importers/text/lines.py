"""Cutting typed text into orders, however it was pasted from a mail, a chat or a list."""

import re
from typing import NamedTuple

from engine.model.budget import spend
from importers.text.combat import clauses
from importers.text.declaration import declaration
from importers.text.nearest import SEATS
from importers.text.words import MAX_LINE, Mismatch, Words, words_of

_LINE_END = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_MARGIN = re.compile(r"[\s\ufeff\ufffd\u200b>|*+\u2022\u00b7\u25e6\u2013\u2014-]*(?:\d{1,3}[.)]\s)?")
_COMMENT = re.compile(r"#(?! ?\d)|//")
_HEADING = re.compile(r"(?:\W*(?:turn|action round|round|action|ar)\s?\d{1,2})+\W*", re.IGNORECASE)


class Statement(NamedTuple):
    """The words of one order. `line` is where they begin, counted from 1."""

    line: int
    text: str


def plain_lines(text: str) -> list[Statement]:
    """Returns the lines that have words, less their bullets, marks of quotation and comments."""
    found = []
    for number, line in enumerate(_LINE_END.split(text), 1):
        margin = _MARGIN.match(line)
        bare = _COMMENT.split(line[margin.end() if margin else 0 :], maxsplit=1)[0].strip()
        if any(map(str.isalnum, bare)) and not (len(bare) < 80 and _HEADING.fullmatch(bare)):
            found.append(Statement(number, bare))
    return found


def statements(text: str) -> list[Statement]:
    """Returns the orders, which line ends and semicolons part. The clauses of a combat stay with its declaration."""
    found: list[Statement] = []
    in_combat = False
    for number, line in plain_lines(text):
        for part in (part.strip() for part in line.split(";") if any(map(str.isalnum, part))):
            spend()
            seats = SEATS.match(part)
            bare = part[seats.end() if seats else 0 :][:MAX_LINE]
            if in_combat and len(found[-1].text) <= MAX_LINE and not seats and is_clause(bare):
                found[-1] = found[-1]._replace(text=f"{found[-1].text}; {part}")
            else:
                found.append(Statement(number, part))
                in_combat = _declares(bare) or is_clause(bare)
    return found


def is_clause(text: str) -> bool:
    """Says whether the words are nothing but further parts of a combat, such as its dice."""
    try:
        return bool(clauses(Words(words_of(text))))
    except Mismatch:
        return False


def _declares(text: str) -> bool:
    try:
        declaration(Words(words_of(text)))
    except Mismatch:
        return False
    return True
