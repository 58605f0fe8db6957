"""A threat to supply in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.facts.sides import ENEMY, Side
from engine.facts.units import listed
from importers.json.fields import Json
from service.wording.odds import percent
from service.wording.words import counted, path_text, place_name, side_name, stacks_text


def threat_text(side: Side, ops: int, cut_off: dict[str, list[str]]) -> str:
    """Says what the enemy of `side` could cut off, and at what cost."""
    return f"For {ops} OPS, {side_name(ENEMY[side])} could cut off {stacks_text(cut_off)}"


def moves_lines(orders: list[Json]) -> list[str]:
    return [f"{listed(order['units'])}: {path_text(order['path'])}" for order in orders if order["do"] == "move"]


def attack_threat_text(side: Side, ops: int, cut_off: dict[str, list[str]], target: str, chance: float) -> str:
    return f"{threat_text(side, ops, cut_off)} by taking {place_name(target)}, with a chance of {percent(chance)}"


def attack_lines(attack: Json, chance: float, forced: float) -> list[str]:
    """Says who attacks and who advances, and what standing fast would leave of the chance."""
    flank = f", with a flank attempt pinning from {place_name(attack['flank']['pin'])}" if attack.get("flank") else ""
    entering = [unit for entry in attack["advance"] for unit in entry["units"]]
    lines = [f"Attack with {stacks_text(attack['from'], 'from')}{flank}", f"Advance with {listed(entering)}"]
    if not forced:
        lines.append("The defenders can always prevent it by standing fast")
    elif forced < chance:
        lines.append(f"If the defenders stand fast whenever they can, the chance is {percent(forced)}")
    return lines


def attacks_cut_short_text(most: int) -> str:
    return f"Only attacks on the {most} spaces of a side that matter most were looked at."


def cut_short_text(units_searched: int) -> str:
    return f"The search was cut short: a plan of more than {counted(units_searched, 'unit')} may be missing."


def news_text(threat: Mapping[str, Any]) -> str:
    """Says how a threat that is news differs from before."""
    return "new" if threat["news"] == "new" else f"it took {threat['ops_before']} OPS before"


def warning_text(threats: Sequence[Mapping[str, Any]], caveat: str | None) -> str | None:
    """Writes the warning of the threats that are new or cheaper, to paste into a mail or a chat."""
    lines = [f"- {one['text']} ({news_text(one)}): {'; '.join(one['moves'])}." for one in threats if one["news"]]
    if not lines:
        return None
    opening = "Supply warning: the next action could cut units off by movement."
    return "\n".join([opening, *lines, *filter(None, [caveat])])
