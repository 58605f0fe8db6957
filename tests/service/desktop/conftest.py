import pytest

from tests.service.desktop.computer import settle_in


@pytest.fixture(autouse=True)
def _computer(tmp_path_factory, monkeypatch):
    settle_in(tmp_path_factory.mktemp("home"), monkeypatch)
