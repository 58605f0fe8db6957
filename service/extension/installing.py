"""Puts the extension beside a VASSAL module, and takes it away. The module itself is only read."""

import io
import os
import re
import sys
import zipfile
import zlib
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import javaproperties

from engine.model.errors import InputError
from importers.vassal.format import limits, xml
from importers.vassal.format.sequences import as_text, split
from importers.vassal.module.names import printable
from importers.vassal.module.places import MAP, OPEN_DECKS, OPEN_MAPS
from service.games import keeping

CLASSES = Path(__file__).with_name("referee.jar")
FILE_NAME = "pog-referee.vmdx"
PORT = 8000

_GAME = "Paths of Glory"
_MAIN_CLASS = "pogreferee.Referee"
_OLDEST_VASSAL = "3.6.0"
_NOT_A_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class Module(NamedTuple):
    path: Path
    version: str
    installed: bool  # the extension is beside it, and not switched off
    current: bool  # and it is this release's, and starts this program


def module_at(path: Path) -> Module:
    """Raises `InputError` unless the file is a Paths of Glory module."""
    path = path.absolute()
    number, ours = _version_of(path), _read(extension_of(path))
    port = ours and re.search(rb' port="(\d{1,5})"', ours["buildFile.xml"])
    current = bool(port and ours == _entries(number, int(port[1])))
    return Module(path, number, ours is not None, current)


def known_modules() -> list[Module]:
    """Returns the Paths of Glory modules that VASSAL's Module Manager lists, less any that have gone."""
    try:
        with (vassal_folder() / "prefs" / "V_Global").open("rb") as file:
            preferences = javaproperties.load(file)
    except (OSError, ValueError):
        return []
    lists = (preferences.get(key, "").encode(errors="replace") for key in ("Modules", "RecentModules"))
    entries = (entry for listed in lists for entry in split(listed, b",", limits.ZIP_ENTRIES) if entry)
    modules = []
    for path in dict.fromkeys(as_text(split(entry, b";", 1)[0]) for entry in entries):  # its saves' folders follow
        with suppress(InputError):
            modules.append(module_at(Path(path)))
    return modules


def install(module: Path, port: int = PORT) -> Path:
    """Installs the extension, and returns its file. One from an earlier install is replaced."""
    entries, target = _entries(_version_of(module), port), extension_of(module)
    if target.exists() and _read(target) is None:
        raise InputError(f"{target} is not the referee's own file. Move it away, and try again.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    unfinished = target.with_name(f".{FILE_NAME}.{os.getpid()}")
    try:
        target.parent.mkdir(exist_ok=True)
        unfinished.write_bytes(packed.getvalue())
        unfinished.replace(target)
        if _read(_switched_off(target)):
            _switched_off(target).unlink()
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise _cannot("write", target, error) from None
    return target


def remove(module: Path) -> bool:
    """Removes the extension, and says whether there was one. The module need not be there any more."""
    target = extension_of(module)
    ours = [path for path in (_switched_off(target), target) if _read(path)]
    for path in ours:
        try:
            path.unlink()
        except OSError as error:
            raise _cannot("remove", path, error) from None
    for folder in (_switched_off(target).parent, target.parent) if ours else ():
        with suppress(OSError):
            folder.rmdir()  # only if it is empty
    return bool(ours)


def extension_of(module: Path) -> Path:
    """Returns the path at which VASSAL looks for the module's extension."""
    return module.absolute().parent / f"{module.stem}_ext" / FILE_NAME


def vassal_folder() -> Path:
    """Returns the folder in which VASSAL keeps its preferences."""
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA", ""), "VASSAL")
    return Path.home() / ("Library/Application Support/VASSAL" if sys.platform == "darwin" else ".VASSAL")


def games_folder() -> Path:
    """Returns the folder in which the extension keeps each game's settings and bookmark."""
    return keeping.folder().absolute().with_name("vassal")


def serve_command() -> list[str]:
    """Returns the command that starts this very program, whatever is on the PATH when VASSAL runs."""
    if getattr(sys, "frozen", False):
        return [sys.executable, "serve"]
    return [sys.executable, "-P", "-c", "import _pog_referee; _pog_referee.main()", "serve"]


def _switched_off(extension: Path) -> Path:
    return extension.parent / "inactive" / extension.name


def _cannot(verb: str, path: Path, error: OSError) -> InputError:
    advice = "Close VASSAL, check that you may write in that folder, and try again."
    return InputError(f"Cannot {verb} {path}: {error.strerror}. {advice}")


def _version_of(module: Path) -> str:
    try:
        with zipfile.ZipFile(module) as archive:
            names = set(archive.namelist())
            if "moduledata" not in names or "extensiondata" in names or not names & {"buildFile.xml", "buildFile"}:
                raise zipfile.BadZipFile
            with archive.open("moduledata") as entry:
                facts = xml.parse(entry.read(limits.METADATA_BYTES), "moduledata")
    except OSError as error:
        raise InputError(f"Cannot read {module}: {error.strerror}.") from None
    except _NOT_A_ZIP:
        raise InputError(f"{module} is not a VASSAL module. Give the game's .vmod file.") from None
    name = next((one.text for one in facts.iterfind("name") if not one.get("lang")), None)
    if name != _GAME:
        raise InputError(f"{module} is the module of {printable(name or 'another game')}, not of {_GAME}.")
    return printable((facts.findtext("version") or "0").strip())


def _read(extension: Path) -> dict[str, bytes] | None:
    """Returns the files in an extension, or None if it is missing or is not the referee's."""
    try:
        with zipfile.ZipFile(extension) as archive:
            if {f"{_MAIN_CLASS.replace('.', '/')}.class", "buildFile.xml"} <= set(archive.namelist()):
                return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, *_NOT_A_ZIP):
        pass
    return None


def _entries(module_version: str, port: int) -> dict[str, bytes]:
    release = version("pog-referee")
    root = Element(
        "VASSAL.build.module.ModuleExtension",
        anyModule="false",
        module=_GAME,
        moduleVersion=module_version,
        vassalVersion=_OLDEST_VASSAL,
        version=release,
        extensionId="ref",
        nextPieceSlotId="0",
    )
    referee = SubElement(root, _MAIN_CLASS, port=str(port), map=MAP, folder=str(games_folder()))
    for tag, values in (("command", serve_command()), ("openMap", OPEN_MAPS), ("openDeck", OPEN_DECKS)):
        for value in values:
            SubElement(referee, tag, value=value)
    about = "The referee: flags a slip as it is made. It stays out of saves and logs."
    documents = {
        "buildFile.xml": root,
        "extensiondata": _data(version=release, VassalVersion=_OLDEST_VASSAL, description=about, universal="false"),
        "moduledata": _data(version=module_version, VassalVersion=_OLDEST_VASSAL, name=_GAME),
    }
    with zipfile.ZipFile(CLASSES) as jar:
        classes = {name: jar.read(name) for name in jar.namelist()}
    return {name: tostring(one, "UTF-8", xml_declaration=True) for name, one in documents.items()} | classes


def _data(**facts: str) -> Element:
    root = Element("data", version="1")
    for tag, text in facts.items():
        SubElement(root, tag).text = text
    return root
