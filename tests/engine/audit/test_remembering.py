"""A remembered answer is given only for the very same question."""

from engine.audit import resuming
from engine.audit.budget import Budget
from engine.audit.remembering import outcome_of
from engine.facts.sides import CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.game import apply
from engine.model.orders import Activate, Attack, Flip, Place, Play, Purpose, Use
from engine.rules.setup import starting_position

METZ, STRASBOURG, NANCY = SPACES["metz"], SPACES["strasbourg"], SPACES["nancy"]
ACTIVATION = Activate(METZ, Purpose.ATTACK)


def in_an_action():
    return apply(resuming.ready_for(starting_position("campaign"), CP), [Play(Use.ONE_OP)]).position


def test_an_equal_position_gets_the_same_answer_and_pays_for_it_again():
    budget = Budget(10)
    assert budget.ask(in_an_action(), ACTIVATION) is budget.ask(in_an_action(), ACTIVATION)
    assert budget.spent == 2


def test_a_position_that_differs_off_the_board_gets_its_own_answer():
    spent = in_an_action()
    spent.action.points = 0
    assert not outcome_of(in_an_action(), ACTIVATION).violations
    assert outcome_of(spent, ACTIVATION).violations


def test_an_answer_lists_the_spaces_in_the_order_of_its_own_question():
    usual, turned = in_an_action(), in_an_action()
    turned.units = dict(reversed(turned.units.items()))
    for position in (usual, turned):
        assert list(outcome_of(position, ACTIVATION).position.units) == list(position.units)


def test_orders_that_differ_only_in_kind_or_in_the_order_of_attackers_are_told_apart():
    position, unit = in_an_action(), UNITS["GE4"]
    assert outcome_of(position, Place(unit, METZ)) is not outcome_of(position, Flip(unit, METZ))
    stacks = [(space, position.stack(space)) for space in (METZ, STRASBOURG)]
    one, other = (outcome_of(position, Attack(NANCY, dict(each))) for each in (stacks, stacks[::-1]))
    assert one is not other
