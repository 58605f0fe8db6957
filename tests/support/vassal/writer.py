"""Writes VASSAL files from the format's description, with no code in common with the reader."""

import io
import lzma
import struct
import zipfile
import zlib
from functools import lru_cache

ESCAPE = "\x1b"


def join(items, delimiter):
    def written(item):
        text = str(item)
        quoted = text.startswith("\\") or (len(text) > 1 and text[0] == text[-1] == "'")
        text = text.replace(delimiter, "\\" + delimiter)
        return f"'{text}'" if quoted else text

    return delimiter.join(map(written, items))


def chain(traits):
    return traits[0] if len(traits) == 1 else join([traits[0], chain(traits[1:])], "\t")


def flat_chain(traits):
    """As the VASSAL after 3.8.0 writes a piece's traits."""
    return join(traits, "\t")


class Piece:
    def __init__(self, key, name, at, marks=None, variables=None, layer=None, chained=chain):
        """`at` is (map, x, y), and `layer` is (images, level)."""
        self.chained = chained
        self.key, self.name, self.at = str(key), name, at
        self.marks, self.variables, self.layer = marks or {}, variables or {}, layer

    def traits(self):
        held = chain(["mark;Layer", "piece;;;;decoy"])  # a whole piece inside a trait, tabs and all
        traits = [(join(["placemark", "Place", held], ";"), "")]
        traits += [(f"PROP;{key};true,1,2,true", str(value)) for key, value in self.variables.items()]
        if self.layer:
            traits.append((join(["emb2", *[""] * 15, self.layer[0], ""], ";"), str(self.layer[1])))
        if self.marks:
            traits.append(("mark;" + join(self.marks, ","), join(self.marks.values(), ",")))
        return [*traits, (join(["piece", "", "", "", self.name], ";"), join([*self.at, 1, 0], ";"))]

    def state(self):
        return self.chained([state for _, state in self.traits()])

    def add(self):
        marks, variables = tuple(self.marks.items()), tuple(self.variables.items())
        described = _described(self.name, self.at, marks, variables, self.layer, self.chained)
        return "+/" + join([self.key], "/") + "/" + described

    def move(self, password):
        return "M/" + join([self.key, *self.at, "null", "null", 0, 0, "null", password], "/")

    def change(self, old_state):
        return "D/" + join([self.key, self.state(), old_state], "/")

    def remove(self):
        return f"-/{self.key}"


@lru_cache(maxsize=10_000)  # most pieces are the same on every table
def _described(name, at, marks, variables, layer, chained):
    piece = Piece("", name, at, dict(marks), dict(variables), layer, chained)
    return join([chained([kind for kind, _ in piece.traits()]), piece.state()], "/")


def deck(key, name, at, cards=()):
    kind = join(["deck", *[""] * 12, name], ";")
    return "+/" + join([key, kind, join([*at, "false", ",".join(cards)], ";")], "/")


def stack(key, at, pieces):
    return "+/" + join([key, "stack", join([*at, *pieces, "@@5"], ";")], "/")


def turn_counter(turn):
    return f"TURNTurnTracker0\t0|{turn};0;true;20"


def game_text(saved, steps=()):
    logged = [join([f"LOG\t{command}" for command in step or ["null"]], ESCAPE) for step in steps]
    return join(["begin_save", "", join(["", *saved], ESCAPE), "end_save", *logged], ESCAPE)


def obfuscated(text, form="hex", key=0x5A):
    plain = text.encode()
    masked = plain.translate(bytes(byte ^ key for byte in range(256)))
    if form == "plain":
        return plain
    if form == "xz":
        return lzma.compress(plain, preset=1)
    digits = (bytes([key]) + masked).hex().encode()
    return b"!VCSK" + (digits.upper() if form == "HEX" else digits)


def xz_bomb(megabytes):
    """A sound XZ stream of long commands. One block of a megabyte is packed, and then repeated."""

    def number(value):
        return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)

    def checksum(data):
        return struct.pack("<I", zlib.crc32(data))

    one = lzma.compress((b"begin_save\x1b" + b"a" * 9_988 + b"\x1b") * 100, preset=0)
    index_at = len(one) - 12 - 4 * (struct.unpack("<I", one[-8:-4])[0] + 1)
    sizes = one[index_at + 2 : -16].rstrip(b"\0")
    index = b"\0" + number(megabytes) + sizes * megabytes
    index += bytes(-len(index) % 4)
    footer = struct.pack("<I", len(index) // 4) + one[-4:-2]
    return one[:12] + one[12:index_at] * megabytes + index + checksum(index) + checksum(footer) + footer + b"YZ"


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def metadata(name="Paths of Glory", version="10.8"):
    return f'<data version="1"><version>{version}</version><name lang="es">Otro</name><name>{name}</name></data>'


def game_file(text, form="hex", method=zipfile.ZIP_DEFLATED, **module):
    return zipped({"savedGame": obfuscated(text, form), "moduledata": metadata(**module)}, method)


def plain_file(text):
    """Of a game's text as bytes, neither obfuscated nor compressed: the quickest to write and to read."""
    return zipped({"savedGame": text, "moduledata": metadata()}, zipfile.ZIP_STORED)
