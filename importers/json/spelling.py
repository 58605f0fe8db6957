"""Looking a name up however it was typed, and suggesting what an unknown one may have meant."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from engine.model.errors import InputError
from importers.json.limits import MAX_NAME
from importers.json.text import quoted

T = TypeVar("T")

_UNDECOMPOSED = str.maketrans("łøđı", "lodi")
_LOST = "\ufffd"  # stands for a letter that was saved in a Windows code page
_MOST_LOST = 3
_SHORT_LIST = 12  # so few names are all given in a message


def fold(text: str) -> str:
    """Keeps only the letters and digits, without case or accents: `Château-Thierry` is `chateauthierry`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold().translate(_UNDECOMPOSED))))


def either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def kind_of(value: object) -> str:
    """Says what a JSON value is, for a message that must not repeat it."""
    if isinstance(value, str):
        return quoted(value)
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return "a list" if isinstance(value, list) else "an object" if isinstance(value, dict) else "a number"


class Names(Generic[T]):
    """One kind of thing by its name. `exact` is the fast way in; other spellings are indexed on first need."""

    def __init__(
        self,
        noun: str,
        exact: Mapping[str, T],
        spellings: Callable[[T], Iterable[str]] = lambda thing: (),
        title: str | None = None,
    ) -> None:
        self.noun = noun  # with its article
        self.exact = dict(exact)
        self.title = title  # under which the API description lists these names once
        self._spellings = spellings

    @cached_property
    def _folded(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name, thing in self.exact.items():
            for key in dict.fromkeys(map(fold, (name, *self._spellings(thing)))):
                index.setdefault(key, []).append(name)
        return index

    def matches(self, text: str) -> list[str]:
        """Returns the exact names that this text could be."""
        if len(text) > MAX_NAME:
            return []
        folded = fold(text)
        if folded in self._folded or not 0 < text.count(_LOST) <= min(_MOST_LOST, len(folded)):
            return self._folded.get(folded, [])
        pattern = re.compile("[a-z]?".join(map(fold, text.split(_LOST))))
        keys = filter(pattern.fullmatch, self._folded)
        return list(dict.fromkeys(name for key in keys for name in self._folded[key]))

    def find(self, text: object) -> T:
        if not isinstance(text, str):
            raise InputError(f"This must be the name of {self.noun}, not {kind_of(text)}.")
        if text in self.exact:
            return self.exact[text]
        names = self.matches(text)
        if len(names) == 1:
            return self.exact[names[0]]
        if names:
            raise InputError(f"{quoted(text)} could be {either(names)}; say which.")
        raise InputError(f"{quoted(text)} is not {self.noun}.{self.hint(text)}")

    def hint(self, text: str) -> str:
        from difflib import get_close_matches

        keys = get_close_matches(fold(text[:MAX_NAME]), self._folded, n=6)
        if nearest := list(dict.fromkeys(name for key in keys for name in self._folded[key]))[:3]:
            return f" Did you mean {either(nearest)}?"
        return f" Use {either(self.exact)}." if 0 < len(self.exact) <= _SHORT_LIST else ""


def words(noun: str, *names: str, title: str | None = None) -> Names[str]:
    return Names(noun, {name: name for name in names}, title=title)
