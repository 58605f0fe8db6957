"""Writes `data/vassal_geometry.json` from the module, so that players need no module file.

python -m importers.vassal.module.write_geometry Paths_of_Glory.vmod   (or its buildFile.xml)
"""

import json
import sys
from pathlib import Path

from engine.facts.files import FOLDER
from engine.model.errors import InputError
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.places import geometry_of


def as_file(geometry: Geometry) -> str:
    """Writes the geometry as JSON, with one zone to a line."""
    return json.dumps(geometry.to_json(), ensure_ascii=False).replace('{"name": ', '\n {"name": ').strip() + "\n"


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        geometry = geometry_of(Path(arguments[0]).read_bytes())
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    Path(FOLDER, "vassal_geometry.json").write_text(as_file(geometry), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
