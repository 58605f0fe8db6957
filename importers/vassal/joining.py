"""Reading a VASSAL file both for its place in a game and for the audit."""

from typing import NamedTuple

from engine.audit.ordering import Join, join_of
from importers.vassal.checking import ReadFile, read_for_audit
from importers.vassal.format.dates import saved_date
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.settings import Settings


class Joined(NamedTuple):
    join: Join
    file: ReadFile


def read_with_join(data: bytes, settings: Settings, geometry: Geometry | None = None) -> Joined:
    file = read_for_audit(data, settings, geometry)
    return Joined(join_of(file.recording, saved_date(data)), file)
