"""Positions, orders and records as JSON documents, to engine values and back."""

from importers.json.orders import load_order, load_orders
from importers.json.position import load_position, read_position
from importers.json.text import parse
from importers.json.write_orders import dump_needs, dump_order, dump_stacks, dump_violation
from importers.json.write_position import dump_position

__all__ = [
    "dump_needs",
    "dump_order",
    "dump_position",
    "dump_stacks",
    "dump_violation",
    "load_order",
    "load_orders",
    "load_position",
    "parse",
    "read_position",
]
