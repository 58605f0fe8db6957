"""One saved file of any tabletop tool: the table at its start, and the steps that were recorded from there."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.table.differences import Placed
from engine.table.gestures import Step
from engine.table.table import Table


@dataclass(frozen=True)
class Recording:
    """A save is a recording with no steps. It holds no hand, password or chat."""

    position: Position  # what its first table means, for a game that is followed from here
    table: Table
    steps: tuple[Step, ...] = ()  # those that stand, each with the file's own number for it
    length: int = 0  # the steps in the file, with those that were undone or did nothing
    warnings: tuple[Violation, ...] = ()  # about the file itself
    damage: Violation | None = None  # if steps are missing from its end
    first_pieces: Mapping[Hashable, Placed] = field(default_factory=dict)  # the counters by id, if the tool has ids
    last_pieces: Mapping[Hashable, Placed] = field(default_factory=dict)
