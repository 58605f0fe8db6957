"""The game's report: its dice against fair ones, its VPs by cause, and its public cards."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypedDict, cast

from engine.facts.sides import AP, CP
from engine.queries.ledger import Stake, brought_forward, joined
from engine.queries.review import Review, SideReview, Tally, review
from importers.json.fields import Flag, Json, Many
from importers.json.forms import Part
from importers.json.ledger import MOST_ROLLS, LedgerForm
from importers.json.position import PositionField
from service.http.api import Api
from service.http.request import Sent
from service.routes.files import ValidateRequest, validate
from service.routes.shared import examples
from service.routes.shared.replies import CardId, SideName, SpaceId
from service.routes.shared.situation import situation
from service.wording.review import PARTIAL, ReviewPart, review_parts

api = Api("Files")


class ReviewRequest(ValidateRequest):
    """Whatever `validate` takes. Or, to save judging a game again, its last `position`, its `start` and `ledgers`."""

    ledgers = Many(Part(LedgerForm), "The `ledger` of each action, or that of a record.", most=MOST_ROLLS)
    start = PositionField("Where the ledgers of actions begin.")
    incomplete = Flag("Beside `ledgers`: some of the play was not judged.")


class RollTally(TypedDict):
    """Some rolls, what they gave in all, and what fair dice give on average."""

    rolls: int
    got: int
    expected: float


class PublicCards(TypedDict):
    """A side's cards, as its opponent knows them."""

    removed: list[CardId]
    discarded: list[CardId]
    face_up: list[CardId]
    unseen: Annotated[list[CardId], "The hand and the draw pile together."]


class ReviewedSide(TypedDict):
    """One side's dice and cards."""

    faces: Annotated[list[int], "How often it rolled 1 to 6."]
    fire: Annotated[RollTally, "The Loss Numbers that it inflicted."]
    flank: RollTally
    trench: Annotated[RollTally, "From orders. A table does not show the tries that fail."]
    siege: RollTally
    dug: Annotated[int, "The trenches that it dug with a die at a table."]
    cards: PublicCards


class DiceTest(TypedDict):
    """One test of the dice."""

    measure: Literal["average", "evenness", "losses"]
    side: Annotated[SideName, "For `losses`, the side that they favoured."]
    chance: Annotated[float, "That fair dice stray as far, in this test alone."]


class SwungCombat(TypedDict):
    """A combat, by the Loss Number that each side inflicted."""

    turn: int
    round: int | None
    space: SpaceId
    attacker: SideName
    attack: RollTally
    defence: RollTally


class ReviewReply(TypedDict):
    """The game's report, in numbers and in words."""

    chance: Annotated[float, "That fair dice give a game in which one of the `tests` is as odd."]
    unusual: Annotated[bool, "The `chance` is under 5%."]
    tests: Annotated[list[DiceTest], "The oddest first."]
    cp: ReviewedSide
    ap: ReviewedSide
    swings: Annotated[list[SwungCombat], "The combats that luck swung most."]
    parts: Annotated[list[ReviewPart], "The whole report in words, with the VPs by cause."]
    caveat: Annotated[str | None, "Says so if the report leaves out some of the play that was sent."]


def _tally(tally: Tally) -> RollTally:
    return {"rolls": tally.rolls, "got": tally.got, "expected": round(tally.expected, 4)}


def _side(side: SideReview) -> ReviewedSide:
    removed, discarded, face_up, unseen = ([card.id for card in pile] for pile in side.cards)
    return {
        "faces": side.faces,
        "fire": _tally(side.fire),
        "flank": _tally(side.tries[Stake.FLANK]),
        "trench": _tally(side.tries[Stake.TRENCH]),
        "siege": _tally(side.tries[Stake.SIEGE]),
        "dug": side.dug,
        "cards": {"removed": removed, "discarded": discarded, "face_up": face_up, "unseen": unseen},
    }


def _reply(found: Review, incomplete: bool) -> ReviewReply:
    return {
        "chance": found.chance,
        "unusual": found.unusual,
        "tests": [{"measure": one.measure.value, "side": str(one.side), "chance": one.chance} for one in found.trials],
        "cp": _side(found.sides[CP]),
        "ap": _side(found.sides[AP]),
        "swings": [
            {
                "turn": one.turn,
                "round": one.round,
                "space": one.space.id,
                "attacker": str(one.attacker),
                "attack": _tally(one.attack),
                "defence": _tally(one.defence),
            }
            for one in found.swings
        ],
        "parts": review_parts(found),
        "caveat": PARTIAL if incomplete else None,
    }


def review_of(report: Mapping[str, Any]) -> Json:
    """Reviews the game that a reply of `validate` tells of."""
    incomplete = bool(report["unjudged"]) or report.get("status") == "illegal"
    fields = {"position": report["position"], "incomplete": incomplete}
    if "ledger" in report:
        return review_game.ask(Sent(fields | {"ledgers": [report["ledger"]]}))
    ledgers = [action["ledger"] for action in report.get("actions", ())]
    return review_game.ask(Sent(fields | {"ledgers": ledgers, "start": report.get("start", report["position"])}))


@api.post("/v1/review", takes=ReviewRequest, example={"position": examples.POSITION, "orders": examples.ACTION})
def review_game(args: Json) -> ReviewReply:
    """Report on a game: its dice against fair ones, its losses, its VPs by cause, and its public cards."""
    if "ledgers" not in args:
        return cast(ReviewReply, review_of(validate.answer(args)))
    earlier = [brought_forward(args["start"][0])] if "start" in args else []
    found = review(situation(args).start, joined([*earlier, *args["ledgers"]]))
    return _reply(found, args.get("incomplete", False))
