"""File names on the command line: wildcards where the shell leaves them, and the order of numbered files."""

import glob
import os
import re
from collections.abc import Iterable


def by_number(names: Iterable[str]) -> list[str]:
    """Sorted as a person would: turn2 comes before turn10."""

    def key(name: str) -> list[str | int]:
        return [int(part) if index % 2 else part.casefold() for index, part in enumerate(re.split(r"(\d+)", name))]

    return sorted(names, key=key)


def expanded(argument: str) -> list[str]:
    """What a Windows shell leaves undone: `~`, variables, `*` and `?`. Brackets are only ever part of a name."""
    if os.path.lexists(argument):
        return [argument]
    if argument.endswith('"') and os.path.isdir(argument[:-1]):  # how Windows hands on `"my game\"`
        return [argument[:-1]]
    name = os.path.expandvars(os.path.expanduser(argument))
    return by_number(glob.glob(name.replace("[", "[[]"), recursive=True)) or [name]
