"""Small games that are played by mail, and two ways to have them judged."""

import io
import json
import zipfile
from functools import cache

from click.testing import CliRunner

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from importers.json import read_position
from service.cli import main
from tests.service.page.games import SECOND_TURN
from tests.support.calling import strict_app
from tests.support.vassal.module import FakeModule
from tests.support.vassal.scenes import drag
from tests.support.vassal.writer import zipped

NAMES = ["d.vlog", "b.vlog", "c.vlog", "a.vlog"]
CHAT = "see you on Sunday"
MOVES = (
    (CP, 1, "CP3", "GE1", "aachen", "essen"),
    (AP, 1, "AP4", "(FR6)", "paris", "avignon"),  # which is too far
    (CP, 2, "CP4", "GE1", "essen", "kassel"),
    (AP, 2, "AP3", "(FR6)", "avignon", "lyon"),
)


def new_table():
    hands = {"cp": {"hand": ["CP3", "CP4", "CP5"]}, "ap": {"hand": ["AP3", "AP4", "AP5"]}}
    return FakeModule(read_position(SECOND_TURN | {"cards": hands})[0])


def play(table, side, number, card, unit, origin, end):
    with table.step():
        table.card(CARDS[card], "Discard")
        table.chart(side, number, "ops")
        table.activate(SPACES[origin], "move")
        table.say(f"<player> - {CHAT}")
    if end:
        drag(table, unit, origin, end)
        with table.step():
            table.clear("activation")


def dated(data, date):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(parts | {"savedata": f"<data><dateSaved>{date}</dateSaved></data>".encode()})


@cache
def logs_of(moves, first_date=1):
    """Plays each move in a log of its own."""
    table, files = new_table(), []
    for date, move in enumerate(moves, first_date):
        play(table, *move)
        files.append(dated(table.file(), date))
        table.begin_log()
    return files


def mails():
    """Returns four logs by their names, in order of play."""
    return dict(zip(NAMES, logs_of(MOVES), strict=True))


def resent(end):
    """Returns the second log as it is sent again later, with FR6 going to `end`, or not yet moved."""
    return logs_of((MOVES[0], (*MOVES[1][:-1], end)), 50)[1]


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def reply_of(*arguments, status=1):
    """With no `status`, any verdict will do."""
    result = CliRunner().invoke(main, ["check", *map(str, arguments), "--json"])
    assert result.exit_code == status or (status is None and result.exit_code != 2), result.output
    return json.loads(result.stdout)


def post_game(kept=None, files=(), **fields):
    form = fields | {"file": [(io.BytesIO(data), name) for name, data in dict(files).items()]}
    form |= {"kept": kept} if kept else {}
    return strict_app().test_client().post("/v1/game", data=form, content_type="multipart/form-data")


def hosted(kept=None, files=(), **fields):
    """Asks as the page does, until the work is done."""
    reply = post_game(kept, files, **fields).json
    while reply["progress"]:
        reply = post_game(reply["kept"], files if reply["progress"]["doing"] == "Reading" else ()).json
    return reply
