"""Writing an order as one line that a player can read, and that is read back as the same order."""

from collections.abc import Iterable, Iterator

from engine.facts.cards import Card
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack
from engine.model import orders as o

_USES = {o.Use.OPS: "OPS", o.Use.SR: "SR", o.Use.RP: "RPs", o.Use.EVENT: "the event"}


def write_order(order: o.Order) -> str:
    return f"{', '.join(order.by)}: {_line(order)}" if order.by else _line(order)


def write_declaration(attack: o.Attack) -> str:
    """Writes the line that declares an attack in VASSAL's chat, with the flank attempt if that is decided."""
    parts = [f"from {space} with {_units(stack)}" for space, stack in attack.attackers.items()]
    if attack.flank is not o.OPEN:
        parts.append(f"flank attempt pinning from {attack.flank.pin}" if attack.flank else "no flank attempt")
    return f"Attack: {attack.target} {', '.join(parts)}"


def _line(order: o.Order) -> str:
    match order:
        case o.Mandates(cp, ap):
            rolls = ", ".join(f"{side} {roll}" for side, roll in (("CP", cp), ("AP", ap)) if roll)
            return f"Mandates: {rolls}" if rolls else "Mandates"
        case o.Play(use, card, roll):
            return f"Play {_cards([card])} for {_USES[use]}{_roll(roll)}" if card else "Play 1 OPS"
        case o.OfferPeace(accepted, roll):
            return f"Offer peace{({None: '', True: ', accepted', False: ', refused'})[accepted]}{_roll(roll)}"
        case o.Activate(space, purpose):
            return f"Activate {space} for {purpose}"
        case o.Move(units, path, to):
            return f"{_units(units)} {_path(path)}" + (f" to {to}" if to else "")
        case o.Entrench(unit, space, roll):
            return f"Entrench {unit} in {space}{_roll(roll)}"
        case o.Attack():
            return "; ".join(_combat(order))
        case o.Redeploy(unit, origin, to):
            return f"SR {unit} {_path((origin, to))}"
        case o.Place(unit, space) | o.Flip(unit, space) | o.Rebuild(unit, space):
            return f"{o.VERBS[type(order)].title()} {unit} in {_path([space])}"
        case o.Remove(unit, space):
            return f"Remove {unit} from {_path([space])}"
        case o.Dig(space):
            return f"Dig {space}"
        case o.End():
            return "End"
        case o.Siege(space, roll):
            return f"Siege {space}{_roll(roll)}"
        case o.Draw(side, discard, cards):
            drawn = "" if cards is o.OPEN else " unseen" if cards is None else f" {_cards(cards)}"
            return f"{side.upper()} {f'discards {_cards(discard)} and ' if discard else ''}draws{drawn}"


def _roll(roll: int | None) -> str:
    return f", roll {roll}" if roll else ""


def _units(units: Stack) -> str:
    return " ".join(unit.name for unit in units)


def _path(spaces: Iterable[Space]) -> str:
    return "-".join("Reserve" if space is RESERVE else space.name for space in spaces)


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(f"{card.id} {card.name}" for card in cards) or "nothing"


def _step(loss: o.Loss) -> str:
    parts = (("in", loss.space), ("replaced by", loss.replacement), ("for", loss.stands_for))
    return " ".join([loss.unit.name, *(f"{word} {thing}" for word, thing in parts if thing)])


def _retreat(entry: o.Retreat) -> str:
    return " ".join(filter(None, (_units(entry.units), _path(entry.path), "eliminated" * entry.eliminated)))


def _combat(attack: o.Attack) -> Iterator[str]:
    """Yields the declaration, and a clause for each choice and die that the order has, in the order of the combat."""
    yield write_declaration(attack._replace(flank=o.OPEN))
    yield from _before_the_fire(attack)
    if attack.attacker_roll and attack.defender_roll:
        yield f"dice {attack.attacker_roll} {attack.defender_roll}"
    elif attack.attacker_roll or attack.defender_roll:
        role = "attacker" if attack.attacker_roll else "defender"
        yield f"{role} rolls {attack.attacker_roll or attack.defender_roll}"
    for role, losses in (("defender", attack.defender_losses), ("attacker", attack.attacker_losses)):
        if losses is not o.OPEN:
            yield f"{role} loses {', '.join(map(_step, losses)) or 'nothing'}"
    if attack.restore is not o.OPEN:
        yield f"restore {_step(attack.restore)}" if attack.restore else "no restore"
    if attack.hold is not o.OPEN:
        yield (
            f"hold with {_step(attack.hold)}"
            if isinstance(attack.hold, o.Loss)
            else "hold"
            if attack.hold
            else "no hold"
        )
    if attack.retreat is not o.OPEN:
        yield f"retreat {', '.join(map(_retreat, attack.retreat))}" if attack.retreat else "no retreat"
    if attack.advance is not o.OPEN:
        entries = [f"{_units(units)} {_path((origin, *path))}" for units, origin, path in attack.advance]
        yield f"advance {', '.join(entries)}" if entries else "no advance"


def _before_the_fire(attack: o.Attack) -> Iterator[str]:
    if attack.great_retreat is not o.OPEN:
        yield "great retreat" if attack.great_retreat else "no great retreat"
    if attack.trench_cards is not o.OPEN:
        yield f"early cards {_cards(attack.trench_cards)}" if attack.trench_cards else "no early cards"
    if attack.flank is not o.OPEN:
        yield f"flank pinning {attack.flank.pin}{_roll(attack.flank.roll)}" if attack.flank else "no flank"
    if attack.attacker_cards == () and attack.defender_cards == ():
        yield "no cards"
        return
    for role, cards in (("attacker", attack.attacker_cards), ("defender", attack.defender_cards)):
        if cards is not o.OPEN:
            yield f"{role} plays {_cards(cards)}"
