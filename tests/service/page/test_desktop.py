"""The real `pog serve --open`: dropped files on the page, and its offer to put the referee into VASSAL."""

import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from service.extension.installing import extension_of
from tests.service.desktop.computer import listed_by_vassal, module, settle_in
from tests.support.calling import POG, ROOT, sample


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

    return open_on


def test_a_dropped_folder_is_shown_and_can_be_read_in_another_way(opened, tmp_path):
    (folder := tmp_path / "Spiel [Jürgen] & <b>").mkdir()
    (folder / "turn.vlog").write_bytes(sample("sample.vlog"))
    with opened(folder) as player:
        expect(player("#source")).to_have_text(folder.name)
        expect(player("#status")).to_contain_text("1 violation")
        expect(player("#desktop")).to_contain_text("VASSAL lists no Paths of Glory module")
        assert "key" not in player.page.url
        player("#status").get_by_role("button", name="Change").click()
        player("#reading [name=scenario]").select_option("limited_war")
        player("#reading .primary").click()
        expect(player("#status")).to_contain_text("Limited")
        (folder / "turn.vlog").unlink()
        player.page.reload()
        expect(player("#error")).to_contain_text("There is no VASSAL save or log in")


def test_the_offer_puts_the_referee_in_and_takes_it_out(opened, tmp_path):
    path = listed_by_vassal(module(tmp_path / "Paths <b>.vmod"))
    with opened() as player:
        offer = player("#desktop")
        expect(offer).to_contain_text("Paths <b>.vmod (version 10.8)")
        offer.get_by_role("button", name="Install").click()
        expect(offer).to_contain_text("The referee is in VASSAL")
        assert extension_of(path).is_file()
        offer.get_by_role("button", name="Remove").click()
        expect(offer).to_contain_text("taken out")
        assert list(tmp_path.iterdir()) == [path]
        extension_of(path).parent.write_text("a file in the folder's way")
        offer.get_by_role("button", name="Install").click()
        expect(offer.locator(".bad")).to_contain_text("Cannot write")
