"""5.1.2: the VP total, item by item, as far as a position shows where it came from."""

from typing import NamedTuple

from engine.facts import cards
from engine.facts.cards import Card, Commitment
from engine.facts.sides import AP, CP, SIDE_NAMES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import TURNS, WAR_STATUS
from engine.model.orders import Use
from engine.model.position import Phase, Position, Result
from engine.rules.setup import starting_position
from engine.rules.turn import actions_are_over
from engine.rules.victory import automatic_victory, closing_vp

_EITHER_WAY = {cards.HIGH_SEAS_FLEET: (0, 1), cards.WAR_IN_AFRICA: (0, 1), cards.SIXTUS_AFFAIR: (-1, 1)}


class VpItem(NamedTuple):
    vp: int
    reason: str


class Account(NamedTuple):
    """The items add up to the position's VP: the last is what the others leave over, if anything."""

    items: list[VpItem]
    lowest: int  # the totals that the board and events allow, if no peace was offered before this turn
    highest: int


def event_vp(position: Position, card: Card) -> int:
    starred = position.scenario.vp_per_starred_event.get(card.side, 0) if card.starred else 0
    romania = cards.ROMANIA_NEUTRAL_VP if card is cards.FALL_OF_THE_TSAR and not position.at_war("RO") else 0
    return card.vp + starred + romania


def event_vp_range(position: Position, card: Card) -> tuple[int, int]:
    """Returns the fewest and the most VPs that the event can give, with all that follows from it."""
    low, high = _EITHER_WAY.get(card, (card.modifier.vp_without_advance if card.modifier else 0, 0))
    return event_vp(position, card) + low, event_vp(position, card) + high


def _ended_in_peace(position: Position) -> bool:
    """Says whether peace was agreed, which alone ends a game before the turn's actions are over (16.5.2)."""
    return position.result is Result.DRAW and position.scenario.peace_terms and not actions_are_over(position)


def _closing_items(position: Position, so_far: int) -> list[VpItem]:
    """Returns the VPs of a game that ended on points. `so_far` is the sum of the other items."""
    due = position.turn >= position.scenario.last_turn
    due |= position.combined_war_status >= WAR_STATUS["armistice_at_combined"]
    if position.phase is not Phase.OVER or not due or _ended_in_peace(position):
        return []
    items = [VpItem(*change) for change in closing_vp(position)]
    before = position.vp - sum(item.vp for item in items)
    # An automatic victory has no closing VPs. Where the total fits both endings, the nearer account is given.
    if automatic_victory(position.vp) and (
        automatic_victory(before) or abs(position.vp - so_far) < abs(before - so_far)
    ):
        return []
    return items


def _turns_scored(position: Position) -> int:
    """Returns the last turn whose War Status Phase has been played."""
    if position.phase in (Phase.MANDATES, Phase.ACTION, Phase.SIEGE) or _ended_in_peace(position):
        return position.turn - 1
    return position.turn


def _changed_hands(position: Position) -> dict[Space, Side]:
    """Returns the holder of each VP space that its first holder has lost."""
    central, at_first = position.controlled(CP), starting_position(position.scenario.name).controlled(CP)
    changed = spaces_in((central ^ at_first) & position.scenario.vp_spaces)
    return {space: CP if space.bit & central else AP for space in changed}


def spaces_won(position: Position, side: Side) -> list[Space]:
    return [space for space, holder in _changed_hands(position).items() if holder is side]


def space_items(position: Position) -> list[VpItem]:
    held = _changed_hands(position).items()
    return [VpItem(1 if side is CP else -1, f"{SIDE_NAMES[side]} hold {space}") for space, side in held]


def account(position: Position) -> Account:
    start = starting_position(position.scenario.name)
    items = [VpItem(start.vp, "at the start"), *space_items(position)]
    played = [card for card in position.events if card not in start.events]
    items += [VpItem(event_vp(position, card), str(card)) for card in played if event_vp(position, card)]
    turns = range(_turns_scored(start) + 1, _turns_scored(position) + 1)
    blockade = position.events.get(cards.BLOCKADE, len(TURNS) + 1)
    items += [
        VpItem(-1, f"Blockade in {TURNS[t].name}") for t in turns if t >= blockade and TURNS[t].season == "winter"
    ]
    items += _closing_items(position, sum(item.vp for item in items))

    ranges = [(-1, 1)] * (len(turns) + sum(done.count(Use.PEACE) for done in position.actions.values()))
    ranges += [_EITHER_WAY[card] for card in played if card in _EITHER_WAY]
    ranges += [(card.modifier.vp_without_advance, 0) for card in played if card.modifier]
    if cards.FRENCH_MUTINY in position.events:
        ranges.append((0, 1))
    if position.action and position.action.use is Use.PEACE:
        ranges.append((-1, 1))
    if position.commitment[AP] is Commitment.TOTAL:  # 9.5.2.5.1
        ranges += [(0, 1) for turn in turns if turn < position.events.get(cards.ITALY, len(TURNS) + 1)]
    known = sum(item.vp for item in items)
    if position.vp != known:
        items.append(VpItem(position.vp - known, "not shown by the position: mandates, peace offers and the like"))
    return Account(items, known + sum(low for low, _ in ranges), known + sum(high for _, high in ranges))
