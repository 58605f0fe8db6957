"""Taking up a game that is watched at a table: in mid-turn, with actions missing, and with no sight of the hands.

Each function returns a new position.
"""

from collections.abc import Collection, Iterable, Mapping

from engine.facts.cards import Card, Commitment
from engine.facts.scenarios import Option
from engine.facts.sides import AP, ENEMY, SIDES, Side
from engine.facts.spaces import Space
from engine.facts.tables import ACTION_ROUNDS, RP_POOLS, TURNS, WAR_STATUS
from engine.model.action import Stage
from engine.model.orders import Purpose, Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Illegal, Violation
from engine.rules import turn
from engine.rules.activation import mark
from engine.rules.draft import Draft

TEAMS = frozenset({Option.AP_TEAM, Option.CP_TEAM})
_LEVELS = list(Commitment)
_PLENTY_OF_RPS = 20


def as_onlooker(position: Position) -> Position:
    """With no hand known, and no seats."""
    position = position.copy()
    position.cards = {s: piles._replace(hand=None, hand_size=None, hands=None) for s, piles in position.cards.items()}
    if position.options & TEAMS:
        position.options = position.options - TEAMS | {Option.EIGHT_CARD_HAND}
    return position


def actions_are_over(position: Position) -> bool:
    """Whether what comes next belongs to the end of the turn."""
    ending = position.phase in (Phase.SIEGE, Phase.REPLACEMENT, Phase.DRAW)
    return ending or (position.phase is Phase.ACTION and turn.actions_are_over(position))


def side_due(position: Position) -> Side:
    """Whose action is under way, or comes next."""
    return position.action.side if position.action else turn.side_to_play(position)


def has_rps(position: Position, side: Side) -> bool:
    return any(position.rp.get(pool) for pool in RP_POOLS[side])


def _filled(actions: tuple[Use, ...], count: int) -> tuple[Use, ...]:
    return (*actions, *[Use.ONE_OP] * count)[:count]


def ready_for(position: Position, side: Side, number: int | None = None) -> Position:
    """With the side about to begin an action, which is at least its `number`th. Skipped actions count as cardless."""
    own, other = position.actions[side], position.actions[ENEMY[side]]
    count = min(max(len(own), len(other) - (side is AP), (number or 1) - 1), ACTION_ROUNDS - 1)
    position = position.copy()
    own = _filled(own[max(0, len(own) - count) :], count)
    position.actions = {side: own, ENEMY[side]: _filled(other, count + (side is AP))}
    position.phase, position.active, position.action, position.result = Phase.ACTION, side, None, None
    return position


def before_playing(position: Position, side: Side, event: Card | None, charted: bool) -> Position:
    """Takes back what is recorded of an action that is under way, so that it can be played from its start."""
    position = position.copy()
    position.actions = {**position.actions, side: position.actions[side][: -1 if charted else None]}
    if event:
        piles = position.cards[side]
        position.events = {other: played for other, played in position.events.items() if other is not event}
        position.set_piles(side, piles._replace(removed=piles.removed - {event}))
        position.war_status = {**position.war_status, side: position.war_status[side] - event.war_status}
        position.combined_war_status -= event.war_status
        position.vp -= event.vp
    return position


def activated_late(
    position: Position, opening: Position, spaces: Iterable[Space], purpose: Purpose
) -> Position | Violation:
    """As if these spaces too had been activated in `opening`, the position at the start of the action."""
    assert position.action and opening.action
    spaces = [space for space in spaces if position.action.activated.get(space) is not purpose]
    if not spaces:
        return position
    position = position.copy()
    action = position.action
    assert action is not None
    stage, action.stage = action.stage, opening.action.stage and Stage.ACTIVATE
    try:
        for space in spaces:
            mark(opening, action, space, purpose)
    except Illegal as refusal:
        return refusal.violations[0]
    action.stage = stage
    return position


def open_to_activations(position: Position) -> Position:
    """Players often activate a space only as they come to it, so one more may be asked about after moves."""
    position = position.copy()
    if position.action and position.action.stage is Stage.MOVE:
        position.action.stage = Stage.ACTIVATE
    return position


def closed(position: Position, charted_as: Use | None = None) -> tuple[Draft, Violation | None]:
    """Ends the action but not the turn, and says why if the action could not really end yet."""
    draft, refusal = Draft(position), None
    draft.action.use = charted_as or draft.action.use
    try:
        turn.close_action(draft)
    except Illegal as stop:
        draft, refusal = Draft(position), stop.violations[0]
        draft.action.unsettled, draft.action.as_event = 0, False
        turn.close_action(draft)
    draft.score_control()
    return draft, refusal


def after_the_actions(position: Position) -> Draft:
    """Attrition is run, if it is still to come. Actions that were never seen count as cardless."""
    draft = Draft(position)
    now = draft.position
    if now.phase in (Phase.MANDATES, Phase.ACTION, Phase.OVER):
        now.actions, now.action = {side: _filled(now.actions[side], ACTION_ROUNDS) for side in SIDES}, None
        turn.end_action_phase(draft)
    return draft


def in_phase(position: Position, phase: Phase, active: Side | None = None) -> Position:
    """For players who go on where the rules would have stopped, or moved on."""
    position = position.copy()
    position.phase, position.active, position.result = phase, active, None
    return position


def at_start_of_turn(position: Position, number: int) -> Position:
    position = position.copy()
    if position.phase is not Phase.MANDATES:
        turn.begin_next_turn(position)
    position.turn, position.rp, position.action, position.result = min(number, max(TURNS)), {}, None, None
    return position


def with_chart(position: Position, actions: Mapping[Side, tuple[Use, ...]]) -> Position:
    position = position.copy()
    position.actions, position.action, position.active = actions, None, None
    position.phase = Phase.ACTION if any(actions.values()) else position.phase
    return position


def with_rps(position: Position, points: Mapping[str, float]) -> Position:
    position = position.copy()
    position.rp = {pool: count for pool, count in {**position.rp, **points}.items() if count > 0}
    return position


def with_plenty_of_rps(position: Position, side: Side) -> Position:
    return with_rps(position, dict.fromkeys(RP_POOLS[side], _PLENTY_OF_RPS))


def after_high_seas_fleet(position: Position) -> Position:
    """With that event as the last action, so that Grand Fleet may answer it."""
    position = position.copy()
    position.memo = position.memo._replace(high_seas_fleet_pending=True)
    return position


def with_vp(position: Position, vp: int) -> Position:
    position = position.copy()
    position.vp = vp
    return position


def with_mandates(position: Position, mandates: Mapping[Side, str | None]) -> Position:
    position = position.copy()
    position.mandates = {**position.mandates, **mandates}
    return position


def with_events(position: Position, cards: Iterable[Card], played_on: int) -> Position:
    """Events that are known to have been played, though not what came of them."""
    position = position.copy()
    position.events = {**dict.fromkeys(cards, max(1, played_on)), **position.events}
    return position


def with_nations(position: Position, nations: Iterable[str]) -> Position:
    position = position.copy()
    position.entered = position.entered.union(nations)
    return position


def with_war_status(
    position: Position, each: Mapping[Side, int], combined: int, commitment: Mapping[Side, Commitment]
) -> Position:
    """They only ever rise, so the higher of each is kept."""
    position = position.copy()
    position.war_status = {side: max(position.war_status[side], each[side]) for side in SIDES}
    position.combined_war_status = max(position.combined_war_status, combined)
    position.commitment = {s: max(position.commitment[s], commitment[s], key=_LEVELS.index) for s in SIDES}
    return position


def at_total_war(position: Position) -> Position:
    each = dict.fromkeys(SIDES, WAR_STATUS["total_war"])
    return with_war_status(position, each, WAR_STATUS["armistice_at_combined"] - 1, dict.fromkeys(SIDES, _LEVELS[-1]))


def with_failed_try(position: Position, space: Space) -> Position:
    """As if the armies in the space had failed to entrench in their last action, under the option that counts it."""
    position = position.copy()
    position.options |= {Option.TRENCH_RETRY}
    position.memo = position.memo._replace(failed_entrench=frozenset(unit.full for unit in position.stack(space)))
    return position


def with_face_up(position: Position, side: Side, cards: Collection[Card]) -> Position:
    position = position.copy()
    piles, up = position.cards[side], frozenset(cards)
    position.set_piles(side, piles._replace(face_up=up, discard=piles.discard - up))
    return position


def with_discards_unknown(position: Position, side: Side) -> Position:
    """Where reshuffles cannot be followed, any card that has not left the game may be in the hand again."""
    position = position.copy()
    position.set_piles(side, position.cards[side]._replace(discard=frozenset()))
    return position


def with_cards_of(position: Position, earlier: Position) -> Position:
    """Forgets the cards that were played since the earlier position, with their events and war status."""
    position = position.copy()
    position.cards, position.events, position.commitment = earlier.cards, earlier.events, earlier.commitment
    position.war_status, position.combined_war_status = earlier.war_status, earlier.combined_war_status
    position.memo = position.memo._replace(cards_used=earlier.memo.cards_used & position.memo.cards_used)
    return position


def without_events(position: Position, cards: Collection[Card]) -> Position:
    """Forgets cards that only stood in, so that the real ones can still be played."""
    position = position.copy()
    for card in cards:
        piles = position.cards[card.side]
        position.set_piles(card.side, piles._replace(removed=piles.removed - {card}, face_up=piles.face_up - {card}))
        if card in position.events:
            position.events = {other: played for other, played in position.events.items() if other is not card}
    return position
