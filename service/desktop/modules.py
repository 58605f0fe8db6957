"""The VASSAL modules that the page offers to put the referee into."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.model.errors import InputError
from importers.json.fields import Json
from service.extension import installing
from service.wording.words import printable


def is_module(path: str) -> bool:
    return path.lower().endswith(".vmod")


class Modules:
    """These modules were dropped on the program, or VASSAL lists them. The page can name no other."""

    def __init__(self, dropped: Sequence[str]) -> None:
        """Raises `InputError` if one is not a module of this game."""
        self._dropped = [installing.module_at(Path(path)).path for path in dropped]

    def offer(self) -> Json:
        modules = [module._asdict() | {"path": str(module.path)} for module in self._found()]
        return {"modules": modules, "program": printable(sys.executable) if getattr(sys, "frozen", False) else None}

    def path_of(self, named: object) -> Path:
        for module in self._found():
            if str(module.path) == named:
                return module.path
        raise InputError("That module has moved, or VASSAL no longer lists it. Load this page again.")

    def _found(self) -> list[installing.Module]:
        dropped = []
        for path in self._dropped:
            with suppress(InputError):  # it has gone since
                dropped.append(installing.module_at(path))
        return list({module.path: module for module in dropped + installing.known_modules()}.values())
