"""A log is known again by checksums, which one process makes and another compares."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
from engine.facts.sides import SIDES
from engine.audit.files import checksum
from engine.table.gestures import Hands, Tracks

tracks = Tracks(9, (1, 2), 3, ("total", "total"), (None, None), (), frozenset({"BU", "TU", "RO", "IT"}))
print(checksum([tracks, Hands(frozenset(SIDES))]))
"""


@pytest.mark.slow
def test_gestures_that_hold_sets_have_one_checksum_in_every_process():
    def checksum(seed):
        environment, root = os.environ | {"PYTHONHASHSEED": seed}, Path(__file__).parents[2]
        return subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, cwd=root)

    assert len(set(map(checksum, "123"))) == 1
