"""The clauses that follow a declaration: its cards, dice, losses, retreats and advances.

A clause is read without a board. It gives a function that adds it to the attack, on the board before that attack.
"""

from collections.abc import Callable
from functools import partial

from engine.facts.sides import Side
from engine.facts.units import Unit
from engine.model.orders import Attack, Flank, Loss
from engine.model.position import Position
from importers.json.limits import MAX_PATH
from importers.json.names import SIDE, SPACE, UNIT
from importers.text.cards import title, titles
from importers.text.declaration import flank_named
from importers.text.filling import (
    Party,
    Who,
    add_advance,
    add_cards,
    add_die,
    add_early_cards,
    add_hold,
    add_losses,
    add_retreat,
    role_of,
    with_fields,
)
from importers.text.units import Mentions, mention, mentions
from importers.text.words import Mismatch, NotUnderstood, Words

Clause = Callable[[Attack, Position], Attack]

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


def _setting(**fields: object) -> Clause:
    return lambda attack, position: with_fields(attack, **fields)


def clause(words: Words) -> Clause:
    if words.take("no"):
        return _setting(**_DECLINED[_one_of(words, *_DECLINED)])
    if words.take("great retreat"):
        return _setting(great_retreat=True)
    if words.take("early cards", "early card"):
        return partial(add_early_cards, titles(words))
    if pin := flank_named(words):
        return _setting(flank=Flank(pin, words.die()))
    if words.take("combat cards", "combat card", "cards", "card", "cc"):
        return partial(add_cards, None, titles(words))
    if words.take("dice", "rolls", "roll", "rolled", "dr"):
        return _dice(words)
    if words.take("losses", "loss", "lose"):
        return partial(add_losses, None, _steps(words))
    if words.take("restore"):
        return _setting(restore=_step(words))
    if words.take("hold", "holds", "stand fast", "stands fast"):
        return partial(add_hold, _step(words)) if words.take("with", "losing", "by losing") else _setting(hold=True)
    if words.take("retreat", "retreats"):
        return partial(add_retreat, _parties(words))
    if words.take("advance", "advances"):
        return partial(add_advance, _parties(words))
    start = words.at
    words.take("play")
    if (cards := title(words)) and cards[0].modifier and cards[0].combat:
        return partial(add_cards, None, [cards])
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
        return partial(add_die, who, words.face())
    if words.take("loses", "lose", "losses", "loss"):
        return partial(add_losses, who, _steps(words))
    words.expect("plays", "play", "uses", "use", "cards", "card")
    named = titles(words)
    if isinstance(who, Side) and not all(one[0].modifier for one in named):
        raise Mismatch  # it begins that side's next action
    return partial(add_cards, who, named)


def _units_first(words: Words) -> Clause:
    """Takes `FR5 retreats to Cambrai` or `GE1 GE2 advance`."""
    units = mentions(words)
    if not units[0]:
        raise Mismatch
    if words.take("retreats", "retreat"):
        return partial(add_retreat, [_party(units, words)])
    words.expect("advances", "advance")
    return partial(add_advance, [_party(units, words)])


def _dice(words: Words) -> Clause:
    """Takes the attacker's die and then the defender's, or each after whose it is."""
    first_owner, first = _who(words), words.face()
    words.take("and", "vs", "v", "to")
    second_owner, second = _who(words) if first_owner else None, words.face()

    def rolled(attack: Attack, position: Position) -> Attack:
        role = role_of(attack, first_owner or "attacker")
        other = "defender" if role == "attacker" else "attacker"
        if second_owner and role_of(attack, second_owner) != other:
            raise NotUnderstood("Each side rolls one die in a combat.")
        return add_die(other, second, add_die(role, first, attack, position), position)

    return rolled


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


def clauses(words: Words) -> list[Clause]:
    """Takes clauses to the end of the line."""
    found = []
    while words.next:
        found.append(clause(words))
    return found
