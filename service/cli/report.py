"""The reply of `validate` as text, for `pog check`, `pog watch` and `pog demo`."""

from importers.json.fields import Json
from service.cli.terminal import say
from service.cli.text import counted, finding_text, moment, print_cut_off, print_findings, step_label


def print_report(reply: Json, full: bool = False) -> None:
    """The reply of `validate`, as a referee would report it."""
    say(moment(reply.get("start") or reply["position"]), "bold")
    for line in reply.get("log", ()) if full else ():
        say(line, indent=2)
    told: list[Json] = []
    for action in reply.get("actions", ()):
        say()
        say(step_label(action["file"], action["first_step"]) + action["summary"])
        for line in action["lines"] if full else ():
            say(line, indent=2)
        for violation in action["violations"]:
            say(f"ILLEGAL  {finding_text(violation)}", "bold red", indent=2)
        told += action["violations"]
    print_findings("Violations", [violation for violation in reply["violations"] if violation not in told], "red")
    unjudged = reply.get("unjudged", [])
    print_findings("Not checked", [one for one in reply.get("unchecked", ()) if one not in unjudged])
    print_findings("Warnings", [one for one in reply["warnings"] if one not in unjudged], "yellow")
    _stages(reply.get("stages", []))
    say()
    if reply.get("start"):
        say(f"Now: {moment(reply['position'])}")
    print_cut_off(reply["out_of_supply"])
    _verdict(reply, unjudged)


def _stages(stages: list[Json]) -> None:
    if stages:
        say()
    for stage in stages:
        say(f"{stage['name']}: {stage['stage']}")
        if stage["needs"]:
            say(f"For the next step: {' '.join(stage['needs'])}", indent=2)


def _verdict(reply: Json, unjudged: list[Json]) -> None:
    """The report's last lines, so that what was not judged is never scrolled past."""
    if not reply["valid"]:
        rest = " Some play was not judged:" if unjudged else ""
        say(f"Verdict: {counted(len(reply['violations']), 'violation')}.{rest}", "bold red")
    elif unjudged:
        say("Verdict: unverified. No fault was found, but some play was not judged:", "bold yellow")
    else:
        say("Verdict: no rule is broken.", "bold green")
    for gap in unjudged:
        say(f"- {finding_text(gap)}", "yellow", indent=2)
