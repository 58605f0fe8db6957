"""No test, and no command that a test starts, uses the real cache or the real data folder."""

import pytest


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
