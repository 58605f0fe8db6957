"""Damaged saves and logs. Most damage is done to the game's text, inside a sound zip, so that it reaches the parser."""

import json
import lzma
import re

from engine.model.errors import InputError
from importers.vassal.format.container import Archive
from importers.vassal.format.text import game_text
from service.http.request import Sent
from service.routes import files
from tests.support.vassal.writer import metadata, zipped

_TOKEN = re.compile(rb"[^;,/\t\x1b\\]+")
_ODDITIES = [b"", b"null", b"-1", b"0", b"9" * 30, b"9" * 5000, b"1e9", b"\\", b"\xff", b"\xc2\xb2", b"true", b"LOG\t"]


def seeds(path):
    """The file as it is, its text alone, that text as XZ, and the file as VASSAL 3.8 would write it."""
    data = path.read_bytes()
    text = b"".join(game_text(Archive(data, "a save or log")))
    xz = lzma.compress(text, preset=1)
    return [data, text, xz, zipped({"savedGame": xz, "moduledata": metadata()})]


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


def judge(data):
    """A verdict or an `InputError`, and nothing else."""
    if not data.startswith(b"PK"):
        data = zipped({"savedGame": data, "moduledata": metadata()}, method=0)
    try:
        json.dumps(files.validate.ask(Sent({"hands": "cp,ap"}, [data])))
    except InputError:
        return False
    return True
