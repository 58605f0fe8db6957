"""`pog check --why STEP` prints the rival readings of a step, and what each of them cost."""

from collections.abc import Iterable, Iterator, Sequence

from engine.audit.costs import Deciding
from engine.audit.follow import open_passages
from engine.audit.judge import Rival
from engine.audit.why import Division, why
from engine.model.errors import InputError
from engine.table.gestures import When
from importers.json.fields import Json
from importers.vassal.checking import ReadFile, read_in_turn, settle_files
from service.cli.asking import Asker
from service.cli.terminal import heading, say
from service.games.disk import read
from service.games.game import GameInFiles
from service.games.judging import read_under
from service.http.request import is_zip

_MOST_READINGS = 5


def explain_file(step: str, name: str, content: bytes, reply: Json, asker: Asker) -> None:
    if not is_zip(content) or "actions" not in reply:
        raise InputError("--why needs a VASSAL log, or two saves.")
    module = None if asker.module is None else read(asker.module)
    _explain(step, [name], read_in_turn([content], module=module, overrides=asker._replace(hands=None).overrides()))


def explain_game(step: str, game: GameInFiles) -> None:
    _explain(step, [one.name for one in game.judged], read_under(game.judged, game.settings))


def _explain(step: str, names: Sequence[str], files: Iterable[ReadFile]) -> None:
    """The rivals are never stored, so the files are judged again."""
    when = step_named(step, names)
    following, settled, _ = settle_files(_checked(files, when, names), None)
    print_why(why(settled + open_passages(following.state)[0], when), names)


def _checked(files: Iterable[ReadFile], when: When, names: Sequence[str]) -> Iterator[ReadFile]:
    for index, file in enumerate(files):
        if index == when.file and when.step > file.recording.length:
            raise InputError(f"--why: {names[index]} ends at step {file.recording.length}.")
        yield file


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
            say(f"Doubt: {doubt.value}", indent=2)
        for limit in division.reached:
            say(f"The search stopped at {limit.most:,} {limit.what}.", indent=2)
        told = list(dict.fromkeys(map(_lines, division.readings)))
        for first, *reasons in told[:_MOST_READINGS]:
            say(first, indent=2)
            for reason in reasons:
                say(reason, indent=4)
        if others := len(told[_MOST_READINGS:]):
            say(f"Other readings, none of them cheaper: {others}.", indent=2)


def _span(division: Division, names: Sequence[str]) -> str:
    first, last = division.first, division.last
    if first.file != last.file:
        return f"{names[first.file]} step {first.step} to {names[last.file]} step {last.step}"
    return f"{names[first.file]} " + (f"step {first.step}" if first == last else f"steps {first.step} to {last.step}")


def _lines(reading: Rival) -> tuple[str, ...]:
    lines = [f"Cost {reading.cost}. {'; '.join((reading.title, *reading.deeds))}."]
    lines += [f"{one.cost} for: {one.violation.message}" for one in reading.findings if one.cost]
    if reading.oddness:
        lines.append(f"{reading.oddness} for what is unusual in it, such as the order of its dice or its moves.")
    return tuple(lines)
