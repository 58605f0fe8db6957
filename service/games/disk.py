"""Reading a file that the user has named, and sorting names as he would."""

import re
from collections.abc import Iterable

import click

from engine.model.errors import InputError, TooLargeError

MAX_FILE_MB = 256  # a module's limit; each reader has its own for what it reads


def read(path: str, most: int | None = None) -> bytes:
    """Reads a file, or for `-` the standard input. `most` is for a look at how it begins."""
    limit = MAX_FILE_MB << 20
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(most or limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or 'not a file name'}.") from None
    if len(data) > limit:
        raise TooLargeError(f"{path} is larger than {MAX_FILE_MB} MB.")
    return data


def number_key(name: str) -> list[str | int]:
    return [int(part) if index % 2 else part.casefold() for index, part in enumerate(re.split(r"(\d{1,18})", name))]


def by_number(names: Iterable[str]) -> list[str]:
    """Sorts names as a person would, so that turn2 comes before turn10."""
    return sorted(names, key=number_key)
