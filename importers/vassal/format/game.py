"""A save or a log, opened: the table at its start, and then its steps one at a time."""

from collections.abc import Iterator

from engine.model.errors import InputError
from importers.vassal.format import limits, xml
from importers.vassal.format.container import Damage, Damaged, game_archive, is_sound
from importers.vassal.format.sequences import commands
from importers.vassal.format.state import Effects, GameState
from importers.vassal.format.text import NEWER, game_text

_LOG = b"LOG\t"
_CHANGED = "The file is damaged: it is not as VASSAL wrote it, so no part of it can be trusted. Get a fresh copy."


class VassalFile:
    def __init__(self, data: bytes) -> None:
        limits.check(len(data), limits.FILE_BYTES, "bytes")
        self._archive = archive = game_archive(data)
        others = (archive.stream(name, limits.METADATA_BYTES) for name in ("moduledata", "savedata") if name in archive)
        self.wrapping_damaged = not archive.whole or not all(map(is_sound, others))
        self.module_name, self.module_version = self._metadata()
        self.table = GameState()
        self.cut_short = False
        self._commands = commands(game_text(archive))

    def _metadata(self) -> tuple[str | None, str | None]:
        if "moduledata" not in self._archive:
            return None, None
        try:
            root = xml.parse(self._archive.read("moduledata", limits.METADATA_BYTES), "moduledata")
        except Damaged:
            return None, None
        names = (name.text for name in root.iterfind("name") if not name.get("lang"))
        return next(names, None), (root.findtext("version") or "").strip() or None

    def refuse_if_changed(self) -> None:
        """Refuses a file that fails its checksum.

        Damage garbles the text long before the checksum shows it, so it may be the true cause of another error.
        """
        if not is_sound(game_text(self._archive)):
            raise InputError(_CHANGED) from None

    def start(self) -> Effects:
        """Sets up the table as it was saved."""
        effects, begun = Effects(), False
        try:
            for command, _ in self._commands:
                if command == b"end_save" and begun:
                    self._refuse_if_mostly_unread()
                    return effects
                if begun:
                    self.table.apply(command, effects)
                begun = begun or command == b"begin_save"
        except Damaged as error:
            raise InputError(f"The file is {error.damage.value}: the saved game in it is not whole.") from None
        if begun:
            raise InputError("The file is cut short: the saved game in it is not whole.")
        raise InputError(f"The text in this file is not a saved game of a known form. {NEWER}")

    def _refuse_if_mostly_unread(self) -> None:
        """Refuses a file whose pieces are mostly unreadable, since a report on the rest would mislead."""
        unread, read = self.table.unreadable, len(self.table.pieces)
        if unread > read:
            raise InputError(f"Most of the pieces in this file cannot be read ({unread} of {unread + read}). {NEWER}")

    def steps(self) -> Iterator[Effects]:
        """Applies each whole step of a log. Afterwards `cut_short` says whether they stopped early.

        A checksum does not say where a file was changed, so such a file is refused whole, after its last step.
        """
        step: list[bytes] = []
        count = size = 0
        try:
            for command, last in self._checked():
                if command.startswith(_LOG):
                    step.append(command[len(_LOG) :])
                    limits.check(size := size + len(command), limits.STEP_BYTES, "bytes in one step")
                if last and step:
                    count += 1
                    limits.check(count, limits.STEPS, "steps in a log")
                    effects = Effects()
                    for logged in step:
                        self.table.apply(logged, effects)
                    step, size = [], 0
                    yield effects
        except Damaged as error:
            if error.damage is Damage.CORRUPT:
                raise InputError(_CHANGED) from None
            self.cut_short = True
        else:
            self.cut_short = bool(step)

    def _checked(self) -> Iterator[tuple[bytes, bool]]:
        """Yields the commands, but not a last one that stops half way because the text was cut before it was zipped."""
        held = None
        try:
            for following in self._commands:
                if held:
                    yield held
                held = following
        except Damaged:
            if held:
                yield held
            raise
        if held:
            command = held[0].rstrip(b"\r\n")
            if _LOG.startswith(command) and command != _LOG:
                raise Damaged(Damage.CUT_SHORT)
            if command.startswith(_LOG) and self.table.is_partial(command[len(_LOG) :]):
                raise Damaged(Damage.CUT_SHORT)
            yield held
