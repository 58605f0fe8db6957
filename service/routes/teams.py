"""Team play: a seat's view of Paths of Glory, and the command referee for Illusions of Glory."""

from typing import Annotated, Any, TypedDict

from engine.game import Status
from engine.model.errors import InputError
from engine.teams.illusions.check import UntoldError, check
from engine.teams.illusions.deal import deal
from importers.json import dump_needs, dump_position, dump_violation, names, teams
from importers.json.fields import Json, Name, Quick, Refer
from importers.json.forms import Part
from importers.json.position import PositionForm
from importers.json.spelling import words
from service.http.api import Api
from service.http.request import Request
from service.routes.shared import examples
from service.routes.shared.question import Question, Seed
from service.routes.shared.replies import Needs, SeatName, Violation, Violations
from service.routes.shared.situation import situation

api = Api("Teams")


class ViewRequest(Question):
    """A position, and who is looking."""

    seat = Name(teams.SEAT, "In a two-player game, `cp` or `ap`.", required=True)


class _Written(Quick):
    """A field of a reply that has a type of its own."""

    def __init__(self, kind: Any, doc: str) -> None:
        super().__init__(doc)
        self.kind = kind

    def read(self, value: Any) -> Any:
        return value

    def shape(self, refer: Refer) -> Json:
        return refer(self.kind)


class ViewReply(PositionForm):
    """A position as one seat may see it."""

    status = Name(
        words("a status", *map(str, Status), title="Status"),
        "Only if one of `orders` was not carried out; the view is then of the moment before it.",
    )
    violations = _Written(list[Violation], "If that order is illegal, why.")
    needs = _Written(Needs, "If it is incomplete, what it waits for.")


_VIEW = {"position": examples.POSITION | {"cards": {"cp": {"hand": ["CP10"]}, "ap": {"hand": ["AP3"]}}}, "seat": "ap"}


@api.post("/v1/view", takes=ViewRequest, example=_VIEW)
def view(args: Json) -> Annotated[Json, ViewReply]:
    """Give a position without the other side's hands.

    The reply is a position that every route accepts, even when it says why one of `orders` was not carried out.
    """
    outcome = situation(args).outcome
    seen = dump_position(outcome.position)
    if outcome.status is not Status.LEGAL:
        seen |= {"status": str(outcome.status), "violations": list(map(dump_violation, outcome.violations))}
    return seen | {"needs": dump_needs(outcome.needs)} if outcome.needs else seen


class TeamCheckRequest(Request):
    """One act in a game of Illusions of Glory."""

    table = Part(teams.TeamTableForm)
    by = Name(teams.SEAT, required=True)
    act = teams.OneAct(required=True)


class TeamVerdict(TypedDict):
    legal: bool
    violations: Annotated[Violations, "`rule` is the variant's clause, such as `4.4.1.A.11`."]
    warnings: Violations


class TeamCheckReply(TeamVerdict):
    """Whether the seat may do it."""

    seats: Annotated[list[SeatName], "All who may."]


_CHECK = {"table": {"round": 3}, "by": "ap-ru", "act": {"do": "play"}}


@api.post("/v1/teams/check", takes=TeamCheckRequest, example=_CHECK)
def team_check(args: Json) -> TeamCheckReply:
    """Judge who may do something in Illusions of Glory.

    Only command is judged: whether the move or the attack itself is legal is not.
    """
    table = teams.build_table(args.get("table", {}), args["by"])
    try:
        ruling = check(table, args["by"], args["act"])
    except UntoldError as untold:
        raise InputError(str(untold), untold.field) from None
    return {
        "legal": not ruling.violations,
        "violations": list(map(dump_violation, ruling.violations)),
        "warnings": list(map(dump_violation, ruling.warnings)),
        "seats": list(map(str, ruling.seats)),
    }


class TeamDealRequest(Request):
    """A team's cards at the start of a game of Illusions of Glory."""

    side = Name(names.SIDE, required=True)
    scenario = Name(teams.SCENARIO, required=True)
    cards = teams.OwnDeck("The side's whole deck.", required=True)
    pick = teams.CardName("The opening pick, by number or name; needed where there is a choice.")
    seed = Seed("Decides the shuffle; by default 0.")
    by = Name(teams.SEAT, "The dealer, to have that judged too.")


class TeamDealReply(TeamVerdict):
    """The deal, which is empty if it is refused."""

    hands: Annotated[dict[SeatName, list[str]], "The pick is the dealer's first card."]
    draw_pile: Annotated[list[str], "The top card first."]


_DEAL = {
    "side": "cp",
    "scenario": "campaign",
    "cards": [{"id": str(number), "ops": 4, "deck": "mobilization"} for number in range(1, 10)],
    "pick": "2",
    "seed": 7,
}


@api.post("/v1/teams/deal", takes=TeamDealRequest, example=_DEAL)
def team_deal(args: Json) -> TeamDealReply:
    """Make a team's draw pile and opening hands in Illusions of Glory."""
    dealt = deal(args["side"], args["scenario"], args["cards"], args.get("pick"), args.get("seed") or 0, args.get("by"))
    return {
        "legal": not dealt.violations,
        "violations": list(map(dump_violation, dealt.violations)),
        "warnings": list(map(dump_violation, dealt.warnings)),
        "hands": {str(seat): teams.card_numbers(hand) for seat, hand in dealt.hands.items()},
        "draw_pile": teams.card_numbers(dealt.draw_pile),
    }
