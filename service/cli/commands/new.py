"""`pog new`: a scenario's starting position."""

import click

from importers.json import names
from importers.json.fields import Json
from service.cli.asking import JSON_OPTION, OPTION_OPTION, SEAT_OPTION, SERVER_OPTION, Asker
from service.cli.commands.import_ import print_position
from service.cli.completing import one_of
from service.cli.terminal import say
from service.routes.play import scenario


@click.command("new")
@click.argument("name", metavar="SCENARIO", shell_complete=one_of(names.SCENARIO))
@OPTION_OPTION
@click.option("--seed", metavar="SEED", help="Deal the opening hands by this number or word.")
@click.option("--no-guns-of-august", is_flag=True, help="The Central Powers do not take that card in the deal.")
@SEAT_OPTION
@JSON_OPTION
@SERVER_OPTION
def command(
    name: str,
    options: tuple[str, ...],
    seed: str | None,
    no_guns_of_august: bool,
    seat: str | None,
    as_json: bool,
    server: str | None,
) -> int:
    """Give a scenario's starting position.

    SCENARIO is introductory, limited_war, campaign, historical or great_war.
    """
    asker = Asker(as_json, server, options=options)
    reply = asker.ask(scenario, [], name=name, seed=seed, seat=seat, guns_of_august=not no_guns_of_august)
    return asker.show(reply, _print_start)


def _print_start(position: Json) -> None:
    print_position({"position": position})
    say()
    say("Add --json to get this as a file that the other commands read.")
