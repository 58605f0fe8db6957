"""The dice that were rolled and the VPs that were scored in some play, which is all that a review needs of it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.tables import ARMY_TABLE, CORPS_TABLE
from engine.model import game_effects as g
from engine.model.effects import AttackDeclared, Effect, Fired, FlankTried
from engine.model.position import Position
from engine.queries.score import VpItem, account, space_items
from engine.rules.combat.fire import loss_on
from engine.rules.combat.flank import flank_succeeds
from engine.rules.dice import FACES
from engine.rules.sieges import fort_falls
from engine.rules.trenches import is_dug


class Stake(StrEnum):
    """What a die was rolled for."""

    ATTACK = "attack"
    DEFENCE = "defence"
    FLANK = "flank"
    TRENCH = "trench"
    SIEGE = "siege"
    OTHER = "other"


class Rolled(NamedTuple):
    side: Side
    stake: Stake
    die: int
    turn: int
    round: int | None = None
    space: Space | None = None
    gives: tuple[int, ...] = ()  # for each face: a Loss Number, or 1 for a success and 0 for a failure

    @property
    def got(self) -> int:
        return self.gives[self.die - 1]

    @property
    def expected(self) -> float:
        return sum(self.gives) / len(FACES)


class Ledger(NamedTuple):
    rolls: tuple[Rolled, ...] = ()
    scores: tuple[VpItem, ...] = ()  # but not for VP spaces, which the last board shows
    dug: tuple[Side, ...] = ()  # a side for each trench at a table, where a try that fails leaves no trace


def joined(ledgers: Iterable[Ledger]) -> Ledger:
    every = list(ledgers)
    return Ledger(
        tuple(roll for one in every for roll in one.rolls),
        tuple(score for one in every for score in one.scores),
        tuple(side for one in every for side in one.dug),
    )


def brought_forward(start: Position) -> Ledger:
    """Returns the VPs that had been scored when the play began."""
    spaces = space_items(start)
    return Ledger(scores=tuple(item for item in account(start).items if item not in spaces))


def scores_in(effects: Iterable[Effect]) -> tuple[VpItem, ...]:
    return tuple(VpItem(one.change, one.reason) for one in effects if isinstance(one, g.VpChanged) and not one.space)


def _loss_numbers(shot: Fired) -> tuple[int, ...]:
    table, modifier = ARMY_TABLE if shot.table == "army" else CORPS_TABLE, sum(drm for drm, _ in shot.modifiers)
    column = next(column for column in table if column.label == shot.column)
    return tuple(loss_on(column, face + modifier) for face in FACES)


def rolls_in(effects: Iterable[Effect], start: Position) -> list[Rolled]:
    """Returns a roll for each die that the effects name. They began on the turn and in the round of `start`."""
    rolls: list[Rolled] = []
    turn, action_round = start.turn, start.round
    attack: AttackDeclared | None = None

    def note(side: Side, stake: Stake, die: int, space: Space, gives: Iterable[int]) -> None:
        when = None if stake is Stake.SIEGE else action_round
        rolls.append(Rolled(side, stake, die, turn, when, space, tuple(map(int, gives))))

    for one in effects:
        if isinstance(one, g.ActionBegun):
            action_round = one.round
        elif isinstance(one, AttackDeclared):
            attack = one
        elif isinstance(one, Fired) and attack:
            stake = Stake.ATTACK if one.side is attack.side else Stake.DEFENCE
            note(one.side, stake, one.roll, one.target, _loss_numbers(one))
        elif isinstance(one, FlankTried) and attack and one.roll:
            note(attack.side, Stake.FLANK, one.roll, attack.target, [flank_succeeds(f + one.modifier) for f in FACES])
        elif isinstance(one, g.TrenchRolled):
            note(one.unit.side, Stake.TRENCH, one.roll, one.space, [is_dug(one.unit, f + one.modifier) for f in FACES])
        elif isinstance(one, g.SiegeRolled):
            falls = [fort_falls(one.space, face + one.modifier) for face in FACES]
            note(ENEMY[one.space.controller], Stake.SIEGE, one.roll, one.space, falls)
        elif isinstance(one, g.MandateRolled):
            turn = one.turn
            rolls.append(Rolled(one.side, Stake.OTHER, one.roll, turn))
        elif isinstance(one, g.PeaceRefused):
            rolls.append(Rolled(ENEMY[one.side], Stake.OTHER, one.roll, turn, action_round))
        elif isinstance(one, g.EventRolled):
            rolls.append(Rolled(one.card.side, Stake.OTHER, one.roll, turn, action_round))
    return rolls


def ledger_of_record(start: Position, effects: list[Effect]) -> Ledger:
    return Ledger(tuple(rolls_in(effects, start)), brought_forward(start).scores + scores_in(effects))
