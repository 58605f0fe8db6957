"""What the module leaves out of the War Status Phase. Each function returns what it changed, in words.

The module raises commitment only when the turn is advanced, and events that change RPs only flip the RP markers. The
phase's VPs are not added: players mark them by hand, and often leave a mandate's marker after they have met it.
"""

from engine.facts.sides import CP, SIDE_NAMES, SIDES
from engine.facts.tables import WAR_STATUS
from engine.model.position import Position
from engine.rules.draft import Draft
from engine.rules.replacements import add_bonuses_and_cuts
from engine.rules.war_status import above, level_earned


def raise_commitment(position: Position) -> list[str]:
    """Raises each side's commitment as far as its war status earns.

    Call it before the units are laid, so that Turkey's units, which already stand on the board, come into play.
    """
    if not position.scenario.commitment_can_rise or position.turn < WAR_STATUS["first_checked_on_turn"]:
        return []
    changes = []
    for side in SIDES:
        if above(level := level_earned(position.war_status[side]), position.commitment[side]):
            position.commitment = {**position.commitment, side: level}
            position.memo = position.memo._replace(reshuffle=position.memo.reshuffle | {side})
            if side is CP:
                position.entered |= {"TU"}
            changes.append(f"{SIDE_NAMES[side]} reach {level.title()} War")
    return changes


def adjust_rps(position: Position, cp_at_total_war: bool) -> list[str]:
    draft = Draft(position)
    add_bonuses_and_cuts(draft, cp_at_total_war)
    position.rp = draft.position.rp
    return [line.rstrip(".") for line in draft.log]
