"""What other systems, browsers and releases of Python need of the service, as far as that shows without them."""

import os
import re
import socket
import sys
import threading

import pytest

from service.app import create_app
from service.desktop.local import LocalGame
from service.desktop.opening import Desktop
from service.http import serve
from tests.support.calling import ROOT, call

PAGE = ROOT / "service" / "page"


def test_the_browser_is_told_to_start_the_program_afresh_and_our_workers_are_not(monkeypatch):
    name, seen, earlier = "PYINSTALLER_RESET_ENVIRONMENT", [], set(threading.enumerate())
    monkeypatch.setattr("webbrowser.open", lambda address: seen.append(os.environ.get(name)))
    desktop = Desktop(create_app(), LocalGame([]))
    desktop.open_page("http://127.0.0.1:1")
    desktop.close()
    for thread in set(threading.enumerate()) - earlier:
        thread.join(60)
    assert seen == ["1"] and name not in os.environ


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's second loopback address")
def test_a_port_that_is_free_on_our_address_but_not_on_all_counts_as_taken_on_windows(monkeypatch):
    with socket.create_server(("127.0.0.2", 0)) as other:
        port = other.getsockname()[1]
        serve.listen("127.0.0.1", port).close()
        monkeypatch.setattr(serve, "PORTS_MAY_OVERLAP", True)
        with pytest.raises(OSError):
            serve.listen("127.0.0.1", port)
    serve.listen("127.0.0.1", port).close()


def test_a_problems_title_is_the_same_in_every_python():
    assert call("/v1/import", b" " * (9 << 20), status=413)["title"] == "Content Too Large"
    assert call("/v1/import", b"[]", status=422)["title"] == "Unprocessable Content"


def test_the_file_picker_has_no_filter_since_ios_greys_out_suffixes_that_it_does_not_know():
    pickers = re.findall(r'<input[^>]*type="file"[^>]*>', (PAGE / "index.html").read_text("utf-8"))
    assert pickers and not [picker for picker in pickers if "accept" in picker]


def test_no_script_has_a_lookbehind_which_safari_cannot_parse_before_16_4():
    scripts = {path.name: path.read_text("utf-8") for path in PAGE.rglob("*.js")}
    assert scripts and not [name for name, text in scripts.items() if re.search(r"\(\?<[=!]", text)]
