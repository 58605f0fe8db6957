"""The one decision that a game waits for, in any phase."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.facts.cards import WAR_IN_AFRICA, Card
from engine.facts.sides import CP, ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import RP_POOLS, STACKING_LIMIT
from engine.facts.units import Unit, listed
from engine.model import orders as o
from engine.model.action import Action
from engine.model.position import Phase, Position
from engine.model.verdicts import Illegal, Needs
from engine.play import operations
from engine.play.answers import is_a_die
from engine.play.combat import choice_in
from engine.play.game import Discarding, Gathering, Looking, Picked, Unsure
from engine.play.gestures import Meant, WholeAnswer
from engine.play.marching import ways_of
from engine.play.questions import Alternative, OpenQuestion, option_id, passing
from engine.play.scene import Scene
from engine.queries.choices import event_picks, spending
from engine.queries.questions import can_redeploy, redeployments
from engine.rules.deck import could_hold
from engine.rules.dice import FACES
from engine.rules.draft import Draft
from engine.rules.draw import discard_refusal
from engine.rules.events.choices import corps_for_africa, units_in_play
from engine.rules.plays import CARD_USES, use_refusal
from engine.rules.turn import close_action
from engine.table.gestures import CardPlayed, Die


def _in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.number)


def africa_awaits(position: Position) -> bool:
    return bool(position.action and position.action.event is WAR_IN_AFRICA and position.action.steps)


def _overstack(position: Position) -> Space | None:
    """Finds a space that was overstacked by accident (10.1.3). It is asked about between actions."""
    stacks = () if position.action or position.phase is not Phase.ACTION else position.units.items()
    return next((space for space, stack in stacks if len(stack) > STACKING_LIMIT), None)


def side_asked(scene: Scene) -> Side:
    position = scene.position
    if scene.needs:
        return scene.needs.side
    if space := _overstack(position):
        return ENEMY[position.units[space][0].side]
    if position.phase is Phase.DRAW:
        return position.active or CP
    return ENEMY[scene.acting] if africa_awaits(position) else scene.acting


def _purpose_of_die(order: o.Order, needs: Needs) -> str:
    match order:
        case o.Attack():
            purpose = "the flank attempt on" if "flank" in needs.field else "their fire in the combat at"
            return f"for {purpose} {order.target}"
        case o.Entrench():
            return f"for {order.unit} to entrench in {order.space}"
        case o.Siege():
            return f"for the siege of {order.space}"
        case o.Play():
            return f"for {order.card}"
    return "for their mandated offensive" if isinstance(order, o.Mandates) else "for the refused offer of peace"


def _about_the_order(scene: Scene, order: o.Order, needs: Needs) -> OpenQuestion:
    side, name = needs.side, SIDE_NAMES[needs.side]
    if choice := choice_in(scene.fight):
        return OpenQuestion(side, choice.asks, choice.prompt(), choice.options())
    if not is_a_die(needs.field):
        answers = [Alternative("accept", "Accept, which ends the game in a draw", WholeAnswer(True)), passing("Refuse")]
        return OpenQuestion(side, "other", f"Do {name} accept the offer of peace?", answers)
    where = tuple(filter(None, [getattr(order, "target", None) or getattr(order, "space", None)]))
    faces = [Alternative(option_id("die", roll), str(roll), Die(roll), spaces=where) for roll in FACES]
    prompt = f"{name[0].upper()}{name[1:]} roll {_purpose_of_die(order, needs)}."
    return OpenQuestion(side, "die", prompt, faces if scene.game.seed is None else [passing("Roll")])


def _uses(position: Position, side: Side, card: Card) -> Iterator[Alternative]:
    for use in CARD_USES:
        if use_refusal(position, side, use, card) is None:
            how = {o.Use.OPS: f"for {card.ops} OPS", o.Use.SR: f"for {card.sr} SR points", o.Use.RP: "for RPs"}
            label = f"Play {card} {how.get(use, 'as an event')}"
            yield Alternative(option_id("play", card, use), label, o.Play(use, card), cards=(card,))


def _openings(position: Position, side: Side) -> Iterator[Alternative]:
    for card in _in_order(could_hold(position, side)):
        if any(use_refusal(position, side, use, card) is None for use in CARD_USES):
            yield Alternative(option_id("card", card), str(card), Picked(card), cards=(card,))
    if use_refusal(position, side, o.Use.ONE_OP, None) is None:
        yield Alternative("one_op", "Take 1 OPS without a card", o.Play(o.Use.ONE_OP))
    if use_refusal(position, side, o.Use.PEACE, None) is None:
        yield Alternative("peace", "Offer peace terms", o.OfferPeace())


def _option_for(order: o.Order) -> Alternative:
    verb = o.VERBS[type(order)]
    if isinstance(order, o.Place | o.Flip | o.Rebuild | o.Remove):
        unit, space = order.unit, order.space
        label = f"{verb.capitalize()} {unit} {'from' if isinstance(order, o.Remove) else 'in'} {space}"
        return Alternative(option_id(verb, unit, space), label, order, (unit,), (space,))
    if isinstance(order, o.Dig):
        return Alternative(option_id(verb, order.space), f"Dig in {order.space}", order, spaces=(order.space,))
    return Alternative("end", "End the replacements", order)


def _listed(orders: Iterable[o.Order]) -> Iterator[Alternative]:
    """Offers ready orders. A unit that is off the map and has several spaces to go to is picked first."""
    arrivals: dict[Unit, list[Alternative]] = {}
    others: list[Alternative] = []
    for order in orders:
        comes_in = isinstance(order, o.Place | o.Rebuild)
        option = _option_for(order)
        (arrivals.setdefault(option.units[0], []) if comes_in else others).append(option)
    for unit, options in arrivals.items():
        verb = options[0].id.partition(":")[0]
        pick = Alternative(option_id(verb, unit), f"{verb.capitalize()} {unit}", Picked(units=(unit,)), (unit,))
        yield pick if options[1:] else options[0]
    yield from others


def _ready_orders(position: Position) -> Iterator[o.Order]:
    if position.action:
        yield from event_picks(position, position.action)
    elif position.phase is Phase.REPLACEMENT:
        yield from spending(position)


def _may_end(scene: Scene) -> bool:
    try:
        close_action(Draft(scene.position))
    except Illegal:
        return False
    return not scene.troubles


def _in_an_action(scene: Scene, action: Action) -> Iterator[Alternative]:
    position = scene.position
    if _may_end(scene):
        yield Alternative("end", "End the action", o.End())
    yield from _listed(_ready_orders(position))
    if action.stage:
        yield from operations.operations(scene, action)
    for space, unit in units_in_play(position) if action.use is o.Use.SR and action.points else ():
        if unit.side is action.side and can_redeploy(position, space, unit):
            pick = Picked(None, space, (unit,))
            yield Alternative(option_id("sr", unit, space), f"SR {unit} from {space}", pick, (unit,), (space,))


def _what_next(scene: Scene, action: Action) -> str:
    if scene.troubles:
        return f"{scene.troubles[0].message} Put that right, or undo."
    if action.unplaced:
        return f"{listed(action.unplaced)} must be placed. What next?"
    points = "OPS" if action.stage else "SR point" + "s" * (action.points != 1)
    return (
        f"{action.points} {points} {'is' if action.points == 1 else 'are'} left. " * bool(action.points) + "What next?"
    )


def _about_the_pick(scene: Scene, pick: Picked) -> tuple[str, Iterable[Alternative]]:
    position, (card, space, units, onward) = scene.position, pick
    if card:
        return "How is the card played?", _uses(position, scene.acting, card)
    if space is None:
        orders = (one for one in _ready_orders(position) if isinstance(one, o.Place | o.Rebuild) and one.unit in units)
        return f"Where does {listed(units)} come in?", map(_option_for, orders)
    if not units:
        return f"What is {space} activated for?", operations.activations(scene, space)
    if position.action and position.action.use is o.Use.SR:
        unit = units[0]
        return f"Where does {unit} redeploy to?", (
            Alternative(option_id("to", to), f"SR {unit} to {to}", o.Redeploy(unit, space, to), units, (to,), space)
            for to in spaces_in(redeployments(position, space, unit))
        )
    ways = ways_of(scene, space, units, onward)
    return f"Where to with {listed(units)}?", operations.steps(ways, onward) if ways else ()


def _discards(position: Position, side: Side, chosen: o.Cards) -> Iterator[Alternative]:
    size = position.cards[side].hand_size
    for card in _in_order(could_hold(position, side)) if size is None or len(chosen) < size else ():
        if card not in chosen and discard_refusal(position, side, card) is None:
            yield Alternative(option_id("discard", card), f"Discard {card}", CardPlayed(card), cards=(card,))
    yield passing("Draw")


def _other(scene: Scene, side: Side) -> tuple[str, Iterable[Alternative]]:
    position, in_hand, action = scene.position, scene.game.in_hand, scene.position.action
    if isinstance(in_hand, Picked):
        return _about_the_pick(scene, in_hand)
    if isinstance(in_hand, Looking):
        hand = tuple(_in_order(position.cards[in_hand.side].hand or ()))
        seen = passing(f"Go on, having seen {listed(hand) or 'no card'}")._replace(cards=hand)
        return f"The hand of {SIDE_NAMES[in_hand.side]} is shown.", [seen]
    if space := _overstack(position):
        removals = (o.Remove(unit, space) for unit in dict.fromkeys(position.units[space]))
        return f"{space} is overstacked. Which unit is eliminated?", map(_option_for, removals)
    if africa_awaits(position):
        corps = [_option_for(o.Remove(unit, space)) for space, unit in corps_for_africa(position)]
        return "Does a BRc leave for Africa?", [*corps, Alternative("end", "Give up 1 VP instead", o.End())]
    if action:
        return _what_next(scene, action), _in_an_action(scene, action)
    if position.phase is Phase.REPLACEMENT:
        left = listed(f"{pool} {position.rp[pool]:g}" for pool in RP_POOLS[side] if position.rp.get(pool))
        prompt = f"RPs left: {left}. How are they spent?" if left else "No RPs are left."
        return prompt, _listed(_ready_orders(position))
    if position.phase is Phase.DRAW:
        chosen = in_hand.cards if isinstance(in_hand, Discarding) else ()
        return "Is a combat card discarded before the draw?", _discards(position, side, chosen)
    if position.phase is Phase.SIEGE:
        return "No siege is left to roll for.", [Alternative("end", "Go on to the war status", o.End())]
    return f"Round {len(position.actions[side]) + 1}: which card do {SIDE_NAMES[side]} play?", _openings(position, side)


def _question(scene: Scene) -> OpenQuestion:
    side, in_hand, action = side_asked(scene), scene.game.in_hand, scene.position.action
    if isinstance(in_hand, Unsure):
        readings = enumerate(in_hand.readings.items(), 1)
        options = [Alternative(option_id("meant", n), words, Meant(orders)) for n, (words, orders) in readings]
        return OpenQuestion(side, "other", "Which is meant?", options)
    if scene.needs and scene.begun:
        return _about_the_order(scene, scene.begun.order, scene.needs)
    if isinstance(in_hand, Gathering) and action:
        prompt = f"Who {'else ' * bool(in_hand.attackers)}attacks {in_hand.target}?"
        prompt += " No space can be activated once the attack is declared." * bool(scene.opening and action.points)
        return OpenQuestion(side, "attackers", prompt, operations.attackers(scene, action, in_hand))
    return OpenQuestion(side, "other", *_other(scene, side))


@lru_cache(maxsize=64)  # a reply lists the options, and the next request chooses among them
def question(scene: Scene) -> OpenQuestion | None:
    """Returns None once the game is over."""
    if scene.position.phase is Phase.OVER:
        return None
    asked = _question(scene)
    return asked._replace(options=tuple(asked.options))
