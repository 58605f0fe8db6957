"""What is new in a report on a game, since the last one that the player was given."""

from typing import NamedTuple

from importers.json.fields import Json
from service.games.account import LISTS
from service.games.cache import key_of


class News(NamedTuple):
    """All from `first_file` on is new, and so are the findings in earlier files that the report marks as `new`."""

    report: Json
    first_file: int


class NewsTeller:
    """This compares a report with `told`, a record of the last two different reports, which is None at first.

    `marks` has a key for the game as far as each of the report's files.
    """

    def __init__(self, report: Json, marks: list[str], told: Json | None) -> None:
        self._report, self._marks = report, marks
        findings = [self._key(one) for kind in LISTS for one in report[kind] if "file" in one]
        now: Json = {"files": marks, "findings": findings}
        self._last: Json = told["last"] if told else {"files": [], "findings": []}
        self.told: Json = told if told and self._last == now else {"last": now, "before": self._last}

    def untold(self) -> News:
        return self._since(self._last)

    def latest(self) -> News:
        """Returns what is new or, if nothing is, what was new in the last report."""
        return self._since(self.told["before"])

    def _key(self, finding: Json) -> str:
        return key_of(self._marks[finding["file"]], finding["step"], finding["code"], finding["message"])[:12]

    def _since(self, earlier: Json) -> News:
        first, known = len(set(self._marks) & set(earlier["files"])), set(earlier["findings"])

        def marked(one: Json) -> Json:
            return one | {"new": True} if one.get("file", first) < first and self._key(one) not in known else one

        return News(self._report | {kind: list(map(marked, self._report[kind])) for kind in LISTS}, first)
