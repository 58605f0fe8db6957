"""All that the routes do with VASSAL files: read one as a position, or have logs and saves audited."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from engine.model.errors import InputError
from engine.model.position import Position
from importers.json import dump_position, read_position
from importers.json.fields import Json
from importers.json.position import Loaded
from importers.vassal import Imported, read_file
from service.http.request import Sent
from service.routes.shared.question import OVERRIDES

if TYPE_CHECKING:
    from importers.vassal.checking import ReadFile


class Audited(NamedTuple):
    report: Json
    position: Position  # the last one


def _options(args: Json) -> Json:
    overrides = {key: args[key] for key in OVERRIDES if key in args}
    return {"hands": args.get("hands", ()), "module": args["sent"].module, "overrides": overrides}


def _files(sent: Sent) -> Sequence[bytes]:
    return sent.files if sent.before is None else [sent.before, *sent.files]


def _loaded(imported: Imported) -> Loaded:
    """A board from a file is held to the same limits as one that is sent as JSON."""
    position, warnings = read_position(dump_position(imported.position))
    return position, imported.warnings + warnings


def read_position_of(args: Json) -> Loaded:
    """Reads the position in a request's one file. Of a log, it is the last position."""
    sent: Sent = args["sent"]
    if len(sent.files) > 1 or sent.before is not None:
        raise InputError("Only validate and follow take more than one file.", "file")
    return _loaded(read_file(sent.files[0], **_options(args)))


def audit_files_of(args: Json) -> Audited | Loaded:
    """Audits a request's logs or pair of saves. A lone save shows no play, and gives its position."""
    from importers.json.report import dump_report  # only validate and follow need the audit
    from importers.vassal import checking

    files, options = _files(args["sent"]), _options(args)
    found = checking.audit_files(files, **options) if files[1:] else checking.audit_or_import(files[0], **options)
    if isinstance(found, Imported):
        return _loaded(found)
    return Audited(dump_report(found), found.given)


def read_in_turn(args: Json) -> Iterator["ReadFile"]:
    """Reads a request's files one at a time, as the audit asks for them."""
    from importers.vassal import checking

    return checking.read_in_turn(_files(args["sent"]), **_options(args), live=args.get("live", False))
