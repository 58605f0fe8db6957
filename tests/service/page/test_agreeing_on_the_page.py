"""The page's button that lets a game's slips stand."""

from playwright.sync_api import expect

from tests.service.games.mails import mails, write


def test_a_slip_is_let_stand_past_a_reload_until_that_is_withdrawn(player, tmp_path):
    player.drop(write(tmp_path, mails()))
    expect(player("#verdict")).to_contain_text("1 violation")
    player.button("Let it stand").click()
    expect(player("#verdict")).to_have_class("good")
    player.page.reload()
    expect(player("#agreed")).to_contain_text("as far as a.vlog")
    player.button("Withdraw").click()
    expect(player("#verdict")).to_contain_text("1 violation")
