"""The extension's bookmark: the audit's own, with what is kept of the VASSAL table."""

from engine.audit.files import Following
from importers.json.bookmark import BOOKMARK, Bookmark, opened
from importers.json.codec import Codec, Hooks
from importers.vassal.live.looks import places_on
from importers.vassal.live.session import Session
from importers.vassal.module.scene import LoggedStep, ModuleScene

_FOLLOWING = Hooks(lambda one: BOOKMARK.hooks.write(Bookmark(one)), lambda one: BOOKMARK.hooks.read(one).following)
_SESSION = Codec(Session, "table2", own={Following: _FOLLOWING}, remembered=(ModuleScene, LoggedStep))
dump_session = _SESSION.write


def load_session(text: str) -> Session:
    return opened(_SESSION, text, _is_sound, "Begin again from the whole table.")


def _is_sound(session: Session) -> bool:
    places_on(session.board)  # which refuses a board that it does not know
    return session.following.state.is_sound and len(session.counts) == 2
