"""4.2.2, 9.5.2 and 16.1.3.1: a neutral enters the war."""

from engine.facts.cards import SALONIKA, Card
from engine.facts.scenarios import NEUTRALS
from engine.facts.spaces import RESERVE
from engine.facts.tables import NATION_NAMES
from engine.model.action import joined
from engine.model.codes import Code
from engine.model.effects import SetUp
from engine.model.game_effects import NationEntered
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.draft import Draft
from engine.rules.trenches import build_trench


def entry_refusal(position: Position, card: Card) -> Violation | None:
    if card.enters and position.at_war(card.enters):
        return fault("9.5.2.1", Code.ALREADY_AT_WAR, f"{NATION_NAMES[card.enters]} is already at war")
    if card.neutral_entry:
        for other in position.events:
            if other.neutral_entry and position.played_this_turn(other):
                text = f"{other} has entered this turn, and only one neutral enters in a turn"
                return fault("9.5.2.2", Code.SECOND_NEUTRAL_ENTRY, text)
    return None


def set_up(draft: Draft, nation: str) -> None:
    position, neutral = draft.position, NEUTRALS[nation]
    action = position.action
    for space, stack in {**neutral.units, RESERVE: neutral.reserve}.items():
        if stack:
            position.put(space, *stack)
            draft.tell(SetUp(stack, space))
            if action:
                action.set_up = joined(action.set_up, space, *stack)
    if action:
        action.unplaced += neutral.free_units
    levels = {**neutral.trenches, **(neutral.historical_trenches if position.scenario.historical_rules else {})}
    for space, level in levels.items():
        if space not in position.trenches:
            build_trench(draft, space, neutral.side, level)


def enter_the_war(draft: Draft, nation: str) -> None:
    position = draft.position
    position.entered |= {nation}
    draft.tell(NationEntered(nation))
    if nation != "GR" or SALONIKA not in position.events:
        set_up(draft, nation)
