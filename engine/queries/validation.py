"""Every fault of a position. What is certainly against the rules is a violation; a doubt is a warning."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.scenarios import Option
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES
from engine.facts.spaces import spaces_in
from engine.facts.tables import ACTION_ROUNDS, NATION_NAMES
from engine.facts.units import COUNTERS, listed
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.queries.alerts import alerts
from engine.queries.score import VpItem, account
from engine.queries.war_status_doubts import war_status_doubts
from engine.rules.borders import Way, barred, entry_bars
from engine.rules.control import enemy_forts
from engine.rules.deck import deck, hand_limit, spent_events
from engine.rules.pending import pending
from engine.rules.plays import run_of_actions
from engine.rules.stacking import overstack
from engine.teams.paths.hands import hand_faults


class Findings(NamedTuple):
    violations: list[Violation]
    warnings: list[Violation]  # doubts, then alerts
    vp: list[VpItem]


def _map_faults(position: Position) -> Iterator[Violation]:
    unsettled = position.action.unsettled if position.action else 0
    for space, stack in position.units.items():
        if not space.bit & unsettled and (violation := overstack(position, space)):
            yield violation
        if space.bit & position.cp_occupied & position.ap_occupied:
            yield fault(
                "10.1.5", Code.ENEMIES_TOGETHER, f"{space} holds units of both sides: {listed(stack)}", [space], stack
            )
        for unit in dict.fromkeys(stack):
            if position.at_war(unit.nation):
                # A retreat is the way with the fewest bans, and a beach may be left in enemy hands (9.5.3.5).
                bars = entry_bars(position, unit, Way.RETREAT)
                bars = [bar for bar in bars if bar.code != Code.CLOSED_BEACH or unit.side is AP]
                if violation := barred(bars, unit, "be in", space):
                    yield violation


def _counter_faults(position: Position) -> Iterator[Violation]:
    in_play = [unit for stack in (*position.units.values(), position.reserve) for unit in stack]
    counts = Counter(unit.counter for unit in (*in_play, *position.eliminated, *position.removed))
    for name, count in counts.items():
        unit = COUNTERS[name]
        if count > unit.count:
            text = f"{name} appears {count} times, and the game has {unit.count}"
            places = [space for space, stack in position.units.items() if any(u.full is unit for u in stack)]
            yield fault("2.2.1", Code.TOO_MANY_COUNTERS, text, places, [unit])
        if not position.in_play(unit.nation):
            text = f"{name} is in play, but {NATION_NAMES[unit.nation]} has not entered the war"
            yield fault("4.2.2", Code.NEUTRAL_UNIT, text, units=[unit])
    for unit in position.reserve:
        if unit.army:
            yield fault(
                "13.1.9", Code.ARMY_TO_RESERVE, f"{unit} is in the Reserve Box, which holds only corps", units=[unit]
            )
    for unit in position.eliminated:
        if unit.rp_pool is None:
            text = f"{unit} is in the eliminated box, but it cannot be rebuilt and belongs with the removed units"
            yield fault("12.4.7", Code.IRREPLACEABLE, text, units=[unit])


def _card_faults(position: Position) -> Iterator[Violation]:
    """Yields the faults in the cards. It never names a card in a hand, since the opponent may be asking."""
    for side in SIDES:
        piles = position.cards[side]
        hand, name = piles.hand or frozenset(), SIDE_NAMES[side]
        open_piles = Counter([*piles.face_up, *piles.discard, *piles.removed])
        for card, count in sorted(open_piles.items(), key=lambda item: item[0].id):
            if card.side is not side:
                yield fault("9.1.2", Code.CARD_MISPLACED, f"{card} lies among the cards of {name}")
            elif count > 1 or card in hand:
                yield fault("9.1.2", Code.CARD_MISPLACED, f"{card} is in two places")
            elif card in piles.face_up and (not card.combat or card.starred or card.one_combat):
                yield fault("9.5.4.2", Code.CARD_MISPLACED, f"{card} lies face up, but it is not a card that is kept")
        if hand & (spent_events(position) - piles.removed):
            yield fault("9.5.1.2", Code.CARD_MISPLACED, f"the hand of {name} holds an event that has left the game")
        if any(card.side is not side for card in hand):
            yield fault("9.1.2", Code.CARD_MISPLACED, f"the hand of {name} holds a card of the other side")
        if (held := len(hand) or piles.hand_size or 0) > hand_limit(position, side):
            text = f"{name} hold {held} cards, and the limit is {hand_limit(position, side)}"
            yield fault("6.0", Code.HAND_TOO_LARGE, text)
    yield from hand_faults(position)
    if CP_ENTRENCH in position.events and AP_ENTRENCH in position.events:
        yield fault(
            "11.2.1", Code.CARD_MISPLACED, "both Entrench cards are listed as events, and only one is ever played"
        )
    if {Option.VALIANT, Option.OPTIONAL_CARDS} <= position.options:
        yield fault("2.3", Code.OPTIONS_CLASH, "the options valiant and optional_cards are not used together")


def _track_faults(position: Position) -> Iterator[Violation]:
    central, allied = len(position.actions[CP]), len(position.actions[AP])
    if central > ACTION_ROUNDS or allied > ACTION_ROUNDS:
        yield fault("8.1.5", Code.NO_ACTIONS_LEFT, f"a side takes only {ACTION_ROUNDS} actions in a turn")
    if position.turn > position.scenario.last_turn:
        text = f"it is turn {position.turn}, and this scenario ends with turn {position.scenario.last_turn}"
        yield fault(position.scenario.rule or "5.5.1", Code.GAME_OVER, text)


def _doubts(position: Position) -> Iterator[Violation]:
    """Warns of markers and tracks that players forget, and that a small test position leaves out."""
    central, allied = len(position.actions[CP]), len(position.actions[AP])
    lead = 1 if position.active is AP else 0  # the CP go first in each round
    if position.phase is Phase.ACTION and central - allied != lead:
        text = f"the CP have taken {central} actions and the Allies {allied}, which does not fit whose turn it is"
        yield fault("8.1.2", Code.ACTION_CHART, text)
    for side in SIDES:
        name, done = SIDE_NAMES[side], run_of_actions(position, side)
        for use, rule in ((Use.SR, "9.3.3"), (Use.RP, "9.4.3")):
            if any(done[index : index + 2] == (use, use) for index in range(len(done))):
                yield fault(rule, Code.ACTION_CHART, f"the chart shows two {use.upper()} actions running for {name}")
        piles = position.cards[side]
        if (piles.face_up | piles.discard | (piles.hand or frozenset())) - deck(position, side):
            yield fault("9.1.2", Code.CARD_NOT_IN_DECK, f"{name} have a card that their deck does not yet hold")
        for card in sorted(piles.discard & spent_events(position), key=lambda card: card.number):
            text = f"{card} has been played as an event, so it belongs with the removed cards and not the discards"
            yield fault("9.5.1.2", Code.CARD_MISPLACED, text)
        for space in spaces_in(position.occupied(side) & enemy_forts(position, side) & ~position.besieged):
            if not (position.action and space.bit & position.action.unsettled):
                text = f"{space} has too few besiegers, which is legal only after losses; there is no siege roll"
                yield fault("15.2.4", Code.SIEGE_LAPSED, text, [space])
    if Option.SUMMARY_RULES in position.options and not position.scenario.summary_points:
        text = f"the option summary_rules changes nothing in the {position.scenario.name} scenario"
        yield fault(position.scenario.rule or "5.5.1", Code.OPTION_IGNORED, text)
    for space, trench in position.trenches.items():
        if space.bit & position.occupied(CP if trench.side is AP else AP):
            text = f"the trench of {SIDE_NAMES[trench.side]} in {space} has enemy units in it, and counts for nothing"
            yield fault("11.2.5", Code.TRENCH_MARKER, text, [space])


def validate(position: Position) -> Findings:
    violations = [*_map_faults(position), *_counter_faults(position), *_card_faults(position), *_track_faults(position)]
    warnings = [*pending(position), *_doubts(position), *war_status_doubts(position)]
    items, lowest, highest = account(position)
    if not lowest <= position.vp <= highest:
        expected = f"{lowest}" if lowest == highest else f"between {lowest} and {highest}"
        unless = (
            ", unless peace was offered on an earlier turn"
            if position.scenario.peace_terms and position.turn > 1
            else ""
        )
        text = f"the VP marker is at {position.vp}, but the board and the events make it {expected}{unless}"
        warnings.append(fault("5.1.2", Code.VP_MARKER, text))
    return Findings(violations, [*warnings, *alerts(position)], items)
