"""12.4.7: where an eliminated unit goes."""

from engine.facts.spaces import Space
from engine.facts.units import Unit, without
from engine.model.effects import GoneForGood
from engine.rules.draft import Draft


def eliminate(draft: Draft, unit: Unit, for_good: str | None = None) -> None:
    """Puts a unit that has left the map in its box. With a reason in `for_good`, an army can never be rebuilt."""
    position = draft.position
    counter = unit.full
    if unit.rp_pool is None:
        remove_for_good(draft, counter, "it takes no replacements (17.1.7)")
    elif unit.army and for_good:
        remove_for_good(draft, counter, for_good)
    else:
        position.eliminated += (counter,)
    memo = position.memo
    if counter in memo.failed_entrench or counter in memo.lost_near_east:
        position.memo = memo._replace(
            failed_entrench=memo.failed_entrench - {counter}, lost_near_east=memo.lost_near_east - {counter}
        )


def remove_for_good(draft: Draft, unit: Unit, reason: str, space: Space | None = None) -> None:
    """Takes a unit out of the game. `space` is where it stood, if it leaves without being eliminated."""
    draft.position.removed += (unit.full,)
    draft.tell(GoneForGood(unit, reason, space))


def remove_from_the_box(draft: Draft, unit: Unit, reason: str) -> None:
    """Turns an elimination into a permanent one, if the unit is in the eliminated box."""
    position = draft.position
    if unit.full in position.eliminated:
        position.eliminated = without(position.eliminated, (unit.full,))
        remove_for_good(draft, unit, reason)
