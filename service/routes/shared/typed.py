"""A text file of typed orders in place of a record: where it starts, and the orders that it gives."""

from collections.abc import Callable

from engine.game import Status
from engine.model.errors import InputError
from importers.json.fields import Json
from importers.text.record import TypedFile, record_of
from service.http.request import Sent
from service.routes.shared.situation import situation


def arguments_of(typed: TypedFile, sent: Sent, read: Callable[[Sent], Json]) -> Json:
    """Returns a route's arguments for the file, with the `lines` of its orders. `read` reads any other request."""
    if sent.fields.get("orders"):
        raise InputError("Orders cannot be added to a text file. Type them at its end.", "orders")
    args = read(_start_of(typed, sent))
    start = situation({key: value for key, value in args.items() if key != "seat"})
    if start.outcome.status is not Status.LEGAL:
        raise InputError("The starting file has an order that is illegal or not finished.", "before")
    record = record_of(typed.statements, start.position)
    args = {key: value for key, value in args.items() if key not in ("sent", "doubts")}
    warnings = [warning._replace(order=None) for warning in start.warnings] + record.unjudged
    return args | {"position": (start.position, warnings), "orders": record.orders, "lines": record.lines}


def _start_of(typed: TypedFile, sent: Sent) -> Sent:
    """The service opens no file by its name: the one that the text names must come with it."""
    fields = {key: value for key, value in typed.header.items() if key != "start" and value} | dict(sent.fields)
    if sent.before is not None:
        return Sent(fields, [sent.before], module=sent.module)
    if fields.keys() & {"position", "bookmark", "game"}:
        return Sent(fields)
    if "start" in typed.header:
        raise InputError("These orders start from a file. Use `pog check`, or send that file as `before`.", "before")
    if "scenario" not in fields:
        raise InputError("Say where these orders start: put 'Scenario: historical' or 'Start: turn3.vsav' on line 1.")
    return Sent(fields | {"position": {"scenario": fields["scenario"]}})
