"""Damaged saves and logs. Most damage is done to the game's text, inside a sound zip, so that it reaches the parser."""

import lzma
import random
import re
import zlib
from collections import Counter

from importers.unzipped import HEX_MARK, XZ_MARK
from importers.vassal.format.container import Archive
from importers.vassal.format.text import game_text
from tests.support.calling import call
from tests.support.vassal import games
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Players
from tests.support.vassal.writer import metadata, zipped

FORMS_SENT = Counter()

_WAITING = re.compile(rb"\+/(\d+)/.*\t(?:[AC]P Forces;|Expansion Cards;|Map;3?200;3700;)", re.DOTALL)
_TOKEN = re.compile(rb"[^;,/\t\x1b\\]+")
_ODDITIES = [b"", b"null", b"-1", b"0", b"9" * 30, b"9" * 5000, b"1e9", b"\\", b"\xff", b"\xc2\xb2", b"true", b"LOG\t"]


def seeds(path):
    """The file as it is, its text alone, that text as XZ, and the file as VASSAL 3.8 would write it."""
    data = path.read_bytes()
    text = slimmed(b"".join(game_text(Archive(data, "a save or log"))))
    xz = lzma.compress(text, preset=1)
    return [data, text, xz, zipped({"savedGame": xz, "moduledata": metadata()})]


def played_seeds(are_logs):
    """The text of a log for each kind of order, from a game of random play, or of the boards before those logs."""
    segments = games.self_played(1)
    first_with = {type(order): segment for segment in reversed(segments) for _, order, _ in segment}
    for segment in (one for one in segments if one in first_with.values()):
        table = FakeModule(segment[0][0])
        if are_logs:
            Players(table, random.Random(0)).play(segment)
        yield slimmed(table.text().encode())


def slimmed(text):
    """Leaves out nine in ten of the pieces that wait off the map or in a draw pile, unless a step touches them."""
    touched = set(re.findall(rb"LOG\t[MD-]/(\d+)", text))

    def stays(command):
        waiting = _WAITING.match(command)
        return not waiting or waiting[1] in touched or waiting[1].endswith(b"0")

    return b"\x1b".join(filter(stays, text.split(b"\x1b")))


def mutated(text, rng):
    """Whole commands are dropped, doubled or swapped, and fields take each other's values. A log's steps get most."""
    first = max(0, text.find(b"end_save")) if rng.random() < 0.7 and b"LOG\t" in text else 0
    commands = text[first:].split(b"\x1b")
    for _ in range(rng.choice([1, 1, 2, 4, 10])):
        one, other, chance = rng.randrange(len(commands)), rng.randrange(len(commands)), rng.random()
        if chance < 0.15 and len(commands) > 1:
            del commands[one]
        elif chance < 0.3:
            commands.insert(one, commands[other])
        elif chance < 0.4:
            commands[one], commands[other] = commands[other], commands[one]
        elif tokens := list(_TOKEN.finditer(commands[one])):
            place, donors = rng.randrange(len(tokens)), _TOKEN.findall(commands[other])
            alike = donors[place : place + 1] if chance < 0.8 else []
            start, end = tokens[place].span()
            commands[one] = commands[one][:start] + rng.choice(alike or donors + _ODDITIES) + commands[one][end:]
    return text[:first] + b"\x1b".join(commands)


def stored(data):
    """Returns the form and the bytes of a game's text in a file. The text's checksum chooses, so a fault replays."""
    if data.startswith(XZ_MARK):
        return "XZ, changed after packing", data
    rng = random.Random(zlib.crc32(data))
    form = rng.choice(["XZ"] * 4 + ["XZ, cut short", "hex", "hex, cut short", "plain"])
    if form.startswith("XZ"):
        data = lzma.compress(data, preset=0)
    elif form.startswith("hex"):
        data = HEX_MARK + b"00" + data.hex().encode()
    return form, data[: len(data) - rng.randrange(len(data) // 4)] if form.endswith("short") and data[8:] else data


def judge(data):
    """The route gives a verdict that fits its schema or a refusal, within the service's limits, and nothing else."""
    form = "zip, changed after packing"
    if not data.startswith(b"PK"):
        form, game = stored(data)
        data = zipped({"savedGame": game, "moduledata": metadata()}, method=0)
    FORMS_SENT[form] += 1
    return "verdict" in call("/v1/validate?hands=cp,ap", data, status=(200, 413, 422))
