"""VASSAL saves and logs. `format/` is true of any VASSAL file; `module/` is what this game's pieces mean."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.vassal.module.places import geometry_of
from importers.vassal.module.position import position_of
from importers.vassal.module.scene import GameLog, read_log
from importers.vassal.module.settings import Settings, settings_of


@dataclass(frozen=True)
class Imported:
    position: Position  # of a log, the board after its last step
    warnings: list[Violation]
    is_log: bool


def read_file(
    data: bytes,
    *,
    hands: Collection[str] = (),
    module: bytes | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Imported:
    """Reads a save or a log. `module` is the player's own `.vmod`; only the hands named in `hands` are shown."""
    settings = settings_of(hands, overrides)
    return imported(read_log(data, None if module is None else geometry_of(module)), settings)


def imported(recording: GameLog, settings: Settings) -> Imported:
    position, warnings = position_of(recording.end, settings, war_status=True)
    return Imported(position, recording.warnings + warnings, bool(recording.steps))
