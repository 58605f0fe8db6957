"""The `pog` command. It imports only the subcommand that is run, from `commands/`, and so starts quickly."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from service.cli import commands
from service.cli.exits import FINE, failures_as_statuses
from service.cli.file_names import expanded
from service.cli.terminal import write_in_utf8

SHELL_EXPANDS_NAMES = os.name != "nt"


def _files() -> dict[str, str]:
    """Each subcommand's module. One that is named like a Python keyword ends in `_`."""
    return {file.name.rstrip("_"): f"{commands.__name__}.{file.name}" for file in iter_modules(commands.__path__)}


class _Pog(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_files())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _files().get(cmd_name)
        command: click.Command | None = import_module(module).command if module else None
        return command

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        """Click's own expansion of names on Windows would take `turn[1].vlog` for `turn1.vlog`."""
        if os.name == "nt" and not os.environ.get("PYTHONIOENCODING"):
            write_in_utf8()
        args = sys.argv[1:] if args is None else list(args)
        if not SHELL_EXPANDS_NAMES and args[:1] != ["serve"]:  # which expands its own, as an origin may be `*`
            args = [name for argument in args for name in expanded(argument)]
        with failures_as_statuses():
            return super().main(args, *more, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with failures_as_statuses():  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        """A command returns its exit status."""
        with failures_as_statuses():
            status = super().invoke(ctx)
            sys.stdout.flush()
        ctx.exit(status or FINE)


@click.group(cls=_Pog, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pog-referee")
def main() -> None:
    """An unofficial rules referee for Paths of Glory.

    A FILE is a VASSAL save or log, a text of typed orders, or a position or record as JSON. Try `pog demo`.

    Exit status: 0 fine, 1 a rule is broken, 2 the input cannot be read, 3 some play was not judged.
    """
