"""Events that no card or marker shows. A side whose cards are kept elsewhere may have played one all the same."""

from collections.abc import Iterator

from engine.facts import cards
from engine.facts.cards import CARDS, Card, Requirements
from engine.rules.deck import could_hold
from importers.vassal.audit.carrying import State
from importers.vassal.audit.episodes import Episode
from importers.vassal.audit.reading import Finding

_WOULD_LIFT = {
    "entrench-too-soon": (cards.CP_ENTRENCH, cards.AP_ENTRENCH),
    "channel-port": (cards.RACE_TO_THE_SEA,),
    "russian-fort-too-soon": (cards.OBEROST,),
    "too-few-ops": (cards.SUD_ARMY, cards.ELEVENTH_ARMY, cards.FALKENHAYN),
}
"""Only a list of what is worth trying: the engine says whether the play is then legal."""


def _forerunners(requirements: Requirements) -> Iterator[Card]:
    for name, value in requirements.items():
        if name == "any_of":
            yield from (card for alternative in value for card in _forerunners(alternative))
        elif name in ("after", "after_turn_of"):
            yield from (CARDS[card] for card in value)


def supposed_events(state: State, episode: Episode, faults: list[Finding]) -> Iterator[tuple[Card, State]]:
    """Each such event that might do away with one of these faults, and the state with it played."""
    codes = [finding.violation.code for finding in faults]
    candidates = [card for code in codes for card in _WOULD_LIFT.get(code, ())]
    if episode.card and "prerequisite-unmet" in codes:
        candidates += _forerunners(episode.card.requires or {})
    for card in dict.fromkeys(candidates):
        position = state.position.copy()
        if card.side in state.hidden and card in could_hold(position, card.side) and card not in position.events:
            position.events = {**position.events, card: max(1, position.turn - 1)}
            yield card, state._replace(position=position)
