"""A track or marker that does not show what the play gives. It breaks no rule, and is listed while it stands."""

from enum import StrEnum
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.table.gestures import Mark, Turn


class What(StrEnum):
    """The kinds of track and marker."""

    VP = "vp"
    WAR_STATUS = "war_status"
    RP = "rp"
    MANDATE = "mandate"
    TURN = "turn"
    CONTROL = "control"
    TRENCH = "trench"
    FORT = "fort"
    BEACHHEAD = "beachhead"


class Setting(NamedTuple):
    """What one marker of a track should show. A mandate is None if there is none, or if it has been met."""

    of: Side | str | None  # a side, a nation's RPs, or None for the VP and the combined war status
    value: float | str | None


class Correction(NamedTuple):
    what: What
    message: str  # what the marker should show, and why
    spaces: tuple[Space, ...] = ()
    gestures: tuple[Mark | Turn, ...] = ()  # that would put it right; no gesture moves a track
    settings: tuple[Setting, ...] = ()  # of the track's markers, where the right values are known
