"""The clauses that follow a declaration: its cards, dice, losses, retreats and advances.

A clause is read without a board. It gives a function that adds it to the attack, on the board before that attack.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, listed, without
from engine.model.orders import OPEN, Advance, Attack, Flank, Loss, Retreat
from engine.model.position import Position
from importers.json.limits import MAX_PATH, MAX_STACK
from importers.json.names import SIDE, SPACE, UNIT
from importers.text.cards import Title, the_card, title, titles
from importers.text.units import Mention, Mentions, Stacks, among, by_space, mention, mentions, placed
from importers.text.words import Mismatch, NotUnderstood, Words

Clause = Callable[[Attack, Position], Attack]
Who = Side | str  # a side, or "attacker" or "defender"
Party = tuple[list[Mentions], list[Space], bool]
"""Some units that retreat or advance, their path, and whether they are eliminated on it."""

_DECLINED: dict[str, dict[str, object]] = {
    "great retreat": {"great_retreat": False},
    "early cards": {"trench_cards": ()},
    "flank attack": {"flank": None},
    "flank attempt": {"flank": None},
    "flank": {"flank": None},
    "combat cards": {"attacker_cards": (), "defender_cards": ()},
    "cards": {"attacker_cards": (), "defender_cards": ()},
    "cc": {"attacker_cards": (), "defender_cards": ()},
    "losses": {"attacker_losses": (), "defender_losses": ()},
    "restore": {"restore": None},
    "hold": {"hold": None},
    "retreat": {"retreat": ()},
    "advance": {"advance": ()},
}


def _with(attack: Attack, **fields: Any) -> Attack:
    return attack._replace(**fields)


def _setting(**fields: object) -> Clause:
    return lambda attack, position: _with(attack, **fields)


def _attacker(attack: Attack) -> Side:
    return next(iter(attack.attackers.values()))[0].side


def _role(attack: Attack, who: Who) -> str:
    if isinstance(who, Side):
        return "attacker" if who is _attacker(attack) else "defender"
    return who


def _side(attack: Attack, role: str) -> Side:
    return _attacker(attack) if role == "attacker" else ENEMY[_attacker(attack)]


def clause(words: Words) -> Clause:
    if words.take("no"):
        return _setting(**_DECLINED[_one_of(words, *_DECLINED)])
    if words.take("great retreat"):
        return _setting(great_retreat=True)
    if words.take("early cards", "early card"):
        return partial(_early_cards, titles(words))
    if words.take("flank attack", "flank attempt", "flank"):
        words.take("pinning from", "pinning", "pin from", "pin", "from")
        return _setting(flank=Flank(words.needed(SPACE), words.die()))
    if words.take("combat cards", "combat card", "cards", "card", "cc"):
        return partial(_cards, None, titles(words))
    if words.take("dice", "rolls", "roll", "rolled", "dr"):
        return _dice(words)
    if words.take("losses", "loss", "lose"):
        return partial(_losses, None, _steps(words))
    if words.take("restore"):
        return _setting(restore=_step(words))
    if words.take("hold", "holds", "stand fast", "stands fast"):
        return partial(_hold, _step(words)) if words.take("with", "losing", "by losing") else _setting(hold=True)
    if words.take("retreat", "retreats"):
        return partial(_retreat, _parties(words))
    if words.take("advance", "advances"):
        return partial(_advance, _parties(words))
    start = words.at
    words.take("play")
    if (cards := title(words)) and cards[0].modifier and cards[0].combat:
        return partial(_cards, None, [cards])
    words.at = start
    if who := _who(words):
        return _of_one_side(who, words)
    return _units_first(words)


def _one_of(words: Words, *phrases: str) -> str:
    for phrase in phrases:
        if words.take(phrase):
            return phrase
    raise Mismatch


def _who(words: Words) -> Who | None:
    if words.take("attacker", "attackers", "the attacker"):
        return "attacker"
    return "defender" if words.take("defender", "defenders", "the defender") else words.name(SIDE)


def _of_one_side(who: Who, words: Words) -> Clause:
    if words.take("rolls", "roll", "rolled"):
        return partial(_die, who, words.face())
    if words.take("loses", "lose", "losses", "loss"):
        return partial(_losses, who, _steps(words))
    words.expect("plays", "play", "uses", "use", "cards", "card")
    named = titles(words)
    if isinstance(who, Side) and not all(one[0].modifier for one in named):
        raise Mismatch  # it begins that side's next action
    return partial(_cards, who, named)


def _units_first(words: Words) -> Clause:
    """Takes `FR5 retreats to Cambrai` or `GE1 GE2 advance`."""
    units = mentions(words)
    if not units[0]:
        raise Mismatch
    if words.take("retreats", "retreat"):
        return partial(_retreat, [_party(units, words)])
    words.expect("advances", "advance")
    return partial(_advance, [_party(units, words)])


def _dice(words: Words) -> Clause:
    """Takes the attacker's die and then the defender's, or each after whose it is."""
    first_owner, first = _who(words), words.face()
    words.take("and", "vs", "v", "to")
    second_owner, second = _who(words) if first_owner else None, words.face()

    def rolled(attack: Attack, position: Position) -> Attack:
        role = _role(attack, first_owner or "attacker")
        other = "defender" if role == "attacker" else "attacker"
        if second_owner and _role(attack, second_owner) != other:
            raise NotUnderstood("Each side rolls one die in a combat.")
        return _die(other, second, _die(role, first, attack, position), position)

    return rolled


def _die(who: Who, roll: int, attack: Attack, position: Position) -> Attack:
    return _with(attack, **{f"{_role(attack, who)}_roll": roll})


def _early_cards(named: list[Title], attack: Attack, position: Position) -> Attack:
    return attack._replace(trench_cards=tuple(the_card(one, _attacker(attack)) for one in named))


def _cards(who: Who | None, named: list[Title], attack: Attack, position: Position) -> Attack:
    """A title that both decks have is the defender's, unless the line says whose it is or only the attacker's fits."""
    if not named:
        roles = [_role(attack, who)] if who else ["attacker", "defender"]
        return _with(attack, **{f"{role}_cards": () for role in roles})
    for cards in named:
        attacks = bool(cards[0].modifier and cards[0].modifier.role == "attack")
        owner = who or (cards[0].side if len(cards) == 1 else "attacker" if attacks else "defender")
        role = _role(attack, owner)
        attack = _added(attack, f"{role}_cards", [the_card(cards, _side(attack, role))])
    return attack


def _added(attack: Attack, field: str, more: Sequence[object]) -> Attack:
    so_far = getattr(attack, field)
    entries = (*(() if so_far is OPEN else so_far), *more)
    if len(entries) > 4 * MAX_STACK:
        raise NotUnderstood("No combat has so many steps.")
    return _with(attack, **{field: entries})


def _step(words: Words) -> Loss:
    """Takes `(FR5) in Sedan replaced by FRc`, or `FRc for FR5`. A bare number is not taken, as it may count steps."""
    unit = _unit(words)
    space = words.needed(SPACE) if words.take("in", "at") else None
    replacement = _unit(words) if words.take("replaced by", "replaced with") else None
    return Loss(unit, space, replacement, words.needed(UNIT) if words.take("for") else None)


def _unit(words: Words) -> Unit:
    start, named = words.at, mention(words, by_number=False)
    if named is None or named.units[1:]:
        words.at = start
        raise Mismatch
    return named.units[0]


def _steps(words: Words) -> list[Loss]:
    if words.take("nothing", "none"):
        return []
    steps = [_step(words)]
    while True:
        words.take("and", "then")
        start = words.at
        is_step = mention(words, by_number=False) and not words.take("retreats", "retreat", "advances", "advance")
        words.at = start
        if not is_step:
            return steps
        steps.append(_step(words))


def _left(attack: Attack, position: Position, role: str) -> Stacks | None:
    """Returns that side's units after the losses named so far, or None if the rules must say what became of them."""
    losses = getattr(attack, f"{role}_losses")
    if role == "defender" and attack.restore not in (OPEN, None):
        return None
    own = tuple(unit for unit in position.stack(attack.target) if unit.side is _side(attack, role))
    stacks = dict(attack.attackers) if role == "attacker" else {attack.target: own}
    for loss in () if losses is OPEN else losses:
        found = [(space, unit) for space, stack in stacks.items() for unit in _meant(loss.unit, stack)]
        found = [pair for pair in found if loss.space in (None, pair[0])]
        if len(found) != 1:
            return None
        space, unit = found[0]
        if unit.army and unit.is_reduced and not loss.replacement:
            return None
        survivor = loss.replacement if unit.is_reduced else unit.reduced
        stacks[space] = without(stacks[space], [unit]) + ((survivor,) if survivor else ())
    return stacks


def _meant(unit: Unit, stack: Stack) -> list[Unit]:
    return among(Mention(unit.name, (unit,)), stack)


def _as_it_stands(step: Loss, stacks: Stacks | None) -> Loss:
    """Puts in the brackets that the player left out, as in `GEc GEc` for both steps of one corps."""
    there = tuple(unit for space, stack in (stacks or {}).items() if step.space in (None, space) for unit in stack)
    return step._replace(unit=next(iter(_meant(step.unit, there)), step.unit))


def _losses(who: Who | None, steps: list[Loss], attack: Attack, position: Position) -> Attack:
    if not steps:
        roles = [_role(attack, who)] if who else ["attacker", "defender"]
        return _with(attack, **{f"{role}_losses": () for role in roles})
    for step in steps:
        role = _role(attack, who or step.unit.side)
        attack = _added(attack, f"{role}_losses", [_as_it_stands(step, _left(attack, position, role))])
    return attack


def _hold(step: Loss, attack: Attack, position: Position) -> Attack:
    known = attack.defender_losses is not OPEN
    return attack._replace(hold=_as_it_stands(step, _left(attack, position, "defender") if known else None))


def _party(units: list[Mentions], words: Words) -> Party:
    words.take("from")
    path = words.path(SPACE)
    if len(path) > MAX_PATH:
        raise Mismatch
    return units, path, words.take("eliminated", "is eliminated", "are eliminated")


def _parties(words: Words) -> list[Party]:
    parties: list[Party] = []
    while True:
        start = words.at
        words.take("and", "with")
        units = mentions(words)
        if not units[0] or (parties and words.take("retreats", "retreat", "advances", "advance")):
            words.at = start
            break
        parties.append(_party(units, words))
    if not parties:
        raise Mismatch
    return parties


def _survivors(units: list[Mentions], stacks: Stacks, is_exact: bool, where: str) -> dict[Space, Stack]:
    """Finds the units among the stacks. Unless those are known exactly, a corps keeps the face that was typed."""
    named = units[0]
    if not is_exact and len(stacks) == 1 and not units[1:] and all(len(one.units) == 1 for one in named):
        return dict.fromkeys(stacks, tuple(one.units[0] for one in named))
    way, *others = placed(units, stacks, where)
    if others:
        raise NotUnderstood(f"More than one unit may be meant by {listed(one.text for one in named)}. Say which.")
    return by_space(way)


def _retreat(parties: list[Party], attack: Attack, position: Position) -> Attack:
    target = attack.target
    is_known = attack.defender_losses is not OPEN and attack.great_retreat is not True
    left = _left(attack, position, "defender") if is_known else None
    for units, path, eliminated in parties:
        gone = [unit for entry in (() if attack.retreat is OPEN else attack.retreat) for unit in entry.units]
        stack = without(left[target] if left else position.stack(target), gone)
        found = _survivors(units, {target: stack}, left is not None, f"in {target}")
        onward = tuple(path[1:] if path[:1] == [target] else path)
        attack = _added(attack, "retreat", [Retreat(found[target], onward, eliminated)])
    return attack


def _advance(parties: list[Party], attack: Attack, position: Position) -> Attack:
    """Only a unit at full strength advances, so no loss can have changed its name."""
    for units, path, _ in parties:
        stacks = dict(attack.attackers)
        for entry in () if attack.advance is OPEN else attack.advance:
            stacks[entry.origin] = without(stacks.get(entry.origin, ()), entry.units)
        if path[1:] and (path[0] is not attack.target or path[0] is path[1] or path[0] in stacks):
            stacks, path = {path[0]: stacks.get(path[0], ())}, path[1:]
        found = _survivors(units, stacks, False, "among the attackers")
        onward = tuple(path) or (attack.target,)
        attack = _added(attack, "advance", [Advance(stack, origin, onward) for origin, stack in found.items()])
    return attack


def clauses(words: Words) -> list[Clause]:
    """Takes clauses to the end of the line."""
    found = []
    while words.next:
        found.append(clause(words))
    return found
