"""A position as JSON. Sets come out in a fixed order, so the same request gets the same bytes from any process."""

from collections.abc import Iterable

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import NEUTRALS, implied_by
from engine.facts.sides import AP, CP, SIDES
from engine.facts.spaces import HOME, spaces_in
from engine.model.position import Memo, Piles, Position
from importers.json.action import dump_action
from importers.json.fields import Json
from importers.json.position import FORMAT
from importers.json.write_orders import dump_stacks, ids, names

_CARD_ORDER = {card: index for index, card in enumerate(CARDS.values())}


def dump_position(position: Position) -> Json:
    trenches: dict[str, dict[str, int]] = {"cp": {}, "ap": {}}
    for space, (side, level) in position.trenches.items():
        trenches[side][space.id] = level
    forts = {space.id: "destroyed" for space in spaces_in(position.destroyed)}
    forts.update((space.id, "besieged") for space in spaces_in(position.besieged))
    changed_hands = spaces_in(position.cp_control ^ HOME[CP])
    document = {
        "format": FORMAT,
        "scenario": position.scenario.name,
        "options": sorted(map(str, position.options - implied_by(position.scenario, position.options))),
        "turn": position.turn,
        "phase": str(position.phase),
        "active": position.active and str(position.active),
        "actions": {str(side): list(map(str, position.actions[side])) for side in SIDES},
        "vp": position.vp,
        "war_status": {
            "cp": position.war_status[CP],
            "ap": position.war_status[AP],
            "combined": position.combined_war_status,
        },
        "commitment": {str(side): str(position.commitment[side]) for side in SIDES},
        "entered": [nation for nation in NEUTRALS if nation in position.entered],
        "mandates": {str(side): position.mandates[side] for side in SIDES},
        "rp": {pool: points if points % 1 else int(points) for pool, points in position.rp.items()},
        "events": {card.id: turn for card, turn in position.events.items()},
        "units": dump_stacks(position.units),
        "reserve": names(position.reserve),
        "eliminated": names(position.eliminated),
        "removed": names(position.removed),
        "control": {space.id: "ap" if space.controller is CP else "cp" for space in changed_hands},
        "trenches": trenches,
        "forts": forts,
        "beachhead": position.beachhead and position.beachhead.id,
        "cards": {str(side): _piles(position.cards[side]) for side in SIDES},
        "memo": _memo(position.memo),
    }
    if position.result:
        document["result"] = str(position.result)
    if position.action:
        document["action"] = dump_action(position.action)
    return document


def card_ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in sorted(cards, key=_CARD_ORDER.__getitem__)]


def _piles(piles: Piles) -> Json:
    document: Json = {"hand": None if piles.hand is None else card_ids(piles.hand)}
    if piles.hand is None and piles.hand_size is not None:
        document["hand_size"] = piles.hand_size
    if piles.hands is not None:
        document["hands"] = {str(seat): card_ids(hand) for seat, hand in piles.hands.items()}
    document.update(face_up=card_ids(piles.face_up), discard=card_ids(piles.discard), removed=card_ids(piles.removed))
    if piles.swapped:
        document["swapped"] = card_ids(piles.swapped)
    return document


def _memo(memo: Memo) -> Json:
    entries = {
        "near_east_used": sorted(map(str, memo.near_east_used)),
        "failed_entrench": sorted(names(memo.failed_entrench)),
        "lost_near_east": sorted(names(memo.lost_near_east)),
        "high_seas_fleet_pending": memo.high_seas_fleet_pending,
        "bid": memo.bid,
        "sieges_rolled": ids(spaces_in(memo.sieges_rolled)),
        "reshuffle": [str(side) for side in SIDES if side in memo.reshuffle],
        "cards_used": card_ids(memo.cards_used),
        "last_action": {str(side): str(use) for side, use in sorted(memo.last_action)},
    }
    document = {key: value for key, value in entries.items() if value}
    if memo.tsar_fell_vp is not None:
        document["tsar_fell_vp"] = memo.tsar_fell_vp
    return document
