"""The one report on a game in files, and what a page is told of those files."""

from importers.json import dump_position, load_position, read_position
from importers.json.fields import Json
from importers.vassal.module.settings import settings_of
from service.games.cache import Store
from service.games.game import Entry, GameInFiles
from service.games.judging import Judge, Progress, about_files, audited, with_files
from service.routes.files import standing_of, validate
from service.wording.files import passed_over_text, title_of
from service.wording.report import worded


def report_on(game: GameInFiles, places: Store, judge: Judge, progress: Progress) -> Json:
    """Returns the reply of `validate` on a game that has a readable file, with what became of each file."""
    if game.is_a_lone_save:
        board = game.readable[0].recorded().board(settings_of((), game.settings))
        position, warnings = read_position(dump_position(board.position))
        report = dict(validate.answer({"position": (position, board.warnings + warnings)}))
    else:
        report = audited(game, places, judge, progress)
        report |= standing_of(load_position(report["position"]))
    report = with_files(report, game)
    return worded(report, dict(enumerate(report["files"])))


def described(game: GameInFiles) -> Json:
    """Returns the game's `name`, `settings`, `agreements` and `files`, as a page shows them."""

    def file(entry: Entry, state: str, cause: str | None) -> Json:
        return {"id": entry.id, "name": entry.name, "state": state, "cause": cause}

    about = about_files(game)
    passed_over = zip(game.ordering.passed_over, map(passed_over_text, about["passed_over"]), strict=True)
    files = [file(one, "judged", None) for one in game.judged]
    files += [file(game.readable[one.file], "passed_over", text) for one, text in passed_over]
    files += [file(one, "unread", one.cause) for one in game.unread]
    name = title_of(about["files"] or [one.name for one in game.unread])
    agreements = [one.name for one in game.agreements]
    return {"name": name, "settings": game.settings, "agreements": agreements, "files": files}
