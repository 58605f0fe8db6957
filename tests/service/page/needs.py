"""What the browser tests need beside Python. Without it a test is skipped, or in CI fails. `.ci/page` installs it."""

import os
import shutil
from pathlib import Path

import pytest

AXE = Path(__file__).parents[3] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"


def _give_up(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{what} is absent: run .ci/page.")


def program(*names):
    """The path of a program that goes by one of these names."""
    return next(filter(None, map(shutil.which, names)), None) or _give_up(names[0])


def axe_script():
    return AXE.read_text(encoding="utf-8") if AXE.is_file() else _give_up("axe-core")
