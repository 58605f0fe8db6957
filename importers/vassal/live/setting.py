"""The acts that work the module's tracks and decks. Each marker tells its variable as it is dropped."""

from collections.abc import Iterator

from engine.audit.books.correction import Setting, What
from engine.facts.sides import Side
from importers.vassal.live.acts import VassalAct, Which, drag, key, press, which
from importers.vassal.live.looks import places_on
from importers.vassal.live.session import Session

_RECORDS = "General Records"
_MANDATE_KEYS = {"AH": 1, "AH_IT": 2, "TU": 3, "GE": 4, "FR": 1, "BR": 2, "IT": 3, "RU": 4, None: 5}
_NOT_DONE, _MISSED, _NO_RPS = "ctrl alt D", "ctrl O", "ctrl 0"


def set_track(session: Session, what: What, setting: Setting) -> Iterator[VassalAct]:
    """Moves a marker. It yields nothing for a number that the track lacks, and a half RP is rounded down."""
    of, value = setting
    if isinstance(of, Side) and what is What.MANDATE:
        yield key(_mandate(of), _NOT_DONE)
        yield key(_mandate(of), f"ctrl {_MANDATE_KEYS[value if isinstance(value, str) else None]}")
        return
    number = int(value or 0)
    if what is What.RP:
        marker = which(BasicName=f"{'Allied' if of == 'A' else of} RPs")
    elif what is What.WAR_STATUS:
        marker = which(BasicName=f"{of.name if isinstance(of, Side) else 'Combined'} War Status")
    else:  # the module takes the Blockade's VP early, so its marker may differ from what the table is read to show
        marker, tracks = which(BasicName="VP"), session.following.state.table.tracks
        number += (session.scene.number("VP") or 0) - tracks.vp if tracks else 0
    if what is What.RP and not number:
        yield key(marker, _NO_RPS)
    elif point := places_on(session.board).point_of(_RECORDS, str(number)):
        yield drag(marker, point)


def miss_mandate(side: Side) -> VassalAct:
    """The module puts a marker on the Turn Track, moves the VP, and marks the mandate as done with."""
    return key(_mandate(side), _MISSED)


def draw(side: Side, count: int) -> list[VassalAct]:
    return [press(f"Draw 1 {side.name}")] * count


def _mandate(side: Side) -> Which:
    return which(BasicName=f"{side.name} Mandatory Offensive")
