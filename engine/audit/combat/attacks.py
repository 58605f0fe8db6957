"""The attacks of an action as a reading tells them, and the cards and dice that no plain attack accounts for."""

from collections.abc import Iterator
from functools import partial

from engine.audit.assumptions import Assumption
from engine.audit.books.debts import fall_unmarked
from engine.audit.combat.explain_refusal import refusals_in
from engine.audit.combat.find_attackers import stacks_of
from engine.audit.combat.fit_all import ActionSearch
from engine.audit.combat.fit_combat import CombatSearch
from engine.audit.combat.lost_cards import certainly_lost
from engine.audit.combat.match_losses import pairings
from engine.audit.combat.progress import Battlefield, CombatsSoFar, FittedCombat, attackable, could_join
from engine.audit.combat.tell_combat import either, fire_of, owed_in, summary_of, undecided
from engine.audit.combat.unanswered import with_unanswered
from engine.audit.costs import Deciding, Story
from engine.audit.divide.episodes import CombatCard
from engine.audit.journeys import Journey
from engine.audit.propose.strays import may_open_an_action
from engine.audit.reading import Reading
from engine.audit.resuming import activated_late
from engine.facts.cards import GREAT_RETREAT, Card
from engine.facts.sides import AP
from engine.facts.spaces import Space, mask, spaces_in
from engine.facts.tables import ACTION_ROUNDS
from engine.facts.units import Unit, listed
from engine.model.codes import Code
from engine.model.effects import CardUsed
from engine.model.orders import Activate, Attack, Purpose
from engine.model.position import Position, enough_to_besiege
from engine.model.verdicts import Violation, fault
from engine.rules.combat.cards import card_refusal
from engine.rules.combat.declare import declaration_refusal
from engine.rules.combat.state import Combat
from engine.rules.draft import Draft

_OF_RESULTS = ("12.4", "12.5", "12.6", "12.7")


def read_attacks(reading: Reading, field: Battlefield) -> list[Journey]:
    """Returns the journeys that no combat explains."""
    activated = reading.action.activated
    search, progress = _solved(reading, field)
    for shown in () if search.refusals else progress.cards:
        if shown.certain and shown in progress.cards:
            progress = _account_for(reading, search, progress, shown)
    progress = with_unanswered(reading, search, progress)
    reading.position = progress.position
    reading.oddness += min(progress.cost // Story.SHARE, Story.MOST_ADDED)
    for space in [space for space in reading.action.activated if space not in activated]:
        reading.activate_late(Activate(space, Purpose.ATTACK), marked=bool(space.bit & field.marked))
    for fight in progress.fights:
        _tell(reading, search, progress, fight)
    reading.lost_cards += certainly_lost(search, progress, partial(_usable_in, search))
    blamed = {space for one in reading.faults for space in one.violation.spaces}
    for item, (_, violation, order, _, tick) in search.refusals.items():
        if order is None or blamed.isdisjoint(order.attackers) or violation.rule.startswith(_OF_RESULTS):
            reading.blame(violation, tick)
        if violation.code is Code.ENEMY_UNIT:
            moved = (journey for journey in field.journeys if journey.source is item)
            early = any(may_open_an_action(journey, field.evidence, field.side) for journey in moved)
            reading.oddness += Deciding.ENEMY_UNIT_BLAMED * early
        reading.orders += [order] if order else []
        reading.deeds.append(f"{item} is attacked" if isinstance(item, Space) else str(item))
    if progress.dice and not reading.faults:
        _spare_dice(reading, search, progress)
    spent = progress.used.union(corps for army, corps in search.field.corps.items() if army in progress.used)
    return [journey for journey in field.journeys if journey.changed and journey not in spent]


def _solved(reading: Reading, field: Battlefield) -> tuple[ActionSearch, CombatsSoFar]:
    """With no legal reading, one combat after another is refused until the rest can be read."""
    dice = tuple(die for die in field.evidence.dice if die not in reading.dice_used)
    ways = pairings(field.journeys, field.evidence.budget)
    searches = [ActionSearch(field._replace(corps=way), reading.position, dice) for way in ways]
    for search in searches:
        if progress := search.solve():
            return search, progress
    while progress is None:
        searches[0].refuse()
        progress = searches[0].solve()
    return searches[0], progress


def _possible_targets(search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat) -> list[Space]:
    """The fight's own target, and any other that it could have had, for all that the table shows."""
    field, target, sources = search.field, fight.order.target, fight.order.attackers
    if target in field.targets or not field.named_with(target).isdisjoint(sources):
        return [target]
    first, *others = (search.open_to_attack(progress, space) for space in sources)
    rivals = [space for space in first if all(space in other for other in others)]
    action = fight.before.action
    rivals = [space for space in rivals if action and not declaration_refusal(fight.before, action, space, sources)]
    if not fight.shows and (fight.unfinished or field.evidence.in_hand):  # any marked space may have rolled the dice
        rivals += [space for idle in search.idle_spaces(progress) for space in search.open_to_attack(progress, idle)]
    return list(dict.fromkeys([target, *rivals]))


def _tell(reading: Reading, search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat) -> None:
    field, target, tick = search.field, fight.order.target, fight.tick
    targets = _possible_targets(search, progress, fight)
    in_doubt = len(targets) > 1
    reading.dice_used += filter(None, fight.dice or ())
    reading.unsure_forts |= target.bit & reading.position.forts if fight.dice is None or in_doubt else 0
    if Assumption.COMBAT_CARD_ELSEWHERE in fight.assumed:
        played = (effect.card for effect in fight.outcome.effects if isinstance(effect, CardUsed))
        reading.guessed += [card for card in played if card not in reading.position.events]
    reading.owed += owed_in(field, fight, targets) if fight.unfinished else []
    fell = target.bit & fight.before.forts & fight.outcome.position.destroyed & ~field.evidence.after.destroyed
    open_yet = fight.unfinished or (in_doubt and field.evidence.unfinished)
    if fell & ~field.evidence.standing.unsure_forts and (fight.dice or _needs_the_fall(fight)) and not open_yet:
        fall_unmarked(reading, field.evidence, target, "12.4.6", "the attack", tick)
    if in_doubt and not fight.shows:  # nothing says where it was made, so it cannot be told
        if fight.unfinished or field.evidence.in_hand:
            reading.assume(Assumption.COMBAT_TO_COME, tick, what="Dice are rolled")
        elif idle := _held_back(reading, search, progress, fight):
            reading.assume(Assumption.NO_LOSS_IF_HELD_BACK, tick, units=listed(idle))
        elif Assumption.DICE_COLOURS in fight.assumed:
            reading.assume(Assumption.NO_LOSS_IF_SWAPPED, tick)
        return
    order = undecided(fight.order) if fight.unfinished else fight.order
    told = summary_of(order, targets)
    reading.fights += (fight,)
    reading.orders.append(order)
    reading.deeds.append(told)
    reading.fire += [] if in_doubt else fire_of(fight)
    reading.told.append(f"{told}." if in_doubt or {*fight.assumed} - {Assumption.DICE_COLOURS} else fight.outcome)
    for assumption in fight.assumed:
        reading.assume(assumption, tick, space=target, purpose=f"the attack on {target}")
    if changes := _perhaps_knocked(field, fight):
        reading.assume(Assumption.ATTACK_UNSEEN, tick, space=target, changes=listed(changes))
    if in_doubt:
        reading.assume(Assumption.TARGET_ELSEWHERE, tick, spaces=either(targets))
    if short := _stopped_short(fight):
        reading.assume(Assumption.RETREAT_ROUNDABOUT, tick, space=target, units=listed(short))
    if idle := _held_back(reading, search, progress, fight):
        doubt = Assumption.UNITS_HELD_BACK if fight.shows else Assumption.NO_LOSS_IF_HELD_BACK
        reading.assume(doubt, tick, space=target, units=listed(idle))


def _needs_the_fall(fight: FittedCombat) -> bool:
    """Says whether the units that advance are too few to besiege the fort, so that no dice would let it stand."""
    target = fight.order.target
    advanced = any(journey.goal is target for journey in fight.units)
    return advanced and not enough_to_besiege(fight.outcome.position.stack(target), target)


def _stopped_short(fight: FittedCombat) -> list[Unit]:
    """Returns the units that owe a retreat of two spaces, and are dragged straight to a neighbour of the battle."""
    target, plan = fight.order.target, fight.order.retreat
    if fight.unfinished or not isinstance(plan, tuple):
        return []
    ends = {one.path[-1] for one in plan if one.path[1:] and not one.eliminated and one.path[-1] in target.lines}
    return [j.face for j in fight.units if j.source is target and j.goal in ends and j.stops == (j.goal,)]


def _held_back(reading: Reading, search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat) -> list[Unit]:
    """Returns the activated units that must have stayed out of the fight, though they could have joined it."""
    field, order, target = search.field, fight.order, fight.order.target
    if not fight.dice or search.refusals or fight.unfinished or field.evidence.in_hand:
        return []
    near = 0 if target in field.declared else field.marked & mask(target.lines) | mask(order.attackers)
    idle = [unit for space, stack in reading.action.ready.items() if space.bit & near for unit in stack]
    if target not in field.declared and not progress.dice[1:]:
        idle += _marked_in_vain(reading, search, progress, fight)
    may_have_rolled = progress.dice[1:] and not any(reading.action.ready.get(space) for space in order.attackers)
    return [] if may_have_rolled and not fight.shows else idle


def _marked_in_vain(
    reading: Reading, search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat
) -> Iterator[Unit]:
    """Yields the units that could have joined the fight from under an Attack marker of which nothing has come."""
    field, order = search.field, fight.order
    unused = field.marked & mask(order.target.lines) & ~field.closed & ~mask(reading.action.activated)
    for space, stack in stacks_of([j for j in field.idle(progress) if j.source and j.source.bit & unused]).items():
        position, attackers = activated_late(fight.before, field.opening, [space], Purpose.ATTACK), order.attackers
        if isinstance(position, Position) and position.action:
            refusal = declaration_refusal(position, position.action, order.target, {**attackers, space: stack})
            yield from () if refusal else stack


def _perhaps_knocked(field: Battlefield, fight: FittedCombat) -> list[Journey]:
    """Returns the fight's changes if one slip of the hand would leave them, in an action that marks its other play."""
    changes, order = [journey for journey in fight.units if journey.changed], fight.order
    shown = fight.dice is not None or field.marked & mask(order.attackers) or order.target in field.declared
    if shown or fight.unfinished or not (field.marked or field.marked_to_move or field.evidence.dice):
        return []
    one_flip = len(changes) == 1 and changes[0].steps_lost == 1 and not changes[0].goal
    one_drag = all(journey.unit.side is not field.side and not journey.steps_lost for journey in changes)
    return changes if one_flip or one_drag else []


def _spare_dice(reading: Reading, search: ActionSearch, progress: CombatsSoFar) -> None:
    """Warns of more dice than failed trench rolls, attacks with no effect and the turn's sieges could have taken."""
    field, position, evidence = search.field, progress.position, search.field.evidence
    could_dig = mask(j.source for j in field.idle(progress) if j.unit.army and j.source)
    could_dig &= field.marked_to_move | mask(s for s, why in reading.action.activated.items() if why is Purpose.MOVE)
    could_attack = [space for space in search.idle_spaces(progress) if search.open_to_attack(progress, space)]
    unmarked = 0 if field.marked else reading.action.points
    last = field.side is AP and position.round >= ACTION_ROUNDS
    room = could_dig.bit_count() + 3 * (len(could_attack) + unmarked) + position.besieged.bit_count() * last
    room += 3 * position.played_this_turn(GREAT_RETREAT) + 2 * (evidence.first > progress.dice[0].tick)
    room += sum(None in fight.dice[1:] for fight in progress.fights if fight.dice)  # rolled by a side with no fire left
    results_to_come = evidence.in_hand and all(one.last < progress.dice[-1].tick for one in evidence.changed)
    if len(progress.dice) > room and not results_to_come:
        dice = progress.dice[room:]
        words = f"{listed(die.value for die in dice)} {'were' if dice[1:] else 'was'}"
        reading.assume(Assumption.DICE_UNUSED, dice[0].tick, dice=f"a {words}", them="them" if dice[1:] else "it")
    elif evidence.unfinished and could_attack and not reading.owed and progress.dice[-1].tick == evidence.last:
        reading.assume(Assumption.COMBAT_TO_COME, evidence.last, what="Dice are rolled")


def _uses(search: ActionSearch, card: Card) -> dict[Space, Violation | None]:
    """For each space that some unit could attack, why the card could not be used there, if it could not."""
    field, position = search.field, search.start.position
    enemies = attackable(position, field.side)
    uses: dict[Space, Violation | None] = {}
    for source in spaces_in(mask(j.source for j in field.own if j.source) & ~field.closed):
        stack = tuple(unit for unit in position.stack(source) if unit.side is field.side)
        for target in (space for space in (*source.lines, source) if space.bit & enemies):
            for units in dict.fromkeys([stack, *((unit,) for unit in stack)]):
                if uses.get(target, True):
                    uses[target] = card_refusal(
                        Combat(Draft(position), Attack(target, {source: units})), card.side, card
                    )
    field.evidence.budget.spend(len(uses))
    return uses


def _usable_in(search: ActionSearch, card: Card) -> list[Space]:
    return [space for space, refusal in _uses(search, card).items() if refusal is None]


def _retreat_unmade(search: ActionSearch, card: Card, targets: list[Space]) -> Violation | None:
    """Returns the refusal of an attack with a Withdrawal card, if all that it lacks is the retreat."""
    if not (card.modifier and card.modifier.withdrawal):
        return None
    for target in targets:
        hit = tuple(journey for journey in search.marked if could_join(journey, target))
        for refusal in refusals_in(CombatSearch(search.field, search.start, target, hit, card=card)):
            if refusal.violation.code is Code.MUST_RETREAT:
                return refusal.violation
    return None


def _account_for(reading: Reading, search: ActionSearch, progress: CombatsSoFar, shown: CombatCard) -> CombatsSoFar:
    """A combat card that the reading does not use: was it for an attack that changed nothing, or is it a fault?"""
    field, card = search.field, shown.card
    uses = _uses(search, card)
    usable = [space for space, refusal in uses.items() if refusal is None]
    quiet = [space for space in usable if space not in field.targets]
    by_a_marker = [space for space in quiet if field.marked & mask((space, *space.lines))]
    assert field.opening.action is not None
    all_marked = 0 < field.opening.action.points <= (field.marked | field.marked_to_move).bit_count()
    quiet = by_a_marker if all_marked and field.marked else list(dict.fromkeys([*by_a_marker, *quiet]))
    if field.evidence.unfinished and (quiet or (usable and field.evidence.in_hand)):
        reading.assume(Assumption.COMBAT_TO_COME, shown.tick, "12.2.6", what=f"{card} is played")
        return progress
    if other := search.with_card(card, [*field.targets, *quiet]):
        return other
    fought = [fight.order.target for fight in progress.fights if fight.shows or not quiet]
    if ignored := [space for space in fought if space in usable]:
        text = f"{card} is played, but no attack on {listed(ignored)} that could use it has the results shown"
        unmade = _retreat_unmade(search, card, ignored)
        reading.blame(unmade or fault("12.2.6", Code.CARD_NOT_APPLIED, text, ignored), shown.tick)
    elif refusal := next(filter(None, map(uses.get, fought)), None if usable else next(iter(uses.values()), None)):
        reading.blame(refusal, shown.tick)
    else:
        reading.assume(Assumption.CARD_WITHOUT_EFFECT, shown.tick, card=card)
    return progress
