"""A track or marker that does not show what the play gives. It breaks no rule, and is listed while it stands."""

from enum import StrEnum
from typing import NamedTuple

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


class Correction(NamedTuple):
    what: What
    message: str  # what the marker should show, and why
    spaces: tuple[Space, ...] = ()
    gestures: tuple[Mark | Turn, ...] = ()  # that would put it right; no gesture moves a track
