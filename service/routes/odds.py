"""The exact odds of an attack."""

from typing import Annotated, Literal, TypedDict

from engine.facts.sides import Side
from engine.game import Status
from engine.queries.combat_cards import UsableCards as Usable
from engine.queries.combat_cards import usable_cards
from engine.queries.firing import Firing, firing
from engine.queries.odds import ASSUMPTIONS, Chances, Odds, odds
from engine.rules.combat.fire import Volley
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


class UsableCards(TypedDict):
    """The cards that each side could use in this combat, each taken alone. An unknown hand may hold any unseen card."""

    attacker: list[CardId]
    defender: list[CardId]


class PlannedFire(TypedDict):
    """One side's fire, if it has taken no loss before it fires."""

    side: SideName
    strength: Annotated[int, "With the CF of a fort."]
    table: Literal["army", "corps"]
    column: Annotated[str, "After its shifts."]
    shifts: list[Reason]
    modifiers: list[Reason]
    loss_numbers: Annotated[list[int], "What it inflicts as the die shows 1 to 6."]


class OddsReply(AttackChances, Ruling):
    """The chances of the attack as it was ordered. An illegal attack has no outcomes, and its chances are null."""

    legal: bool
    without_flank: AttackChances | None
    with_flank: Annotated[AttackChances | None, "From the order's `pin`, or else the best."]
    no_flank: Annotated[Violations, "Why a legal attack allows no flank attempt."]
    flank_modifier: Annotated[int | None, "To the roll of `with_flank`; null if there is no roll."]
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
    }


def _fire(side: Side, shot: Volley) -> PlannedFire:
    return {
        "side": str(side),
        "strength": shot.strength,
        "table": "army" if shot.army_table else "corps",
        "column": shot.column.label,
        "shifts": [{"value": value, "reason": reason} for value, reason in shot.shifts],
        "modifiers": [{"value": value, "reason": reason} for value, reason in shot.drms],
        "loss_numbers": list(map(shot.loss_number, FACES)),
    }


@api.post("/v1/odds", takes=OddsRequest, example={"position": examples.POSITION, "order": examples.ATTACK})
def attack_odds(args: Json) -> OddsReply:
    """Give the exact odds of an attack, with and without a flank attempt."""
    now = situation(args)
    position, order = now.in_action, args["order"]
    is_reached = now.outcome.status is Status.LEGAL
    found = odds(position, order) if is_reached else Odds([], None, None, None)
    usable = usable_cards(position, order) if is_reached else Usable([], [])
    attacker, defender = ([card.id for card in cards] for cards in usable)
    pin = found.with_flank.pin if found.with_flank else None
    fire = firing(position, order, pin) if found.chances else Firing({}, None, None)
    reply: OddsReply = {
        "legal": is_reached and not found.violations,
        **dump_chances(found.chances),
        "without_flank": dump_chances(found.without_flank) if found.without_flank else None,
        "with_flank": dump_chances(found.with_flank) if found.with_flank else None,
        "no_flank": [dump_violation(fire.no_flank)] if fire.no_flank else [],
        "flank_modifier": fire.flank_modifier,
        "fire": [_fire(side, shot) for side, shot in fire.volleys.items()],
        "usable_cards": {"attacker": attacker, "defender": defender},
        "assumptions": list(ASSUMPTIONS),
        "words": None,
        **now.ruling(now.of_next_order(found.violations)),
    }
    if found.chances:
        reply["words"] = odds_words(dict(reply))
    return reply
