import ast
import inspect
import json
import re
import socket
import sys
from pathlib import Path

import pytest

import pog_referee
from pog_referee import Referee, Rejected, Unreachable
from service.demo import SAMPLES
from tests.service.calling import POSITION, RECORD, description, serving

ATTACK = {"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2"]}}
CARDS = [{"id": str(number), "name": f"Card {number}", "ops": 2, "deck": "mobilization"} for number in range(1, 15)]


@pytest.fixture(scope="module")
def referee():
    with serving("--quiet") as (_, url), Referee(url.removeprefix("http://") + "/") as client:
        yield client


def test_every_route_has_a_method():
    source = Path(pog_referee.__file__).read_text()
    routes = {re.sub(r"{.*}", "{}", route) for route in re.findall(r'"(/[\w./{}()]+)"', source)}
    assert routes == {re.sub(r"{.*}", "{}", path) for path in description()["paths"]}


def test_it_needs_only_requests_and_takes_only_keywords():
    tree = ast.parse(Path(pog_referee.__file__).read_text())
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    modules = {(getattr(node, "module", None) or node.names[0].name).split(".")[0] for node in imports}
    assert modules - sys.stdlib_module_names == {"requests"}
    for name, method in inspect.getmembers(Referee, inspect.isfunction):
        assert name.startswith("_") or inspect.getfullargspec(method).args == ["self"]


def test_facts(referee):
    assert referee.health() == {"status": "ok"}
    assert referee.openapi().startswith("openapi: 3.1")
    assert len(referee.map()["cards"]) == 130
    start = referee.scenario(name="Limited War", options=["eight_card_hand", "tournament"], seed=0)
    assert len(start["cards"]["cp"]["hand"]) == 8


@pytest.mark.parametrize("game", [{"position": POSITION}, {"file": SAMPLES / "position.json"}], ids=["json", "file"])
def test_questions(referee, game):
    assert referee.supply(**game)["out_of_supply"] == {"frankfurt": ["FRc"]}
    assert referee.validate(**game)["valid"] is True
    assert referee.check(order=ATTACK, **game)["cost"] == 1
    assert referee.space_legal(space="Liège", units=["GE1"], **game)["activation"]["move"] == 1
    assert referee.attackers(space="cambrai", **game)["groups"][0]["strength"] == 8
    assert referee.legal(**game)["next"][0]["do"] == "play"
    assert 0 < referee.odds(order=ATTACK, **game)["attacker_wins"] <= 1
    assert referee.threats(side="ap", ops=1, **game)["threats"][0]["ops"] == 1
    assert referee.apply(orders=[ATTACK], free=True, seed=0, **game)["orders"][0]["rolls"]


def test_files(referee):
    save, log = SAMPLES / "sample.vsav", SAMPLES / "sample.vlog"
    cards = referee.import_file(file=str(save), hands=["cp"])["position"]["cards"]
    assert cards["cp"]["hand"]
    assert cards["ap"]["hand"] is None
    assert referee.validate(file=[log])["actions"]
    assert referee.validate(before=save, file=save.read_bytes())["orders"] == []
    assert referee.apply(file=json.dumps(RECORD).encode())["status"] == "legal"


def test_teams(referee):
    start = referee.scenario(name="campaign", options=["ap_team"], seed=1)
    assert referee.view(position=start, seat="ap-ru")["cards"]["cp"]["hand"] is None
    verdict = referee.teams_check(table={"teams": ["ap"]}, by="ap-west", act={"do": "spend", "pool": "RU"})
    assert (verdict["legal"], verdict["seats"]) == (False, ["ap-ru"])
    dealt = referee.teams_deal(side="ap", scenario="campaign", cards=CARDS, pick="99", seed=1)
    assert dealt["legal"] is False


def test_a_request_that_is_not_understood(referee):
    with pytest.raises(Rejected, match="from 1 to 20") as error:
        referee.supply(position=POSITION | {"turn": 0})
    assert (error.value.status, error.value.field) == (422, "position.turn")


def test_a_service_that_is_silent_or_gone():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = Referee(f"http://me:secret@127.0.0.1:{silent.getsockname()[1]}", timeout=0.05)
        with pytest.raises(Unreachable, match="did not reply"):
            client.health()
    with pytest.raises(Unreachable, match="Nothing answers") as error:
        client.health()
    assert "secret" not in str(error.value)
