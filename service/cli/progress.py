"""A bar on the standard error while many files are read, if that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from service.games.judging import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich import progress
    from rich.console import Console

    columns = "{task.description}", progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        stages: dict[str, progress.TaskID] = {}

        def show(doing: str, done: int, total: int) -> None:
            if doing not in stages:
                for earlier in stages.values():
                    bar.update(earlier, visible=False)
                stages[doing] = bar.add_task(doing)
            bar.update(stages[doing], completed=done, total=total)

        yield show
