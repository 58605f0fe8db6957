"""Reads the position that a question is about, from JSON or from a VASSAL file, and applies the request's orders."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from engine.game import Outcome, Status, apply, apply_as
from engine.model.errors import InputError
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.teams import clauses
from engine.teams.paths.hands import teams_in, view
from engine.teams.seats import Seat
from importers.json import dump_needs, dump_violation
from importers.json.fields import Json
from service.routes.shared.replies import Answer, Ruling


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

    def ruling(self, violations: Iterable[Violation]) -> Ruling:
        """Returns the warnings and violations of a reply. Those of an order that was not carried out come first."""
        outcome = self.outcome
        ruling: Ruling = {
            "violations": list(map(dump_violation, (*outcome.violations, *violations))),
            "warnings": list(map(dump_violation, self.warnings)),
        }
        if outcome.status is not Status.LEGAL:
            ruling["status"] = outcome.status
            ruling["needs"] = dump_needs(outcome.needs) if outcome.needs else None
        return ruling

    def answer(self) -> Answer:
        """Returns the warnings of a reply and, if an order was not carried out, the reason."""
        ruling = self.ruling(())
        return {**ruling} if "status" in ruling else {"warnings": ruling["warnings"]}

    def of_next_order(self, violations: Iterable[Violation]) -> list[Violation]:
        """Numbers the violations of the order that was asked about as the one after the request's own."""
        return [violation._replace(order=len(self.outcome.orders)) for violation in violations]


def seen_by(seat: Seat, position: Position) -> Position:
    """Returns the position as the seat may see it. A team's seat is refused where the game has no such team."""
    if not seat.alone and (violation := clauses.absent(teams_in(position), seat)):
        raise InputError(violation.message, "seat")
    return view(position, seat)


def situation(args: Json) -> Situation:
    """Applies the orders of a request. With a `seat`, nothing in the result depends on the other side's hand."""
    if "position" in args:
        start, warnings = args["position"]
    else:
        from service.routes.shared import vassal  # it brings in lxml, which a JSON position never needs

        start, warnings = vassal.read_position_of(args)
    seat, warnings = args.get("seat"), [*warnings, *args.get("doubts", ())]
    seen = seen_by(seat, start) if seat else start
    if not args.get("orders"):
        return Situation(seen, Outcome(seen), warnings)
    play = partial(apply_as, seat) if seat else apply
    outcome = play(start, args["orders"], seed=args.get("seed"), free=args.get("free", False))
    return Situation(seen, outcome, warnings + outcome.warnings)
