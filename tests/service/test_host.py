"""The host of docs/playing.md, as it is printed there, with players who know only what it shows them."""

import random
import re
from collections import Counter

import pytest

from tests.support.calling import ROOT, call, serving

SECTION = (ROOT / "docs" / "playing.md").read_text("utf-8").partition("## Keeping the hands hidden")[2]
CODE = re.search(r"```python\n(.*?)\n\n\ngame = ", SECTION, re.DOTALL)[1]
ATTACK = {"do": "attack", "target": "sedan", "from": {"liege": ["GE1", "GE2"]}}
OTHER = {"cp": "ap", "ap": "cp"}


@pytest.fixture(scope="module")
def host():
    with serving("--quiet") as (_, url):
        exec(CODE.replace("http://127.0.0.1:8000", url), names := {})
        with names["referee"]:
            yield names["Game"]


def test_it_is_under_thirty_lines():
    assert len(CODE.splitlines()) <= 30


def test_a_player_gives_only_what_is_his_to_give(host):
    game = host("historical", seed=1)

    def refused(seat, gesture):
        before = game.reply
        with pytest.raises(ValueError) as refusal:
            game.make(seat, gesture)
        assert game.reply is before
        return str(refusal.value)

    refused("ap", {"do": "play", "card": "CP1", "as": "event"})
    game.make("cp", {"do": "play", "card": "CP1", "as": "event"})
    for filled in ({"rolls": {"attacker": 6}}, {"Rolls": {"attacker": 6}}, {"cards": {"defender": []}}):
        refused("cp", ATTACK | filled)
    refused("cp", {"do": "say", "text": "Attack: Sedan from Liege with 1,2; dice 6 1"})
    assert "12.1" in refused("cp", ATTACK | {"target": "paris"})
    game.make("cp", ATTACK)
    for seat, gesture in (("cp", {"do": "end"}), ("cp", {"do": "pass"}), ("ap", {"do": "say", "text": "Withdrawal"})):
        refused(seat, gesture)


def test_it_hosts_a_turn_and_shows_no_card_of_the_enemys_hand(host):
    game, chance, counts = host("historical", seed=2), random.Random(2), Counter()
    for text in ("Guns of August event", "Attack: Sedan from Liege with 1,2"):
        told = game.make("cp", {"do": "say", "text": text})
    while (position := call("/v1/import", {"game": game.reply["game"]})["position"])["turn"] < 2:
        seen = {seat: game.seen_by(seat) for seat in OTHER}
        for seat, shown in seen.items():
            hidden = set(position["cards"][OTHER[seat]]["hand"]) - {*re.findall(r"[AC]P\d+", str(game.reply["now"]))}
            assert not hidden & {*re.findall(r"[AC]P\d+", str([shown, told]))}
        side = seen["cp"]["next"]["side"]
        counts[seen[side]["next"]["asks"]] += 1
        options = [option for option in seen[side]["next"]["options"] if "peace" not in option["label"].lower()]
        told = game.make(
            side, {"do": "choose", "option": chance.choice(options or seen[side]["next"]["options"])["id"]}
        )
    assert counts["cards"] and counts["other"] > 24, counts
