"""A file that is read once gives, under any settings, what reading it again would, and holds no secret."""

import pytest

from engine.facts.scenarios import Option
from engine.facts.sides import AP
from engine.model.position import Phase
from importers.json import dump_position
from importers.json.codec import Codec
from importers.vassal import imported
from importers.vassal.checking import read_for_audit
from importers.vassal.module.scene import read_log
from importers.vassal.module.settings import Settings
from importers.vassal.recorded import Recorded, record
from tests.service.page import games
from tests.support.reference import unpacked

SETTINGS = [
    Settings(),
    Settings(scenario="campaign", options=frozenset()),
    Settings(scenario="limited_war"),
    Settings(options=frozenset({Option.OPTIONAL_CARDS}), phase=Phase.REPLACEMENT, active=AP),
]
CODEC = Codec(Recorded, "test")


def comparable(file):
    recording = vars(file.recording) | {"position": dump_position(file.recording.position)}
    return recording, file.recording.table.decks.binding, dump_position(file.last), file.warnings


def assert_as_read_again(data):
    recorded = CODEC.read(CODEC.write(record(data)[0]))
    for settings in SETTINGS:
        assert comparable(recorded.under(settings)) == comparable(read_for_audit(data, settings))
    if not recorded.length:
        kept, read = recorded.board(SETTINGS[-1]), imported(read_log(data), SETTINGS[-1])
        assert (dump_position(kept.position), kept.warnings) == (dump_position(read.position), read.warnings)


@pytest.mark.parametrize("make", [games.save, games.log, games.cut_log])
def test_our_own_files(make):
    assert_as_read_again(make())


@pytest.mark.slow
@pytest.mark.parametrize("number", ["001", "160"])
def test_real_logs(number):
    (log,) = unpacked("game-a", f"game-a/{number}").glob(f"game-a/{number}*.vlog")
    assert_as_read_again(log.read_bytes())


def test_other_hands_give_the_same_cards():
    def cards(*hand):
        scene = record(games.save(cards={"cp": {"hand": list(hand)}}))[0].start
        return [thing for thing in scene.things.values() if hasattr(thing, "pile")]

    assert cards("CP3", "CP5") == cards("CP9", "CP12") != cards("CP3")
