"""The count of mandated offensives: what the dice gave, and whether an attack has met it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from engine.audit import resuming
from engine.audit.books.correction import Correction, Setting, What
from engine.audit.books.shown_tracks import before_and_after
from engine.audit.books.track_count import MandateCount, unknown_mandate
from engine.audit.books.unseen_events import may_be_in_force, unread_actions
from engine.audit.reading import Evidence, Reading, Roll
from engine.audit.standing import Standing
from engine.facts.cards import FRENCH_MUTINY, HOFFMANN, ITALY
from engine.facts.sides import ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import MANDATE_BOXES
from engine.facts.units import Stack, listed
from engine.model.codes import Code
from engine.model.orders import Attack, Mandates, Purpose
from engine.model.position import Phase, Position
from engine.rules.dice import FACES
from engine.rules.mandates import lapsed, mandate_for, meets
from engine.table.gestures import Mark, Sign, Tracks

NATION_NAMES = {
    "AH": "Austro-Hungarian",
    "AH_IT": "Austro-Hungarian (Italy)",
    "TU": "Turkish",
    "GE": "German",
    "FR": "French",
    "BR": "British",
    "IT": "Italian",
    "RU": "Russian",
}


def _meant(position: Position, shown: str | None) -> str | None:
    """Players put the marker in the box that the die names, though the rules may make something else of it."""
    if shown == "AH_IT" and not position.at_war("IT"):
        return "AH"
    return shown if shown and position.at_war(shown) and not lapsed(position, shown) else None


def read_mandates(reading: Reading, evidence: Evidence, dice: Sequence[Roll], binding: bool = True) -> None:
    """Rolls for the mandates. Unless `binding`, the dice may have been for something else, and any mandate is allowed.

    The markers choose among the ways to share out the dice. With no dice, they say what was rolled.
    """
    position, (old, new) = reading.position, before_and_after(What.MANDATE, evidence, reading.position)
    shown = [_meant(position, one) for one in new.mandates] if new else [None, None]
    moved = [bool(old and new and old.mandates[index] != new.mandates[index] and shown[index]) for index in (0, 1)]
    pairs = sorted(permutations(dice[::-1][:4], 2), key=_unlikeliness)
    rolls = [(one.value, other.value) for one, other in pairs]
    binding = binding and bool(rolls)
    rolls += [] if binding or (rolls and not new) else product(FACES, FACES)
    worlds = list(_with_unseen_events(position, evidence.standing))
    ways = [
        (pair, [mandate_for(one, *each) for each in zip(SIDES, pair, strict=True)]) for one in worlds for pair in rolls
    ]

    def fitting(mandates: list[str | None], among: Sequence[bool]) -> int:
        return sum(counts and own == marked for own, marked, counts in zip(mandates, shown, among, strict=True))

    # A marker that was not moved may be last turn's, so it does not outweigh the colours of the dice.
    by_colour = bool(pairs) and binding and tuple(die.side for die in pairs[0]) == SIDES
    heeded = moved if by_colour else [bool(new)] * 2
    pair, mandates = max(ways, key=lambda way: (fitting(way[1], moved), fitting(way[1], heeded)))
    if by_colour and fitting(mandates, [True, True]) < 2:  # swapped dice must explain both markers
        pair, mandates = max((way for way in ways if way[0] == rolls[0]), key=lambda way: fitting(way[1], moved))
    told = pair in rolls[: len(pairs)]
    reading.accept(evidence.budget.ask(position, Mandates(*pair)), told=told)
    mandates = mandates if told or new else [None, None]
    reading.position = resuming.with_mandates(reading.position, dict(zip(SIDES, mandates, strict=True)))
    rivals = [each for _, each in ways if fitting(each, moved) >= fitting(mandates, moved)]
    counts = []
    for index, side in enumerate(SIDES):
        possible = tuple(dict.fromkeys(each[index] for each in rivals))
        same_dice = {each[index] for one, each in ways if one == pair}
        sure = not possible[1:] or (by_colour and len(same_dice) == 1)
        if not binding:
            possible = tuple(one for one in unknown_mandate(side).possible if one or not moved[index])
        cause = f"the dice were {pair[0]} and {pair[1]}" if not sure else f"they rolled a {pair[index]}"
        counts.append(MandateCount(mandates[index], possible, sure, cause if binding else "it was marked so"))
    reading.mandates = tuple(counts)
    named = [f"{mandate} for the {side.name}" for side, mandate in zip(SIDES, mandates, strict=True) if mandate]
    known = f", with {f'mandates of {listed(named)}' if named else 'no mandate'}" * bool(told or new)
    reading.deeds.append(f"turn {position.turn} begins{known}")


def _unlikeliness(pair: tuple[Roll, ...]) -> tuple[int, int, bool]:
    """Each side rolls its own die, the last two dice count, and the Central Powers roll first."""
    wrong = sum(die.side is ENEMY[side] for die, side in zip(pair, SIDES, strict=True))
    return wrong, -pair[0].number - pair[1].number, pair[0].number > pair[1].number


def _with_unseen_events(position: Position, standing: Standing) -> Iterator[Position]:
    """Yields the position, and then each that unseen play could have made of it and that changes what a die gives."""
    events = [[], *[[HOFFMANN]] * may_be_in_force(standing, HOFFMANN)]
    unsure = standing.table.tracks is None and standing.unsure_events
    nations = [[], *[["IT"]] * may_be_in_force(standing, ITALY), *[["TU"]] * bool(unsure)]
    for cards, entered in product(events, nations):
        yield resuming.with_nations(resuming.with_events(position, cards, position.turn), entered)


def count_mandates(
    position: Position, reading: Reading, evidence: Evidence
) -> tuple[Position, tuple[MandateCount, ...]]:
    standing, (old, new) = evidence.standing, before_and_after(What.MANDATE, evidence, position)
    if position.phase not in (Phase.ACTION, Phase.SIEGE):
        return position, tuple(map(unknown_mandate, SIDES))
    unrolled = standing.position.phase is Phase.MANDATES or position.turn != standing.position.turn
    counts = []
    for index, (side, count) in enumerate(zip(SIDES, reading.mandates or standing.tracks.mandates, strict=True)):
        shown, own = _meant(position, new.mandates[index]) if new else None, position.mandates[side]
        if unrolled and not reading.mandates:
            count, own = unknown_mandate(side, shown), shown
        count = _with_attacks(count, reading, evidence, position, side)
        if old and new and old.mandates[index] != new.mandates[index] and not reading.mandates:
            if shown and (shown in count.possible or not reading.judged):
                others = tuple(filter(None, count.possible))
                count, own = replace(count, rolled=shown, possible=others, sure=True), shown
            elif not shown and (own in count.perhaps_met or (None in count.possible and not count.sure)):
                count, own = replace(count, met=count.met | (count.perhaps_met & {own})), None
        mutinous = own == "FR" and FRENCH_MUTINY in position.events
        position = resuming.with_mandates(position, {side: None if own in count.met and not mutinous else own})
        counts.append(count)
    return position, tuple(counts)


def _with_attacks(
    count: MandateCount, reading: Reading, evidence: Evidence, after: Position, side: Side
) -> MandateCount:
    """Notes which mandates the episode's attacks would meet, since the mandate itself may be chosen later."""
    boxes = frozenset(filter(None, MANDATE_BOXES[side]))
    acting = reading.side is side and reading.under_way and reading.under_way.action
    if unread_actions(reading, evidence, after, side) or (acting and acting.stage and reading.faults):
        count = replace(count, perhaps_met=boxes)
    if not acting or not acting.stage:
        return count
    start, attacks = reading.start, [order for order in reading.orders if isinstance(order, Attack)]

    def met(target: Space, attackers: dict[Space, Stack]) -> set[str]:
        return {box for box in boxes if attackers and meets(start, box, target, attackers)}

    vague = any(one.violation.code is Code.TARGET_NOT_SHOWN for one in reading.findings)
    marks = (mark for step in evidence.episode.steps for mark in step.all(Mark))
    origins = {mark.space for mark in marks if mark.sign is Sign.ATTACK}
    origins |= {space for space, purpose in acting.activated.items() if purpose is Purpose.ATTACK}
    stacks = {space: start.stack(space) for space in origins if space.bit & start.occupied(side)}
    targets = {attack.target for attack in attacks}
    certain: set[str] = set()
    perhaps: set[str] = set()
    # Where no dice are shown, an attack that costs neither side a step leaves no trace.
    if vague or len(evidence.dice) != 2 * len(attacks) or not attacks:
        targets |= {
            there for there in spaces_in(start.occupied(ENEMY[side])) if not stacks.keys().isdisjoint(there.lines)
        }
    spare = {die.side for die in evidence.dice if die not in reading.dice_used and die.tick > evidence.first}
    if acting.points and spare.issuperset(SIDES):  # these are the dice of an attack from a space with no marker
        perhaps |= boxes
    for target in targets:
        perhaps |= met(target, {space: stack for space, stack in stacks.items() if space in target.lines})
    for attack in attacks:
        perhaps |= met(attack.target, dict(attack.attackers))
        certain |= set() if vague else met(attack.target, _certain_attackers(attack, evidence))
    return replace(count, met=count.met | certain, perhaps_met=count.perhaps_met | perhaps | certain)


def _certain_attackers(attack: Attack, evidence: Evidence) -> dict[Space, Stack]:
    """Of several nations, one whose units neither lose a step nor advance may have held back."""
    if len({unit.nation for stack in attack.attackers.values() for unit in stack}) == 1:
        return dict(attack.attackers)
    touched = {(journey.source, journey.unit) for journey in evidence.changed}
    stacks = {space: tuple(u for u in stack if (space, u) in touched) for space, stack in attack.attackers.items()}
    return {space: stack for space, stack in stacks.items() if stack}


def as_marked(standing: Standing, tracks: Tracks) -> Standing:
    position, counts = standing.position, list(standing.tracks.mandates)
    for index, side in enumerate(SIDES if any(corrections(standing, tracks)) else ()):
        count, shown = counts[index], _meant(position, tracks.mandates[index])
        if shown not in (position.mandates[side], count.rolled):
            agreed = "the players agreed on it"
            counts[index] = replace(count, rolled=shown, possible=(count.rolled,), sure=True, cause=agreed)
            position = resuming.with_mandates(position, {side: None if shown in count.met else shown})
    return replace(standing, position=position, tracks=replace(standing.tracks, mandates=tuple(counts)))


def corrections(standing: Standing, tracks: Tracks) -> Iterator[Correction]:
    """Once the actions are over, the markers lie as they like until the next roll."""
    position = standing.position
    if position.phase is not Phase.ACTION or standing.turn_over:
        return
    for side, count, marked in zip(SIDES, standing.tracks.mandates, tracks.mandates, strict=True):
        shown, own, marker = _meant(position, marked), position.mandates[side], f"The mandate of {SIDE_NAMES[side]}"
        if shown == own or (count.rolled == "FR" and FRENCH_MUTINY in position.events and shown in ("FR", None)):
            continue
        if shown and shown == count.rolled:
            if shown in count.met:
                text = f"{marker} should be marked as made: the {_name(shown)} attack has met it."
                yield Correction(What.MANDATE, text, settings=(Setting(side, None),))
        elif not (shown is None and own in count.perhaps_met) and (count.sure or shown not in count.possible):
            due = " or ".join(map(_name, [count.rolled] if count.sure else count.possible))
            rest = ", and no attack has met it" if own and not shown else ""
            rest += ", and it has been met" if own != count.rolled else ""
            settings = (Setting(side, own),) if count.sure else ()
            yield Correction(What.MANDATE, f"{marker} should be {due}: {count.cause}{rest}.", settings=settings)


def _name(mandate: str | None) -> str:
    return NATION_NAMES[mandate] if mandate else "none"
