"""Reading the files of `data/`."""

import json
import os
from typing import Any

import data
from engine.facts.frozen import frozen

FOLDER = os.path.dirname(data.__file__)


def load(name: str) -> Any:
    with open(os.path.join(FOLDER, f"{name}.json"), encoding="utf-8") as file:
        return frozen(json.load(file))
