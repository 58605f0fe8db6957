"""The exact odds of an attack."""

from typing import Annotated, Literal, TypedDict

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import spaces_in
from engine.game import Status
from engine.model.orders import Attack
from engine.model.position import Position
from engine.queries.combat_cards import UsableCards as Usable
from engine.queries.combat_cards import usable_cards
from engine.queries.firing import Fire, FireChange, Firing, firing
from engine.queries.firing import Shot as FoundShot
from engine.queries.odds import ASSUMPTIONS, Chances, Odds, odds
from engine.rules.dice import FACES
from importers.json import dump_violation
from importers.json.fields import Json
from importers.json.orders import OneOrder
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.effects import Reason
from service.routes.shared.question import Question
from service.routes.shared.replies import CardId, Ruling, SideName, SpaceId, Violations
from service.routes.shared.situation import situation
from service.wording.odds import OddsWords, odds_words

api = Api("Odds and threats")


class OddsRequest(Question):
    """A position, and an attack without its dice."""

    order = OneOrder("Only its declaration, pinning space and cards are read.", verbs=("attack",), required=True)


class LossNumbers(TypedDict):
    """The Loss Numbers that each side suffers, and their chance."""

    attacker_loss: int
    defender_loss: int
    p: float


class AttackChances(TypedDict):
    """The chances for one way of making the attack."""

    pin: Annotated[SpaceId | None, "Null without a flank attempt."]
    outcomes: Annotated[list[LossNumbers], "Their chances sum to 1."]
    flank_succeeds: float | None
    attacker_wins: float | None
    defender_wins: float | None
    tie: float | None
    retreat: Annotated[float | None, "Some defenders survive, and must retreat or stand fast."]
    defender_eliminated: float | None
    fort_destroyed: float | None
    advance: Annotated[float | None, "The space is cleared, and the attacker has units left that may enter it."]
    forced_advance: Annotated[float | None, "As `advance`, but only where the defender cannot stand fast instead."]


class UsableCards(TypedDict):
    """The cards that each side could use in this combat, each taken alone. An unknown hand may hold any unseen card."""

    attacker: list[CardId]
    defender: list[CardId]


class Shot(TypedDict):
    """How a side's strength and column add up."""

    strength: Annotated[int, "With the CF of a fort."]
    parts: Annotated[list[Reason], "The CF of each unit and of the `fort`. They sum to `strength`."]
    table: Literal["army", "corps"]
    unshifted_column: Annotated[str, "The column of `strength`."]
    shifts: list[Reason]
    column: Annotated[str, "After its shifts, which stop at the ends of the table."]
    modifiers: list[Reason]
    loss_numbers: Annotated[list[int], "What it inflicts as the die shows 1 to 6."]


class CardChange(TypedDict):
    """What a card does to the fire, other than to its die."""

    card: CardId
    change: FireChange


class FireAfterLosses(TypedDict):
    """A side's fire once it has taken the losses that the odds assume."""

    rolls: Annotated[list[int], "The other side's dice that lead to it."]
    fire: Annotated[Shot | None, "Null if nothing is left to fire."]


class PlannedFire(Shot):
    """One side's fire, if it has taken no loss before it fires, and how it fires if it has."""

    side: SideName
    changes: Annotated[list[CardChange], "By this side's cards."]
    fires_second: Annotated[float, "The chance that it fires as `after_losses` says, in the attack as ordered."]
    after_losses: Annotated[list[FireAfterLosses], "Empty if no way of making the attack has this side fire second."]


class FlankSpace(TypedDict):
    """What one attacking space other than the pin adds to the flank roll."""

    space: SpaceId
    value: int
    enemies: Annotated[list[SpaceId], "The spaces next to it whose enemy units keep it from adding 1."]


class OddsReply(AttackChances, Ruling):
    """The chances of the attack as it was ordered. An illegal attack has no outcomes, and its chances are null."""

    legal: bool
    without_flank: AttackChances | None
    with_flank: Annotated[AttackChances | None, "From the order's `pin`, or else the best."]
    no_flank: Annotated[Violations, "Why a legal attack allows no flank attempt."]
    flank_modifier: Annotated[int | None, "To the roll of `with_flank`; null if there is no roll."]
    flank_needs: Annotated[int | None, "The lowest die with which `with_flank` succeeds; null if there is no roll."]
    flank_spaces: Annotated[list[FlankSpace], "Their values sum to `flank_modifier`."]
    fire: Annotated[list[PlannedFire], "The attacker's, then the defender's. Empty if no die would be rolled."]
    usable_cards: UsableCards
    assumptions: list[str]
    words: Annotated[OddsWords | None, "Null for an illegal attack."]


def dump_chances(chances: Chances | None) -> AttackChances:
    def share(name: str) -> float | None:
        p = getattr(chances, name) if chances else None
        return None if p is None else float(p)

    outcomes = chances.outcomes if chances else {}
    return {
        "pin": chances.pin.id if chances and chances.pin else None,
        "outcomes": [
            {"attacker_loss": own, "defender_loss": other, "p": float(p)} for (own, other), p in outcomes.items()
        ],
        "flank_succeeds": share("flank_succeeds"),
        "attacker_wins": share("attacker_wins"),
        "defender_wins": share("defender_wins"),
        "tie": share("tie"),
        "retreat": share("retreat"),
        "defender_eliminated": share("defender_eliminated"),
        "fort_destroyed": share("fort_destroyed"),
        "advance": share("advance"),
        "forced_advance": share("forced_advance"),
    }


def _shot(shot: FoundShot) -> Shot:
    volley = shot.volley
    parts = [(unit.cf, unit.name) for unit in shot.units] + [(shot.fort, "fort")] * bool(shot.fort)
    return {
        "strength": volley.strength,
        "parts": _reasons(parts),
        "table": "army" if volley.army_table else "corps",
        "unshifted_column": volley.unshifted.label,
        "shifts": _reasons(volley.shifts),
        "column": volley.column.label,
        "modifiers": _reasons(volley.drms),
        "loss_numbers": list(map(volley.loss_number, FACES)),
    }


def _reasons(items: list[tuple[int, str]]) -> list[Reason]:
    return [{"value": value, "reason": reason} for value, reason in items]


def _fire(side: Side, fire: Fire, chances: Chances) -> PlannedFire:
    return {
        "side": str(side),
        **_shot(fire.shot),
        "changes": [{"card": card.id, "change": change} for card, change in fire.changes],
        "fires_second": float(chances.fires_first.get(ENEMY[side], 0)) if fire.returned else 0,
        "after_losses": [{"rolls": rolls, "fire": _shot(shot) if shot else None} for rolls, shot in fire.returned],
    }


def _reply(position: Position, order: Attack, found: Odds, usable: Usable, ruling: Ruling) -> OddsReply:
    attacker, defender = ([card.id for card in cards] for cards in usable)
    pin, chances = found.with_flank.pin if found.with_flank else None, found.chances
    fire, no_flank, roll = firing(position, order, pin) if chances else Firing({}, None, None)
    reply: OddsReply = {
        "legal": chances is not None,
        **dump_chances(chances),
        "without_flank": dump_chances(found.without_flank) if found.without_flank else None,
        "with_flank": dump_chances(found.with_flank) if found.with_flank else None,
        "no_flank": [dump_violation(no_flank)] if no_flank else [],
        "flank_modifier": roll.modifier if roll else None,
        "flank_needs": roll.needs if roll else None,
        "flank_spaces": [
            {"space": space.id, "value": int(not enemies), "enemies": [one.id for one in spaces_in(enemies)]}
            for space, enemies in (roll.spaces.items() if roll else ())
        ],
        "fire": [_fire(side, one, chances) for side, one in fire.items()] if chances else [],
        "usable_cards": {"attacker": attacker, "defender": defender},
        "assumptions": list(ASSUMPTIONS),
        "words": None,
        **ruling,
    }
    if chances:
        reply["words"] = odds_words(dict(reply))
    return reply


def odds_reply(position: Position, order: Attack) -> OddsReply:
    """Returns the reply of `odds` to a caller that holds the position itself. It lists no usable cards."""
    found = odds(position, order)
    ruling: Ruling = {"violations": list(map(dump_violation, found.violations)), "warnings": []}
    return _reply(position, order, found, Usable([], []), ruling)


@api.post("/v1/odds", takes=OddsRequest, example={"position": examples.POSITION, "order": examples.ATTACK})
def attack_odds(args: Json) -> OddsReply:
    """Give the exact odds of an attack, with and without a flank attempt."""
    now = situation(args)
    position, order = now.in_action, args["order"]
    is_reached = now.outcome.status is Status.LEGAL
    found = odds(position, order) if is_reached else Odds([], None, None, None)
    usable = usable_cards(position, order) if is_reached else Usable([], [])
    return _reply(position, order, found, usable, now.ruling(now.of_next_order(found.violations)))
