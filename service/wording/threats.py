"""A threat to supply in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.facts.sides import ENEMY, Side
from engine.facts.units import listed
from importers.json.fields import Json
from service.wording.words import counted, path_text, side_name, stacks_text


def threat_text(side: Side, ops: int, cut_off: dict[str, list[str]]) -> str:
    """Says what the enemy of `side` could cut off, and at what cost."""
    return f"For {ops} OPS, {side_name(ENEMY[side])} could cut off {stacks_text(cut_off)}"


def moves_lines(orders: list[Json]) -> list[str]:
    return [f"{listed(order['units'])}: {path_text(order['path'])}" for order in orders if order["do"] == "move"]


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
