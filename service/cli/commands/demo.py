"""`pog demo`: the referee at work on the samples that ship with it."""

from pathlib import Path

import click

from engine.facts.files import FOLDER
from engine.model.errors import InputError
from service.cli.asking import Asker, Printer
from service.cli.commands.supply import print_supply
from service.cli.report import print_report
from service.cli.terminal import say
from service.http.api import Route
from service.routes.files import validate
from service.routes.supply import supply

SAMPLES = Path(FOLDER) / "samples"
NAMES = ("sample.vsav", "sample.vlog", "position.json", "record.json", "moves.txt")

_TOUR: tuple[tuple[str, str, Route, Printer], ...] = (
    ("supply", "sample.vsav", supply, print_supply),
    ("check", "sample.vlog", validate, print_report),
)


@click.command("demo")
@click.option("--copy-to", type=click.Path(file_okay=False, path_type=Path), help="Copy the samples there instead.")
def command(copy_to: Path | None) -> None:
    """Run on the sample save and log."""
    if copy_to is not None:
        _copy(copy_to)
        return
    asker = Asker()
    for subcommand, name, route, printer in _TOUR:
        say(f"$ pog {subcommand} {name}", "bold cyan")
        asker.show(asker.ask(route, [(SAMPLES / name).read_bytes()]), printer)
        say()
    say("`pog demo --copy-to FOLDER` gives you these files; `pog serve` shows them on a map.")


def _copy(folder: Path) -> None:
    """A file that is there already is left as it is."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in NAMES:
            data = (SAMPLES / name).read_bytes()
            try:
                with (folder / name).open("xb") as copy:
                    copy.write(data)
            except FileExistsError:
                say(f"{folder / name} is there already, and is left as it is.")
            else:
                say(folder / name)
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from None
