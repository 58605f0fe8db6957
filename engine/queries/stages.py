"""16.3 and 16.4: how far US Entry and Russian Capitulation have gone, and what the next step of each needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from engine.facts.cards import Card
from engine.facts.sides import SIDE_NAMES
from engine.facts.tracks import TRACKS, Track
from engine.model.position import Position
from engine.rules.deck import deck
from engine.rules.events.prerequisites import prerequisite_refusal, russian_vp


@dataclass(frozen=True)
class TrackStage:
    """Where the marker of one track belongs."""

    track: str  # us_entry or russian_capitulation
    name: str  # of the track
    stage: str  # the marker's box
    reached: int  # how many boxes the marker has moved from its first
    next_card: str | None  # the id of the next event, or None at the end of the track
    needs: tuple[str, ...]  # what the next step needs, as sentences


@cache
def _with_one_condition(card: Card) -> dict[str, Card]:
    return {name: replace(card, requires={name: value}) for name, value in (card.requires or {}).items()}


def _unmet_prerequisites(position: Position, card: Card) -> Iterator[str]:
    """Yields a sentence for each unmet condition. Each is tried alone, since a refusal names only the first."""
    for condition, alone in _with_one_condition(card).items():
        if refusal := prerequisite_refusal(position, alone, _present_figure(position, condition)):
            yield refusal.message


def _present_figure(position: Position, condition: str) -> str:
    """Returns the present figure for a condition that counts something."""
    combined, held, fell = position.combined_war_status, russian_vp(position), position.memo.tsar_fell_vp
    figures = {
        "combined_war_status": f"it is {combined}",
        "russian_vp": f"they hold {held}",
        "combined_plus_russian_vp": f"they add up to {combined + held}",
        "russian_vp_gained_or_all": f"they hold {held}" + ("" if fell is None else f", and held {fell} then"),
    }
    return f"; {figures[condition]}" if condition in figures else ""


def _stage(position: Position, track: Track) -> TrackStage:
    boxes = track.boxes
    reached = max((n for n, box in enumerate(boxes) if box.played in position.events), default=0)
    card = next((box.played for box in boxes[reached + 1 :] if box.played), None)
    if card is None:
        return TrackStage(track.id, track.name, boxes[reached].name, reached, None, ())
    needs = list(_unmet_prerequisites(position, card))
    if not needs and boxes[reached + 1].played is None:
        reached += 1
    player = SIDE_NAMES[card.side][0].upper() + SIDE_NAMES[card.side][1:]
    if card not in deck(position, card.side):
        needs.append(f"{player} must reach {card.deck.title()} War to have {card} in their deck.")
    needs = needs or [f"{player} must play {card} as an event."]
    return TrackStage(track.id, track.name, boxes[reached].name, reached, card.id, tuple(needs))


def stages(position: Position) -> list[TrackStage]:
    """Returns the stage of US Entry, and then that of Russian Capitulation."""
    return [_stage(position, track) for track in TRACKS]
