"""The bookmark: a game as far as it has been followed, in one string."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from engine.audit.files import Following
from engine.audit.follow import MOST_OPEN_STEPS
from engine.audit.resuming import as_onlooker
from engine.audit.standing import Standing
from engine.facts.scenarios import Option
from engine.model.errors import InputError, StaleBookmarkError
from engine.model.position import Position
from engine.table.gestures import Step
from importers.json.codec import Codec, Hooks
from importers.json.limits import MAX_BOOKMARK
from importers.json.position import load_position
from importers.json.write_position import dump_position

T = TypeVar("T")


class Bookmark(NamedTuple):
    """The place in a game, and the scenario and options by which its next files are read. None leaves it to them."""

    following: Following
    scenario: str | None = None
    options: frozenset[Option] | None = None


BOOKMARK = Codec(
    Bookmark,
    "bookmark3",  # the number rises when a field keeps its name and changes its meaning
    own={Position: Hooks(dump_position, lambda document: as_onlooker(load_position(document)))},
    remembered=(Standing, Step),
    most_bytes=MAX_BOOKMARK,
    most_members=2 * MOST_OPEN_STEPS,
)
dump_bookmark = BOOKMARK.write


def load_bookmark(text: object) -> Bookmark:
    advice = "Begin again from a position, or from the game's files."
    return opened(BOOKMARK, text, lambda bookmark: bookmark.following.state.is_sound, advice)


def opened(codec: Codec[T], text: object, is_sound: Callable[[T], bool], advice: str) -> T:
    """Reads a bookmark of any kind. One that cannot be used is refused as stale, with the cause and the `advice`."""
    try:
        if not is_sound(value := codec.read(text)):
            raise InputError("Its steps do not fit its board.")
    except InputError as error:
        raise StaleBookmarkError(f"This bookmark cannot be used. {error.message} {advice}", "bookmark") from None
    return value
