"""Wildcards in file names, where the shell leaves them."""

import glob
import os

from service.games.disk import by_number


def expanded(argument: str) -> list[str]:
    """Expands what a Windows shell does not: `~`, variables, `*` and `?`. Brackets are only ever part of a name."""
    if os.path.lexists(argument):
        return [argument]
    if argument.endswith('"') and os.path.isdir(argument[:-1]):  # how Windows hands on `"my game\"`
        return [argument[:-1]]
    name = os.path.expandvars(os.path.expanduser(argument))
    return by_number(glob.glob(name.replace("[", "[[]"), recursive=True)) or [name]
