"""What the referee says when an order cannot simply be carried out."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model.codes import Code

MAX_OPTIONS = 5000
"""Nine armies that may each advance three ways have over 100,000 outcomes. Any of them is accepted, listed or not."""


class Violation(NamedTuple):
    """A broken rule, or a warning: its number (or a card's id), a stable code and a sentence to act on."""

    rule: str
    code: Code
    message: str
    spaces: Sequence[Space] = ()
    units: Sequence[Unit] = ()
    order: int | None = None
    mendable: bool = False
    seats: Sequence[str] = ()  # in team play, who may give the order
    brief: str = ""  # the message without its advice to the reader, where it has any
    reason: str = ""  # why a choice was never offered, as a clause for those who word the refusal in their own way
    doubt: bool = False  # of a warning: the play is legal only if what it says is so


def fault(rule: str, code: Code, text: str, spaces: Sequence[Space] = (), units: Sequence[Unit] = ()) -> Violation:
    """Makes a violation, whose message is the text as a sentence with the rule at its end."""
    return Violation(rule, code, f"{text[0].upper()}{text[1:]} ({rule}).", spaces, units)


class Needs(NamedTuple):
    """A choice or a die that an order reached without an answer. Each option is a whole value for the field."""

    field: str
    side: Side
    options: Sequence[object]
    order: int | None = None
    seats: Sequence[str] = ()  # in team play, who answers
    cut_short: bool = False  # there are more answers than MAX_OPTIONS


class Illegal(Exception):
    """Is raised when an order breaks a rule, and abandons that order."""

    def __init__(self, *violations: Violation) -> None:
        super().__init__(violations[0].message)
        self.violations = violations


class Incomplete(Exception):
    """Is raised when an order lacks a choice or a die, and abandons that order until it has one."""

    def __init__(self, field: str, side: Side, options: Sequence[object], seats: Sequence[str] = ()) -> None:
        super().__init__(field)
        self.needs = Needs(field, side, options[:MAX_OPTIONS], seats=seats, cut_short=len(options) > MAX_OPTIONS)


def refuse(rule: str, code: Code, text: str, spaces: Sequence[Space] = (), units: Sequence[Unit] = ()) -> Illegal:
    return Illegal(fault(rule, code, text, spaces, units))


def enforce(violation: Violation | None) -> None:
    if violation is not None:
        raise Illegal(violation)
