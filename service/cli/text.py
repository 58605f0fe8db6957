"""Wording that the commands share. Text is made from a reply's JSON alone, so a server's reply prints the same."""

from collections.abc import Iterable, Mapping, Sequence

from engine.facts.sides import SIDE_NAMES, SIDES, Side
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.tables import TURNS
from engine.facts.units import UNITS
from importers.json.fields import Json
from service.cli.terminal import heading, say, table


def place_name(space: str) -> str:
    return str(SPACES.get(space, RESERVE if space == RESERVE.id else space))


def place_names(spaces: Iterable[str]) -> str:
    return ", ".join(sorted(map(place_name, spaces)))


def side_name(side: str) -> str:
    return SIDE_NAMES[Side(side)]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def step_label(file: int, step: int, names: Sequence[str] = ()) -> str:
    """Step 0 is a file's starting position, and all that a save has."""
    if names:
        return f"{names[file]}, step {step}: " if step else f"{names[file]}: "
    if not step:
        return ""
    return f"Log {file + 1}, step {step}: " if file else f"Step {step}: "


def finding_text(finding: Json, names: Sequence[str] = ()) -> str:
    """With the step at which VASSAL shows it, or the order's place in the record."""
    if "step" in finding and not finding["code"].startswith("assumed-"):
        return f"{step_label(finding['file'], finding['step'], names)}{finding['message']}"
    if finding.get("order") is not None:
        return f"orders[{finding['order']}]: {finding['message']}"
    return str(finding["message"])


def print_findings(title: str, findings: list[Json], style: str | None = None, names: Sequence[str] = ()) -> None:
    if findings:
        heading(title)
    for finding in findings:
        say(f"- {finding_text(finding, names)}", style, indent=2)


def print_footnotes(reply: Json) -> None:
    print_findings("Violations", reply.get("violations", []), "red")
    print_unfinished(reply)
    print_findings("Warnings", reply.get("warnings", []), "yellow")


def print_unfinished(reply: Json) -> None:
    if needs := reply.get("needs"):
        heading("Unfinished")
        say(f"orders[{needs['order']}] waits for {side_name(needs['side'])} to give {needs['field']}.", indent=2)


def moment(position: Json) -> str:
    turn, phase, active = TURNS[position["turn"]], position["phase"], position["active"]
    when = f"{capitalised(position['scenario'].replace('_', ' '))} scenario, turn {turn.turn} ({turn.name})"
    if phase == "over":
        result = position.get("result")
        now = "the game is over" + (f", won by {side_name(result)}" if result in SIDES else ", drawn" if result else "")
    elif phase == "action":
        now = f"action round {len(position['actions']['ap']) + 1}, {side_name(active)} to act"
    else:
        now = f"{phase} phase"
    return f"{when}: {now}. VP {position['vp']}."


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
