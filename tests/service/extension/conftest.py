import shutil

import pytest

from service.extension.build import HERE
from tests.support.extension.driving import compile_driver


@pytest.fixture(scope="session")
def fake_classes(tmp_path_factory):
    if not shutil.which("javac"):
        pytest.skip("there is no JDK")
    compile_driver("fake", folder := tmp_path_factory.mktemp("fake"), "-sourcepath", HERE / "stubs")
    return folder
