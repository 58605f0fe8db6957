"""Chapter 5 and 16.5: how a game ends."""

from collections.abc import Mapping

from engine.facts.cards import BREST_LITOVSK, FOURTEEN_POINTS
from engine.facts.scenarios import Option
from engine.facts.sides import CP, SIDE_NAMES, Side
from engine.facts.tables import AUTOMATIC_VICTORY, PEACE_TERMS
from engine.model.codes import Code
from engine.model.game_effects import BidCounted, GameEnded
from engine.model.position import Phase, Position, Result
from engine.model.verdicts import Violation, fault
from engine.rules.draft import Draft


def _level(vp: int, levels: Mapping[str, int]) -> Result | None:
    if vp >= levels["cp_at_least"]:
        return Result.CP
    return Result.AP if vp <= levels["ap_at_most"] else None


def automatic_victory(vp: int) -> Result | None:
    """Returns the winner, if the VP total is at either end of the track (5.2)."""
    return _level(vp, AUTOMATIC_VICTORY)


def end_game(draft: Draft, result: Result, how: str) -> None:
    position = draft.position
    position.phase, position.active, position.action, position.result = Phase.OVER, None, None, result
    draft.tell(GameEnded(result, how))


def closing_vp(position: Position) -> list[tuple[int, str]]:
    """Returns the VPs for events never played, which count when a game ends on points (5.7.4.8, 5.7.4.9)."""
    return [
        (points, f"{card} was never played as an event (5.7.4.{8 if points > 0 else 9})")
        for card, points in position.scenario.final_vp_for_unplayed_events.items()
        if card not in position.events
    ]


def end_on_points(draft: Draft, how: str) -> None:
    """Ends the game by the scenario's victory levels, after the closing VPs (5.7.4.8, 5.7.4.9) and any bid (5.6.1)."""
    position = draft.position
    scenario = position.scenario
    for points, reason in closing_vp(position):
        draft.score(points, reason)
    final = position.vp + position.memo.bid
    if position.memo.bid:
        draft.tell(BidCounted(position.memo.bid, final))
    levels = dict(scenario.victory)
    if BREST_LITOVSK in position.events:
        levels |= levels.get("after_brest_litovsk", {})
    between = Result.AP if Option.TOURNAMENT in position.options else Result(scenario.victory["between"])
    end_game(draft, _level(final, levels) or between, f"{how} with {final} VP")


def peace_refusal(position: Position, side: Side) -> Violation | None:
    """Refuses an offer of peace that the side may not make (16.5.1)."""
    scenario = position.scenario
    if not scenario.peace_terms:
        rule = "5.7.2.1" if scenario.historical_rules else "5.3.3"
        return fault(rule, Code.NO_PEACE_TERMS, "this scenario has no peace terms")
    if side is CP and FOURTEEN_POINTS in position.events:
        return fault(FOURTEEN_POINTS.id, Code.NO_PEACE_TERMS, "after 14 Points the Central Powers may not offer peace")
    terms = PEACE_TERMS[side]
    if (
        not terms.get("offer_at_vp_at_least", position.vp)
        <= position.vp
        <= terms.get("offer_at_vp_at_most", position.vp)
    ):
        bound = f"{terms['offer_at_vp_at_least']} or more" if side is CP else f"{terms['offer_at_vp_at_most']} or fewer"
        text = f"{SIDE_NAMES[side]} offer peace only with {bound} VP, and the total is {position.vp}"
        return fault("16.5.1.1", Code.PEACE_OUT_OF_RANGE, text)
    return None


def peace_vp(side: Side, combined_war_status: int, roll: int) -> int:
    row = "combined_0_to_19" if combined_war_status < 20 else "combined_20_up"
    return int(PEACE_TERMS[side]["vp_by_roll"][row][roll - 1])
