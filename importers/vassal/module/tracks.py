"""The record tracks of a scene, with the events that bring nations into the war."""

import re

from engine.facts.cards import CARDS, Commitment
from engine.facts.sides import AP, CP, SIDES, Side
from engine.model.codes import Code
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation
from importers.vassal.module.cards import ENTRIES, PLAYED, events_of
from importers.vassal.module.scene import ModuleScene, doubt
from importers.vassal.module.things import (
    MandateMarker,
    TrackMarker,
)

RP_POOLS = ("GE", "AH", "TU", "BU", "FR", "BR", "RU", "IT", "US", "A")
_TRACKS = {
    "Turn": "Turn",
    "VP": "VP",
    "CPWarStatus": "CP War Status",
    "APWarStatus": "AP War Status",
    "CombinedWarStatus": "Combined War Status",
    "AL_RP": "Allied RPs",
} | {f"{pool}_RP": f"{pool} RPs" for pool in RP_POOLS if pool != "A"}
"""Each of these variables is also shown by the marker with this name."""
_TOP_OF_TRACK = 40
_OTHERS = re.compile(r"Blockade|TurkeyIsNeutral|[AC]P_[LT]W_Turn")


def moves_tracks(variable: str) -> bool:
    """Says whether the tracks are read from this variable."""
    return variable in _TRACKS or variable in PLAYED or bool(_OTHERS.match(variable))


def lay_tracks(scene: ModuleScene, position: Position) -> list[Violation]:
    warnings = _numbers(scene, position)
    position.events, undated = events_of(scene, position.turn)
    entered = {nation for nation, card in ENTRIES.items() if CARDS[card] in position.events}
    turkey = scene.number("TurkeyIsNeutral")
    if turkey == 0 or (turkey is None and position.commitment[CP] is not Commitment.MOBILIZATION):
        entered.add("TU")
    position.entered = frozenset(entered)
    position.mandates = dict.fromkeys(SIDES) | {marker.side: marker.nation for marker in scene.all(MandateMarker)}
    return warnings + undated


def count(scene: ModuleScene, variable: str) -> int | None:
    value = scene.number(variable)
    return None if value is None else max(0, min(_TOP_OF_TRACK, value))


def _numbers(scene: ModuleScene, position: Position) -> list[Violation]:
    markers = {marker.name: marker.value for marker in scene.all(TrackMarker)}
    values, warnings = {}, []
    for variable, name in _TRACKS.items():
        value, shown = scene.number(variable), markers.get(name)
        if value is not None and shown is not None and value != shown and 0 <= value <= _TOP_OF_TRACK:
            text = f"The {name} marker is at {shown}, but the module counts {value}, which is believed."
            warnings.append(doubt(Code.TRACK_DISAGREES, text))
        values[variable] = max(-99 if variable == "VP" else 0, min(99, value if value is not None else shown or 0))
    position.turn = max(1, min(20, values["Turn"]))
    position.vp = values["VP"]
    position.war_status = {CP: values["CPWarStatus"], AP: values["APWarStatus"]}
    position.combined_war_status = values["CombinedWarStatus"]
    position.rp = {pool: rp for pool in RP_POOLS if (rp := values["AL_RP" if pool == "A" else f"{pool}_RP"])}
    position.commitment = {side: _commitment(scene, side) for side in SIDES}
    return warnings


def _commitment(scene: ModuleScene, side: Side) -> Commitment:
    if scene.number(f"{side.name}_TW_Turn"):
        return Commitment.TOTAL
    return Commitment.LIMITED if scene.number(f"{side.name}_LW_Turn") else Commitment.MOBILIZATION


def give_back_blockade(scene: ModuleScene, position: Position) -> list[Violation]:
    """Gives back the Blockade's VP, which the module takes as a Winter turn begins, until the War Status Phase."""
    if position.phase in (Phase.REPLACEMENT, Phase.DRAW) or not scene.number(f"Blockade{position.turn}"):
        return []
    position.vp += 1
    text = f"The module has already taken this turn's Blockade VP, which is not yet due: the VP are {position.vp}."
    return [Violation("AP2", Code.EARLY_BLOCKADE, text)]
