"""The reference cases, run in place by their own checker against the service."""

import importlib.util
import json
import runpy
import sys
from itertools import islice

import pytest

from service.app import create_app
from tests.service.games.mails import reply_of
from tests.support.reference import PACKS, SHARED, needs_shared, unpacked

pytestmark = needs_shared

KINDS = ["probes", "plays", "games", "records", "combats", "refusals", "rulings", "faults", "unmended", "summary"]
KINDS += ["saves", "logs"]


class InProcess:
    def __init__(self):
        self.client = create_app().test_client()

    def post(self, route, body):
        reply = self.client.post(route, data=body if isinstance(body, bytes) else json.dumps(body))
        assert reply.status_code == 200, reply.text
        return reply.json


@pytest.fixture
def conform(monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    spec = importlib.util.spec_from_file_location("conform", SHARED / "reference" / "conform.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize(
    "kind",
    [
        "probes",
        "plays",
        "games",
        "records",
        "combats",
        "refusals",
        "rulings",
        "faults",
        "unmended",
        "summary",
        "saves",
        "logs",
    ],
)
def test_every_reference_case_agrees(conform, kind):
    folder = SHARED / ("vassal" if kind in conform.VASSAL else "reference")
    results = [(name, check()) for name, check in (conform.RECORDED | conform.VASSAL)[kind](InProcess(), folder)]
    assert results
    assert [(name, lines) for name, lines in results if lines][:5] == []


@pytest.mark.parametrize(("kind", "every"), [("gestures", 6), ("bookmarks", 90)])
def test_a_sample_of_the_gestures_agrees(conform, kind, every):
    """All of them take minutes: docs/figures.md has the command."""
    cases = conform.RECORDED[kind](InProcess(), SHARED / "reference")
    results = [(name, check()) for name, check in islice(cases, 0, None, every)]
    assert results and [(name, lines) for name, lines in results if lines][:5] == []


@pytest.mark.parametrize(("singly", "every"), [(False, 1), (True, 19)])
def test_the_lapses_agree(conform, monkeypatch, singly, every):
    monkeypatch.setitem(sys.modules, "conform", conform)
    disagreements = runpy.run_path(str(SHARED / "reference" / "lapses.py"))["disagreements"]
    cases = [case for path in sorted(SHARED.glob("reference/lapses*.jsonl.gz")) for case in conform.lines_of(path)]
    service = InProcess()
    results = [(case["name"], disagreements(service, case, singly)) for case in cases[every - 1 :: every]]
    assert results and [(name, lines) for name, lines in results if lines][:5] == []


def test_the_untidy_logs_agree():
    """Both cases of War in Africa play that card from the draw pile, as a case that must be illegal does (9.1.1)."""
    folder = unpacked("untidy")
    disagreements = runpy.run_path(str(PACKS / "cases.py"))["disagreements"]
    results = []
    for case in json.loads((folder / "cases.json").read_text()):
        if "books/14a-africa-played.vlog" in case["files"]:
            case |= {"verdicts": ["illegal"], "only_cites": ["9.1.1"]}
        reply = reply_of(*(folder / name for name in case["files"]), status=None)
        results.append((case["name"], list(disagreements(case, reply))))
    assert results and [(name, lines) for name, lines in results if lines] == []


def test_the_example_of_play_replays_to_the_printed_results(conform):
    example = json.loads((SHARED / "facts" / "example-of-play.json").read_text(encoding="utf-8"))
    service, position = InProcess(), example["position"]
    expected = dict(position)
    for number, step in enumerate(example["steps"]):
        reply = service.post("/v1/apply", {"position": position, "orders": step["orders"]})
        position, expected = reply["position"], expected | step["changes"]
        assert (number, reply["status"], conform.compare_positions(expected, position)) == (number, "legal", [])
    assert position["turn"] == 3


@pytest.mark.parametrize(("kind", "every"), [("chosen", 40), ("dragged", 200), ("refused", 17), ("small", 5)])
def test_a_sample_of_the_cases_of_playing_at_a_table_agrees(conform, monkeypatch, kind, every):
    monkeypatch.setitem(sys.modules, "conform", conform)
    cases = runpy.run_path(str(SHARED / "reference" / "table.py"))["KINDS"][kind](InProcess(), SHARED / "reference", 1)
    whole_games = 7 if kind == "chosen" else 0  # those with a seed need a connection; the game without one is played
    results = [(name, check()) for name, check in islice(cases, whole_games, None, every)]
    assert results
    assert [(name, lines) for name, lines in results if lines] == []


def test_a_unit_that_is_dragged_before_the_card_begins_the_action_of_its_mail():
    reply = reply_of(*sorted(unpacked("untidy").glob("august/a0[123]*.vlog")), status=0)
    assert (reply["verdict"], [one["code"] for one in reply["warnings"]]) == ("legal", ["assumed-options"])
