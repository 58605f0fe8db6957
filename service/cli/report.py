"""The reply of `validate` as text, for `pog check`, `pog watch` and `pog demo`."""

from collections.abc import Sequence

from engine.model.codes import Code
from importers.json.fields import Json
from service.cli.owed import print_now
from service.cli.terminal import say
from service.cli.text import counted, finding_text, moment, print_cut_off, print_findings, step_label

_PASSED_OVER = {
    "copy": "{file} is a copy of {other}, and is passed over.",
    "part": "{file} is passed over: {other} holds all of its steps.",
    "covered": "{file} is passed over: it is a save from play that {other} records.",
}
_MOST_PASSED_OVER = 8


def print_report(reply: Json, full: bool = False, first_file: int = 0) -> None:
    """As a referee would report it. Of the files before `first_file`, only what decides the verdict is told again."""
    names = reply.get("files", ())

    def new(findings: Sequence[Json]) -> list[Json]:
        return [one for one in findings if one.get("file", first_file) >= first_file]

    if names:
        _files(reply, first_file)
    if not first_file:
        say(moment(reply.get("start") or reply["position"]), "bold")
    for line in reply.get("log", ()) if full else ():
        say(line, indent=2)
    told: list[Json] = []
    for action in (action for action in reply.get("actions", ()) if action["last_file"] >= first_file):
        say()
        say(step_label(action["file"], action["first_step"], names) + action["summary"])
        for line in action["lines"] if full else ():
            say(line, indent=2)
        for violation in action["violations"]:
            say(f"ILLEGAL  {finding_text(violation, names)}", "bold red", indent=2)
        told += action["violations"]
    untold = [violation for violation in reply["violations"] if violation not in told]
    print_findings("Violations in earlier files" if untold and not new(untold) else "Violations", untold, "red", names)
    unjudged = reply.get("unjudged", [])
    print_findings("Not checked", [one for one in new(reply.get("unchecked", ())) if one not in unjudged], None, names)
    print_findings("Warnings", [one for one in new(reply["warnings"]) if one not in unjudged], "yellow", names)
    _stages([] if first_file else reply.get("stages", []))
    say()
    if reply.get("start"):
        say(f"Now: {moment(reply['position'])}")
    print_cut_off(reply["out_of_supply"])
    if "now" in reply:
        print_now(reply["now"])
    _verdict(reply, unjudged)


def _files(reply: Json, first_file: int) -> None:
    names, new = reply["files"], reply["files"][first_file:]
    span = " to ".join(dict.fromkeys(new[:1] + new[-1:]))
    if not first_file:
        say(f"{counted(len(names), 'file')}, in order of play: {span}.")
    else:
        news = f"New since the last check: {span}" if new else f"Nothing is new since {names[-1]}"
        say(f"{news}. `pog check --all` tells the whole game, of {counted(len(names), 'file')}.")
    passed_over = [one for one in reply["passed_over"] if one["other"] in new or not first_file]
    for one in passed_over[:_MOST_PASSED_OVER]:
        say(_PASSED_OVER[one["reason"]].format_map(one))
    if rest := passed_over[_MOST_PASSED_OVER:]:
        say(f"Also passed over, since they add nothing: {', '.join(one['file'] for one in rest)}.")


def _stages(stages: list[Json]) -> None:
    if stages:
        say()
    for stage in stages:
        say(f"{stage['name']}: {stage['stage']}")
        if stage["needs"]:
            say(f"For the next step: {' '.join(stage['needs'])}", indent=2)


def _verdict(reply: Json, unjudged: list[Json]) -> None:
    """The report's last lines, so that what was not judged is never scrolled past."""
    if reply["verdict"] == "illegal":
        rest = " Some play was not judged:" if unjudged else ""
        say(f"Verdict: {counted(len(reply['violations']), 'violation')}.{rest}", "bold red")
    elif unjudged:
        say("Verdict: unverified. No fault was found, but some play was not judged:", "bold yellow")
    else:
        say("Verdict: no rule is broken.", "bold green")
    for gap in unjudged:
        say(f"- {_missing_log(gap, reply)}{finding_text(gap, reply.get('files', ()))}", "yellow", indent=2)


def _missing_log(finding: Json, reply: Json) -> str:
    if finding["code"] != Code.LOGS_DO_NOT_JOIN or "files" not in reply:
        return ""
    before, after = reply["files"][finding["file"] - 1 : finding["file"] + 1]
    if rival := next((gap["rival"] for gap in reply["gaps"] if gap["after"] == after), None):
        return f"{rival} and {after} begin from the same board: take away the one that was withdrawn. "
    return f"Play is missing between {before} and {after}. "
