"""A mistake is refused by its real cause, and Ctrl-C ends the command quietly."""

import json
import os
import signal
import subprocess
import sys

import pytest
from werkzeug import Response

from tests.service.cli.test_cli import LOG, POSITION_FILE, SAVE, pog
from tests.support.calling import ROOT, call
from tests.support.extension.listening import listening

EXPORT = {"setup": {"game_id": 1, "title_id": "paths-of-glory", "scenario": "Historical"}, "replay": []}


@pytest.mark.parametrize("export", [EXPORT, EXPORT | {"players": [], "state": {"turn": 3}}], ids=["bare", "whole"])
def test_an_export_from_rally_the_troops_is_named(export):
    for route in ("/v1/validate", "/v1/import", "/v1/follow", "/v1/supply"):
        assert "Rally the Troops" in call(route, export, status=422)["detail"]
    assert "Rally the Troops" in pog("check", "-", stdin=json.dumps(export), status=2)


@pytest.mark.parametrize(
    "arguments", [["supply", POSITION_FILE], ["check", LOG], ["check", SAVE, LOG], ["new", "historical"]]
)
@pytest.mark.parametrize(
    ("reply", "status"), [({"status": "ok", "version": "1"}, 200), ({"detail": "Not Found"}, 404), ([], 200)]
)
def test_another_service_at_the_address_is_named_and_is_sent_nothing_of_the_game(arguments, reply, status):
    with listening(lambda: Response(json.dumps(reply), status, content_type="application/json")) as (port, bodies):
        text = pog(*arguments, "--server", f"127.0.0.1:{port}", status=2)
    assert ("not a referee" in text or "address of a referee?" in text) and bodies == [""]


_INTERRUPTED = """
import contextlib, os, signal

if __name__ == "__main__":
    from service.__main__ import main
    from service.games import reading

    signal.signal(signal.SIGINT, signal.default_int_handler)
    reading.cores = lambda: 2
    main()
else:  # a worker, which loads this file before it is ready for work
    with contextlib.suppress(FileExistsError):
        os.mkdir(__file__ + ".pressed")  # only the first of them presses the keys
        os.killpg(0, signal.SIGINT)
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it needs signals")
def test_ctrl_c_while_the_workers_start_prints_no_traceback(tmp_path):
    (script := tmp_path / "interrupted.py").write_text(_INTERRUPTED)
    for number in range(6):
        (tmp_path / f"{number}.vlog").write_bytes(b"PK%d" % number)
    command, environment = [sys.executable, script, "check", tmp_path], os.environ | {"PYTHONPATH": str(ROOT)}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, start_new_session=True, timeout=60)
    assert (run.returncode, run.stderr) == (128 + signal.SIGINT, "")
