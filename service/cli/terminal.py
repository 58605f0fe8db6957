"""Printing for a player. Text may come from a file or a server, so none of it is let near the terminal's controls."""

import io
import sys
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.console import Console

_WIDTH_OF_A_FILE = 110
_LONG_LIST = 12


def safe(text: object) -> str:
    """Escapes, line ends and changes of direction all become `?`."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def write_in_utf8() -> None:
    """Into a file or a pipe, Windows would use a code page, which has no letters for many players' names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


@cache
def _console() -> "Console":
    from rich.console import Console  # --json has no need of it

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with 1, the status of a broken rule

    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    width = None if sys.stdout.isatty() else _WIDTH_OF_A_FILE
    return Output(markup=False, emoji=False, highlight=False, width=width)


def say(text: object = "", style: str | None = None, indent: int = 0, wrap: bool = True) -> None:
    """One paragraph, wrapped in a terminal. In a file it stays one line, to be searched or pasted into a mail."""
    console, margin = _console(), " " * indent
    lines = [margin + safe(text)]
    if wrap and console.is_terminal and len(lines[0]) > console.width:
        lines = textwrap.wrap(lines[0], max(console.width, 20), subsequent_indent=margin + "  ")
    console.print(*lines, sep="\n", style=style, soft_wrap=True)


def heading(text: object) -> None:
    say()
    say(text, "bold")


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    grid = Table(box=None, padding=(0, 0, 0, 2), show_header=any(columns))
    for column in columns:
        grid.add_column(column, overflow="fold")
    for row in rows:
        grid.add_row(*map(safe, row))
    for line in _console().render_lines(grid, pad=False):
        say("".join(segment.text for segment in line).rstrip())


def columns(items: Sequence[str]) -> None:
    """Prints a list, in as many columns as fit if it is long."""
    width = max(map(len, items), default=0) + 2
    across = max(1, _console().width // width) if len(items) > _LONG_LIST else 1
    down = -(-len(items) // across)
    for row in range(down):
        say("".join(item.ljust(width) for item in items[row::down]).rstrip())


def clear() -> None:
    """Empties a terminal's screen, and the lines that have scrolled off it."""
    if _console().is_terminal:
        click.echo("\x1b[2J\x1b[H\x1b[3J", nl=False)


def complain(text: object) -> None:
    print(safe(text), file=sys.stderr)
