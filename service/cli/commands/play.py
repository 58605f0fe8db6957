"""`pog play`: a game in the terminal."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from engine.model.errors import InputError
from importers.json import names
from importers.json.fields import Json
from importers.text.record import typed_in
from service.cli.asking import Asker, reading_options, starting_file
from service.cli.completing import files
from service.cli.saved_game import SaveFile, saved_in
from service.cli.sitting import Sitting
from service.cli.text import print_findings
from service.games.disk import read
from service.routes.files import validate
from service.routes.play import scenario
from service.routes.table import play_at_a_table
from service.wording.findings import finding_text


@click.command("play")
@click.argument("start", metavar="SCENARIO|FILE", shell_complete=files)
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="A new file in which to keep the game.")
@click.option("--own-dice", is_flag=True, help="You roll the dice and hold the cards; the referee asks for them.")
@click.option("--seed", metavar="SEED", help="Roll and deal by this number or word, in place of a secret one.")
@reading_options
def command(start: str, save: Path | None, own_dice: bool, seed: str | None, **options: Any) -> int:
    """Play a game by numbered choices or typed orders, with every rule enforced.

    Start from a scenario, such as historical, or from a FILE. The game is saved after each step; give that file to go
    on with it. Any other FILE is only read.
    """
    asker = Asker(**options)
    if own_dice and seed is not None:
        raise click.UsageError("--own-dice leaves the dice to you, so it takes no --seed.")
    if start == "-":
        raise click.UsageError("The standard input is for your orders. Name a scenario or a file.")
    if save and os.path.lexists(save):
        raise InputError(f"{save} is there already, and is left as it is. To go on with a game, run: pog play {save}")
    content = read(start) if os.path.isfile(start) or Path(start).suffix else None
    plain, record = Asker(server=asker.server), []
    if content is not None and (saved := saved_in(content)):
        if own_dice or seed is not None or asker.overrides():
            raise click.UsageError("A saved game keeps its dice, its scenario and its options. Leave those out.")
        reply, record = plain.ask(play_at_a_table, [], game=saved.game), saved.record
        file = SaveFile(save) if save else SaveFile(Path(start), saved)
    else:
        reply = _begun(start, content, None if own_dice else seed or secrets.token_hex(16), asker)
        file = SaveFile(save or Path("game.json"))
    print_findings("Warnings", reply.get("warnings", []), "yellow")
    with suppress(ImportError):
        import readline  # noqa: F401  # which lets a line be edited; Windows does that without it
    sitting = Sitting(plain, file, reply, record)
    try:
        sitting.run()
    finally:
        sitting.leave()
    return 0


def _begun(start: str, content: bytes | None, seed: str | None, asker: Asker) -> Json:
    if content is not None:
        before = starting_file(start, content)
        if typed_in(content):
            verdict = asker.ask(validate, [content], before)
            if faults := [one for one in verdict["violations"] + verdict["unjudged"] if "line" in one]:
                raise InputError(f"Put {start} right first. {finding_text(faults[0], {})}")
        return asker.ask(play_at_a_table, [content], before, seed=seed)
    names.SCENARIO.find(start)
    position = Asker(server=asker.server, options=asker.options).ask(scenario, [], name=start, seed=seed)
    return Asker(server=asker.server).ask(play_at_a_table, [], position=position, seed=seed)
