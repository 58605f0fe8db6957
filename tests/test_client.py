import ast
import inspect
import io
import json
import re
import socket
import sys
import threading
import time
import typing
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import get_type_hints

import pytest

import pog_referee
from pog_referee import Referee, Rejected, Unreachable
from service.app import every_api
from service.cli.commands.demo import SAMPLES
from service.http.openapi import published
from tests.support.calling import POSITION, RECORD, serving

ATTACK = {"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2"]}}
CARDS = [{"id": str(number), "name": f"Card {number}", "ops": 2, "deck": "mobilization"} for number in range(1, 15)]


@pytest.fixture(scope="module")
def referee():
    with serving("--quiet") as (_, url), Referee(url.removeprefix("http://") + "/") as client:
        yield client


def test_every_public_route_has_a_method():
    source = Path(pog_referee.__file__).read_text()
    routes = {re.sub(r"{.*}", "{}", route) for route in re.findall(r'"(/[\w./{}()]+)"', source)}
    assert routes == {re.sub(r"{.*}", "{}", path) for path in published(every_api())["paths"]}


def test_it_needs_only_requests_and_takes_only_keywords():
    tree = ast.parse(Path(pog_referee.__file__).read_text())
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    modules = {(getattr(node, "module", None) or node.names[0].name).split(".")[0] for node in imports}
    assert modules - sys.stdlib_module_names == {"requests", "pog_referee"}
    for name, method in inspect.getmembers(Referee, inspect.isfunction):
        assert name.startswith("_") or inspect.getfullargspec(method).args == ["self"]


def test_facts(referee):
    assert referee.health()["status"] == "ok"
    assert referee.schema(kind="record")["title"] == "Record"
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


def test_every_method_takes_fields(referee):
    for name, method in inspect.getmembers(Referee, inspect.isfunction):
        taken = inspect.getfullargspec(method)
        assert name.startswith("_") or name in ("close", "openapi") or "fields" in taken.kwonlyargs or taken.varkw
    assert referee.map(fields=["turns.turn", "neutrals"]).keys() == {"turns", "neutrals"}
    assert referee.scenario(name="campaign", fields=["turn"]) == {"turn": 1}
    assert referee.validate(position=POSITION, fields=["valid"]) == {"valid": True}
    assert referee.validate(file=SAMPLES / "sample.vlog", fields=["valid"]) == {"valid": False}


def test_files(referee):
    save, log = SAMPLES / "sample.vsav", SAMPLES / "sample.vlog"
    cards = referee.import_file(file=str(save), hands=["cp"])["position"]["cards"]
    assert cards["cp"]["hand"]
    assert cards["ap"]["hand"] is None
    assert referee.validate(file=[log])["actions"]
    assert referee.validate(before=save, file=save.read_bytes())["orders"] == []
    assert referee.apply(file=json.dumps(RECORD).encode())["status"] == "legal"


def test_following_and_its_note(referee):
    reply = referee.follow(file=SAMPLES / "sample.vlog")
    assert "turn-3.vlog, step" in referee.note(violations=reply["violations"], files=["turn-3.vlog"])["note"]
    with pytest.raises(Rejected) as error:
        referee.follow(bookmark="of another release")
    assert error.value.code == "stale-bookmark"


def test_each_type_has_the_name_that_the_description_gives_it():
    types = {name for name in vars(pog_referee._types) if name[0].isupper() and name not in vars(typing)}
    assert (
        {"Position", "Order", "Gesture", "ApplyReply"} < types <= published(every_api())["components"]["schemas"].keys()
    )
    assert types < vars(pog_referee).keys()


def test_replies_are_plain_values_with_the_keys_of_their_types(referee):
    for method in (referee.apply, referee.legal, referee.validate, referee.supply, referee.follow):
        reply, kind = method(position=POSITION), get_type_hints(method)["return"]
        assert type(reply) is dict
        assert kind.__required_keys__ <= reply.keys() <= kind.__annotations__.keys()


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
    assert (error.value.status, error.value.field, error.value.code) == (422, "position.turn", "bad-input")


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "http_proxy", "ALL_PROXY"])
def test_a_local_service_is_not_called_through_a_proxy(referee, monkeypatch, variable):
    for name in ("no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv(variable, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        with Referee(referee._url, timeout=20) as client:
            assert client.validate(file=SAMPLES / "sample.vsav")["verdict"] == "legal"
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_which_addresses_are_this_machine():
    here = [
        "127.0.0.1:8000",
        "me:secret@LocalHost",
        "pog.localhost.",
        "127.1",
        "[::1]:80",
        "0.0.0.0",
        "[::ffff:7f00:1]",
    ]
    elsewhere = ["example.org", "localhost.example.org", "127.0.0.1.example.org", "192.0.2.1", "[2001:db8::1]", "[", ""]
    assert [host for host in here + elsewhere if pog_referee._is_this_machine(f"http://{host}")] == here


@pytest.mark.slow
@pytest.mark.parametrize("name", ["buildFile.xml", "buildFile"])
def test_a_module_is_sent_without_its_pictures(name):
    with zipfile.ZipFile(module := io.BytesIO(), "w") as whole:
        whole.writestr("images/map.png", bytes(2 << 20))
        whole.writestr(name, '<module name="Paths of Glory" version="10.8"/>')
    with serving("--quiet", "--max-upload", "1") as (_, url), Referee(url) as client:
        with pytest.raises(Rejected, match="board") as error:  # it was read, and has none
            client.supply(file=SAMPLES / "sample.vsav", module=module.getvalue())
        assert error.value.status == 422
        with pytest.raises(Rejected, match="not a zip"):
            client.supply(file=SAMPLES / "sample.vsav", module=b"words")


def test_a_service_that_is_silent_or_gone():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = Referee(f"http://me:secret@127.0.0.1:{silent.getsockname()[1]}", timeout=0.05)
        with pytest.raises(Unreachable, match="did not reply"):
            client.health()
    with pytest.raises(Unreachable, match="Nothing answers") as error:
        client.health()
    assert "secret" not in str(error.value)


@contextmanager
def replying(*replies):
    """A server that gives each connection in turn one of these replies, a piece every 50 ms."""

    def serve():
        with suppress(OSError):
            for pieces in replies:
                with listener.accept()[0] as connection:
                    connection.recv(65536)
                    for piece in pieces:
                        connection.sendall(piece)
                        time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def reply_of(status, *headers):
    return "\r\n".join([f"HTTP/1.1 {status} X", "Connection: close", *headers, "", "{}"]).encode()


@pytest.mark.parametrize(
    "pieces",
    [[b"HTTP/1.1 200 OK\r\nX: ", *[b"x"] * 100, b"\r\n\r\n{}"], [reply_of(200), *[b" "] * 100]],
    ids=["head", "body"],
)
def test_the_timeout_is_for_the_whole_reply(pieces):
    with replying(pieces) as url, pytest.raises(Unreachable, match=r"within 0\.5 seconds"):
        Referee(url, timeout=0.5).health()


@pytest.mark.parametrize("timeout", [None, (5, 30), (5, None)])
def test_a_timeout_is_one_number(timeout):
    with pytest.raises(TypeError, match="one number"):
        Referee(timeout=timeout)


def test_a_timeout_may_be_endless():
    with replying([reply_of(200)]) as url:
        assert Referee(url, timeout=float("inf")).health() == {}


@pytest.mark.slow
def test_a_busy_service_is_asked_again_if_there_is_time():
    with replying([reply_of(429, "Retry-After: 0")], [reply_of(200)], [reply_of(429, "Retry-After: 99")]) as url:
        assert Referee(url).health() == {}
        with pytest.raises(Rejected) as error:
            Referee(url).health()
    assert error.value.status == 429
