import json

import pytest

from engine.model.errors import InputError
from service.http.request import Sent
from service.routes.threats import threats
from tests.support.positions import small, wire
from tests.support.reference import SHARED, needs_shared

HELD = {"sedan": "cp", "cambrai": "cp"}
OPEN_LINE = small({"cambrai": "GE3", "verdun": "FRc"}, control=HELD)
GUARDED = small({"cambrai": "GE3", "sedan": "GEc", "verdun": "FRc"}, control=HELD)


def news(position, **fields):
    reply = wire().post("/v1/threats", position=position, side="cp", **fields)
    return [(one["cut_off"], one["ops"], one["news"], one.get("ops_before")) for one in reply["threats"]], reply


def test_a_threat_is_new_when_its_guard_has_left():
    found, reply = news(OPEN_LINE, since={"position": GUARDED})
    assert found == [({"cambrai": ["GE3"]}, 1, "new", None)]
    assert "- For 1 OPS, the Allies could cut off GE3 in Cambrai (new): FRc: Verdun > Sedan" in reply["warning"]


@pytest.mark.parametrize("units", [{"cambrai": "GE3", "verdun": "FRc"}, {"cambrai": "(GE3)", "chateau-thierry": "FR5"}])
def test_the_same_cut_for_the_same_ops_is_no_news(units):
    found, reply = news(OPEN_LINE, since={"position": small(units, control=HELD)})
    assert (found, reply["warning"]) == ([({"cambrai": ["GE3"]}, 1, None, None)], None)


def test_a_threat_that_costs_less_is_cheaper():
    found, reply = news(OPEN_LINE, since={"position": small({"cambrai": "GE3", "verdun": "FRc BRc"}, control=HELD)})
    assert found == [({"cambrai": ["GE3"]}, 1, "cheaper", 2)]
    assert "(it took 2 OPS before)" in reply["warning"]


def test_the_earlier_board_may_be_a_bookmark_a_game_or_a_file():
    bookmark = wire().post("/v1/follow", position=GUARDED, gestures=[])["bookmark"]
    game = wire().post("/v1/play", position=GUARDED, gestures=[])["game"]
    expected = news(OPEN_LINE, since={"position": GUARDED})[1]["warning"]
    assert [news(OPEN_LINE, since=since)[1]["warning"] for since in ({"bookmark": bookmark}, {"game": game})] == [
        expected
    ] * 2
    assert threats.ask(Sent({}, [json.dumps(OPEN_LINE).encode()], json.dumps(GUARDED).encode()))["warning"] == expected


@pytest.mark.parametrize("since", [{}, {"position": GUARDED, "game": "x"}, {"game": "x"}, {"bookmark": 1}, "x"])
def test_an_earlier_board_that_cannot_be_read_is_refused_by_name(since):
    with pytest.raises(InputError) as refusal:
        threats.ask(Sent({"position": OPEN_LINE, "since": since}))
    assert str(refusal.value.field).startswith("since")


@needs_shared
def test_leaving_uzhgorod_opens_a_cut_of_munkacs():
    save = (SHARED / "vassal/saves/03-turn-5-classic.vsav").read_bytes()
    move = {"do": "move", "units": ["(AH2)"], "from": "uzhgorod", "to": "vienna"}
    reply = threats.ask(Sent({"orders": [move], "free": True, "side": "cp"}, [save], save))
    assert [(one["ops"], one["cut_off"]) for one in reply["threats"] if one["news"]] == [(1, {"munkacs": ["AHc"]})]
    assert "For 1 OPS, the Allies could cut off AHc in Munkacs" in reply["warning"]
