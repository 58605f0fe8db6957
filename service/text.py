"""The routes' replies as text for a player. It reads only the JSON, so a server's reply prints the same."""

from collections.abc import Iterable, Mapping

from engine.facts.cards import CARDS
from engine.facts.sides import ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.tables import TURNS
from engine.facts.units import UNITS, listed
from importers.json.fields import Json
from service.terminal import heading, say, table


def _place(space: str) -> str:
    return str(SPACES.get(space, RESERVE if space == RESERVE.id else space))


def _places(spaces: Iterable[str]) -> str:
    return ", ".join(sorted(map(_place, spaces)))


def _side(side: str) -> str:
    return SIDE_NAMES[Side(side)]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _stacks(stacks: Mapping[str, list[str]]) -> str:
    return "; ".join(f"{listed(units)} in {_place(space)}" for space, units in stacks.items())


def _step(file: int, step: int) -> str:
    """Step 0 is a file's starting position, and all that a save has."""
    if not step:
        return ""
    return f"Log {file + 1}, step {step}: " if file else f"Step {step}: "


def _finding(finding: Json) -> str:
    """With the step at which VASSAL shows it, or the order's place in the record."""
    if "step" in finding and not finding["code"].startswith("assumed-"):
        return f"{_step(finding['file'], finding['step'])}{finding['message']}"
    if finding.get("order") is not None:
        return f"orders[{finding['order']}]: {finding['message']}"
    return str(finding["message"])


def _findings(title: str, findings: list[Json], style: str | None = None) -> None:
    if findings:
        heading(title)
    for finding in findings:
        say(f"- {_finding(finding)}", style, indent=2)


def _footnotes(reply: Json) -> None:
    _findings("Violations", reply.get("violations", []), "red")
    _unfinished(reply)
    _findings("Warnings", reply.get("warnings", []), "yellow")


def _unfinished(reply: Json) -> None:
    if needs := reply.get("needs"):
        heading("Unfinished")
        say(f"orders[{needs['order']}] waits for {_side(needs['side'])} to give {needs['field']}.", indent=2)


def _moment(position: Json) -> str:
    turn, phase, active = TURNS[position["turn"]], position["phase"], position["active"]
    when = f"{_capital(position['scenario'].replace('_', ' '))} scenario, turn {turn.turn} ({turn.name})"
    if phase == "over":
        result = position.get("result")
        now = "the game is over" + (f", won by {_side(result)}" if result in SIDES else ", drawn" if result else "")
    elif phase == "action":
        now = f"action round {len(position['actions']['ap']) + 1}, {_side(active)} to act"
    else:
        now = f"{phase} phase"
    return f"{when}: {now}. VP {position['vp']}."


def _cut_off(stacks: Mapping[str, list[str]]) -> None:
    if not stacks:
        say("Every unit is in supply.", "green")
        return
    say("Out of supply", "bold")
    rows = sorted(
        (_capital(_side(UNITS[units[0]].side)), _place(space), " ".join(units)) for space, units in stacks.items()
    )
    table(("", "", ""), rows)


def print_report(reply: Json, full: bool = False) -> None:
    """The reply of `validate`, as a referee would report it."""
    say(_moment(reply.get("start") or reply["position"]), "bold")
    for line in reply.get("log", ()) if full else ():
        say(line, indent=2)
    told: list[Json] = []
    for action in reply.get("actions", ()):
        say()
        say(_step(action["file"], action["first_step"]) + action["summary"])
        for line in action["lines"] if full else ():
            say(line, indent=2)
        for violation in action["violations"]:
            say(f"ILLEGAL  {_finding(violation)}", "bold red", indent=2)
        told += action["violations"]
    _findings("Violations", [violation for violation in reply["violations"] if violation not in told], "red")
    unjudged = reply.get("unjudged", [])
    _findings("Not checked", [one for one in reply.get("unchecked", ()) if one not in unjudged])
    _findings("Warnings", [one for one in reply["warnings"] if one not in unjudged], "yellow")
    _stages(reply.get("stages", []))
    say()
    if reply.get("start"):
        say(f"Now: {_moment(reply['position'])}")
    _cut_off(reply["out_of_supply"])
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
        say(f"Verdict: {_count(len(reply['violations']), 'violation')}.{rest}", "bold red")
    elif unjudged:
        say("Verdict: unverified. No fault was found, but some play was not judged:", "bold yellow")
    else:
        say("Verdict: no rule is broken.", "bold green")
    for gap in unjudged:
        say(f"- {_finding(gap)}", "yellow", indent=2)


def _side_column(position: Json, side: Side) -> list[str]:
    hand = position["cards"][side]["hand"]
    own = {box: [name for name in position[box] if UNITS[name].side is side] for box in ("reserve", "eliminated")}
    return [
        f"{position['war_status'][side]} ({position['commitment'][side]})",
        position["mandates"][side] or "-",
        ", ".join(position["actions"][side]) or "-",
        _places(space for space, holder in position["control"].items() if holder == side) or "-",
        *(_tally(units) or "-" for units in own.values()),
        "not shown" if hand is None else ", ".join(str(CARDS[card]) for card in hand) or "-",
    ]


def _tally(units: list[str]) -> str:
    return ", ".join(name if units.count(name) == 1 else f"{units.count(name)} {name}" for name in dict.fromkeys(units))


def print_position(reply: Json) -> None:
    position = reply["position"]
    say(_moment(position), "bold")
    say()
    labels = ("War status", "Mandate", "Actions", "Captured", "Reserve", "Eliminated", "Hand")
    columns = (_side_column(position, side) for side in SIDES)
    table(("", *(_capital(_side(side)) for side in SIDES)), zip(labels, *columns, strict=True))
    for side in SIDES:
        heading(f"Units of {_side(side)}")
        rows = []
        for space, units in position["units"].items():
            if own := [name for name in units if UNITS[name].side is side]:
                trench, fort = position["trenches"][side].get(space), position["forts"].get(space)
                notes = filter(None, (trench and f"trench {trench}", fort and f"fort {fort}"))
                rows.append((_place(space), " ".join(own), ", ".join(notes)))
        table(("", "", ""), sorted(rows))
    _footnotes(reply)


def print_supply(reply: Json, lines: bool = False) -> None:
    _cut_off(reply["out_of_supply"])
    for side, spaces in reply["attrition"].items():
        if spaces:
            say(f"If attrition came now, {_side(side)} would lose {_places(spaces)}.")
    if lines:
        heading("Supply lines")
        table(("Unit", "Line"), ((unit["unit"], _line(unit)) for unit in reply["units"]))
    _footnotes(reply)


def _line(unit: Json) -> str:
    if unit["path"]:
        return " > ".join(map(_place, unit["path"])) + (" (partly by sea)" if unit.get("sea") else "")
    return f"{_place(unit['space'])}: {'needs no line' if unit['supplied'] else 'cut off'} ({unit['rule']})"


def print_moves(reply: Json) -> None:
    place = _place(reply["space"])
    if not reply["sr"] and not reply["violations"]:
        say(f"There are no units in {place}.")
    elif reply["space"] != RESERVE.id:
        say(f"Activating {place}", "bold")
        for purpose, cost in reply["activation"].items():
            items = "; ".join(f"{item['reason']} ({item['rule']})" for item in reply["charges"][purpose])
            say(f"to {purpose}: " + ("not allowed" if cost is None else f"{cost} OPS, for {items}"), indent=2)
    alike: dict[tuple[str, ...], list[str]] = {}
    for unit in reply["sr"]:
        reach = tuple(_places(reply[kind].get(unit, ())) or "-" for kind in ("moves", "attacks", "sr"))
        alike.setdefault(reach, []).append(unit)
    for reach, units in alike.items():
        heading(listed(units))
        table(("", ""), zip(("Move to", "Attack", "SR to"), reach, strict=True))
    _footnotes(reply)


def print_threats(reply: Json) -> None:
    say(f"{_count(len(reply['threats']), 'threat')} to supply by the next action's moves.", "bold")
    for threat in reply["threats"]:
        enemy = _side(ENEMY[Side(threat["side"])])
        heading(f"For {threat['ops']} OPS, {enemy} could cut off {_stacks(threat['cut_off'])}")
        for order in threat["orders"]:
            if order["do"] == "move":
                say(f"{listed(order['units'])}: {' > '.join(map(_place, order['path']))}", indent=2)
    if reply["cut_short"]:
        say()
        say(f"The search was cut short: a plan of more than {reply['units_searched']} units may be missing.", "yellow")
    _footnotes(reply)
