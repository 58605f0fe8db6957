"""The installed extension in a fake VASSAL, which is played from VASSAL files."""

import zipfile
from html import unescape

from importers.vassal.live.looks import places_on
from importers.vassal.module.places import built_in
from tests.support.extension.driving import Vassal
from tests.support.extension.frames import frames_of, has_a_back
from tests.support.vassal import writer


def module_in(folder, name="Paths_of_Glory.vmod", **facts):
    with zipfile.ZipFile(folder / name, "w") as module:
        module.writestr("buildFile.xml", "<VASSAL.build.GameModule/>")
        module.writestr("moduledata", writer.metadata(**facts))
    return folder / name


def _word(text):
    return text.replace("\t", "\u2192").replace("\n", " ")


def _encoded(frame):
    """Nested as VASSAL nests a gesture's commands. The last in a sequence is often one that holds a password."""
    first, *rest = frame.commands or [""]
    return _word(writer.join([first, writer.join(rest, writer.ESCAPE)], writer.ESCAPE))


def _sendings(start):
    """Where the module's commands send a unit. The referee reads either side's box alike, so one of each will do."""
    board = next((one.split("\t")[1] for one in start.commands if one.startswith("MapBoardPicker")), None)
    if board not in built_in().boards:
        return []
    dead, reserve = (places_on(board).middle_of(f"CP {box}") for box in ("Eliminated", "Reserve Box"))
    return ["Elim", "Map", *dead, "ctrl R", "Map", *reserve, "Perm", "Permanently Eliminated", 0, 0]


class FakeVassal(Vassal):
    def __init__(self, classes, extension, hears_gestures=True, **popen):
        quick = ["-Djava.awt.headless=true", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
        super().__init__(["java", *quick, "-cp", classes, "FakeDriver", extension, *["deaf"][hears_gestures:]], **popen)
        self("quiet", 1)
        self.ahead = []

    def said(self):
        return list(map(unescape, super().said()))

    def lay(self, pieces, face_down=()):
        words = []
        for key, piece in pieces.items():
            fields = [key]
            if piece:
                pairs, at = piece
                back = [("obs;;;back.png", "sample-password;" if key in face_down else "null;")] * has_a_back(pairs)
                fields += [*(at[:3] if at else ("", 0, 0)), (at and at.deck) or ""]
                fields += [part for pair in [("report;unread", "sample-password"), *back, *pairs] for part in pair]
            words.append(_word("\u2193".join(map(str, fields))))
        self("lay", *words)

    def load(self, data, replay=False, live=False):
        """Its steps are then to be played: as a log's, with `replay`, as the opponent's, `live`, or as one's own."""
        start, *self.ahead = frames_of(data)
        self("close")
        self.lay(start.pieces)
        self("sends", *_sendings(start))
        self("acts")
        self("open", _encoded(start))
        self.replaying, self.live = replay, live
        if replay:
            self("to replay", *map(_encoded, self.ahead))

    def make(self, steps=None):
        now, self.ahead = self.ahead[:steps], self.ahead[len(self.ahead[:steps]) :]
        for frame in now:
            self.lay(frame.pieces)
            self("step") if self.replaying else self("live" if self.live else "gesture", _encoded(frame))

    def play(self, steps=None):
        """Returns what the referee says after them."""
        self.make(steps)
        return self.said()

    def step_through(self, path):
        self.load(path.read_bytes(), replay=True)
        return self.said() + [line for _ in range(len(self.ahead)) for line in self.play(1)]
