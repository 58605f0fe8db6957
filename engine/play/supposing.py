"""Supposes that a side begins an action on a board, whoever's turn it is, so that a plan can be tried there."""

from engine.facts.scenarios import TEAM_OPTIONS
from engine.facts.sides import AP, CP, ENEMY, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS, TURNS
from engine.model.action import Action, Stage
from engine.model.orders import Use
from engine.model.position import Phase, Position


def _begin_the_next_turn(position: Position) -> None:
    """The board stays as it stands, with no attrition, replacements or new mandates. The hands are yet to be drawn."""
    position.turn += position.turn + 1 in TURNS
    position.actions, position.result = {CP: (), AP: ()}, None
    position.memo = position.memo._replace(near_east_used=frozenset(), sieges_rolled=0)
    for side in SIDES:
        position.set_piles(side, position.cards[side]._replace(hand=None, hand_size=None))


def _chart_the_other_side(position: Position, side: Side) -> None:
    """Counts the other side's action as taken, if it should have come first, so that play can go on in turn."""
    other, action = ENEMY[side], position.action
    due = len(position.actions[side]) + (side is AP) - len(position.actions[other])
    use = action.use if action and action.side is other else Use.ONE_OP
    skipped = (use, *[Use.ONE_OP] * due)[: max(due, 0)]
    position.actions = {**position.actions, other: (*position.actions[other], *skipped)}


def supposing(board: Position, side: Side, ops: int | None = None) -> Position:
    """Returns the board with the side to act, as a whole even if it is a team.

    With `ops`, an action of that many points has begun without a card. A side that has no action left acts at the
    start of the next turn.
    """
    position = board.copy()
    position.options = board.options - frozenset(TEAM_OPTIONS.values())
    for each in SIDES:
        position.set_piles(each, position.cards[each]._replace(hands=None))
    if board.phase not in (Phase.MANDATES, Phase.ACTION) or len(board.actions[side]) >= ACTION_ROUNDS:
        position.action = None
        _begin_the_next_turn(position)
    _chart_the_other_side(position, side)
    position.phase, position.active = Phase.ACTION, side
    position.action = Action(side, Use.ONE_OP, points=ops, stage=Stage.ACTIVATE) if ops else None
    return position
