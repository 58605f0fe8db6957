"""An imported position as JSON."""

from collections.abc import Iterable
from typing import Any

from engine.facts.cards import Card
from engine.facts.scenarios import implied_by
from engine.facts.sides import SIDES
from engine.facts.spaces import HOME, spaces_in
from engine.facts.units import Unit
from engine.position import Piles, Position


def _names(units: Iterable[Unit]) -> list[str]:
    return sorted(unit.name for unit in units)


def _ids(cards: Iterable[Card]) -> list[str]:
    return [card.id for card in sorted(cards, key=lambda card: card.number)]


def _piles(piles: Piles) -> dict[str, Any]:
    size = {} if piles.hand_size is None else {"hand_size": piles.hand_size}
    hand = None if piles.hand is None else _ids(piles.hand)
    return {"hand": hand, **size, **{name: _ids(getattr(piles, name)) for name in ("face_up", "discard", "removed")}}


def position_to_json(p: Position) -> dict[str, Any]:
    cp, ap = SIDES
    memo = {
        "near_east_used": sorted(map(str, p.memo.near_east_used)),
        "failed_entrench": _names(p.memo.failed_entrench),
    }
    return {
        "format": 1,
        "scenario": p.scenario.name,
        "options": sorted(map(str, p.options - implied_by(p.scenario, ()))),
        "turn": p.turn,
        "phase": p.phase.value,
        "active": p.active and p.active.value,
        "actions": {side.value: [use.value for use in p.actions[side]] for side in SIDES},
        "vp": p.vp,
        "war_status": {side.value: p.war_status[side] for side in SIDES} | {"combined": p.combined_war_status},
        "commitment": {side.value: p.commitment[side].value for side in SIDES},
        "entered": sorted(p.entered),
        "mandates": {side.value: p.mandates[side] for side in SIDES},
        "rp": dict(p.rp),
        "events": {card.id: turn for card, turn in p.events.items()},
        "units": {space.id: _names(stack) for space, stack in p.units.items()},
        "reserve": _names(p.reserve),
        "eliminated": _names(p.eliminated),
        "removed": _names(p.removed),
        "control": {s.id: "ap" if s.controller is cp else "cp" for s in spaces_in(p.cp_control ^ HOME[cp])},
        "trenches": {side.value: {s.id: t.level for s, t in p.trenches.items() if t.side is side} for side in (cp, ap)},
        "forts": {
            s.id: "destroyed" if s.bit & p.destroyed else "besieged" for s in spaces_in(p.destroyed | p.besieged)
        },
        "beachhead": p.beachhead and p.beachhead.id,
        "cards": {side.value: _piles(p.cards[side]) for side in SIDES},
        "memo": {key: value for key, value in memo.items() if value},
    }
