"""The two promises of the changelog: a program written for a release works, and its stored files open."""

import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.calling import serving
from tests.support.reference import SHARED

RELEASED = SHARED / "released"

pytestmark = pytest.mark.skipif(
    not RELEASED.is_dir(), reason="the reference material (../shared, or $POG_SHARED) is absent"
)


@pytest.mark.parametrize(("script", "more"), [("released.py", [SHARED / "vassal"]), ("stored.py", [])])
def test_all_that_the_releases_promised_holds(script, more):
    pog = shutil.which("pog", path=sysconfig.get_path("scripts"))
    with serving("--quiet") as (_, url):
        run = subprocess.run([sys.executable, RELEASED / script, url, pog, *more], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.fullmatch(r"([1-9]\d*) of \1 hold\n", run.stdout)
