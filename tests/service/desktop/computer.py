"""A player's computer, in a folder: VASSAL's list of modules, and a browser that only prints what it is to open."""

import sys
import zipfile

import javaproperties

from service.extension.installing import vassal_folder

AWKWARD = "Zug 3 [Jürgen] (2)"


def settle_in(home, monkeypatch):
    for variable in ("HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.setenv("BROWSER", "cmd /c echo %s" if sys.platform == "win32" else "echo %s")
    monkeypatch.setenv("POG_PORT", "0")


def module(path, game="Paths of Glory"):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("buildFile.xml", "<module/>")
        archive.writestr("moduledata", f"<data><version>10.8</version><name>{game}</name></data>")
    return path


def listed_by_vassal(path):
    (prefs := vassal_folder() / "prefs").mkdir(parents=True)
    (prefs / "V_Global").write_text(javaproperties.dumps({"Modules": str(path)}))
    return path
