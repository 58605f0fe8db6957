"""A typed line as a row of words, which the grammar takes one after another. Dashes and arrows only part words."""

import re
import unicodedata
from typing import NamedTuple, TypeVar

from engine.model.errors import InputError
from importers.json.spelling import Names

T = TypeVar("T")

MAX_LINE = 2000
"""The most characters in one order. The largest combat, written in full, takes about half as many."""

_LONGEST_NAME = 8  # words
_LOST = "\ufffd"  # a letter or a dash that was saved in a Windows code page; it begins a word, and a name may span it
_TOKEN = re.compile(rf"{_LOST}?[^\W_]+|[()\[\],;#?]")
_RUN_TOGETHER = re.compile(r"\b(\d)(?=x|ops?\b|sr\b|rps?\b)|(?<=\b\dx)(?=\w)|(?<=\bx)(?=\d\b)", re.IGNORECASE)
_FACES = ("1", "2", "3", "4", "5", "6")


class NotUnderstood(InputError):
    """A line is no order, or names what the board does not have. The message says what to type instead."""


class Mismatch(Exception):
    """The words do not fit the form of order that is being tried."""


class Word(NamedTuple):
    text: str
    key: str  # in lower case
    bracketed: bool
    after_comma: bool


def words_of(line: str) -> list[Word]:
    plain = unicodedata.normalize("NFKC", line).replace("\u00d7", "x")
    words, bracketed, after_comma = [], False, False
    for token in _TOKEN.findall(_RUN_TOGETHER.sub(r"\1 ", plain)):
        if token in ("(", "[", ")", "]"):
            bracketed = token in "(["
        elif token in (",", ";"):
            after_comma = True
        else:
            words.append(Word(token, token.removeprefix(_LOST).casefold(), bracketed, after_comma))
            after_comma = False
    return words


class Words:
    """Each method takes what it names from the front, or takes nothing. `at` counts the words that are taken."""

    def __init__(self, words: list[Word]) -> None:
        self.words, self.at = words, 0

    @property
    def next(self) -> Word | None:
        return self.words[self.at] if self.at < len(self.words) else None

    def take(self, *phrases: str) -> bool:
        """Takes the first of the phrases that comes next."""
        key = self.next and self.next.key
        for phrase in phrases:
            keys = phrase.split()
            if keys[0] == key and [word.key for word in self.words[self.at : self.at + len(keys)]] == keys:
                self.at += len(keys)
                return True
        return False

    def expect(self, *phrases: str) -> None:
        if not self.take(*phrases):
            raise Mismatch

    def finish(self) -> None:
        if self.next:
            raise Mismatch

    def number(self) -> int | None:
        """Takes a number such as `2` or `2nd`."""
        found = self.next and re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)?", self.next.key)
        if not found:
            return None
        self.at += 1
        return int(found[1])

    def face(self) -> int:
        self.expect(*_FACES)
        return int(self.words[self.at - 1].key)

    def die(self) -> int | None:
        """Takes a die such as `roll 4`, or a bare `4`."""
        announced = self.take("roll", "rolls", "rolled", "rolling", "die", "dr")
        if announced:
            self.take("a", "of")
        return self.face() if announced or (self.next and self.next.key in _FACES) else None

    def names(self, kind: Names[T]) -> list[T]:
        """Takes the longest name of that kind, and returns all that bear it. No name runs over a comma."""
        run = self.words[self.at : self.at + 1]
        for word in self.words[self.at + 1 : self.at + _LONGEST_NAME]:
            if word.after_comma or word.key in "#?" or (word.key[0].isdigit() and run[-1].key[-1].isdigit()):
                break
            run.append(word)
        while run and run[0].key not in "#?":
            if found := kind.matches(" ".join(word.text for word in run)):
                self.at += len(run)
                return [kind.exact[name] for name in found]
            run.pop()
        return []

    def name(self, kind: Names[T]) -> T | None:
        start = self.at
        found = self.names(kind)
        if len(found) == 1:
            return found[0]
        self.at = start
        return None

    def needed(self, kind: Names[T]) -> T:
        found = self.name(kind)
        if found is None:
            raise Mismatch
        return found

    def name_after(self, kind: Names[T], *phrases: str) -> T | None:
        """Takes a name, with one of the phrases before it or without."""
        start = self.at
        self.take(*phrases)
        found = self.name(kind)
        if found is None:
            self.at = start
        return found

    def path(self, kind: Names[T]) -> list[T]:
        """Takes spaces for as long as they come, with `to` or `then` between them or without."""
        found = []
        while (space := self.name_after(kind, "to", "then to", "then", "into", "on to")) is not None:
            found.append(space)
        return found
