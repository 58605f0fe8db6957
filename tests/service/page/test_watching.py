"""The real `pog watch`, from a file in the folder to the open page."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.service.page import games


def test_each_save_refreshes_the_open_page(visit, tmp_path):
    command = [sys.executable, "-m", "service", "watch", str(tmp_path), "--port", "0", "--option", "tournament"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as watch:
        try:
            player = visit(re.search(r"http://127\.0\.0\.1:\d+", watch.stderr.readline())[0])
            expect(player("#watching")).to_contain_text("Watching")
            expect(player("#source")).to_have_text("No save yet")
            expect(player("#verdict")).to_have_count(0)
            tmp_path.rmdir()
            expect(player("#watching")).to_contain_text("The watched folder cannot be read")
            tmp_path.mkdir()
            expect(player("#watching")).to_contain_text("Watching")
            expect(player("#in-force")).to_have_text("Historical, tournament")
            player.open("own.vsav", games.save())
            expect(player("#in-force")).to_have_text("Historical, no options")  # it is of another game
            player.press("-")
            view = player("#world").get_attribute("transform")

            (tmp_path / "game.vsav").write_bytes(games.save(units={"essen": ["GE1"]}))
            expect(player.unit("essen", "GE1")).to_be_visible()
            (tmp_path / "notes.vsav").write_text("not a save")
            expect(player("#error")).to_contain_text("notes.vsav: This is not a VASSAL save or log.")
            expect(player("#source")).to_have_text("game.vsav")
            (tmp_path / "game.vsav").write_bytes(games.save(units={"metz": ["GE1"]}))
            expect(player.unit("metz", "GE1")).to_be_visible()
            expect(player("#error")).to_be_hidden()
            expect(player("#world")).to_have_attribute("transform", view)
            player.button("Change").click()
            player("#reading [name=scenario]").select_option("campaign")
            player.button("Read again").click()
            expect(player("#in-force")).to_have_text("Campaign, tournament")
        finally:
            watch.terminate()
        printed = watch.communicate()[0]
    assert watch.returncode == 0 or sys.platform == "win32"
    assert printed.count("== game.vsav") == printed.count("Historical scenario, turn 2") + 1 == 3
    expect(player("#watching")).to_contain_text("pog watch has stopped")
    player.page.goto("about:blank")
