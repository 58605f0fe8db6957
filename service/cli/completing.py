"""What the shell offers for an argument when Tab is pressed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from importers.json.spelling import Names, fold

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def files(context: click.Context, parameter: click.Parameter, typed: str) -> "list[CompletionItem]":
    return click.Path().shell_complete(context, parameter, typed)


def one_of(names: Names[Any]) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Names in brackets are left out, since a shell would need them quoted."""
    return lambda context, parameter, typed: [
        name for name in map(str, names.exact) if fold(name).startswith(fold(typed)) and "(" not in name
    ]
