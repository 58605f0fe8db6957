"""Starts `pog` from an installed wheel, where this file is `_pog_referee/__init__.py`.

The wheel keeps `data`, `engine`, `importers` and `service` inside that folder, because users have packages with the
same names. In an editable install the folder holds only this file, and the packages are found in the checkout.
"""

import os
import sys


def expose_private_packages() -> None:
    """Puts them ahead of PYTHONPATH, for this process and for the workers that it forks or spawns."""
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))


def main() -> None:
    expose_private_packages()
    from service.__main__ import main as pog

    pog()
