"""Following a table while it is played: from a position, a gesture at a time."""

from collections.abc import Iterable
from itertools import groupby

from engine.audit.files import Following, about_the_start
from engine.audit.follow import Passage, begin, settle
from engine.model.position import Position
from engine.table.boards import Board, GesturesOrBoard, gestures_to, is_one_drag
from engine.table.gestures import Step, When


def follow_from(position: Position) -> tuple[Following, list[Passage]]:
    return Following(begin(position)), [Passage(about_the_start(position))]


def follow_gestures(so_far: Following, told: Iterable[GesturesOrBoard]) -> tuple[Following, list[Passage]]:
    """Returns the passages that the gestures settle."""
    state, count, passages = so_far.state, so_far.gestures, []
    for _, run in groupby(told, key=lambda one: object() if isinstance(one, Board) else None):
        steps = []
        for one in run:  # a board is a run by itself, since it is compared with the table as it then is
            count += 1
            gestures = gestures_to(one, state.table) if isinstance(one, Board) else one
            steps.append(Step(When(so_far.files, count), gestures, not is_one_drag(gestures)))
        state, settled = settle(state, steps)
        passages += settled
    return so_far._replace(state=state, gestures=count), passages
