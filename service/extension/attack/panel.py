"""What the attack's window shows, and what it remembers from one request to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from importers.vassal.live.acts import VassalAct


class AttackMemo(NamedTuple):
    """All that the table itself does not show. Without it, a combat is taken up from the table alone."""

    pieces: tuple[str, ...] = ()  # the attackers, while an attack is planned
    target: Space | None = None
    attack: str = ""  # the name of the declared attack that the rest is about; empty if it is just being declared
    answers: tuple[str, ...] = ()  # those that move no piece, such as "no card"
    sides: frozenset[Side] = frozenset()  # for which the player has said that he chooses
    closed: bool = False  # he has closed the window
    over_at: int | None = None  # the step at which the combat was found to be over


class Button(NamedTuple):
    id: str
    label: str
    spaces: Sequence[Space] = ()  # a click on one of these offers it too
    at_once: bool = False  # that click is enough, if the space has no other button


class Panel(NamedTuple):
    """With no title, the window is closed."""

    memo: AttackMemo
    title: str = ""
    text: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()  # a table, whose rows are headings where their first cell is empty
    prompt: str = ""
    buttons: Sequence[Button] = ()
    target: Space | None = None
    acts: Sequence[VassalAct] = ()


CLOSE = Button("close", "Close")
