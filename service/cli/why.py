"""`pog check --why STEP` prints the rival readings of a step, and what each of them cost."""

from collections.abc import Sequence

from engine.audit.costs import Deciding
from engine.audit.judge import Rival
from engine.audit.why import Division
from engine.model.errors import InputError
from engine.table.gestures import When
from service.cli.terminal import heading, say

_MOST_READINGS = 5


def step_named(text: str, names: Sequence[str]) -> When:
    """Reads `12` as that step of the last file, and `NAME:12` as that step of the one file whose name holds NAME."""
    name, _, number = text.rpartition(":")
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise InputError("--why takes a step of the last file, such as 12, or a file and a step, such as 07-ap:12.")
    if not name:
        return When(len(names) - 1, int(number))
    found = [at for at, one in enumerate(names) if one == name] or [at for at, one in enumerate(names) if name in one]
    if not found:
        raise InputError(f"--why: no file of this game has {name} in its name.")
    if found[1:]:
        raise InputError(f"--why: {name} could be {names[found[0]]} or {names[found[1]]}. Give more of the name.")
    return When(found[0], int(number))


def print_why(divisions: Sequence[Division], names: Sequence[str]) -> None:
    if not divisions:
        say("No play had begun by that step, so there was nothing to read.")
        return
    say(f"The cheapest reading wins. A broken rule costs {Deciding.FAULT}, and an assumption much less.")
    for division in divisions:
        span, sequel = _span(division, names), division.with_sequel
        cost = f"cost {division.cost}" + ("" if sequel in (None, division.cost) else f", or {sequel} with what follows")
        heading(f"{'Chosen' if division.chosen else 'Not chosen'}: {span}, {cost}")
        for doubt in division.doubts:
            say(f"  Doubt: {doubt.value}")
        for limit in division.reached:
            say(f"  The search stopped at {limit.most:,} {limit.what}.")
        told = list(dict.fromkeys(map(_lines, division.readings)))
        for lines in told[:_MOST_READINGS]:
            for line in lines:
                say(line)
        if others := len(told[_MOST_READINGS:]):
            say(f"  Other readings, none of them cheaper: {others}.")


def _span(division: Division, names: Sequence[str]) -> str:
    first, last = division.first, division.last
    if first.file != last.file:
        return f"{names[first.file]} step {first.step} to {names[last.file]} step {last.step}"
    return f"{names[first.file]} " + (f"step {first.step}" if first == last else f"steps {first.step} to {last.step}")


def _lines(reading: Rival) -> tuple[str, ...]:
    lines = [f"  Cost {reading.cost}. {'; '.join((reading.title, *reading.deeds))}."]
    lines += [f"    {one.cost} for: {one.violation.message}" for one in reading.findings if one.cost]
    if reading.oddness:
        lines.append(f"    {reading.oddness} for what is unusual in it, such as the order of its dice or its moves.")
    return tuple(lines)
