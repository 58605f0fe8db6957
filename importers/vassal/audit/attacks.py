"""The attacks of an action, as a reading tells them, and the cards and dice that no plain attack accounts for."""

from engine.facts.cards import Card
from engine.facts.sides import ENEMY
from engine.facts.spaces import Space, spaces_in
from engine.facts.units import listed
from engine.model.orders import Activate, Attack, Purpose
from engine.model.verdicts import Violation, fault
from engine.rules.combat.cards import card_refusal
from engine.rules.combat.state import Combat
from engine.rules.control import enemy_forts
from engine.rules.draft import Draft
from importers.vassal.audit.battles import Battles
from importers.vassal.audit.combats import Search
from importers.vassal.audit.episodes import CombatCard
from importers.vassal.audit.fronts import Field, Fought, Front
from importers.vassal.audit.journeys import Journey
from importers.vassal.audit.reading import Reading
from importers.vassal.audit.summary import combat_told

_OF_RESULTS = ("12.4", "12.5", "12.6", "12.7")


def read_attacks(reading: Reading, field: Field) -> list[Journey]:
    """Returns the journeys that no combat explains."""
    battles, activated = Battles(reading, field), reading.action.activated
    front = battles.solve()
    for shown in () if battles.excused else front.cards:
        if shown.certain and shown in front.cards:
            front = _account_for(reading, battles, front, shown)
    reading.position = front.position.copy()
    for space in [space for space in reading.action.activated if space not in activated]:
        reading.activate_late(Activate(space, Purpose.ATTACK))
    for fought in front.fought:
        _note(reading, fought)
        if fought.dice_shown and not battles.excused:
            _held_back(reading, field, fought)
    blamed = {space for finding in reading.faults for space in finding.violation.spaces}
    for item, (violation, order, tick) in battles.excused.items():
        if order is None or blamed.isdisjoint(order.attackers) or violation.rule.startswith(_OF_RESULTS):
            reading.blame(violation, tick)
        reading.orders += [order] if order else []
        reading.deeds.append(f"{item} is attacked" if isinstance(item, Space) else str(item))
    if field.marked and field.evidence.dice and not front.fought and not battles.excused:
        reading.waiting |= field.evidence.unfinished
        outcome = "has no result yet" if field.evidence.unfinished else "changes nothing"
        deed = f"the attack from {listed(spaces_in(field.marked))} {outcome}"
        reading.skip(
            "12.2.1", "no-result", f"Dice are rolled, but {deed}, so it is not judged.", field.evidence.dice[-1].tick
        )
        reading.deeds.append(deed)
    spent = front.used.union(battles.start.pool).difference(front.pool)
    return [journey for journey in field.journeys if journey.changed and journey not in spent]


def _note(reading: Reading, fought: Fought) -> None:
    target, tick, told = fought.order.target, fought.tick, combat_told(fought.order)
    reading.orders.append(fought.order)
    reading.deeds.append(told)
    certain = fought.dice_shown and not fought.guessed_cards and not fought.unfinished
    reading.lines += fought.log if certain else [f"{told}."]
    if not fought.dice_shown:
        text = f"The file has no dice for the attack on {target}. Some dice give its results, and stand in the orders."
        reading.skip("12.2.9", "dice-not-shown", text, tick)
    if fought.guessed_cards:
        text = f"The results in {target} need a combat card, which the file does not show. One stands in the orders."
        reading.skip("12.2.6", "cards-not-shown", text, tick)
    if fought.odd_dice:
        text = f"The results in {target} fit the dice only if grey was not the CP's die, or blue not the Allies'."
        reading.warn("12.2.9", "dice-colours", text, tick)
    if fought.unfinished:
        reading.waiting = True
        reading.skip("12.2.1", "combat-unfinished", f"The combat in {target} is not over. So far it is legal.", tick)


def _held_back(reading: Reading, field: Field, fought: Fought) -> None:
    """The largest group that fits is always taken, so a unit that is left idle may be the sign of a miscount."""
    ready, target = reading.action.ready, fought.order.target
    spaces = [
        space
        for space in ready
        if space in fought.order.attackers or (space.bit & field.marked and space in target.lines)
    ]
    if idle := [unit for space in spaces for unit in ready[space]]:
        text = f"The results in {target} are legal only if {listed(idle)} took no part in the attack."
        reading.warn("12.1.1", "units-held-back", text, fought.tick)


def _uses(battles: Battles, card: Card) -> dict[Space, Violation | None]:
    """For each space that some unit could attack, why the card could not be used there, if it could not."""
    field, position = battles.field, battles.start.position
    enemies = position.occupied(ENEMY[battles.side]) | enemy_forts(position, battles.side)
    uses: dict[Space, Violation | None] = {}
    for journey in field.journeys:
        source = journey.source
        if source is None or journey.unit.side is not battles.side or source.bit & field.closed:
            continue
        for target in (space for space in (*source.lines, source) if space.bit & enemies and uses.get(space, True)):
            field.evidence.effort.spend()
            uses[target] = card_refusal(
                Combat(Draft(position), Attack(target, {source: (journey.unit,)})), card.side, card
            )
    return uses


def _account_for(reading: Reading, battles: Battles, front: Front, shown: CombatCard) -> Front:
    """A combat card that the reading does not use: was it for an attack that changed nothing, or is it a fault?"""
    field, card = battles.field, shown.card
    uses = _uses(battles, card)
    usable = [space for space, refusal in uses.items() if refusal is None]
    quiet = [space for space in usable if space not in field.targets]
    quiet.sort(key=lambda space: not any(way.bit & field.marked for way in space.lines))
    if field.evidence.unfinished and quiet:
        reading.waiting = True
        reading.skip("12.2.6", "no-result", f"{card} is played, and its combat has no result yet.", shown.tick)
        return front
    for space in quiet:
        if further := next(Search(field, front, space, (), (), card).fronts(), None):
            return further
    if other := battles.with_card(card):
        return other
    if any(next(Search(field, battles.start, space, (), (), card).fronts(), None) for space in quiet):
        return front
    fought = [one.order.target for one in front.fought]
    if ignored := [space for space in fought if space in usable]:
        text = f"{card} is played, but no attack on {listed(ignored)} that could use it has the results shown"
        reading.blame(fault("12.2.6", "card-not-applied", text, ignored), shown.tick)
    elif refusal := next(filter(None, map(uses.get, fought)), None if usable else next(iter(uses.values()), None)):
        reading.blame(refusal, shown.tick)
    else:
        reading.warn("12.2.6", "card-without-effect", f"{card} is played, but no attack shows its effect.", shown.tick)
    return front
