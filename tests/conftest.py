"""Marks the slow tests, and keeps every test away from the real cache and the real data folder."""

import pytest

SLOW = (
    "tests/test_conformance.py",
    "tests/test_released.py",
    "tests/test_selfplay.py",
    "tests/engine/audit/test_mailed_game.py",
    "tests/engine/audit/test_meddling.py",
    "tests/engine/audit/test_trial.py",
    "tests/engine/audit/test_whole_games.py",
    "tests/engine/queries/test_threats.py",
    "tests/engine/teams/test_games.py",
    "tests/service/desktop/test_program.py",
    "tests/service/extension/test_connecting.py",
    "tests/service/extension/test_playing.py",
    "tests/service/extension/test_real",
    "tests/service/http/test_limits.py",
    "tests/service/http/test_nginx.py",
    "tests/service/http/test_serve.py",
    "tests/service/page/",
    "tests/service/routes/test_seats.py",
    "tests/service/test_fuzzing.py",
    "tests/service/test_host.py",
    "tests/service/test_manual.py",
)
"""These play whole games, or start a browser, Java or a server. A slow test in any other file has its own mark."""


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _cache_of_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("POG_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("POG_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch, request):
    folder = tmp_path_factory.getbasetemp() / "caches" / str(id(request.node))
    monkeypatch.setenv("POG_CACHE_DIR", str(folder))
    monkeypatch.setenv("POG_DATA_DIR", f"{folder}-data")
    return folder
