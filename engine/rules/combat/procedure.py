"""12.2.1: one combat from top to bottom, asking the order for each choice and die as it comes to it."""

from collections.abc import Callable

from engine.facts.cards import GREAT_RETREAT, Card, Timing
from engine.facts.sides import CP, ENEMY, Side
from engine.model.action import Stage, joined
from engine.model.codes import Code
from engine.model.effects import AttackDeclared, CombatDecided, GreatRetreatBegun, NoFire
from engine.model.orders import OPEN, Attack, Cards, Flank
from engine.model.verdicts import enforce, refuse
from engine.rules.activation import spend
from engine.rules.borders import note_crossings
from engine.rules.combat import cards, losses
from engine.rules.combat.advance import advance
from engine.rules.combat.declare import declaration_refusal
from engine.rules.combat.fire import fire
from engine.rules.combat.flank import attempt, flank_refusal, is_automatic
from engine.rules.combat.hold import retreat_length, stands_fast
from engine.rules.combat.retreat import retreat
from engine.rules.combat.state import Combat, Fighter, choose, never_reached
from engine.rules.combat.steps import Force
from engine.rules.combat.withdrawal import restore_step
from engine.rules.control import enemy_forts
from engine.rules.draft import Draft, present
from engine.rules.mandates import note_attack
from engine.rules.pending import settle


def attack(draft: Draft, order: Attack) -> Attack:
    combat = declare(draft, order)
    try:
        resolve(combat)
    finally:
        draft.attack = combat.order
    return combat.order


def resolve(combat: Combat) -> None:
    """Fights a declared combat to its end, or stops it to ask for what its order lacks (steps 3 to 12)."""
    great_retreat(combat)
    if combat.fort or combat.defending:
        first = prepare(combat)
        if called_off(combat):
            cards.take_back(combat, combat.attacker)
            _no_fire(combat, "the attack is called off")
            way_open = False
        else:
            way_open = _fight(combat, first)
    else:
        for field in ("flank", "trench_cards", "attacker_cards", "defender_cards"):
            name = "a flank attempt" if field == "flank" else "combat cards"
            never_reached(getattr(combat.order, field), name, GREAT_RETREAT.id, "no defender is left to fight")
        _no_fire(combat, "no defender is left to fight")
        way_open = True
    entries = combat.order.retreat
    if entries is not OPEN:
        never_reached(
            entries[combat.retreats_read :], "another retreat", "12.5.1", "no further unit is made to retreat"
        )
    _finish(combat, advance(combat, way_open))


def declare(draft: Draft, order: Attack) -> Combat:
    """Checks the target and the attackers, and begins the combat (steps 1 and 2)."""
    position, action, target = draft.position, draft.action, order.target
    attackers = {space: present(position, space, units, "12.1.1") for space, units in order.attackers.items()}
    settle(position, action)
    enforce(declaration_refusal(position, action, target, attackers))
    combat = Combat(draft, order._replace(attackers=attackers))
    action.attacked |= target.bit
    for space, units in attackers.items():
        spend(action, space, units, Stage.ATTACK)
        if space is not target:
            note_crossings(position, (space, target))
    draft.tell(AttackDeclared(action.side, target, attackers, combat.in_space, combat.fort))
    note_attack(draft, action.side, target, attackers)
    return combat


def great_retreat(combat: Combat) -> None:
    """Lets the Russians all leave before anything else happens, under the Great Retreat (AP27)."""
    russians = tuple(
        Fighter(unit, combat.target, tag) for tag, unit in enumerate(combat.in_space) if unit.nation == "RU"
    )
    chosen = combat.order.great_retreat
    if not (russians and combat.attacker is CP and combat.position.played_this_turn(GREAT_RETREAT)):
        never_reached(
            chosen, "the Great Retreat", GREAT_RETREAT.id, "that needs Russian defenders, on the event's turn"
        )
    elif choose("great_retreat", combat.defender, [False, True]) if chosen is OPEN else chosen:
        combat.draft.tell(GreatRetreatBegun(combat.target))
        retreat(combat, russians, 1)
        combat.muster()


def _is_early(card: Card) -> bool:
    return card.timing in (Timing.BEFORE_FLANK, Timing.FLANK)


def _early_cards(combat: Combat) -> Cards:
    """Returns the cards that the attacker plays before the flank roll, and asks for them if need be (step 3)."""
    order = combat.order
    if order.trench_cards is not OPEN:
        for card in order.trench_cards:
            if card.modifier and not _is_early(card):
                raise refuse("12.2.4", Code.CARD_OUT_OF_STEP, f"{card} is played after the flank roll, not before it")
        return order.trench_cards
    if order.attacker_cards is not OPEN:
        return tuple(filter(_is_early, order.attacker_cards))
    if order.flank is None or flank_refusal(combat, trench_aside=True):
        return ()  # there is no flank roll to come before
    early = list(filter(_is_early, cards.usable(combat, combat.attacker)))
    awaiting_roll = order.flank is not OPEN and order.flank.roll is None
    if not awaiting_roll and order.flank is not OPEN and not combat.trench:
        return ()
    if order.flank is OPEN and all(card.timing is Timing.FLANK for card in early):
        return ()  # asked again once a flank attack is chosen
    options = []
    for choice in cards.selections(combat, combat.attacker, early):
        flanking = order.flank is not OPEN or any(card.timing is Timing.FLANK for card in choice)
        if not flanking or not combat.trench or any(card.timing is Timing.BEFORE_FLANK for card in choice):
            options.append(choice)
    return choose("cards.trench", combat.attacker, options or [()])


def _flank(combat: Combat) -> Side | None:
    """Settles the flank attempt (step 4). Returns the side that fires first, or None if there is no attempt."""
    flank = combat.order.flank
    if flank is OPEN:
        pins = [] if flank_refusal(combat) else [Flank(space) for space in combat.order.attackers]
        flank = choose("flank", combat.attacker, pins if pins and is_automatic(combat) else [None, *pins])
        combat.order = combat.order._replace(flank=flank)
    if flank is None:
        return None
    enforce(flank_refusal(combat, flank.pin))
    return attempt(combat, flank)


def _later_cards(combat: Combat, side: Side) -> None:
    """Plays the side's other cards (step 5).

    An early card may still be named here, unless the order has said which came before the flank roll.
    """
    order, attacking = combat.order, side is combat.attacker
    given, already = order.attacker_cards if attacking else order.defender_cards, combat.cards[side]
    staged = attacking and order.trench_cards is not OPEN
    if given is OPEN:
        late = [c for c in cards.usable(combat, side) if not (_is_early(c) if staged else c.timing is Timing.FLANK)]
        options = [already + choice for choice in cards.selections(combat, side, late)]
        given = choose(f"cards.{combat.role(side)}", side, options)
        combat.order = order._replace(attacker_cards=given) if attacking else order._replace(defender_cards=given)
    added = [card for index, card in enumerate(given) if card not in already or card in given[:index]]
    for card in added:
        if staged and _is_early(card) and card not in already:
            raise refuse("12.2.4", Code.CARD_OUT_OF_STEP, f"{card} must be played before the flank roll")
    cards.use(combat, side, added)


def prepare(combat: Combat) -> Side | None:
    """Plays the cards and the flank (steps 3 to 5). Returns the side that fires first, or None if both fire at once."""
    cards.use(combat, combat.attacker, _early_cards(combat))
    first = _flank(combat)
    _later_cards(combat, combat.attacker)
    for card in combat.cards[combat.attacker]:
        if card.timing is Timing.FLANK and first is None:
            raise refuse(card.id, Code.CARD_CONDITIONS, f"{card} is played only with a flank attack", [combat.target])
    _later_cards(combat, combat.defender)
    if first is None and any(modifier.fires_first for modifier in combat.modifiers[combat.attacker]):
        return combat.attacker
    return first


def called_off(combat: Combat) -> bool:
    return any(modifier.cancels_attack for modifier in combat.modifiers[combat.defender])


def _no_fire(combat: Combat, reason: str) -> None:
    combat.draft.tell(NoFire(combat.target, reason))
    order = combat.order
    for value, choice in (
        (order.defender_losses, "losses"),
        (order.attacker_losses, "losses"),
        (order.restore, "a step given back"),
        (order.hold, "standing fast"),
    ):
        never_reached(value, choice, "12.2.1", reason)


def firing_order(combat: Combat, first: Side | None) -> list[tuple[Side, ...]]:
    """Returns the sides that fire in each volley. The losses of one volley are taken before the next."""
    return [(first,), (ENEMY[first],)] if first else [(combat.attacker, combat.defender)]


def exchange_fire(combat: Combat, first: Side | None, take_losses: Callable[[Combat, Side], Force]) -> Force:
    """Has both sides fire and take losses (steps 6 to 9). Returns the defenders with their losses."""
    lost = {}
    for sides in firing_order(combat, first):
        for side in sides:
            fire(combat, side)
        for side in sides:
            lost[ENEMY[side]] = take_losses(combat, ENEMY[side])
    return lost[combat.defender]


def _fight(combat: Combat, first: Side | None) -> bool:
    """Fights from the first fire to the retreat (steps 6 to 11). Returns whether the attacker may advance."""
    memo = combat.position.memo
    restore_step(combat, exchange_fire(combat, first, losses.take_losses), memo)
    winner = combat.attacker if combat.margin > 0 else combat.defender
    lower, higher = sorted(combat.loss_numbers.values())
    combat.draft.tell(CombatDecided(combat.target, winner if combat.margin else None, higher, lower))
    length = retreat_length(combat)
    if not stands_fast(combat, length) and length:
        retreat(combat, combat.fighters[combat.defender], length)
        return True
    return not combat.fighters[combat.defender] if combat.defending else not combat.fort


def _finish(combat: Combat, advanced: bool) -> None:
    action = combat.action
    for card in combat.cards[combat.attacker]:
        if card.modifier and not advanced:
            combat.draft.score(card.modifier.vp_without_advance, f"no unit advances after {card}")
    cards.clear_away(combat)
    forts = enemy_forts(combat.position, combat.attacker) & ~combat.target.bit
    for fighter in combat.fighters[combat.attacker]:
        if fighter.space.bit & forts:
            action.sallied = joined(action.sallied, fighter.space, fighter.unit)
