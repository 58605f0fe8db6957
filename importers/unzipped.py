"""Recognises the game text that someone has taken out of a VASSAL file, without loading the VASSAL importer."""

from engine.model.errors import InputError

HEX_MARK = b"!VCSK"
"""How VASSAL begins the text up to 3.7."""
XZ_MARK = b"\xfd7zXZ\0"
"""How VASSAL begins it from 3.8."""
FIRST_COMMAND = b"begin_save"

ADVICE = "Give the .vsav or .vlog file itself, without unzipping it."


def refuse_if_unzipped(data: bytes) -> None:
    """Raises an `InputError` for a bare `savedGame`, which would otherwise be taken for bad JSON or a bad zip."""
    if data.startswith((HEX_MARK, FIRST_COMMAND)):
        raise InputError(f"This is the savedGame part from inside a VASSAL save or log. {ADVICE}")
    if data.startswith(XZ_MARK):
        raise InputError(f"This is XZ data, like the savedGame part from inside a VASSAL save or log. {ADVICE}")
