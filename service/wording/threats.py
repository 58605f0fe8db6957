"""A threat to supply in words."""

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
