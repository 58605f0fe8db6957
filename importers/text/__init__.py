"""Orders as players type them, to engine values and back."""

from importers.text.lines import Statement, statements
from importers.text.nearest import read_orders
from importers.text.words import NotUnderstood
from importers.text.writing import write_order

__all__ = ["NotUnderstood", "Statement", "read_orders", "statements", "write_order"]
