"""The position that a question is about: read from JSON or from a VASSAL file, with the request's orders applied."""

from typing import TYPE_CHECKING, Any, NamedTuple

from engine.game import Outcome, Status, apply
from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.errors import InputError
from importers.json import dump_needs, dump_violation, read_position
from importers.json.fields import Json
from importers.json.position import Loaded
from service.inputs import OVERRIDES, Sent

if TYPE_CHECKING:
    from importers.vassal import Imported


class Situation(NamedTuple):
    start: Position
    outcome: Outcome  # of the request's orders
    warnings: list[Violation]  # of the reading, and of those orders

    @property
    def position(self) -> Position:
        return self.outcome.position

    @property
    def in_action(self) -> Position:
        """The position in which one more order is judged: `free` orders are an action that is still under way."""
        return self.outcome.left_open or self.position

    def reply(self, answer: Json) -> Json:
        """Adds the warnings and, if an order was not carried out, the reason: the answer is for the moment before."""
        answer["warnings"] = [dump_violation(warning) for warning in self.warnings]
        if self.outcome.status is not Status.LEGAL:
            answer["status"] = str(self.outcome.status)
            answer["violations"] = [*map(dump_violation, self.outcome.violations), *answer.get("violations", ())]
            answer["needs"] = self.outcome.needs and dump_needs(self.outcome.needs)
        return answer


def vassal_options(args: Json) -> dict[str, Any]:
    overrides = {key: args[key] for key in OVERRIDES if args.get(key) is not None}
    return {"hands": args.get("hands") or (), "module": args["sent"].module, "overrides": overrides}


def loaded(imported: "Imported") -> Loaded:
    position, warnings = read_position(imported.document)
    return position, imported.warnings + warnings


def _read_vassal(args: Json) -> Loaded:
    from importers.vassal import read_file  # it brings in lxml, which a JSON position never needs

    sent: Sent = args["sent"]
    if len(sent.files) > 1 or sent.before is not None:
        raise InputError("Only validate takes more than one file.", "file")
    return loaded(read_file(sent.files[0], **vassal_options(args)))


def situation(args: Json) -> Situation:
    """`args` were loaded by a `Question`."""
    start, warnings = args["position"] if "position" in args else _read_vassal(args)
    if not args.get("orders"):
        return Situation(start, Outcome(start), warnings)
    outcome = apply(start, args["orders"], seed=args.get("seed"), free=bool(args.get("free")))
    return Situation(start, outcome, warnings + outcome.warnings)
