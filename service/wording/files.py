"""Which of a game's files are new, which are passed over, and where one is missing."""

from engine.model.codes import Code
from importers.json.fields import Json
from service.wording.words import counted

_PASSED_OVER = {
    "copy": "{file} is a copy of {other}, and is passed over.",
    "part": "{file} is passed over: {other} holds all of its steps.",
    "covered": "{file} is passed over: it is a save from play that {other} records.",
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
    passed_over = [one for one in reply["passed_over"] if one["other"] in new or not first_file]
    lines += (_PASSED_OVER[one["reason"]].format_map(one) for one in passed_over[:_MOST_PASSED_OVER])
    if rest := passed_over[_MOST_PASSED_OVER:]:
        lines.append(f"Also passed over, since they add nothing: {', '.join(one['file'] for one in rest)}.")
    return lines


def missing_log(finding: Json, reply: Json) -> str:
    """Names the two files on either side of a gap. For any other finding the text is empty."""
    if finding["code"] != Code.LOGS_DO_NOT_JOIN or "files" not in reply:
        return ""
    before, after = reply["files"][finding["file"] - 1 : finding["file"] + 1]
    if rival := next((gap["rival"] for gap in reply["gaps"] if gap["after"] == after), None):
        return f"{rival} and {after} begin from the same board: take away the one that was withdrawn. "
    return f"Play is missing between {before} and {after}. "
