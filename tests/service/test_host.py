"""The host of docs/hidden-hands.md, as it is printed there, with players who know only what it shows them."""

import random
import re
from collections import Counter

import pytest

from tests.support.calling import ROOT, serving
from tests.support.selfplay import Game

CODE = re.search(r"```python\n(.*?)\n\n\ngame = ", (ROOT / "docs" / "hidden-hands.md").read_text("utf-8"), re.DOTALL)[1]
ATTACK = {"do": "attack", "target": "sedan", "from": {"liege": ["GE1", "GE2"]}}
OTHER = {"cp": "ap", "ap": "cp"}


@pytest.fixture(scope="module")
def host():
    with serving("--quiet") as (_, url):
        exec(CODE.replace("http://127.0.0.1:8000", url), names := {})
        with names["referee"]:
            yield names["Game"]


def test_it_is_about_fifty_lines():
    assert len(CODE.splitlines()) <= 50


def test_a_player_gives_only_what_is_his_to_give(host):
    game = host("historical", seed=1)
    game.give("ap", {"do": "mandates"})
    with pytest.raises(ValueError, match="cannot give that order now"):
        game.give("ap", {"do": "play", "card": "CP1", "as": "event"})
    game.give("cp", {"do": "play", "card": "CP1", "as": "event"})
    for filled in ({"rolls": {"attacker": 6}}, {"Rolls": {"attacker": 6}}, {"cards": {"defender": []}}):
        with pytest.raises(ValueError, match="not yours"):
            game.give("cp", ATTACK | filled)
    with pytest.raises(ValueError, match=r"12\.1"):
        game.give("cp", ATTACK | {"target": "paris"})
    game.give("cp", ATTACK)
    with pytest.raises(ValueError, match="waiting"):
        game.give("cp", {"do": "end"})
    for seat, choice in (("cp", []), ("ap", ["AP6"])):
        with pytest.raises(ValueError, match="not a choice of yours"):
            game.choose(seat, choice)


def test_it_hosts_a_turn_and_shows_no_card_of_the_enemys_hand(host):
    game, player, chance, counts = host("historical", seed=2), Game("historical", seed=2), random.Random(2), Counter()
    while game.position["turn"] < 2:
        seen = {seat: game.seen_by(seat) for seat in OTHER}
        for seat, reply in seen.items():
            played = str(game.open)
            hidden = [card for card in game.position["cards"][OTHER[seat]]["hand"] if f"'{card}'" not in played]
            assert not {*hidden} & {*re.findall(r"[AC]P\d+", str(reply))}
        if needs := seen["cp"]["needs"]:
            counts[needs["field"]] += 1
            game.choose(needs["side"], chance.choice(seen[needs["side"]]["needs"]["options"]))
        else:
            player.position = game.position
            order = player.choose()
            counts[order["do"]] += 1
            game.give(order.pop("side", game.position["active"] or "cp"), order)
    assert counts["cards.defender"] and counts["draw"] == 2, counts
