"""The exact odds of an attack."""

from typing import Annotated, TypedDict

from engine.queries.combat_cards import usable_cards
from engine.queries.odds import ASSUMPTIONS, Chances, odds
from importers.json.fields import Json
from importers.json.orders import OneOrder
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.question import Question
from service.routes.shared.replies import CardId, Ruling, SpaceId
from service.routes.shared.situation import situation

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


class OddsReply(AttackChances, Ruling):
    """The chances of the attack as it was ordered. An illegal attack has no outcomes, and its chances are null."""

    legal: bool
    without_flank: AttackChances | None
    with_flank: Annotated[AttackChances | None, "From the order's `pin`, or else the best."]
    usable_cards: UsableCards
    assumptions: list[str]


def _chances(chances: Chances | None) -> AttackChances:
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


@api.post("/v1/odds", takes=OddsRequest, example={"position": examples.POSITION, "order": examples.ATTACK})
def attack_odds(args: Json) -> OddsReply:
    """Give the exact odds of an attack, with and without a flank attempt."""
    now = situation(args)
    found = odds(now.in_action, args["order"])
    attacker, defender = ([card.id for card in cards] for cards in usable_cards(now.in_action, args["order"]))
    return {
        "legal": not found.violations,
        **_chances(found.chances),
        "without_flank": _chances(found.without_flank) if found.without_flank else None,
        "with_flank": _chances(found.with_flank) if found.with_flank else None,
        "usable_cards": {"attacker": attacker, "defender": defender},
        "assumptions": list(ASSUMPTIONS),
        **now.ruling(now.of_next_order(found.violations)),
    }
