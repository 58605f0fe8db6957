"""Short plays on the samples' board, for the extension's tests."""

from engine.facts.cards import CARDS
from engine.facts.sides import CP
from engine.facts.spaces import SPACES
from tests.support.vassal.scenes import drag, table_of


def with_card(card="CP8", use="ops", activated=(), **changes):
    """A table at which the Central Powers have played a card in their third round, and activated spaces to move."""
    table = table_of(**changes)
    with table.step():
        table.shift("card", CARDS[card], table._pile(CP, "Discard"))
        table.chart(CP, 3, use)
    for space in activated:
        with table.step():
            table.activate(SPACES[space], "move")
    return table


def too_far(**changes):
    """Three steps, of which the last takes GE5 four spaces."""
    table = with_card(activated=["metz"], **changes)
    table.ge5 = drag(table, "GE5", "metz", "berlin")
    return table


TOO_FAR = "Fault: GE5 has 3 movement points; Metz to Berlin takes 5 (11.1.5)."
