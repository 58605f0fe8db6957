"""The real VASSAL and the real module, where $POG_VASSAL and $POG_MODULE say that they are."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from service.extension.installing import install
from tests.support.extension.driving import Vassal, compile_driver, free_port
from tests.support.reference import SHARED
from tests.support.vassal.module import regions

needs_vassal = pytest.mark.skipif(
    not (os.environ.get("POG_VASSAL") and os.environ.get("POG_MODULE") and shutil.which("Xvfb")),
    reason="real VASSAL is not here: set $POG_VASSAL to its folder and $POG_MODULE to the .vmod, and install Xvfb",
)

BOARDS = {"classic": "Classic Map", "deluxe": "Deluxe Historical Map"}
PASSWORD = "test-secret-cp"  # of the reference files' Central Powers
_PREFERENCES = {
    "V_Global": "welcomeWizard=false",
    "Paths_20_of_20_Glory": f"RealName=cp-player\nSecretName={PASSWORD}\npromptLogComment=false\n"
    "PromptNewLogAtStart=false\nPromptNewLogAtEnd=false\nPromptNewLogEnd=false",
}
_THRIFTY = ("-Xmx2g", "-Xmn400m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dsun.java2d.pmoffscreen=false")
"""A short run spends more on Java's best compiler than it gains, and a virtual screen is slow to blend pictures."""


class RealVassal(Vassal):
    """Spaces are given by their ids, and pieces by their names, with commas between several."""

    def load(self, path, board=None):
        self.points = board and regions(board)
        self("close")
        self("load", path)
        self("wait")

    def follow_anew(self):
        """Makes the referee begin from this board, as a save that is opened would. That takes ten seconds more."""
        self("follow anew", False)
        self.said()
        shutil.rmtree(self.bookmarks, ignore_errors=True)
        self("follow anew", True)
        self.said()

    def set_up(self, board, side="Solitaire"):
        """Begins a new game of the Historical scenario."""
        self.forget()
        self.load(SHARED / "vassal" / "start" / f"start-historical-{board}.vsav", BOARDS[board])
        self("side", side)
        self("view", *self.points["sedan"], 0.5)
        self.said()

    def click(self, button, *entries):
        """Clicks a button with the pointer, and then the entries of its menu. Each is a pattern."""
        self("point at button", button)
        for entry in entries:
            self("point at entry", entry)
        self("wait")

    def right_click(self, entry, *piece):
        """Takes an entry of the menu of the piece that has these properties, each a name and a value."""
        self("point at piece", "right", *piece)
        self("point at entry", entry)
        self("wait")

    def carry(self, name, space):
        """Drags an army with the pointer, out of its stack if need be."""
        self("drag piece", *self.points[space], "BasicName", name)
        return self.said()

    def steps(self):
        """Clicks Step until the log ends, and gives what the referee says after each click."""
        more = True
        while more:
            more = self("step") == ["true"]
            yield self.said()

    def step_through(self, path):
        self.load(path)
        return self.said() + [line for lines in self.steps() for line in lines]

    def move(self, names, start, end):
        self("move", *self.points[start], *self.points[end], names)
        return self.said()

    def drag(self, start, end):
        """The top of a stack, with the pointer, by the corner that an activation marker leaves free."""
        self("view", *((a + b) // 2 for a, b in zip(self.points[start], self.points[end], strict=True)), 0.5)
        (x, y), (to_x, to_y) = self.points[start], self.points[end]
        self("mouse", x - 22, y + 18, to_x - 22, to_y + 18)
        return self.said()

    def choose(self, name, space, entry):
        assert self("choose", *self.points[space], name, entry) == []
        return self.said()

    def select(self, names, space):
        self("select", *self.points[space], names)
        self("poll")

    def press(self, *order):
        assert self(*order) == ["true"]
        return self.said()

    def undo(self, times=1):
        lines = []
        for _ in range(times):
            self("undo")
            lines += self.said()
        return lines


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def real_vassal(folder, extension=True, port=None):
    """All that it writes goes into the folder, and the player's own module and preferences are left alone."""
    jars = os.pathsep.join(map(str, sorted(Path(os.environ["POG_VASSAL"], "lib").glob("*.jar"))))
    (folder / "prefs").mkdir(parents=True, exist_ok=True)
    for name, text in _PREFERENCES.items():
        (folder / "prefs" / name).write_text(text)
    if not (module := folder / "game.vmod").exists():
        compile_driver("real", folder, "-cp", jars, "-Xlint:-path,-classfile")
        shutil.copyfile(os.environ["POG_MODULE"], module)
    port = port or free_port()
    if extension:
        install(module, port)
    own = [f"-D{name}={folder}" for name in ("VASSAL.conf", "user.home", "java.io.tmpdir")]
    own.append("-Dsun.awt.disableGtkFileDialogs=true")  # GTK's chooser may come up after it has been answered
    command = ["java", *_THRIFTY, *own, "-cp", f"{folder}{os.pathsep}{jars}", "RealDriver", module]
    with _screen() as display, RealVassal(command, env=os.environ | {"DISPLAY": display}, cwd=folder) as vassal:
        vassal.port, vassal.display = port, display
        yield vassal


class Computer(ExitStack):
    """Runs one VASSAL at a time, and keeps it open until one of the other kind is wanted."""

    def __init__(self, folder):
        super().__init__()
        self._folder, self._running = folder, {}

    def vassal(self, extension=True):
        if extension not in self._running:
            self.close()
            with pytest.MonkeyPatch.context() as patch:  # so that a later start finds the bookmarks of this one
                patch.setenv("POG_DATA_DIR", str(self._folder / "data"))
                folder = self._folder / ("with" if extension else "without")
                self._running[extension] = self.enter_context(real_vassal(folder, extension))
            self.callback(self._running.clear)
        return self._running[extension]
