"""`pog vassal`: putting the referee inside VASSAL, and taking it out."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.model.errors import InputError
from service.cli.terminal import say

if TYPE_CHECKING:
    from service.extension.installing import Module

_MODULE = click.argument("module", required=False, metavar="[MODULE.vmod]", type=click.Path(path_type=Path))


@click.group("vassal")
def command() -> None:
    """Put the referee inside VASSAL, or take it out."""


@command.command()
@_MODULE
@click.option("--port", type=click.IntRange(1, 65535), help="Where the service is, or is started; by default 8000.")
def install(module: Path | None, port: int | None) -> None:
    """Put the extension beside a module. With no MODULE, choose among those that VASSAL lists."""
    from importers.vassal.module.scene import unknown_version
    from service.extension import installing  # `pog --help` has no need of lxml

    module = module or _chosen(installing.known_modules(), "VASSAL lists no Paths of Glory module", "Install beside")
    say(f"Installed {installing.install(module, port or installing.PORT)}", wrap=False)
    if unknown := unknown_version(installing.module_at(module).version):
        say(f"{unknown}: the referee judges by the board of 10.8.", "yellow")
    say("Open the module in VASSAL, closing it first if it is open. Its toolbar now has a Referee button.")


@command.command()
@_MODULE
def remove(module: Path | None) -> None:
    """Take the extension away from a module. With no MODULE, choose among those that have it."""
    from service.extension import installing

    if module is None:
        having = [known for known in installing.known_modules() if known.installed]
        module = _chosen(having, "No module that VASSAL lists has the referee", "Remove from")
    if not installing.remove(module):
        installing.module_at(module)  # a mistyped name is an error
        say(f"The referee is not installed beside {module}", wrap=False)
    else:
        say(f"Removed {installing.extension_of(module)}", wrap=False)


def _chosen(modules: Sequence["Module"], if_none: str, question: str) -> Path:
    if not modules:
        raise InputError(f"{if_none}. Name the module's .vmod file after this command.")
    for number, module in enumerate(modules, 1):
        has = ", has the referee" * module.installed
        say(f"{number}. {module.path} (version {module.version}{has})", wrap=False)
    number = click.prompt(f"{question} which", default=1, type=click.IntRange(1, len(modules)))
    return modules[number - 1].path
