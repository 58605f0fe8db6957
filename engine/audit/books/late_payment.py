"""Saying `done` does not make play go on: what an action owes may be paid until the next one is begun."""

from dataclasses import replace

from engine.audit.costs import Deciding
from engine.audit.divide.episodes import Episode, announced_by
from engine.audit.divide.last_action import mends
from engine.audit.owed import Debt
from engine.audit.reading import Reading
from engine.facts.cards import WAR_IN_AFRICA
from engine.facts.spaces import Space
from engine.model.codes import Code
from engine.model.orders import Use
from engine.table.gestures import Box, Die, Done, Shift, Step, Turn

Steps = tuple[Step, ...]


def may_owe(reading: Reading) -> bool:
    """Says whether an action that is read as over could be one that still owes something."""
    swapped = any(one.violation.code is Code.DICE_COLOURS for one in reading.findings)
    return bool(reading.owed) or swapped or reading.cost >= Deciding.FAULT


def only_owes(reading: Reading) -> bool:
    """Says whether an action breaks no rule, but for debts that may outlast its player's `done`."""
    kinds = {owed.kind for owed in reading.owed}
    return reading.cost < Deciding.FAULT and bool(kinds - {Debt.ADVANCE}) and Debt.MENDING not in kinds


def awaits_the_mandates(episode: Episode, rest: Steps, sieges: int) -> bool:
    """Says whether the steps after a turn's last action neither pay its debts, nor make play go on without them."""
    if not episode.last_of_turn or any(announced_by(one) for step in rest for one in step.gestures):
        return False
    if any(step.unordered or (step.has(Shift) and not mends(step)) for step in rest):
        return False
    turned_at = next((step.tick for step in rest if step.has(Turn)), None)
    dice = [step.tick for step in rest for _ in step.all(Die)]
    return turned_at is None or (sum(tick > turned_at for tick in dice) < 2 and len(dice) < sieges + 2)


def paid_after_done(episode: Episode, rest: Steps) -> tuple[Episode, Steps] | None:
    """Returns the episode with all the steps between its `done` and the next action, and the steps that are left."""
    count = 0
    for step in rest if episode.steps and episode.steps[-1].has(Done) else ():
        begins = (announced_by(one) for one in step.gestures if not isinstance(one, Shift))
        if step.has(Turn) or any(begins):
            break
        count += 1
        if step.has(Done):
            break
    return (replace(episode, steps=episode.steps + rest[:count]), rest[count:]) if count else None


def with_its_answer(episode: Episode, rest: Steps) -> tuple[Episode, Steps] | None:
    """Returns War in Africa with the corps that the Allies give up after its end, and the steps that are left.

    That must be the first unit that they touch. Once they have played their own card, it must leave the game for good.
    """
    if episode.card is not WAR_IN_AFRICA or episode.use not in (None, Use.EVENT):
        return None
    at = next((index for index, step in enumerate(rest) if step.has(Shift) or step.has(Die)), None)
    if at is None or any(step.has(Shift) for step in episode.steps):
        return None
    begun = any(announced_by(one) for step in rest[:at] for one in step.gestures)
    boxes = (Box.REMOVED,) if begun else (Box.REMOVED, Box.ELIMINATED)
    shifts = list(rest[at].all(Shift))
    if len(shifts) != 1 or shifts[0].unit.counter != "BRc" or not isinstance(shifts[0].origin, Space):
        return None
    if shifts[0].end not in boxes:
        return None
    return replace(episode, steps=(*episode.steps, rest[at])), rest[:at] + rest[at + 1 :]
