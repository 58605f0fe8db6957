"""How the Java finds, starts and stops the service, and what it sends there."""

import json
import sys
import threading

import pytest
from werkzeug import Response

from engine.facts.cards import CARDS
from engine.facts.sides import CP
from service.extension import installing
from tests.support.calling import serving, strict_app
from tests.support.extension.driving import eventually, free_port, listens
from tests.support.extension.fake import FakeVassal, module_in
from tests.support.extension.games import TOO_FAR, too_far
from tests.support.extension.listening import listening
from tests.support.vassal.module import NOTE, PASSWORD
from tests.support.vassal.scenes import table_of


@pytest.fixture
def start(fake_classes, tmp_path):
    return lambda port: FakeVassal(fake_classes, installing.install(module_in(tmp_path), port))


def slip_in(vassal):
    vassal.load(too_far().file())
    return vassal.play()


def test_it_starts_the_service_which_stops_even_if_vassal_is_killed(start):
    with start(port := free_port()) as vassal:
        assert slip_in(vassal)[-1] == TOO_FAR and listens(port)
        vassal.process.kill()
        assert eventually(lambda: not listens(port))


def test_another_program_on_the_port_is_told_nothing_of_the_game(start):
    with listening(lambda: Response("Welcome")) as (port, bodies), start(port) as vassal:
        assert slip_in(vassal)[-1] == TOO_FAR and bodies == [""]


@pytest.mark.parametrize("cause", ["cannot be started", "too old"])
def test_a_service_that_cannot_be_used_is_told_of_once(start, monkeypatch, cause):
    with listening(lambda: Response("{}", 404)) as (old, _):
        says = f"http://127.0.0.1:{old}" if cause == "too old" else "No module named pog"
        monkeypatch.setattr(installing, "serve_command", lambda: [sys.executable, "-c", f"print('{says}')"])
        with start(free_port()) as vassal:
            (line,) = slip_in(vassal)
            assert cause in line and "play is not being checked" in line and slip_in(vassal) == []
            assert vassal.menu("Check now") == [line]


def test_the_service_is_not_taken_for_a_worker_of_an_earlier_run_of_the_program(start, monkeypatch, tmp_path):
    seen = tmp_path / "seen"
    script = "import os, sys; open(sys.argv[1], 'w').write(os.environ['PYINSTALLER_RESET_ENVIRONMENT'])"
    monkeypatch.setattr(installing, "serve_command", lambda: [sys.executable, "-c", script, str(seen)])
    with start(free_port()) as vassal:
        slip_in(vassal)
    assert seen.read_text() == "1"


def test_in_a_flatpak_the_player_is_told_to_start_the_service_himself(start, monkeypatch, tmp_path):
    monkeypatch.setenv("FLATPAK_ID", "org.vassalengine.vassal")
    monkeypatch.setattr(installing, "serve_command", lambda: [str(tmp_path / "hidden" / "python")])
    with start(port := free_port()) as vassal:
        (line,) = slip_in(vassal)
        assert "Flatpak cannot start" in line and f"pog serve --port {port}" in line
        with serving("--quiet", "--port", str(port)):
            assert TOO_FAR in vassal.menu("Check now")


def test_steps_that_find_the_service_busy_are_judged_later(start):
    busy = threading.Event()
    with listening(lambda: Response("{}", 429) if busy.is_set() else strict_app()) as (port, _), start(port) as vassal:
        vassal.load(too_far().file())
        vassal.said()
        busy.set()
        (line,) = vassal.play()
        assert "The service is busy" in line
        busy.clear()
        assert TOO_FAR in vassal.menu("Check now")


def test_a_module_of_an_unknown_version_is_told_of_once(start, monkeypatch):
    monkeypatch.setenv("FAKE_MODULE_VERSION", "11.0")
    with listening() as (port, _), start(port) as vassal:
        assert " ".join(slip_in(vassal) + slip_in(vassal)).count("Module version 11.0 is not one of those known") == 1


def test_text_from_the_service_stays_text(start):
    reply = {"protocol": 1, "lines": [{"kind": "fault", "text": '<img src="x">&\n'}]}
    with listening(lambda: Response(json.dumps(reply))) as (port, _), start(port) as vassal:
        vassal.load(table_of().file())
        vassal("wait")
        assert vassal("chat") == ["~Referee: &#60;img src=&#34;x&#34;&#62;&#38; "]


def test_play_goes_on_while_the_service_is_slow(start):
    free = threading.Event()
    with listening(lambda: free.wait() and strict_app()) as (port, _):
        free.set()
        with start(port) as vassal:
            vassal.load(too_far().file())
            vassal.said()
            free.clear()
            vassal.make()
            assert vassal("chat") == []
            free.set()
            assert vassal.said() == [TOO_FAR]


def test_nothing_sent_tells_a_password_a_note_or_a_hand(start):
    """Two games that differ only in which cards are held and drawn must send the same."""
    sent = []
    with listening() as (port, bodies), start(port) as vassal:
        for held, drawn in (("CP3", "CP4"), ("CP4", "CP3")):
            table = table_of()
            table.card(CARDS[held], "hand")
            table.card(CARDS[drawn], "Deck")
            table.begin_log()
            with table.step():
                table.shift("card", CARDS[drawn], table._pile(CP, "hand"))
            vassal.forget()
            bodies.clear()
            vassal.load(table.file())
            vassal.play()
            vassal("select", table.markers["card", CARDS[held]])
            vassal("poll")
            vassal("select")
            sent.append(list(map(json.loads, bodies)))
    (draw,) = (step for request in sent[0] for step in request.get("steps", ()))
    assert sent[0] == sent[1] and draw["hidden"]["Central Powers"] == 6
    assert PASSWORD in table.text() and NOTE in table.text()
    assert PASSWORD not in str(sent) and NOTE not in str(sent)
