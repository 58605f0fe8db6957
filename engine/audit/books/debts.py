"""What falls due is owed until play goes on without it, and is then a violation.

Play goes on when the next action is begun, or the next turn's mandates are rolled. The fault belongs to the episode in
which the thing fell due, and names the units and spaces that would settle it.
"""

from collections import Counter

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.correction import What
from engine.audit.books.shown_tracks import before_and_after
from engine.audit.owed import Debt, Owed
from engine.audit.reading import Evidence, Reading
from engine.facts.cards import WAR_IN_AFRICA
from engine.facts.sides import AP, CP, ENEMY, SIDES
from engine.facts.spaces import Space, spaces_in
from engine.facts.units import listed, without
from engine.model.action import Action
from engine.model.codes import Code
from engine.model.orders import Attack, Purpose
from engine.model.position import Phase, Position
from engine.model.verdicts import fault
from engine.rules.control import enemy_forts
from engine.rules.events.choices import corps_for_africa
from engine.table.gestures import Die, Done, Sign, Turn

_MOST_SIEGES = 12


def has_gone_on(evidence: Evidence, sieges: int = 0) -> bool:
    """Says whether play has gone on from the episode. `sieges` is the number of dice that are due before mandates."""
    turned_at = next((step.tick for step in evidence.episode.steps if step.has(Turn)), None)
    if not evidence.unfinished or turned_at is None:
        return not evidence.unfinished
    return sum(die.tick > turned_at for die in evidence.dice) > 1 or len(evidence.dice) > sieges + 1


def reports_forts(evidence: Evidence) -> bool:
    """Says whether the table is expected to show a fort's fall. If it is not, the referee records the fall itself."""
    return Sign.DESTROYED in evidence.after.reports


def fall_unmarked(reading: Reading, evidence: Evidence, space: Space, rule: str, cause: str, tick: int) -> None:
    """Notes that a fort has fallen, for the `cause` given in words, and has no marker to show it."""
    if not reports_forts(evidence):
        return
    if has_gone_on(evidence, reading.start.besieged.bit_count()):
        text = f"the fort in {space} falls to {cause}, but play goes on with it standing"
        reading.blame(fault(rule, Code.FORT_STANDS, text, [space]), tick)
    else:
        reading.owed.append(owed := fall_owed(space, cause))
        reading.assume(Assumption.STILL_TO_DO, tick, rule, what=owed.message)


def fall_owed(space: Space, cause: str) -> Owed:
    text = f"The fort in {space} falls to {cause}: mark it destroyed."
    return Owed(Debt.FORT, ENEMY[space.controller], text, spaces=(space,))


def early_siege_dice(reading: Reading, evidence: Evidence) -> tuple[Die, ...]:
    """Returns the dice at the end of a turn's last action that can only have been rolled for its sieges."""
    position, action = reading.position, reading.under_way and reading.under_way.action
    if not (action and position.besieged and resuming.actions_are_over(position)) or reading.faults:
        return ()
    if any(isinstance(one, Attack) and None in (one.attacker_roll, one.defender_roll) for one in reading.orders):
        return ()  # a side with no fire left may have rolled all the same
    after = max([evidence.first, *(journey.last for journey in evidence.changed)])
    dice = [Die(die.value, die.side) for die in evidence.dice if die.tick > after and die not in reading.dice_used]
    besiegers = Counter(ENEMY[space.controller] for space in spaces_in(position.besieged))
    one_for_each = CP in besiegers and Counter(die.side for die in dice) == besiegers  # so they are no trench rolls
    ready = [space for space in action.ready if not one_for_each or action.activated.get(space) is not Purpose.MOVE]
    if all(die.side is AP for die in dice) and not _may_attack_unanswered(action, position):
        moving = (space for space in ready if action.activated.get(space) is Purpose.MOVE)
        ready = [space for space in moving if any(unit.army for unit in action.ready[space])]
    may_dig_or_attack = action.stage and (action.points or ready)
    return () if may_dig_or_attack and any(die.side is not CP for die in dice) else tuple(dice[-_MOST_SIEGES:])


def _may_attack_unanswered(action: Action, position: Position) -> bool:
    """Says whether a stack that has yet to attack could do so with no die of the defender's, as against a fort."""
    waiting = (
        space for space, stack in action.ready.items() if stack and action.activated.get(space) is Purpose.ATTACK
    )
    return any(there.bit & enemy_forts(position, action.side) for space in waiting for there in (space, *space.lines))


def choice_owed(reading: Reading, evidence: Evidence) -> None:
    """Notes that the Allies have yet to answer War in Africa. If play goes on, they have chosen to give up the VP."""
    action, (before, after) = reading.action, before_and_after(What.VP, evidence, reading.position)
    may_come = evidence.unfinished or evidence.episode.steps[-1].has(Done)
    if action.event is not WAR_IN_AFRICA or not action.steps or not may_come or not reading.card:
        return
    if (corps := corps_for_africa(reading.position)) and not (before and after and after.vp > before.vp):
        text = f"{WAR_IN_AFRICA} waits for the Allies: remove {corps[0][1]} for good, or play on and give up 1 VP."
        spaces = tuple(dict.fromkeys(space for space, _ in corps))
        reading.owed.append(Owed(Debt.CHOICE, AP, text, (corps[0][1],), spaces))
        if evidence.unfinished:
            reading.assume(Assumption.STILL_TO_DO, evidence.last, WAR_IN_AFRICA.id, what=text)


def attrition_owed(position: Position) -> list[Owed]:
    """Lists what attrition is about to take, in a position in which the turn's last action has just been made."""
    if position.phase is not Phase.ACTION or position.action or not resuming.actions_are_over(position):
        return []
    after = resuming.after_the_actions(position).position
    lost = {space: without(stack, after.stack(space)) for space, stack in position.units.items()}
    return [
        Owed(Debt.ELIMINATION, side, f"Attrition takes {listed(units)} in {space}.", units, (space,))
        for side in SIDES
        for space, units in lost.items()
        if units and units[0].side is side
    ]
