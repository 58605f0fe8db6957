"""A line of chat binds a player only if it is a declaration and nothing else."""

import pytest

from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from importers.text.declaration import declaration_in

LIEGE = {SPACES["liege"]: (UNITS["GE1"], UNITS["(GE2)"])}
STACKS = LIEGE | {SPACES["sedan"]: (UNITS["FR5"],), SPACES["verdun"]: (UNITS["FR1"],)}


@pytest.mark.parametrize(
    "line",
    [
        "Attack: Sedan from Liege with GE1 GE2",
        " attack sedan from liège with 1,2.",
        "ATTACK: Sedan with 1, 2",
        "Attack: Sedan from Liege",
    ],
)
def test_a_declaration_is_read(line):
    declared = declaration_in(line)
    assert (declared.target, declared.attackers(STACKS)) == (SPACES["sedan"], [LIEGE])
    assert declaration_in(declared.text) == declared


@pytest.mark.parametrize(
    "line",
    [
        "",
        "Attack",
        "Attack: Sedan",
        "attack Sedan from Liege",
        "Attack: Sedan from Liege with GE1 GE2?",
        "Attack Sedan from Liege with GE1 next turn",
        "Attack Sedan from Liege with GE1 and I will resign",
        "Attacking Sedan from Liege with GE1",
        "I could attack Sedan from Liege with GE1",
        "Attack: none",
    ],
)
def test_talk_is_no_declaration(line):
    assert declaration_in(line) is None


def test_units_that_the_board_lacks_give_no_attackers():
    assert declaration_in("Attack: Sedan from Liege with 7").attackers(STACKS) == []
