"""Prints the reply of `validate` for `pog check`, `pog watch` and `pog demo`."""

from collections.abc import Sequence

from importers.json.fields import Json
from service.cli.owed import print_now
from service.cli.terminal import heading, say
from service.cli.text import print_cut_off, print_findings
from service.wording.files import files_lines, missing_log
from service.wording.findings import FileNames, finding_text, is_new, step_label, verdict_text
from service.wording.settling import agreements_of
from service.wording.words import moment

_STYLES = {"legal": "bold green", "unverified": "bold yellow", "illegal": "bold red"}


def print_report(reply: Json, full: bool = False, first_file: int = 0) -> None:
    """Prints a report. Of the files before `first_file`, it repeats only what is new or decides the verdict."""
    names = dict(enumerate(reply.get("files", ())))

    def new(findings: Sequence[Json]) -> list[Json]:
        return [one for one in findings if is_new(one, first_file)]

    for line in files_lines(reply, first_file) if names else ():
        say(line)
    if not first_file:
        say(moment(reply.get("start") or reply["position"]), "bold")
    for line in reply.get("log", ()) if full else ():
        say(line, indent=2)
    actions = [action for action in reply.get("actions", ()) if action["last_file"] >= first_file]
    for action in actions:
        _print_action(action, names, full)
    told = {finding_text(one, names) for action in actions for one in action["violations"]}
    untold = [one for one in reply["violations"] if finding_text(one, names) not in told]
    print_findings("Violations in earlier files", [one for one in untold if not is_new(one, first_file)], "red", names)
    print_findings("Violations", new(untold), "red", names)
    print_findings("Not checked", new(reply.get("unchecked", ())), None, names)
    agreements = agreements_of(reply)
    warnings = [one for one in new(reply["warnings"]) if one not in agreements]
    print_findings("Warnings", [one for one in warnings if not one.get("doubt")], "yellow", names)
    print_findings("Agreed", agreements, "yellow", names)
    print_findings("Doubts", [one for one in warnings if one.get("doubt")], "yellow", names)
    _print_corrections(reply.get("corrections", ()))
    _print_stages([] if first_file else reply.get("stages", []))
    say()
    if reply.get("start"):
        say(f"Now: {moment(reply['position'])}")
    print_cut_off(reply["out_of_supply"])
    if "now" in reply:
        print_now(reply["now"])
    say(verdict_text(reply), _STYLES[reply["verdict"]])
    for gap in reply["unjudged"]:  # These come last, so that they are never scrolled past.
        say(f"- {missing_log(gap, reply)}{finding_text(gap, names)}", "yellow", indent=2)


def _print_action(action: Json, names: FileNames, full: bool) -> None:
    say()
    say(step_label(action["file"], action["first_step"], names) + action["summary"])
    for line in action["lines"] if full else ():
        say(line, indent=2)
    for violation in action["violations"]:
        say(f"ILLEGAL  {finding_text(violation, names)}", "bold red", indent=2)


def _print_corrections(corrections: Sequence[Json]) -> None:
    if corrections:
        heading("Markers to correct")
    for correction in corrections:
        say(f"- {correction['message']}", "yellow", indent=2)


def _print_stages(stages: list[Json]) -> None:
    if stages:
        say()
    for stage in stages:
        say(f"{stage['name']}: {stage['stage']}")
        if stage["needs"]:
            say(f"For the next step: {' '.join(stage['needs'])}", indent=2)
