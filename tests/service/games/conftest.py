import pytest

from tests.service.games.mails import mails, write


@pytest.fixture
def logs():
    return mails()


@pytest.fixture
def game(tmp_path, logs):
    return write(tmp_path, logs)
