"""The VASSAL modules that the page offers to put the referee into."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from engine.model.errors import InputError
from importers.json.fields import Json
from service.extension import installing
from service.wording.words import printable


def is_module(path: str) -> bool:
    return path.lower().endswith(".vmod")


class Modules:
    """These modules were dropped on the program, VASSAL lists them, or the player has found them."""

    def __init__(self, dropped: Sequence[str]) -> None:
        """Raises `InputError` if one is not a module of this game."""
        self._dropped = [installing.module_at(Path(path)).path for path in dropped]

    def offer(self) -> Json:
        modules = [module._asdict() | {"path": str(module.path)} for module in self._found()]
        return {"modules": modules, "program": printable(sys.executable) if getattr(sys, "frozen", False) else None}

    def look_in(self, named: str) -> Json:
        """Offers the module at this path, or those in this folder. Returns the folder, and those that it leads to."""
        text = named.strip().strip('"')  # Windows puts quotes round a path that is copied
        path = Path(os.path.abspath(os.path.expanduser(text or "~")))
        if not os.path.isdir(path):
            if not is_module(text) or not os.path.isfile(path):
                raise InputError(f"There is no folder or .vmod file at {printable(path)}.")
            self._dropped.append(installing.module_at(path).path)
            return {"folder": str(path.parent), "folders": [], "found": 1}
        try:
            entries = sorted(
                (one for one in path.iterdir() if not one.name.startswith(".")), key=lambda one: one.name.lower()
            )
        except OSError as error:
            raise InputError(f"Cannot read {printable(path)}: {error.strerror}.") from None
        found = _modules_among(one for one in entries if is_module(one.name) and os.path.isfile(one))
        self._dropped += [module.path for module in found if module.path not in self._dropped]
        folders = [{"name": "Up one folder", "path": str(path.parent)}] * (path.parent != path)
        folders += ({"name": one.name, "path": str(one)} for one in entries if os.path.isdir(one))
        return {"folder": str(path), "folders": folders, "found": len(found)}

    def path_of(self, named: object) -> Path:
        for module in self._found():
            if str(module.path) == named:
                return module.path
        raise InputError("That module has moved, or VASSAL no longer lists it. Load this page again.")

    def _found(self) -> list[installing.Module]:
        modules = _modules_among(self._dropped) + installing.known_modules()
        return list({module.path: module for module in modules}.values())


def _modules_among(paths: Iterable[Path]) -> list[installing.Module]:
    modules = []
    for path in paths:
        with suppress(InputError):  # it is of another game, or has gone
            modules.append(installing.module_at(path))
    return modules
