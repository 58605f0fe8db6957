"""An attack whose space and dice are shown has been made, even if nobody has taken its results."""

from itertools import pairwise

from engine.audit.assumptions import Assumption
from engine.audit.combat.fit_all import ActionSearch
from engine.audit.combat.fit_combat import CombatSearch
from engine.audit.combat.progress import CombatsSoFar
from engine.audit.combat.tell_combat import either, owed_in
from engine.audit.owed import Debt
from engine.audit.reading import Evidence, Reading, Roll
from engine.audit.resuming import activated_late
from engine.facts.cards import GREAT_RETREAT, GUNS_OF_AUGUST
from engine.facts.sides import AP
from engine.facts.spaces import Space, mask, spaces_in
from engine.facts.tables import ACTION_ROUNDS
from engine.model.action import Action
from engine.model.codes import Code
from engine.model.orders import Purpose
from engine.model.position import Position
from engine.model.verdicts import fault
from engine.table.gestures import Mark
from engine.table.table import ACTIVATIONS


def with_unanswered(reading: Reading, search: ActionSearch, progress: CombatsSoFar) -> CombatsSoFar:
    """Accounts for an Attack marker and a pair of dice of which nothing came, in an action that is over.

    Returns a reading of the combats in which that attack costs no step, or else blames the reading.
    """
    field, evidence = search.field, search.field.evidence
    if evidence.unfinished or search.refusals or reading.faults or not (pair := _pair_left_over(search, progress)):
        return progress
    fought = mask(space for fight in progress.fights for space in fight.order.attackers)
    sources = [space for space in search.idle_spaces(progress) if space.bit & field.marked & ~fought]
    targets = list(dict.fromkeys(target for space in sources for target in search.open_to_attack(progress, space)))
    if other := search.with_attack(targets):
        return other
    begun = field._replace(evidence=evidence._replace(unfinished=True))
    fits = (found for target in targets for found in CombatSearch(begun, progress, target).fits())
    made = min((found for found in fits if len(found.dice) < len(progress.dice)), key=lambda f: f.cost, default=None)
    if made is None:
        return progress
    if forgets_markers(progress.position.action, evidence) and _may_be_unmarked(search, progress, pair):
        reading.assume(Assumption.NO_LOSS_IF_UNMARKED, pair[-1].tick)
        reading.dice_used += pair
        return progress._replace(dice=tuple(die for die in progress.dice if die not in pair))
    fight = made.fights[-1]
    owed = owed_in(begun, fight, [fight.order.target])
    retreat = all(one.kind is Debt.RETREAT for one in owed)
    rule, code = ("12.5.1", Code.MUST_RETREAT) if retreat else ("12.2.10", Code.LOSSES_TOO_LOW)
    text = f"an attack on {either(targets)} is marked and rolled, but play goes on without its results"
    spaces: list[Space] = [*dict.fromkeys([fight.order.target, *targets, *sources])]
    violation = fault(rule, code, text, spaces, [unit for space in spaces for unit in fight.before.stack(space)])
    details = [] if targets[1:] else [one.message for one in owed]
    reading.blame(violation._replace(message=" ".join([violation.message, *details])), pair[-1].tick)
    return progress


def forgets_markers(action: Action | None, evidence: Evidence) -> bool:
    """Says whether this action, or an earlier one of the turn, has activated a space that has no marker."""
    if evidence.standing.forgets_markers or not action or action.event is GUNS_OF_AUGUST:
        return evidence.standing.forgets_markers
    marked = {mark.space for step in evidence.episode.steps for mark in step.all(Mark) if mark.sign in ACTIVATIONS}
    return bool(action.activated.keys() - marked - evidence.before.activated.keys())


def _may_be_unmarked(search: ActionSearch, progress: CombatsSoFar, pair: tuple[Roll, ...]) -> bool:
    """Says whether the OPS that the markers leave pay for an attack in which these dice cost no step."""
    field, position = search.field, progress.position
    for marked, purpose in ((field.marked, Purpose.ATTACK), (field.marked_to_move, Purpose.MOVE)):
        assert position.action is not None
        unpaid = spaces_in(marked & ~mask(position.action.activated))
        paid = activated_late(position, field.opening, unpaid, purpose)
        if not isinstance(paid, Position):
            return False
        position = paid
    rest = progress._replace(position=position, dice=pair)
    sources = mask(j.source for j in field.idle(progress) if j.source) & ~(field.marked | field.marked_to_move)
    targets = dict.fromkeys(target for space in spaces_in(sources) for target in search.open_to_attack(rest, space))
    return any(not found.dice for target in targets for found in CombatSearch(field, rest, target).fits())


def _pair_left_over(search: ActionSearch, progress: CombatsSoFar) -> tuple[Roll, ...]:
    """Returns two dice, rolled together, that can be neither rolls to entrench nor those of the turn's sieges."""
    field, position = search.field, progress.position
    dice = [die for die in progress.dice if die.tick > field.evidence.first]
    last = field.side is AP and position.round >= ACTION_ROUNDS
    spare = len(dice) - position.besieged.bit_count() * last - 2 * position.played_this_turn(GREAT_RETREAT)
    diggers = mask(j.source for j in field.idle(progress) if j.unit.army and j.source) & field.marked_to_move
    for one, other in pairwise(dice) if spare > 1 else ():
        opposed = one.side is not other.side or (one.side is None and spare - diggers.bit_count() > 1)
        if opposed and other.in_a_row and other.number == one.number + 1:
            return one, other
    return ()
