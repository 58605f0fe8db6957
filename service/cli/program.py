"""What the program makes of a double-click, of files dropped on it, and of a command."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from service.cli import main as pog
from service.cli.exits import UNREADABLE
from service.cli.terminal import complain


def is_from_the_desktop(arguments: Sequence[str]) -> bool:
    """A double-click gives no arguments, and a drop gives only paths. A command's name is never taken for a path."""
    if not arguments:  # a shell that asks for completions gives none either
        return not any(name.startswith("_POG") and name.endswith("_COMPLETE") for name in os.environ)
    if arguments[0] in pog.list_commands(click.Context(pog)):
        return False
    return all(os.path.isabs(argument) or os.path.exists(argument) for argument in arguments)


def main() -> None:
    arguments, name = sys.argv[1:], "pog-referee"
    if not is_from_the_desktop(arguments):
        pog(arguments, prog_name=name)
        return
    try:
        pog(["serve", "--open", "--", *arguments], prog_name=name)
    except SystemExit as end:
        if end.code == UNREADABLE and sys.stdin.isatty():  # or the window would close on the reason
            complain("Press Enter to close.")
            with suppress(KeyboardInterrupt):
                sys.stdin.readline()
        raise
