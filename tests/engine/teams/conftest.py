import pytest

from tests.support.selfplay import Wire


@pytest.fixture(scope="session")
def wire():
    return Wire()
