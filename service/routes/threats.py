"""The ways in which the next action could cut units off from supply."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, NotRequired, TypedDict, cast

from engine.facts.sides import SIDES, Side
from engine.model.errors import InputError
from engine.model.position import Position
from engine.queries.threats import MAX_OPS
from engine.queries.threats import Threat as FoundThreat
from engine.queries.threats import threats as search_threats
from engine.queries.threats.attacks import MOST_TARGETS, attack_threats
from engine.queries.threats.attacks import AttackThreat as FoundAttack
from engine.queries.threats.news import ThreatNews, news
from importers.json import dump_order, dump_stacks, names, read_position
from importers.json.fields import Flag, Json, Name, Whole, within
from importers.json.forms import Form, Part
from importers.json.position import PositionField
from service.http.api import Api
from service.http.request import Sent
from service.routes.shared import examples
from service.routes.shared.question import OVERRIDES, BookmarkField, Question, position_at, position_of_game
from service.routes.shared.replies import Answer, OrderJson, SideName, SpaceId, UnitsBySpace
from service.routes.shared.situation import situation
from service.wording.threats import (
    attack_lines,
    attack_threat_text,
    attacks_cut_short_text,
    cut_short_text,
    moves_lines,
    threat_text,
    warning_text,
)

api = Api("Odds and threats")


class EarlierBoardForm(Form):
    """An earlier board of the same game. Give exactly one of these."""

    position = PositionField()
    bookmark = BookmarkField("From a reply of `follow`, unchanged.")
    game = BookmarkField("From a reply of `play`, unchanged.")


class ThreatsRequest(Question):
    """A position, and whose supply to look at."""

    FILES: ClassVar[Mapping[str, str]] = {
        **Question.FILES,
        "before": "An earlier board as a file, in place of `since`.",
    }

    since = Part(EarlierBoardForm, "The reply then says which threats are new or cheaper than on this board.")
    side = Name(names.SIDE, "Whose supply is at risk; left out, each side's.")
    ops = Whole(0, MAX_OPS, f"The most that the enemy may spend; by default {MAX_OPS}.")
    attacks = Flag("Also list, apart, the threats that need one attack and an advance.")

    @classmethod
    def read(cls, sent: Sent) -> Json:
        """Returns the route's arguments, with the earlier board as a `Position` under `since`."""
        values = super().read(sent._replace(before=None))
        if sent.before is not None and "since" in values:
            raise InputError("Send the earlier board as `since` or as the file `before`, not both.", "since")
        try:
            if sent.before is not None:
                overrides = {key: value for key, value in sent.fields.items() if key in OVERRIDES}
                values["since"] = situation(Question.read(Sent(overrides, [sent.before], None, sent.module))).position
            elif "since" in values:
                values["since"] = _earlier_board(values["since"])
        except InputError as error:
            raise within("since" if sent.before is None else "before", error) from None
        return values


def _earlier_board(since: Json) -> Position:
    given = {key: value for key, value in since.items() if value is not None}
    if len(given) != 1:
        raise InputError("Give the earlier board as one of `position`, `bookmark` and `game`.")
    if "position" in given:
        position: Position = given["position"][0]
        return position
    return read_position(position_of_game(given["game"]) if "game" in given else position_at(given["bookmark"]))[0]


class Threat(TypedDict):
    """The cheapest way to cut some units off."""

    side: Annotated[SideName, "Whose units they are."]
    cut_off: UnitsBySpace
    ops: int
    orders: Annotated[list[OrderJson], "The enemy's activations and moves."]
    text: Annotated[str, "The threat as a heading for `moves`."]
    moves: Annotated[list[str], "Each move in words."]
    news: NotRequired[Annotated[Literal["new", "cheaper"] | None, "Given `since`; null if it was there already."]]
    ops_before: NotRequired[Annotated[int, "What a threat that is `cheaper` cost on the earlier board."]]


class AttackThreat(TypedDict):
    """A cut that needs one attack, by the strongest group that can be paid for, and an advance into its target."""

    side: Annotated[SideName, "Whose units they are."]
    cut_off: Annotated[UnitsBySpace, "Not counting the defenders, wherever they retreat."]
    ops: int
    target: SpaceId
    chance: Annotated[float, "The `advance` that `odds` gives for the attack."]
    forced_chance: Annotated[float, "Its `forced_advance`: the chance if the defenders stand fast whenever they can."]
    orders: Annotated[list[OrderJson], "The activations and the whole attack, with dice that give the advance."]
    text: Annotated[str, "The threat as a heading for `moves`."]
    moves: Annotated[list[str], "The attack and the advance in words."]


class ThreatsReply(Answer):
    """The threats, the cheapest first."""

    threats: list[Threat]
    units_searched: Annotated[int, "Every plan of up to this many moving units was considered."]
    cut_short: Annotated[bool, "The budget ran out, so a larger plan may have been missed."]
    caveat: Annotated[str | None, "A sentence that says so, if the search was cut short."]
    budget: Annotated[int, "The search steps allowed to each side's larger plans."]
    warning: NotRequired[Annotated[str | None, "Given `since`, the news as text to paste; null if there is none."]]
    attack_threats: NotRequired[Annotated[list[AttackThreat], "Given `attacks`; the likeliest first."]]
    attacks_caveat: NotRequired[Annotated[str | None, "A sentence, if some attacks were not looked at."]]


def dump_threat(side: Side, threat: FoundThreat) -> Threat:
    cut_off, orders = dump_stacks(threat.cut_off), list(map(dump_order, threat.orders))
    return {
        "side": str(side),
        "cut_off": cut_off,
        "ops": threat.ops,
        "orders": orders,
        "text": threat_text(side, threat.ops, cut_off),
        "moves": moves_lines(orders),
    }


def _dump_attack(side: Side, threat: FoundAttack) -> AttackThreat:
    cut_off, orders = dump_stacks(threat.cut_off), list(map(dump_order, threat.orders))
    chance, forced, attack = float(threat.chances.advance), float(threat.chances.forced_advance), orders[-1]
    return {
        "side": str(side),
        "cut_off": cut_off,
        "ops": threat.ops,
        "target": attack["target"],
        "chance": chance,
        "forced_chance": forced,
        "orders": orders,
        "text": attack_threat_text(side, threat.ops, cut_off, attack["target"], chance),
        "moves": attack_lines(attack, chance, forced),
    }


def _dump_news(told: Threat, change: ThreatNews | None) -> Threat:
    if change is None or change.ops_before is None:
        return {**told, "news": None if change is None else "new"}
    return {**told, "news": "cheaper", "ops_before": change.ops_before}


def dump_threats(side: Side, found: Sequence[FoundThreat], earlier: Position | None = None) -> list[Threat]:
    """Writes the threats to a side and, given an earlier board, which of them are news."""
    told = [dump_threat(side, threat) for threat in found]
    return told if earlier is None else list(map(_dump_news, told, news(earlier, side, found)))


def supply_warning(earlier: Position, position: Position, side: Side) -> str | None:
    """Returns the warning that is due to `side` of what is new or cheaper since the earlier board, if anything is."""
    found = search_threats(position, side)
    told = dump_threats(side, found.threats, earlier)
    return warning_text(told, cut_short_text(found.units_searched) if found.cut_short else None)


@api.post("/v1/threats", takes=ThreatsRequest, example={"position": examples.POSITION, "side": "ap", "ops": 2})
def threats(args: Json) -> ThreatsReply:
    """List the ways in which the enemy's next action could cut units off by movement alone.

    It also says, if asked, which are new since an earlier board, and which cuts need one attack and an advance.
    """
    now = situation(args)
    ops = args.get("ops", MAX_OPS)
    searches = {side: search_threats(now.position, side, ops) for side in SIDES if args.get("side") in (None, side)}
    told = [one for side in searches for one in dump_threats(side, searches[side].threats, args.get("since"))]
    unfinished = [search for search in searches.values() if search.cut_short] or list(searches.values())
    searched = min(search.units_searched for search in unfinished)
    told.sort(key=lambda threat: threat["ops"])
    caveat = cut_short_text(searched) if unfinished[0].cut_short else None
    reply: Json = {
        "threats": told,
        "units_searched": searched,
        "cut_short": unfinished[0].cut_short,
        "caveat": caveat,
        "budget": unfinished[0].budget,
    }
    if "since" in args:
        reply["warning"] = warning_text(told, caveat)
    if args.get("attacks"):
        attacks = {side: attack_threats(now.position, side, search.threats, ops) for side, search in searches.items()}
        listed = [_dump_attack(side, threat) for side in attacks for threat in attacks[side].threats]
        reply["attack_threats"] = sorted(listed, key=lambda threat: -threat["chance"])
        is_cut_short = any(search.cut_short for search in attacks.values())
        reply["attacks_caveat"] = attacks_cut_short_text(MOST_TARGETS) if is_cut_short else None
    return cast(ThreatsReply, reply | now.answer())
