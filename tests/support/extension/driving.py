"""Running the extension in a Java of its own, under one of the drivers in `java/`."""

import shutil
import socket
import subprocess
import time
from html import unescape
from pathlib import Path

from service.extension.build import JAVAC
from service.extension.installing import games_folder

JAVA = Path(__file__).with_name("java")


def compile_driver(kind, into, *options):
    sources = [*sorted(JAVA.glob("*.java")), *sorted((JAVA / kind).rglob("*.java"))]
    subprocess.run([*JAVAC, "-J-XX:TieredStopAtLevel=1", "-proc:none", *options, "-d", into, *sources], check=True)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(condition, seconds=30):
    due = time.monotonic() + seconds
    while not (found := condition()) and time.monotonic() < due:
        time.sleep(0.05)
    return found


class Vassal:
    def __init__(self, command, **popen):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(list(map(str, command)), **pipes, encoding="utf-8", **popen)
        self.bookmarks = games_folder()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def __call__(self, *words):
        """The lines of the driver's answer."""
        print(*words, sep="\t", file=self.process.stdin, flush=True)
        lines = []
        while (line := self.process.stdout.readline()) != ".\n":
            assert line, "Java has ended:\n" + "".join(lines)
            lines.append(line)
        assert "failed\n" not in lines, "".join(lines)
        return [line[2:-1] for line in lines if line.startswith("> ")]

    def said(self):
        """The referee's new lines in the chat, once it has finished."""
        self("wait")
        return [line.partition("Referee: ")[2].strip() for line in self("chat") if "Referee: " in line]

    def forget(self):
        """Closes the game, and leaves no bookmark of it or of any other."""
        self("close")
        self.said()
        shutil.rmtree(self.bookmarks, ignore_errors=True)

    def menu(self, item):
        assert self("menu", item) == ["true"]
        return self.said()

    def chores(self):
        """The lines of the open list of chores, with each button's label in brackets at the end of its line."""
        self("wait")
        lines = []
        for part in map(unescape, self("chores")[1:-1]):
            if part.startswith("["):
                lines[-1] += f" {part}"
            elif part[1:]:  # and not a line's sign
                lines.append(part)
        return lines

    def due(self):
        """Those lines of the list that have a button."""
        return [line for line in self.chores() if line.endswith("]")]

    def do(self, words):
        """Presses the button of the chore that has these words."""
        self("wait")
        self("chore", words)
        return self.said()

    def marked(self, kind):
        """The label of each such mark, by its space."""
        self("wait")
        marks = (line.split("\t") for line in self("marks"))
        return {space: label for one, space, label in marks if one == kind}
