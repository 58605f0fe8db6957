"""Reading the Siege Phase: which die was for which fort, and which forts must have fallen."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice, product

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.debts import fall_unmarked, has_gone_on, reports_forts
from engine.audit.costs import Story
from engine.audit.reading import Evidence, Reading, Roll
from engine.facts.sides import ENEMY
from engine.facts.spaces import Space, spaces_in
from engine.facts.units import listed
from engine.game import Status
from engine.model.codes import Code
from engine.model.orders import Siege
from engine.model.position import Phase
from engine.model.verdicts import fault
from engine.rules.dice import FACES
from engine.rules.sieges import awaiting_a_roll
from engine.table.gestures import Die, Hint, Sign

Holds = Mapping[Space, Sequence[int]]
"""The rolls that each fort outlasts."""

_MOST_WAYS = 500  # to share out the dice among the forts that have fallen


def read_sieges(reading: Reading, evidence: Evidence, turned_at: int | None) -> None:
    """Gives the dice to the forts that are marked destroyed, and then to the others."""
    position = reading.position
    dice = [die for die in evidence.dice if not turned_at or die.tick < turned_at]
    marked = evidence.after.destroyed & position.forts
    marked &= position.besieged | ~(evidence.before.destroyed | evidence.standing.unsure_forts)
    holds = {space: _outlasted(reading, evidence, space) for space in spaces_in(marked | awaiting_a_roll(position))}
    if len(dice) < len(holds):
        early = enumerate(evidence.standing.siege_dice, -len(evidence.standing.siege_dice))
        dice[:0] = [Roll(number, evidence.first, die.roll, die.side, (), True) for number, die in early]
    standing = {space: rolls for space, rolls in holds.items() if not space.bit & marked}
    for space, die in _named(evidence, dice, standing).items():
        if die.value in standing.pop(space):
            _holds_out(reading, evidence, space, die, False)
        else:
            _falls_unmarked(reading, evidence, space, die)
    fallen = sorted(spaces_in(marked), key=lambda one: evidence.marked_at(Sign.DESTROYED, one))
    free = [die for die in dice if die not in reading.dice_used]
    taking = _taking(evidence, {space: holds[space] for space in fallen}, standing, free)
    for space in sorted(fallen, key=lambda one: taking[one] is None):
        _marked_destroyed(reading, evidence, space, holds[space], dice, taking[space])
    dice = [die for die in dice if die not in reading.dice_used]
    sure = dice[:-2] if _may_be_mandates(evidence, dice, turned_at, len(holds)) else dice
    given = _shared_out(standing, dice if reports_forts(evidence) else sure)
    spare = [die for die in sure if die not in given.values()]
    doomed = [space for space in standing if space not in given]
    for space in standing:
        in_doubt = evidence.standing.fresh or space.bit & evidence.standing.unsure_forts
        if space in given or in_doubt or len(spare) < len(doomed):
            _holds_out(reading, evidence, space, given.get(space), bool(spare))
        elif reports_forts(evidence) or not (rivals := _rivals(space, spare, given, standing)):
            _falls_unmarked(reading, evidence, space, spare[doomed.index(space)])
        else:  # some fort has fallen, and nothing shows which
            _holds_out(reading, evidence, space, None, True)
            reading.unsure_forts |= rivals
    reading.oddness += Story.SIEGE_DIE * sum(die not in reading.dice_used for die in dice) * (not reading.faults)


def _named(evidence: Evidence, dice: Sequence[Roll], holds: Holds) -> dict[Space, Roll]:
    """Returns the dice that were rolled in one step with the name of their fort, as the VASSAL extension rolls them."""
    names = {step.tick: hint.spaces for step in evidence.episode.steps if step.has(Die) for hint in step.all(Hint)}
    return {space: die for die in reversed(dice) for space in holds if names.get(die.tick) == (space,)}


def _outlasted(reading: Reading, evidence: Evidence, space: Space) -> list[int]:
    now = resuming.in_phase(reading.position, Phase.SIEGE)
    return [roll for roll in FACES if not space.bit & evidence.budget.ask(now, Siege(space, roll)).position.destroyed]


def _may_be_mandates(evidence: Evidence, dice: Sequence[Roll], turned_at: int | None, sieges: int) -> bool:
    """Says whether the last two of these dice could be the next turn's, rolled with no Turn marker before them."""
    if len(dice) < 2 or (dice[-1].side and dice[-1].side is dice[-2].side):
        return False
    later = sum(die.tick > turned_at for die in evidence.dice) if turned_at else 0
    return later < 2 and (has_gone_on(evidence, sieges) or len(evidence.dice) > sieges + 1)


def _is_own(die: Roll, space: Space) -> bool:
    return die.side in (None, ENEMY[space.controller])


def _shared_out(holds: Holds, dice: Sequence[Roll]) -> dict[Space, Roll]:
    """Gives as many forts as can be a die that they outlast. The weakest chooses first, so none is left out in vain."""
    given: dict[Space, Roll] = {}
    for space in sorted(holds, key=lambda one: len(holds[one])):
        fitting = [die for die in dice if die.value in holds[space] and die not in given.values()]
        if fitting:
            given[space] = min(fitting, key=lambda die: not _is_own(die, space))
    return given


def _rivals(space: Space, spare: Sequence[Roll], given: Mapping[Space, Roll], holds: Holds) -> int:
    """Returns the mask of the forts whose die would have saved this one, and which might have fallen in its place."""
    swappable = (other for other, die in given.items() if die.value in holds[space] and _is_own(die, space))
    return sum(other.bit for other in swappable if any(_is_own(die, other) for die in spare))


def _roll(reading: Reading, evidence: Evidence, space: Space, value: int, die: Roll | None, tick: int) -> bool:
    """Returns whether the engine allows a roll for the fort at all, and blames the reading if it does not."""
    outcome = evidence.budget.ask(resuming.in_phase(reading.position, Phase.SIEGE), Siege(space, value))
    reading.dice_used += [die] if die else []
    if outcome.status is Status.LEGAL:
        reading.accept(outcome, told=die is not None)
    else:
        reading.blame(outcome.violations[0], tick)
    return outcome.status is Status.LEGAL


def _taking(evidence: Evidence, fallen: Holds, standing: Holds, dice: Sequence[Roll]) -> dict[Space, Roll | None]:
    """Gives each fallen fort a die that can have taken it, so that as many forts as can be have a die that fits."""

    def fitting(space: Space) -> list[Roll | None]:
        tick = evidence.marked_at(Sign.DESTROYED, space)
        found = [die for die in dice if die.tick <= tick and die.value not in fallen[space]]
        return [*sorted(found, key=lambda die: (not _is_own(die, space), -die.number)), None]

    def merit(way: tuple[Roll | None, ...]) -> tuple[int, int, int]:
        given = {space: die for space, die in zip(fallen, way, strict=True) if die}
        if len({*given.values()}) < len(given):
            return -1, 0, 0
        holding = _shared_out(standing, [die for die in dice if die not in way])
        return len(given), len(holding), sum(_is_own(die, space) for space, die in (given | holding).items())

    likeliest: list[Roll | None] = []
    for space in fallen:
        likeliest.append(next(die for die in fitting(space) if die is None or die not in likeliest))
    ways = chain([tuple(likeliest)], islice(product(*map(fitting, fallen)), _MOST_WAYS))
    return dict(zip(fallen, max(ways, key=merit), strict=True))


def _marked_destroyed(
    reading: Reading, evidence: Evidence, space: Space, holds: Sequence[int], dice: Sequence[Roll], die: Roll | None
) -> None:
    tick = evidence.marked_at(Sign.DESTROYED, space)
    thrown = [die for die in dice if die.tick <= tick and die not in reading.dice_used]
    if _roll(reading, evidence, space, die.value if die else FACES[-1], die, tick):
        if FACES[-1] in holds or (thrown and die is None):
            rolled = f"no die that was rolled ({listed(die.value for die in thrown)})" if thrown else "no roll"
            text = f"the fort in {space} is marked destroyed, but {rolled} takes a fort of {space.fort} on this turn"
            reading.blame(fault("15.3.2", Code.SIEGE_ROLL_FAILED, text, [space]), tick)
        elif die is None:
            reading.assume(Assumption.DICE_ELSEWHERE, tick, "15.3.2", purpose=f"the siege of {space}")
    reading.position = overruling.with_destroyed(reading.position, reading.position.destroyed | space.bit)
    reading.deeds.append(f"{space} falls to its siege")


def _holds_out(reading: Reading, evidence: Evidence, space: Space, die: Roll | None, dice_left: bool) -> None:
    _roll(reading, evidence, space, die.value if die else FACES[0], die, evidence.last)
    if die:
        reading.deeds.append(f"{space} holds out against its siege")
        return
    reading.unsure_forts |= space.bit
    if dice_left:
        reading.assume(Assumption.SIEGE_DIE, evidence.last, space=space)
    else:
        reading.assume(Assumption.DICE_ELSEWHERE, evidence.last, "15.3.2", purpose=f"the siege of {space}")


def _falls_unmarked(reading: Reading, evidence: Evidence, space: Space, die: Roll) -> None:
    _roll(reading, evidence, space, die.value, die, die.tick)
    reading.deeds.append(f"{space} falls to its siege")
    fall_unmarked(reading, evidence, space, "15.3.2", f"a siege roll of {die.value}", die.tick)
