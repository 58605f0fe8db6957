"""What the books remember about markers: where unseen play could explain a late one, and why any are wrong."""

from typing import NamedTuple

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import ENEMY, SIDES
from engine.facts.spaces import MAP, Mask, mask, spaces_in
from engine.model.position import Position


class Leeway(NamedTuple):
    """Nothing is supposed of these spaces until a marker claims it."""

    control: Mask = 0  # may have changed hands
    dug: Mask = 0  # may have gained a trench
    stormed: Mask = 0  # may have lost one
    forts: Mask = 0  # may have fallen

    def joined(self, other: "Leeway") -> "Leeway":
        return Leeway(*(mine | theirs for mine, theirs in zip(self, other, strict=True)))


class Causes(NamedTuple):
    """These say why a marker is wrong, where the board alone does not."""

    control: Mask = 0  # turned over with no play to explain it
    trenches: Mask = 0  # likewise
    cut_off: Mask = 0  # last changed hands at the end of a turn


NO_LEEWAY, NO_CAUSES = Leeway(), Causes()


def around(spaces: Mask) -> Mask:
    """Returns the spaces with their neighbours."""
    return spaces | mask(there for space in spaces_in(spaces) for there in space.lines)


def trenches_allowed(position: Position) -> bool:
    return CP_ENTRENCH in position.events or AP_ENTRENCH in position.events


def after_unseen_play(position: Position, events_unseen: bool) -> Leeway:
    """Returns what any amount of play that led to this position could have left unmarked."""
    reached = {side: around(position.controlled(side) | position.occupied(side)) for side in SIDES}
    exposed = (
        space
        for space, (side, _) in position.trenches.items()
        if space.bit & reached[ENEMY[side]] & ~position.occupied(side)
    )
    entered = (neutral for nation, neutral in NEUTRALS.items() if position.at_war(nation))
    set_up = mask(space for one in entered for space in (*one.trenches, *one.historical_trenches))
    return Leeway(
        MAP & ~position.neutral,
        MAP if events_unseen or trenches_allowed(position) else set_up & ~mask(position.trenches),
        mask(exposed),
        mask(space for space in spaces_in(position.forts) if space.bit & reached[ENEMY[space.controller]]),
    )
