"""When VASSAL wrote a file. Mail and copying change the date that the file system gives, but not this one."""

import re

from engine.model.errors import InputError
from importers.vassal.format import limits, xml
from importers.vassal.format.container import Damaged, game_archive


def saved_date(data: bytes) -> int:
    """Returns when the file was saved, in milliseconds since 1970, or 0 if it does not say."""
    try:
        archive = game_archive(data)
        if "savedata" not in archive:
            return 0
        date = xml.parse(archive.read("savedata", limits.METADATA_BYTES), "savedata").findtext("dateSaved") or ""
    except (Damaged, InputError):
        return 0
    return int(date) if re.fullmatch(r"[0-9]{1,15}", date.strip()) else 0
