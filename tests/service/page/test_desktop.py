"""The real `pog serve --open`: dropped files on the page, and its offer to put the referee into VASSAL."""

import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from service.extension.installing import extension_of
from tests.service.desktop.computer import listed_by_vassal, module, settle_in
from tests.service.page import games
from tests.support.calling import POG, ROOT


@pytest.fixture
def opened(visit, tmp_path_factory, monkeypatch):
    """Gives a player at the address that the browser was asked to open."""
    settle_in(tmp_path_factory.mktemp("home"), monkeypatch)

    @contextmanager
    def open_on(*paths):
        command = [*POG, "serve", "--open", "--until-stdin-closes", *paths]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=ROOT, **pipes) as service:
            address = service.stdout.readline().strip()
            player = visit(address.partition("?")[0])
            expect(player("#desktop")).to_be_hidden()  # without the key
            player.page.goto(address)
            yield player
            player.page.goto("about:blank")

    return open_on


def test_a_dropped_folder_keeps_its_settings_with_the_next_log_and_in_a_second_tab(opened, tmp_path):
    first, second, *_ = games.exchange()
    (folder := tmp_path / "Spiel [Jürgen] & <b>").mkdir()
    (folder / "1.vlog").write_bytes(first)
    with opened(folder) as player:
        expect(player("#step")).to_have_text("Action 1 of 1")
        expect(player("#desktop")).to_contain_text("VASSAL lists no Paths of Glory module")
        assert "key" not in player.page.url
        player.read_again(scenario="limited_war")
        expect(player("#in-force")).to_contain_text("Limited War")
        player.offer("2.vlog", second)
        expect(player("#step")).to_have_text("Action 2 of 2")
        expect(player("#in-force")).to_contain_text("Limited War")
        with player.page.context.new_page() as tab:
            tab.goto(player.url)
            expect(tab.locator("#step")).to_have_text("Action 2 of 2")
            expect(tab.locator("#in-force")).to_contain_text("Limited War")
        player.take_out("2.vlog")
        expect(player("#step")).to_have_text("Action 1 of 1")
        assert [path.name for path in folder.iterdir()] == ["1.vlog"]


def test_the_offer_puts_the_referee_in_and_takes_it_out(opened, tmp_path):
    path = listed_by_vassal(module(tmp_path / "Paths <b>.vmod"))
    with opened() as player:
        offer = player("#desktop")
        expect(offer).to_contain_text("Paths <b>.vmod (version 10.8)")
        offer.get_by_role("button", name="Install").dblclick(delay=200)
        expect(offer).to_contain_text("The referee is in VASSAL")
        assert extension_of(path).is_file()
        offer.get_by_role("button", name="Remove").click()
        expect(offer).to_contain_text("taken out")
        assert list(tmp_path.iterdir()) == [path]
        extension_of(path).parent.write_text("a file in the folder's way")
        offer.get_by_role("button", name="Install").click()
        expect(offer.locator(".bad")).to_contain_text("Cannot write")

        (other := tmp_path / "old copies").mkdir()
        copy = module(other / path.name)
        offer.get_by_role("textbox").fill(str(tmp_path))
        offer.get_by_role("button", name="Find a module").click()
        offer.get_by_role("combobox").select_option(label=other.name)
        row = offer.get_by_role("group", name=str(copy))
        expect(row).to_contain_text(f"in {other}")
        row.get_by_role("button", name="Install").click()
        expect(row.get_by_role("button", name="Installed")).to_be_disabled()
        assert extension_of(copy).is_file()
