"""What a step announces: a card and its use, an action marker, a new turn."""

import re
from typing import NamedTuple

from engine.facts.cards import CARDS, Card
from engine.facts.sides import Side
from engine.model.orders import Use
from importers.vassal.module.scene import Step
from importers.vassal.module.things import ActionMarker, CardPiece, EventMarker, Marker, Pile, Sign

_TAGS = re.compile(r"<[^<>]*>")
_PLAY = re.compile(r"\* [`!?~]?\s*(Central|Allied) Powers (?:play #\s*(\d\d?) - (.*)|(discard))")
_USES = {"OPS": Use.OPS, "SR points": Use.SR, "RPs": Use.RP, "the event": Use.EVENT}
_USE = re.compile(rf" for (?:\d )?({'|'.join(_USES)})\.")
_HIDDEN = (Pile.HAND, Pile.LOOSE, Pile.DRAW)
_PLAYED = (Pile.FACE_UP, Pile.DISCARD, Pile.REMOVED)


class CardShown(NamedTuple):
    """A card that leaves a hand."""

    card: Card
    use: Use | None  # as the chat has it
    pile: Pile | None
    in_combat: bool = False  # the chat says so


def cards_shown(step: Step) -> list[CardShown]:
    """Only the module's own reports count: what a player types never begins with a star."""
    shown = {
        after.card: CardShown(after.card, None, after.pile)
        for _, before, after in step.changes
        if isinstance(before, CardPiece) and isinstance(after, CardPiece)
        if before.pile in _HIDDEN and after.pile in _PLAYED
    }
    for line in step.chat:
        if line.startswith("* ") and (report := _PLAY.match(_TAGS.sub("", line))):
            if report[4]:
                return []
            if card := CARDS.get(f"{report[1][0]}P{int(report[2])}"):
                use = _USE.search(report[3])
                pile = shown[card].pile if card in shown else None
                shown[card] = CardShown(card, _USES[use[1]] if use else None, pile, "combat card" in report[3])
    return list(shown.values())


def events_marked(step: Step) -> list[Card]:
    return [after.card for _, before, after in step.changes if isinstance(after, EventMarker) and before is None]


def charted(step: Step, side: Side | None = None, moved_too: bool = False) -> list[ActionMarker]:
    return [
        after
        for _, before, after in step.changes
        if isinstance(after, ActionMarker) and side in (None, after.side) and (moved_too or before is None)
    ]


def activations(step: Step) -> list[Marker]:
    return [
        after
        for _, _, after in step.changes
        if isinstance(after, Marker) and after.sign in (Sign.MOVE, Sign.ATTACK) and after.space
    ]
