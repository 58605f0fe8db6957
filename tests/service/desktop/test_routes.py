"""The routes that touch the disk: whom they answer, the dropped files, and the offer."""

import io
import json
import socket

import pytest

from engine.facts.cards import CARDS
from service.app import create_app
from service.desktop import local
from service.desktop.local import LocalGame
from service.desktop.modules import is_module
from service.desktop.opening import Desktop
from service.extension.installing import extension_of
from service.http import serve
from tests.service.cli.test_cli import pog
from tests.service.desktop.computer import AWKWARD, listed_by_vassal, module
from tests.service.games.mails import mails
from tests.service.page import games
from tests.support.vassal.module import NOTE, PASSWORD

HANDS = {"cp": {"hand": ["CP3", "CP5"]}, "ap": {"hand": ["AP4", "AP5"]}}


def page_on(*paths, origins=()):
    app, names = create_app(cors_origins=origins), list(map(str, paths))
    game = LocalGame([name for name in names if not is_module(name)])
    key = Desktop(app, game, list(filter(is_module, names)), origins).key
    client = app.test_client()
    client.environ_base["HTTP_POG_KEY"], client.game = key, game
    return client


def change(page, settings=None, files=(), **fields):
    fields |= {"file": [(io.BytesIO(data), name) for name, data in dict(files).items()]}
    return page.post("/local/game", data=fields | ({} if settings is None else {"settings": json.dumps(settings)}))


def news_of(page, settings=None):
    assert settings is None or change(page, settings).status_code == 200
    page.game.look()
    page.game.look()
    return page.get("/local/game").json


def disk_routes(app):
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(("/desktop", "/local"))]
    return [(method, rule.rule) for rule in rules for method in rule.methods & {"GET", "POST"}]


def test_a_plain_service_has_none_of_them():
    assert disk_routes(create_app()) == []


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"HTTP_POG_KEY": ""}, 403),
        ({"HTTP_POG_KEY": "gü" * 16}, 403),
        ({"HTTP_POG_KEY": page_on().environ_base["HTTP_POG_KEY"]}, 403),
        ({"HTTP_ORIGIN": "https://example.org"}, 403),
        ({"HTTP_ORIGIN": "http://localhost:9"}, 403),
        ({"HTTP_ORIGIN": "null"}, 403),
        ({"HTTP_HOST": "example.org"}, 400),
    ],
    ids=["no key", "wrong key", "another run's key", "another site", "another port", "a sandbox", "another name"],
)
def test_only_the_local_page_is_answered_even_where_the_api_is_open_to_all(tmp_path, sent, status):
    path = listed_by_vassal(module(tmp_path / "game.vmod"))
    page = page_on(origins=["*"])
    routes = disk_routes(page.application)
    assert len(routes) == 7
    for method, route in routes:
        reply = page.open(route, method=method, data={"module": str(path)}, environ_overrides=sent)
        assert (reply.status_code, "Access-Control-Allow-Origin" in reply.headers) == (status, False), route
    assert list(tmp_path.iterdir()) == [path]
    assert page.get("/desktop/modules", headers={"Origin": "http://localhost"}).status_code == 200


def test_the_page_does_not_give_the_key_away():
    page = page_on()
    assert page.environ_base["HTTP_POG_KEY"] not in page.get("/").text


@pytest.mark.parametrize("dropping", ["a log", "two logs", "the folder"])
def test_dropped_files_get_the_report_of_pog_check_and_nothing_private(tmp_path, dropping):
    files = [tmp_path / f"{AWKWARD}.vlog", tmp_path / "copy.vlog"]
    for file in files:
        file.write_bytes(games.log(cards=HANDS))
    paths = {"a log": files[:1], "two logs": files, "the folder": [tmp_path]}[dropping]
    report = news_of(page_on(*paths))["report"]
    checked = json.loads(pog("check", *paths, "--json", status=1).splitlines()[-1])
    assert {key: report[key] for key in checked} | {"note": ""} == checked | {"note": ""}
    private = [PASSWORD, NOTE, '"CP5"', '"AP5"', CARDS["CP5"].name, CARDS["AP5"].name]
    assert [text for text in private if text in json.dumps(report)] == []


def test_a_log_that_arrives_in_the_folder_is_taken_in(tmp_path):
    page = page_on(tmp_path)
    assert "There is no VASSAL save or log in" in news_of(page)["error"]
    (tmp_path / "turn.vlog").write_bytes(games.legal_log())
    assert news_of(page)["report"]["verdict"] == "legal"


def test_a_corrected_reading_holds_on_a_reload_and_in_the_next_run(tmp_path):
    (tmp_path / "turn.vlog").write_bytes(games.legal_log())
    page, settings = page_on(tmp_path), {"scenario": "campaign", "options": []}
    assert news_of(page)["report"]["position"]["scenario"] == "historical"
    assert change(page, {"scenario": "campain"}).status_code == 422
    assert change(page, {"hands": "cp"}).status_code == 422
    for news in (news_of(page, settings), news_of(page), news_of(page_on(tmp_path))):
        assert (news["report"]["position"]["scenario"], news["settings"]) == ("campaign", settings)


def test_a_fault_in_the_referee_is_not_quoted(tmp_path, monkeypatch):
    monkeypatch.setattr(local, "report_on", lambda *args: {}[PASSWORD])
    (tmp_path / "game.vsav").write_bytes(games.save())
    assert news_of(page_on(tmp_path))["error"] == "The referee failed (KeyError)."


def test_a_long_game_shows_its_progress_and_gives_way_to_new_settings_and_to_the_end(tmp_path, monkeypatch):
    runs = []

    def interrupted(game, places, judge, progress):
        runs.append(game.settings)
        progress("Judging", 1, 3)
        assert page.get("/local/game").json["progress"] == {"doing": "Judging", "done": 1, "total": 3}
        page.game.stopping.set() if runs[1:] else change(page, {"scenario": "campaign"})
        progress("Judging", 2, 3)
        runs.append("it went on")

    monkeypatch.setattr(local, "report_on", interrupted)
    (tmp_path / "a.vlog").write_bytes(games.legal_log())
    page = page_on(tmp_path)
    assert news_of(page)["error"] is None
    assert runs == [{}, {"scenario": "campaign"}]


def test_a_log_that_is_dropped_joins_the_folders_game_with_its_settings_and_can_be_taken_out(tmp_path):
    first, second, _, fourth = mails().items()
    (tmp_path / first[0]).write_bytes(first[1])
    news_of(page := page_on(tmp_path), {"scenario": "campaign"})
    assert change(page, files=[second]).json == {"apart": None}
    assert change(page, files=[fourth]).json == {"apart": "a.vlog does not begin where the game ends."}
    news = news_of(page)
    assert (news["report"]["files"], news["report"]["start"]["scenario"]) == (["d.vlog", "b.vlog"], "campaign")
    change(page, files=[fourth], anyway="true", remove=news["files"][1]["id"])
    assert news_of(page)["report"]["gaps"] == [{"before": "d.vlog", "after": "a.vlog", "rival": None}]
    assert [path.name for path in tmp_path.iterdir()] == ["d.vlog"]


def test_a_log_that_leaves_the_folder_leaves_the_game(tmp_path):
    for name, data in list(mails().items())[:2]:
        (tmp_path / name).write_bytes(data)
    page = page_on(tmp_path)
    assert news_of(page)["report"]["verdict"] == "illegal"
    (tmp_path / "b.vlog").unlink()
    assert news_of(page)["report"]["verdict"] == "legal"


@pytest.mark.parametrize("how", ["listed", "dropped", "both"])
def test_the_offer_installs_and_removes(tmp_path, how):
    path = module(tmp_path / f"{AWKWARD}.vmod")
    if how != "dropped":
        listed_by_vassal(path)
    page, form = page_on(*[path] * (how != "listed")), {"module": str(path)}
    without = [{"path": str(path), "version": "10.8", "installed": False, "current": False}]
    assert news_of(page)["files"] == []
    assert page.get("/desktop/modules").json["modules"] == without
    (after,) = page.post("/desktop/modules/install", data=form).json["modules"]
    assert after["installed"] and after["current"] and extension_of(path).is_file()
    assert page.post("/desktop/modules/remove", data=form).json["modules"] == without
    assert list(tmp_path.iterdir()) == [path]


def test_the_page_can_find_a_module_that_vassal_does_not_list(tmp_path):
    (folder := tmp_path / "games" / "Spiele").mkdir(parents=True)
    path, other, page = module(folder / "game.vmod"), module(folder / "other.vmod", "Chess"), page_on()

    def look(at):
        return page.post("/desktop/modules/look", data={"path": at})

    above = look(str(folder.parent)).json
    assert above["modules"] == [] and [one["path"] for one in above["folders"]] == [str(tmp_path), str(folder)]
    assert "the module of Chess" in look(str(other)).json["detail"]
    assert "no folder or .vmod file" in look(f"{folder}/gone.vmod").json["detail"] and look("a\0b").status_code == 422
    for named in (f' "{path}" ', str(folder)):
        assert [one["path"] for one in look(named).json["modules"]] == [str(path)]
    assert page.post("/desktop/modules/install", data={"module": str(path)}).json["modules"][0]["current"]


def test_a_module_that_was_not_offered_is_left_alone(tmp_path):
    path = module(tmp_path / "game.vmod")
    reply = page_on().post("/desktop/modules/install", data={"module": str(path)})
    assert (reply.status_code, list(tmp_path.iterdir())) == (422, [path])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--open", "--host", "0.0.0.0"], "this computer alone"),
        (["--open", "--workers", "2"], "this computer alone"),
        (["turn.vlog"], "add --open"),
        (["--open", "turn.vlog"], "Cannot read turn.vlog"),
        (["--open", "other.vmod"], "the module of Chess"),
    ],
)
def test_what_cannot_be_opened_is_refused_at_once(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(module(tmp_path / "other.vmod", "Chess").parent)
    assert cause in pog("serve", *arguments, status=2)


def test_a_taken_port_gives_way_to_a_free_one_unless_it_was_asked_for(monkeypatch):
    listen = serve.listen
    monkeypatch.delenv("POG_PORT")
    monkeypatch.setattr("webbrowser.open", lambda address: None)
    monkeypatch.setattr(serve, "serve", lambda app, listener, **options: listener.close())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "listen", lambda host, port: listen(host, port and taken.getsockname()[1]))
        assert "Serving on http://127.0.0.1:" in pog("serve", "--open")
        assert "Try another" in pog("serve", "--open", "--port", "8000", status=2)
        assert "Try another" in pog("serve", status=2)
