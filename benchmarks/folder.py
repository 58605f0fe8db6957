"""`python -m benchmarks.folder FOLDER`: the time and memory of `pog check` on a game's logs, named in their order."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.files import as_xz, floor
from benchmarks.material import ROOT, shared
from benchmarks.measuring import Row, seconds, side_by_side
from tests.support.reference import unpacked

_MAILS = 3


def _resident(process: int) -> int:
    """The bytes that a process and all its descendants hold, with shared pages counted in each. Linux only."""
    with suppress(OSError):
        own = int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        lists = Path(f"/proc/{process}/task").glob("*/children")
        return own + sum(_resident(int(child)) for each in lists for child in each.read_text().split())
    return 0


def _pog(cache: str, *arguments: str | Path) -> tuple[float, int]:
    """The seconds and the peak memory of one command."""
    command = [sys.executable, "-m", "service", *arguments]
    environment = os.environ | {"POG_CACHE_DIR": cache, "POG_DATA_DIR": cache}
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident(process.pid))
            time.sleep(0.02)
    if process.returncode not in (0, 1, 3):
        raise SystemExit(f"pog {arguments[0]} ended with status {process.returncode}.")
    return time.perf_counter() - start, peak


def rows(folder: Path) -> Iterator[Row]:
    logs = sorted(folder.resolve().glob("*.vlog"))
    with tempfile.TemporaryDirectory() as cache:
        whole, peak = _pog(cache, "check", folder.resolve())
    least = sum(seconds(partial(floor, log.read_bytes())) for log in logs)
    yield Row(f"{len(logs)} logs on all cores / one core's unzip, de-obfuscate and split", whole, least, "ms", 1.2)
    if peak:
        yield Row("the peak memory of all its processes / 300 MB", peak, 300e6, "MB", 1)
    with tempfile.TemporaryDirectory() as cache:
        _pog(cache, "check", *logs[:-_MAILS])
        counts = range(len(logs) - _MAILS, len(logs))
        times = [(_pog(cache, "check", *logs[: n + 1])[0], _pog(cache, "import", logs[n])[0]) for n in counts]
    mail, imported = map(median, zip(*times, strict=True))
    yield Row("pog check with one more log / pog import of that log", mail, imported, "ms", 2)


def _in_xz(folder: Path) -> Path:
    """Returns a copy of the folder with its logs as XZ files. It takes two minutes to make, so it is kept."""
    copy = folder.parent.with_name(f"{folder.parent.name}-xz")
    copy.mkdir(exist_ok=True)
    for file in (file for file in folder.iterdir() if not (copy / file.name).exists()):
        data, part = file.read_bytes(), copy.with_suffix(".part")
        part.write_bytes(as_xz(data) if file.suffix == ".vlog" else data)
        part.replace(copy / file.name)
    return copy


def _check_afresh(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as cache:
        _pog(cache, "check", folder)


def xz_folder() -> Iterator[Row]:
    shared()  # stops with advice if the reference material is absent
    old = unpacked("game-a") / "game-a"
    pairs = side_by_side([(partial(_check_afresh, _in_xz(old)), partial(_check_afresh, old))] * 2)
    yield Row("pog check on a game's folder of XZ logs / on the same in the old form", *pairs, "ms", 0.8)


def main(folder: str) -> int:
    met = True
    for row in rows(Path(folder)):
        print(row, flush=True)
        met &= row.met
    return int(not met)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] else __doc__)
