"""Which of a game's files are new, which are passed over, and where one is missing."""

from collections.abc import Sequence

from engine.model.codes import Code
from engine.model.verdicts import Violation
from importers.json.fields import Json
from service.wording.words import counted

_PASSED_OVER = {
    "copy": "{file} is a copy of {other}, and is passed over.",
    "part": "{file} is passed over: {other} holds all of its steps.",
    "covered": "{file} is passed over: it is a save from play that {other} records.",
    "replaced": "{other} replaces {file}, which was sent earlier and is not judged.",
    "left": "{file} is not judged: it goes another way than {other}, and play goes on from {other}.",
}
_MOST_PASSED_OVER = 8


def files_lines(reply: Json, first_file: int) -> list[str]:
    """Says which files a report is about. Those before `first_file` have been told of already."""
    names, new = reply["files"], reply["files"][first_file:]
    span = " to ".join(dict.fromkeys(new[:1] + new[-1:]))
    if not first_file:
        lines = [f"{counted(len(names), 'file')}, in order of play: {span}."]
    else:
        news = f"New since the last check: {span}" if new else f"Nothing is new since {names[-1]}"
        lines = [f"{news}. `pog check --all` tells the whole game, of {counted(len(names), 'file')}."]
    withdrawn = [one for one in reply["passed_over"] if one["reason"] in ("replaced", "left")]
    lines += (passed_over_text(one) for one in withdrawn if one["other"] in new or one["reason"] == "left")
    needless = [one for one in reply["passed_over"] if one not in withdrawn]
    passed_over = [one for one in needless if one["other"] in new or not first_file]
    lines += map(passed_over_text, passed_over[:_MOST_PASSED_OVER])
    if rest := passed_over[_MOST_PASSED_OVER:]:
        lines.append(f"Also passed over, since they add nothing: {', '.join(one['file'] for one in rest)}.")
    return lines


def passed_over_text(passed_over: Json) -> str:
    return _PASSED_OVER[passed_over["reason"]].format_map(passed_over)


def title_of(names: Sequence[str]) -> str:
    """Names a game by its files, which are in order of play."""
    return f"{counted(len(names), 'file')}, to {names[-1]}" if names[1:] else "".join(names)


def apart_text(names: Sequence[str]) -> str:
    """Says that these files, which were added to a game, do not join it."""
    which = f"None of these {len(names)} files begins" if names[1:] else f"{names[0]} does not begin"
    return f"{which} where the game ends."


def other_dice(withdrawn: str, standing: str) -> Violation:
    """Warns that a log was sent again without the rolls that it had."""
    told = f"{standing} does not have the dice of {withdrawn}, which goes on from the same board."
    message = f"{told} A die should stand once it is rolled."
    return Violation("12.2.9", Code.DIE_UNDONE, message, brief=told, doubt=True)


def left_out(name: str, cause: str, opened: bool) -> Violation:
    told = f"{name} cannot be read, and is left out." if opened else f"{name} was not opened."
    return Violation("file", Code.NOT_JUDGED, f"{told} {cause}", brief=told)


def missing_log(finding: Json, reply: Json) -> str:
    """Names the two files on either side of a gap. For any other finding the text is empty."""
    if finding["code"] != Code.LOGS_DO_NOT_JOIN or "files" not in reply:
        return ""
    before, after = reply["files"][finding["file"] - 1 : finding["file"] + 1]
    if rival := next((gap["rival"] for gap in reply["gaps"] if gap["after"] == after), None):
        return f"{rival} and {after} begin from the same board: take away the one that was withdrawn. "
    return f"Play is missing between {before} and {after}. "


def agreement_lapsed(name: str) -> Violation:
    text = f"The players agreed that play stands as far as {name}, but that file is no longer one that is judged."
    advice = "So the agreement settles nothing. Bring the file back, or withdraw the agreement and agree again."
    return Violation("file", Code.AGREEMENT_LAPSED, f"{text} {advice}", brief=text)
