"""8.1.3 and chapter 9: beginning an action."""

from engine.facts.cards import GUNS_OF_AUGUST, INFLUENZA, ITALY, ROMANIA, SALONIKA, Card, Commitment
from engine.facts.scenarios import Option, Summary
from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, Side
from engine.model.action import Action, Stage
from engine.model.codes import Code
from engine.model.game_effects import ActionBegun, PeaceRefused
from engine.model.orders import OfferPeace, Play, Use
from engine.model.position import Position, Result
from engine.model.verdicts import Incomplete, Violation, enforce, fault
from engine.rules.deck import holding_refusal, put_away, take_from_hand
from engine.rules.draft import Draft
from engine.rules.events.playing import event_refusal, play_event
from engine.rules.replacements import record_points
from engine.rules.victory import end_game, peace_refusal, peace_vp

CARD_USES = (Use.OPS, Use.SR, Use.RP, Use.EVENT)


def held_back(position: Position, card: Card) -> bool:
    """Says whether the card is Italy or Romania while only the CP are at Total War (9.5.2.5)."""
    total = Commitment.TOTAL
    return card in (ITALY, ROMANIA) and position.commitment[CP] is total and position.commitment[AP] is not total


def _charted_as(use: Use, card: Card | None) -> Use:
    return Use.SR if use is Use.EVENT and card is SALONIKA else use


def run_of_actions(position: Position, side: Side) -> tuple[Use, ...]:
    """Returns the side's actions this turn, for the ban on two SR or RP actions running (9.3.3, 9.4.3).

    Under `summary_rules` its last action of the turn before comes first.
    """
    carried = position.memo.last_action if position.follows(Summary.TWICE_RUNNING) else ()
    return (*(use for owner, use in carried if owner is side), *position.actions[side])


def use_refusal(position: Position, side: Side, use: Use, card: Card | None) -> Violation | None:
    """Refuses an action that the side may not begin, even if it holds the card."""
    done = position.actions[side]
    opening = position.scenario.historical_rules and side is CP and position.turn == 1 and not done
    if opening and GUNS_OF_AUGUST not in position.events and (card is not GUNS_OF_AUGUST or use is not Use.EVENT):
        return fault(
            "5.7.4.3", Code.MUST_OPEN_WITH_GUNS, f"the Central Powers must open with {GUNS_OF_AUGUST} as an event"
        )
    if use is Use.PEACE:
        return peace_refusal(position, side)
    if (card is None) != (use is Use.ONE_OP):
        return fault("8.1.3", Code.CARD_NEEDED, "the automatic operation takes no card, and every other play takes one")
    if card is None:
        return None
    charted = _charted_as(use, card)
    if charted in (Use.SR, Use.RP) and run_of_actions(position, side)[-1:] == (charted,):
        when = " in one turn" if done else ", even across the end of a turn under the option summary_rules"
        text = f"{SIDE_NAMES[side]} may not take two {charted.upper()} actions running{when}"
        return fault("9.3.3" if charted is Use.SR else "9.4.3", Code(f"{charted}-twice-running"), text)
    if use is Use.EVENT:
        return event_refusal(position, card)
    if held_back(position, card):
        text = f"{card} can be played only as an event while the Central Powers alone are at Total War"
        return fault("9.5.2.5", Code.EVENT_ONLY, text)
    if use is Use.RP and position.played_this_turn(INFLUENZA):
        return fault(INFLUENZA.id, Code.INFLUENZA, "no card is played for RPs for the rest of this turn")
    return None


def play(draft: Draft, side: Side, order: Play) -> Play:
    position, use, card = draft.position, order.use, order.card
    if card is not None:
        enforce(holding_refusal(position, side, card, "9.1.1" if card.side is side else "8.1.5"))
    enforce(use_refusal(position, side, use, card))
    position.action = action = Action(side, _charted_as(use, card), card, as_event=use is Use.EVENT)
    draft.tell(ActionBegun(position.round, side, use, card))
    if card is None:
        action.points, action.stage = 1, Stage.ACTIVATE
        return order
    take_from_hand(draft, card)
    put_away(position, card, action.as_event)
    if use is Use.OPS:
        action.points, action.stage = card.ops, Stage.ACTIVATE
    elif use is Use.SR:
        action.points = card.sr
    elif use is Use.RP:
        record_points(draft, card)
    else:
        return order._replace(roll=play_event(draft, card, order.roll))
    return order


def offer_peace(draft: Draft, side: Side, order: OfferPeace) -> OfferPeace:
    """Offers peace. If it is accepted the game is a draw, and if it is refused a die is rolled for VPs (16.5.2)."""
    position = draft.position
    enforce(use_refusal(position, side, Use.PEACE, None))
    if order.accepted is None:
        raise Incomplete("accepted", ENEMY[side], [False, True])
    draft.tell(ActionBegun(position.round, side, Use.PEACE, None))
    if order.accepted:
        tournament = Option.TOURNAMENT in position.options
        both_lose = ", which a tournament counts as a loss for both (5.6.3)" if tournament else ""
        end_game(draft, Result.DRAW, f"in an agreed peace{both_lose}")
        return order
    roll = draft.roll(order.roll, "roll", side, "peace")
    draft.tell(PeaceRefused(ENEMY[side], roll))
    draft.score(peace_vp(side, position.combined_war_status, roll), "the refused peace offer (16.5.2)")
    position.action = Action(side, Use.PEACE)
    return order._replace(roll=roll)
