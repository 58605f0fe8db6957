"""Short cuts for tests that set up a board, play on it and read the file."""

import random

from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from importers.json import load_orders, load_position
from importers.json.report import dump_report
from importers.vassal.checking import audit_files
from tests.support.vassal.games import stepped
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Habits, Players
from tests.support.vassal.samples import POSITION

TIDY = Habits()


def table_of(cards=True, board="Deluxe Historical Map", **changes):
    """The samples' board, with some fields replaced."""
    return FakeModule(load_position(POSITION | changes), board, cards)


def played(orders, habits=TIDY, **changes):
    """The table after these orders, of which only the last may be illegal."""
    position = load_position(POSITION | changes)
    steps = stepped(position, load_orders(orders))
    assert len(steps) == len(orders), steps[-1][1]
    table = FakeModule(position, cards=habits.cards)
    Players(table, random.Random(0), habits).play(steps)
    return table


def drag(table, unit, origin, *stops):
    key = table.find(UNITS[unit], SPACES.get(origin, origin))
    for stop in stops:
        with table.step():
            table.put(key, SPACES.get(stop, stop))
    return key


def audited(*files, **options):
    return dump_report(audit_files([file if isinstance(file, bytes) else file.file() for file in files], **options))


def codes(remarks):
    """Of a reply's remarks or an import's warnings, less the one that every file gets."""
    found = (remark["code"] if isinstance(remark, dict) else remark.code for remark in remarks)
    return [code for code in found if code != "assumed-options"]


def alike(value):
    """With lists in order and empty entries left out."""
    if isinstance(value, dict):
        return {key: alike(item) for key, item in value.items() if alike(item)}
    return sorted(value) if isinstance(value, list) else value
