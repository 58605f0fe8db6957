"""Slips that are settled on the page: let stand by its button, or put right in a later log."""

import pytest
from playwright.sync_api import expect

from tests.service.games.mails import mails, write
from tests.service.page.games import untidy

pytestmark = pytest.mark.slow


def test_a_slip_is_let_stand_past_a_reload_until_that_is_withdrawn(player, tmp_path):
    player.drop(write(tmp_path, mails()))
    expect(player("#verdict")).to_contain_text("1 violation")
    player.button("Let it stand").click()
    expect(player("#verdict")).to_have_class("good")
    player.page.reload()
    expect(player("#agreed")).to_contain_text("as far as a.vlog")
    player.button("Withdraw").click()
    expect(player("#verdict")).to_contain_text("1 violation")


def test_a_real_slip_is_agreed_or_put_right_and_a_file_that_was_not_read_is_neither(hand):
    player = hand.player
    slip, fix = untidy("august/a10", "august/a11")
    player.choose(slip)
    expect(player("#verdict")).to_have_text("✗ 1 violation")
    player.give({fix.name: fix.read_bytes()[:3000]})
    hand.push("Let it stand")
    expect(player("#verdict")).to_have_text("? Unverified")
    expect(player("#slips .note")).to_contain_text("agreed that play stands, with this: GE3")
    expect(player.button("Let it stand")).to_have_count(0)
    hand.check_access()
    hand.push("Withdraw")
    expect(player("#verdict")).to_have_text("✗ 1 violation")

    player.choose(fix)
    expect(player("#verdict")).to_have_text("✓ No violations")
    expect(player("#slips .note")).to_contain_text("This puts a slip right: GE3")
    expect(player("#slips .note")).to_be_in_viewport()
    hand.push("Previous")
    expect(player.unit("hannover", "GE3")).to_have_count(1)  # the action is told as it reads once put right
    expect(player('#timeline .fault, #marks [data-kinds~="fault"]')).to_have_count(0)
