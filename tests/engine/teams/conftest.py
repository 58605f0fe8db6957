import pytest

from tests.selfplay import Wire


@pytest.fixture(scope="session")
def wire():
    return Wire()
