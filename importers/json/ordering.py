"""A file's `join`, and the order of a game's files, as JSON."""

from engine.audit.ordering import MOST_BOARDS, Join, Ordering
from importers.json.fields import Flag, Json, Many, Whole
from importers.json.forms import Form, reader

_MOST_STEPS = 20_000  # as many as a log may have


def _checksum(doc: str = "", required: bool = True) -> Whole:
    return Whole(0, 2**32 - 1, doc, required=required)


class JoinForm(Form):
    """This says how one file joins others. Send it on as it is: another release may give other numbers."""

    start = _checksum("A checksum of its first board.")
    end = _checksum("And of its last.")
    start_marks = _checksum("A checksum of the action chart and the tracks at its start.")
    end_marks = _checksum("And at its end.")
    play = Many(_checksum(required=False), "Of each step that changes something.", most=_MOST_STEPS, required=True)
    boards = Many(_checksum(required=False), "Of the boards that it passes through.", most=MOST_BOARDS, required=True)
    turn = Whole(0, 999, "At its start.", required=True)
    actions = Whole(0, 9_999, "On the action chart at its start.", required=True)
    saved = Whole(0, 10**15, "The file's own date, in milliseconds since 1970; 0 if it has none.", required=True)
    is_log = Flag(required=True)
    damaged = Flag("Steps may be missing from its end.", required=True)
    dice = Many(Whole(1, 6), "Each roll, in order.", most=_MOST_STEPS)

    @staticmethod
    def build(values: Json) -> Join:
        return Join(**values)


load_join = reader(JoinForm)


def dump_join(join: Join) -> Json:
    return join._asdict() | {"play": list(join.play), "boards": list(join.boards), "dice": list(join.dice)}


def dump_ordering(ordering: Ordering) -> Json:
    return {
        "order": ordering.order,
        "passed_over": [
            {"file": one.file, "reason": one.reason.value, "other": one.other} for one in ordering.passed_over
        ],
        "gaps": [gap._asdict() for gap in ordering.gaps],
    }
