"""9.5.1: what every event has in common, from its prerequisites to the end of its action."""

from engine.facts.cards import PARIS_TAXIS, PLACE_OF_EXECUTION, SALONIKA, SIXTUS_AFFAIR, Card
from engine.facts.scenarios import Option
from engine.facts.spaces import LAND_OF
from engine.model.action import Stage
from engine.model.codes import Code
from engine.model.game_effects import EventRolled, OpsGained, WarStatusRose
from engine.model.position import Position
from engine.model.verdicts import Violation, fault, refuse
from engine.rules.draft import Draft
from engine.rules.events import campaigns, choices, neutrals, reinforcements
from engine.rules.events.prerequisites import prerequisite_refusal
from engine.rules.victory import peace_vp


def event_refusal(position: Position, card: Card) -> Violation | None:
    """Refuses a card that may not be played as an action's event now."""
    if card.combat and (card is not PLACE_OF_EXECUTION or position.forts & LAND_OF["FR"]):
        meanwhile = " while any French fort stands" if card is PLACE_OF_EXECUTION else ""
        return fault("9.5.4.1", Code.COMBAT_CARD_AS_EVENT, f"{card} is played only in a combat{meanwhile}")
    may_waive = card.reinforcement is not None and card.reinforcement.or_as_ordinary_army
    if not may_waive and (violation := prerequisite_refusal(position, card)):
        return violation
    if card is PARIS_TAXIS and (violation := choices.taxis_refusal(position)):
        return violation
    if card is SALONIKA and not campaigns.salonika_is_possible(position):
        return fault(card.id, Code.PREREQUISITE_UNMET, f"{card} needs a BRc or FRc that can redeploy to Salonika")
    if reinforcements.units_brought(card):
        return reinforcements.arrival_refusal(position, card)
    return neutrals.entry_refusal(position, card)


def record_event(draft: Draft, card: Card) -> None:
    """Records the event, and adds its war status (9.5.1.3) and VPs. These count for a combat card too."""
    position, side = draft.position, card.side
    if card.starred or not card.combat:
        position.events = {**position.events, card: position.turn}
    if card.war_status:
        position.war_status = {**position.war_status, side: position.war_status[side] + card.war_status}
        position.combined_war_status += card.war_status
        draft.tell(WarStatusRose(side, position.war_status[side], position.combined_war_status))
    draft.score(card.vp, str(card))
    if card.starred:
        draft.score(position.scenario.vp_per_starred_event.get(side, 0), f"{card} is a starred event (5.3)")


def gives_ops(position: Position, card: Card) -> bool:
    """Returns whether the event goes on as Operations (9.1.3, 5.7.4.7)."""
    if card.then_ops == "historical":
        return position.scenario.historical_rules
    return card.then_ops == "always" or (card.then_ops == "valiant" and Option.VALIANT in position.options)


def play_event(draft: Draft, card: Card, roll: int | None) -> int | None:
    """Carries out the event, and returns its die if it has one."""
    action = draft.action
    roll = draft.roll(roll, "roll", card.side, card.id) if card is SIXTUS_AFFAIR else None
    record_event(draft, card)
    if roll is not None:
        draft.tell(EventRolled(card, roll))
        draft.score(peace_vp(card.side, 0, roll), str(card))
    if card.enters:
        neutrals.enter_the_war(draft, card.enters)
    reinforcements.bring_units(draft, card)
    action.steps = choices.STEPS.get(card, 0)
    if card in campaigns.EFFECTS:
        campaigns.EFFECTS[card](draft)
    if gives_ops(draft.position, card):
        action.points, action.stage = card.ops, Stage.ACTIVATE
        draft.tell(OpsGained(card.ops))
    return roll


def finish_event(draft: Draft) -> None:
    """Completes the event as its action ends, or refuses to end while an instruction is not followed (9.5.1.1)."""
    action = draft.action
    card = action.event
    if card is None:
        return
    reinforcements.place_the_rest(draft)
    if action.steps:
        choices.finish_picks(draft, card)
    if card is SALONIKA and not action.redeployed:
        raise refuse(card.id, Code.EVENT_UNFINISHED, "at least one corps must redeploy to Salonika")
