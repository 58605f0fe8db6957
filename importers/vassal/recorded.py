"""A VASSAL file, read once into a value that has no secret in it and can be judged later with any settings."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.audit.ordering import Join, join_of
from engine.facts.sides import SIDES
from engine.model.codes import Code
from engine.model.verdicts import Violation
from engine.table.differences import Placed
from engine.table.gestures import Step
from engine.table.table import Table
from importers.vassal import Imported, imported
from importers.vassal.checking import ReadFile, ready_for_audit
from importers.vassal.format.dates import saved_date
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.cards import DATES, holds_whole_deck
from importers.vassal.module.following import Counters
from importers.vassal.module.recording import recording_of, recording_under
from importers.vassal.module.scene import GameLog, ModuleScene, read_log
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import CardPiece, CardPlace, Thing
from importers.vassal.module.tracks import moves_tracks

_ALSO_OF_A_POSITION = {"Variant", "VP_Tsar", "VP_Bid", "VP_Bid_Type", *DATES}
"""A position is read from these variables of the module, besides those of the tracks."""


class Recorded(NamedTuple):
    """The table and the steps are as they read with no settings. The scenes hold no real hand."""

    start: ModuleScene
    end: ModuleScene | None  # None for a save
    table: Table
    steps: tuple[Step, ...]
    length: int
    warnings: tuple[Violation, ...]
    damage: Violation | None
    astray: Mapping[Hashable, Placed]  # where each counter last was, if the last scene does not show that
    saved: int  # in milliseconds since 1970, or 0

    def under(self, settings: Settings) -> ReadFile:
        """Returns what reading the file itself with these settings would give, but never a hand."""
        end = self.end or self.start
        read = recording_under(settings, self.start, end, self.table, self.steps)
        recording = replace(
            read,
            length=self.length,
            warnings=self.warnings + read.warnings,
            damage=self.damage,
            last_pieces=dict([*Counters(end).placed.items(), *self.astray.items()]),
        )
        return ready_for_audit(recording, self.start, end, settings)

    def board(self, settings: Settings) -> Imported:
        """Returns the position of a save that is judged by itself."""
        warnings = [*self.warnings, *filter(None, [self.damage])]
        return imported(GameLog(self.start, [], self.end or self.start, warnings, None), settings)


def record(data: bytes, geometry: Geometry | None = None) -> tuple[Recorded, Join]:
    """Reads a save or a log, and says how it joins the other files of its game."""
    log, saved = read_log(data, geometry), saved_date(data)
    recording = recording_of(log, Settings(), file=0)
    shown: dict[Hashable, Placed] = dict(Counters(log.end).placed.items())
    recorded = Recorded(
        _without_secrets(log.start),
        _without_secrets(log.end) if log.steps else None,
        recording.table,
        recording.steps,
        recording.length,
        tuple(one for one in recording.warnings if one.code is not Code.ASSUMED_OPTIONS),
        recording.damage,
        {key: placed for key, placed in recording.last_pieces.items() if shown.get(key) != placed},
        saved,
    )
    return recorded, join_of(recording, saved)


def _without_secrets(scene: ModuleScene) -> ModuleScene:
    """Deals each hand anew from the hidden cards, lowest first, so that only its size is true."""
    things: dict[bytes, Thing] = {key: thing for key, thing in scene.things.items() if not isinstance(thing, CardPiece)}
    pieces = [(key, thing) for key, thing in scene.things.items() if isinstance(thing, CardPiece)]
    pieces.sort(key=lambda one: (one[1].card.optional, one[1].card.id))
    held = {side: sum(one.pile is CardPlace.HAND and one.card.side is side for _, one in pieces) for side in SIDES}
    hidden = [side for side in SIDES if not holds_whole_deck(scene, side)]
    for key, (card, pile) in pieces:
        if card.side in hidden and pile in (CardPlace.HAND, CardPlace.DRAW):
            pile = CardPlace.HAND if held[card.side] > 0 else CardPlace.DRAW
            held[card.side] -= 1
        things[key] = CardPiece(card, pile)
    names = (name for name in scene.variables if moves_tracks(name) or name in _ALSO_OF_A_POSITION)
    return ModuleScene(things, {name: str(number) for name in names if (number := scene.number(name)) is not None})
