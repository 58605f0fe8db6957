import shutil

import pytest

from service.extension.build import HERE
from tests.support.extension.driving import compile_driver
from tests.support.extension.real import Computer


@pytest.fixture(scope="session")
def fake_classes(tmp_path_factory):
    if not shutil.which("javac"):
        pytest.skip("there is no JDK")
    compile_driver("fake", folder := tmp_path_factory.mktemp("fake"), "-sourcepath", HERE / "stubs")
    return folder


@pytest.fixture(scope="session")
def computer(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("computer")) as computer:
        yield computer


@pytest.fixture
def player(computer, request):
    """The real VASSAL with the extension. After a failure it is closed, since a dialog or a log may be left open."""
    failed = request.session.testsfailed
    yield computer.vassal()
    if request.session.testsfailed > failed:
        computer.close()
