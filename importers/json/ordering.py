"""A file's `join`, and the order of a game's files, as JSON."""

from engine.audit.ordering import MOST_STEPS, Join, Ordering
from importers.json.fields import Flag, Json, Many, Whole
from importers.json.forms import Form, reader


def _checksum(doc: str = "", required: bool = True) -> Whole:
    return Whole(0, 2**32 - 1, doc, required=required)


class JoinForm(Form):
    """How one file joins others. Send it on as it is: another release may give other numbers."""

    start = _checksum("A checksum of its first board.")
    end = _checksum("And of its last.")
    start_marks = _checksum("A checksum of the action chart and the tracks at its start.")
    end_marks = _checksum("And at its end.")
    play = Many(_checksum(required=False), "Of each step that changes something.", most=MOST_STEPS, required=True)
    boards = Many(_checksum(required=False), "Of the boards that it passes through.", most=MOST_STEPS, required=True)
    turn = Whole(0, 999, "At its start.", required=True)
    actions = Whole(0, 9_999, "On the action chart at its start.", required=True)
    saved = Whole(0, 10**15, "The file's own date, in milliseconds since 1970; 0 if it has none.", required=True)
    is_log = Flag(required=True)
    damaged = Flag("Steps may be missing from its end.", required=True)

    @staticmethod
    def build(values: Json) -> Join:
        return Join(**values)


load_join = reader(JoinForm)


def dump_join(join: Join) -> Json:
    return join._asdict() | {"play": list(join.play), "boards": list(join.boards)}


def dump_ordering(ordering: Ordering) -> Json:
    return {
        "order": ordering.order,
        "passed_over": [one._asdict() | {"reason": one.reason.value} for one in ordering.passed_over],
        "gaps": [gap._asdict() for gap in ordering.gaps],
    }
