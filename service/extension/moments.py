"""The moments of a turn, among which a player picks to correct the side and phase."""

from typing import NamedTuple

from engine.facts.sides import AP, CP, SIDE_NAMES
from engine.facts.tables import ACTION_ROUNDS
from engine.model.position import Phase


class MomentToPick(NamedTuple):
    label: str
    phase: Phase
    actions: int  # that both sides together have taken in the turn


MOMENTS = {
    "mandates": MomentToPick("The mandated offensives are to be rolled", Phase.MANDATES, 0),
    **{
        f"{side}_{number}": MomentToPick(
            f"Round {number}: {SIDE_NAMES[side]} are to act", Phase.ACTION, 2 * (number - 1) + (side is AP)
        )
        for number in range(1, ACTION_ROUNDS + 1)
        for side in (CP, AP)
    },
    "end": MomentToPick("The actions are over: attrition, sieges and RPs", Phase.ACTION, 2 * ACTION_ROUNDS),
}
