"""Each choice of a combat, asked and made a step at a time. `choice_in` gives the one that a combat waits for."""

from engine.play.combat.advancing import Advancing
from engine.play.combat.cards import PlayingCards
from engine.play.combat.choice import CombatChoice
from engine.play.combat.losing import Holding, Losing, Restoring
from engine.play.combat.opening import Flanking, GreatRetreat
from engine.play.combat.retreating import Retreating
from engine.play.fighting import Fight

_KINDS: dict[str, type[CombatChoice]] = {
    kind.asks: kind
    for kind in (GreatRetreat, Flanking, PlayingCards, Losing, Restoring, Holding, Retreating, Advancing)
}


def choice_in(fight: Fight | None) -> CombatChoice | None:
    """Returns None if there is no combat, or it waits for a die."""
    if fight is None or fight.needs.field == "flank.roll":
        return None
    kind = _KINDS.get(fight.needs.field.partition(".")[0])
    return kind(fight) if kind else None
