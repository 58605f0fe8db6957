"""Play that was not judged never gets a clean verdict, and VASSAL's own housekeeping is not play."""

import random
import zipfile

import pytest

from engine.model.errors import InputError
from tests.support.reference import unpacked
from tests.support.vassal import samples
from tests.support.vassal.scenes import audited, codes, drag, played, table_of

ATTACK = samples.ORDERS[:6]


def spoilt(data, rng):
    at = rng.randrange(len(data))
    flipped = data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]
    return rng.choice([data[:at], data[:at].ljust(len(data), b"\0"), flipped])


@pytest.mark.slow
@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_a_log_with_a_fault_is_never_legal_however_it_is_damaged(method):
    data, rng, verdicts = played(samples.ORDERS[:6]), random.Random(method), set()
    drag(data, "GE5", "metz", "vienna")
    data = data.file(method=method)
    assert audited(data)["verdict"] == "illegal"
    for _ in range(150):
        try:
            verdicts.add(audited(spoilt(data, rng))["verdict"])
        except InputError:
            verdicts.add("unreadable")
    assert "legal" not in verdicts and {"unverified", "unreadable"} <= verdicts


def test_an_army_restored_between_two_logs_is_unverified():
    table = played(ATTACK)
    first = table.file()
    drag(table, "FR5", "eliminated", "paris")
    table.begin_log()
    table.die("ap", 1)
    reply = audited(first, table)
    assert (reply["verdict"], codes(reply["unjudged"])) == ("unverified", ["logs-do-not-join"])


def test_two_saves_several_actions_apart_are_unverified():
    table = played([*ATTACK, {"do": "play", "card": "AP9", "as": "sr"}, {"do": "end"}])
    table.begin_log()
    reply = audited(table_of(), table)
    assert (reply["verdict"], codes(reply["unjudged"])) == ("unverified", ["not-judged"])


def real(*names):
    return audited(*((unpacked("mismatches") / name).read_bytes() for name in names))


def test_an_undo_passes_over_a_flare():
    reply = real("3-undo-after-flare.vlog")
    assert reply["verdict"] == "legal"
    assert [order.get("card") for order in reply["orders"] if order["do"] == "play"].count("CP7") == 1


def test_a_refreshed_save_is_the_same_game():
    reply = real("4-before.vsav", "4-refreshed.vsav")
    assert (reply["verdict"], reply["actions"]) == ("legal", [])


def test_a_refresh_inside_a_log_is_no_play():
    reply = real("4-refresh.vlog")
    assert reply["verdict"] == "legal" and "neutral-unit" not in codes(reply["warnings"])
