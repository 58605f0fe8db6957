"""`pog apply`: orders carried out on a position."""

import json
from typing import Any

import click

from engine.model.errors import InputError
from importers.json import parse
from importers.json.fields import Json
from service.cli.asking import SEAT_OPTION, Asker, file_options
from service.cli.completing import files
from service.cli.exits import UNVERIFIED
from service.cli.terminal import heading, say
from service.cli.text import print_findings, print_unfinished
from service.games.disk import read
from service.http.request import Sent
from service.routes.play import apply
from service.wording.words import moment

_MOST_OPTIONS = 12


@click.command("apply")
@click.argument("file", shell_complete=files)
@click.argument("orders", nargs=-1, shell_complete=files)
@click.option("--seed", metavar="SEED", help="Roll and draw whatever the orders leave out, by this number or word.")
@click.option("--free", is_flag=True, help="The orders are moves, attacks or SR with no card or activations.")
@SEAT_OPTION
@file_options
def command(file: str, orders: tuple[str, ...], seed: str | None, free: bool, seat: str | None, **options: Any) -> int:
    """Carry out a record's orders, and then any ORDERS.

    Each of ORDERS is an order or a list of them, as JSON text or in a file. What --json prints can be the next FILE.
    """
    asker, content = Asker(**options), read(file)
    given = [order for argument in orders for order in _orders_in(argument)]
    reply = asker.ask(apply, [content], orders=given or None, seed=seed, free=free or None, seat=seat)
    status = asker.show(reply, _print_outcome)
    if reply["needs"] and len(reply["orders"]) < len(apply.takes.read(Sent({"orders": given}, [content]))["orders"]):
        return UNVERIFIED  # the orders after the unfinished one were not judged
    return status


def _orders_in(argument: str) -> list[Any]:
    is_text = argument.lstrip().startswith(("{", "["))
    content = argument.encode(errors="replace") if is_text else read(argument)
    try:
        document = parse(content)
    except InputError as error:
        raise InputError(error.message, "orders" if is_text else argument) from None
    return document if isinstance(document, list) else [document]


def _print_outcome(reply: Json) -> None:
    for line in reply["log"]:
        say(line)
    print_findings("Violations", reply["violations"], "red")
    print_findings("To be mended before the action ends", reply["pending"], "yellow")
    print_findings("Warnings", reply["warnings"], "yellow")
    print_unfinished(reply)
    choices = reply["needs"]["options"] if reply["needs"] else []
    for choice in choices[:_MOST_OPTIONS]:
        say(json.dumps(choice), indent=4, wrap=False)
    if choices[_MOST_OPTIONS:]:
        say(f"--json lists {len(choices) - _MOST_OPTIONS} more.", indent=4)
    heading(moment(reply["position"]))
