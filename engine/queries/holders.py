"""Who holds each space, as a player sees the map."""

from typing import NamedTuple

from engine.facts.sides import AP, CP
from engine.facts.spaces import Mask
from engine.model.position import Position


class Holders(NamedTuple):
    """Each space of the map is in exactly one of these."""

    cp: Mask
    ap: Mask
    neutral: Mask


def holders(position: Position) -> Holders:
    """Divides the map between the sides. A space that neutrality closes belongs to neither yet."""
    closed = position.neutral
    return Holders(position.controlled(CP) & ~closed, position.controlled(AP) & ~closed, closed)
