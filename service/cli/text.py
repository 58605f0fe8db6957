"""Prints the parts of a reply that several commands show."""

from collections.abc import Mapping

from engine.facts.units import UNITS
from importers.json.fields import Json
from service.cli.terminal import heading, say, table
from service.wording.findings import FileNames, finding_text
from service.wording.words import capitalised, place_name, side_name


def print_findings(title: str, findings: list[Json], style: str | None = None, names: FileNames | None = None) -> None:
    if findings:
        heading(title)
    for finding in findings:
        say(f"- {finding_text(finding, names or {})}", style, indent=2)


def print_footnotes(reply: Json) -> None:
    print_findings("Violations", reply.get("violations", []), "red")
    print_unfinished(reply)
    print_findings("Warnings", reply.get("warnings", []), "yellow")


def print_unfinished(reply: Json) -> None:
    if needs := reply.get("needs"):
        heading("Unfinished")
        say(f"orders[{needs['order']}] waits for {side_name(needs['side'])} to give {needs['field']}.", indent=2)


def print_cut_off(stacks: Mapping[str, list[str]]) -> None:
    if not stacks:
        say("Every unit is in supply.", "green")
        return
    say("Out of supply", "bold")
    rows = sorted(
        (capitalised(side_name(UNITS[units[0]].side)), place_name(space), " ".join(units))
        for space, units in stacks.items()
    )
    table(("", "", ""), rows)
