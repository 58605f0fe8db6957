"""The dice of one episode that the table really showed. A die that only stands in for an unseen one is never here."""

from engine.audit.assumptions import Assumption
from engine.audit.combat.assign_dice import dice_of
from engine.audit.combat.progress import FittedCombat
from engine.audit.judge import Judgement
from engine.audit.reading import Reading, Roll
from engine.model.game_effects import SiegeRolled, TrenchRolled
from engine.queries.ledger import Ledger, Rolled, Stake, rolls_in, scores_in

_OF_A_FIGHT = (Stake.FLANK, Stake.ATTACK, Stake.DEFENCE)


def _shown_in(reading: Reading, fight: FittedCombat) -> list[tuple[Rolled, Roll]]:
    """Pairs the fight's rolls with the table's dice, unless its target or its cards are a guess."""
    is_placed = any(shot.fired.target is fight.order.target for shot in reading.fire)
    if not fight.dice or not is_placed or Assumption.COMBAT_CARD_ELSEWHERE in fight.assumed:
        return []
    dice = dict(zip(_OF_A_FIGHT, fight.dice, strict=True))
    return [(roll, die) for roll in rolls_in(fight.outcome.effects, reading.start) if (die := dice.get(roll.stake))]


def ledger_of(verdict: Judgement) -> Ledger:
    """A die of no certain purpose counts for the side of its colour, or else for nobody.

    That goes for a trench's die too. Only a success leaves a marker, so those dice alone would be too low.
    """
    reading = verdict.reading
    effects = [effect for told in reading.told if not isinstance(told, str) for effect in told.effects]
    fought = [pair for fight in reading.fights for pair in _shown_in(reading, fight)]
    sieges = rolls_in((effect for effect in effects if isinstance(effect, SiegeRolled)), reading.start)
    spent = {die for _, die in fought}
    others = [die for die in dice_of(verdict.episode) if die not in spent]
    for die in verdict.standing.siege_dice:  # the end of the turn will tell of them
        if same := [other for other in others if (other.value, other.side) == (die.roll, die.side)]:
            others.remove(same[-1])
    others = [die for die in others if not (sieges and die in reading.dice_used)]
    loose = [Rolled(die.side, Stake.OTHER, die.value, reading.start.turn) for die in others if die.side]
    dug = tuple(effect.unit.side for effect in effects if isinstance(effect, TrenchRolled))
    return Ledger((*(roll for roll, _ in fought), *sieges, *loose), scores_in(effects), dug)
