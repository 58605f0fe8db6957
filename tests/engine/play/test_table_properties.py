"""What holds of any play at a table, tried on seeded games."""

from random import Random

import pytest

from tests.support.at_table import DONE, PASS, UNDO, Seated, choose, die, drag, flip, mark, say
from tests.support.calling import call, get
from tests.support.positions import between_actions

pytestmark = pytest.mark.slow


def dealt(name, seed, options=""):
    return get(f"/v1/scenarios/{name}?seed={seed}" + (f"&options={options}" if options else ""))


def position_of(table):
    return call("/v1/import", {"game": table.game})["position"]


def without_cards(position):
    return {key: value for key, value in position.items() if key != "cards"}


def replays(start, table):
    reply = call("/v1/apply", {"position": start, "orders": table.orders})
    assert reply["status"] == "legal"
    assert without_cards(reply["position"]) == without_cards(position_of(table))


def careless(table, board, random):
    """A gesture that may or may not be legal, mostly with the units and spaces that the options light up."""
    option = random.choice(table.next["options"])
    space = random.choice(option["spaces"] or list(board))
    unit = random.choice(option["units"] or board.get(space) or ["GEc"])
    near = random.choice([*[one for other in table.next["options"] for one in other["spaces"]], "eliminated", space])
    origin = option.get("origin", space)
    others = [flip(unit, space), mark("attack", space.replace("reserve", "metz")), die(3), PASS, UNDO, UNDO, DONE]
    return random.choice([drag(unit, origin, space if "origin" in option else near)] * 5 + others)


def finish_the_action(table, random):
    while table.next and (table.reply["now"]["acting"] or table.reply["now"]["can_undo"] or not table.orders):
        table.choose_at_random(random) if table.options else table.send(UNDO)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_sent_the_orders_replay_and_the_text_says_them_back(seed):
    random = Random(seed)
    start = random.choice(between_actions())
    table = Seated(start)
    for _ in range(250):
        if not table.next:
            break
        if not table.options:
            table.send(UNDO)
        elif random.random() < 0.5:
            table.attempt(careless(table, start["units"], random))
        else:
            table.choose_at_random(random)
    finish_the_action(table, random)
    replays(start, table)
    again = Seated(start)
    for line in table.text:
        again.send(say(line))
    assert again.orders == table.orders


@pytest.mark.parametrize("options", ["cp_team", "cp_team,ap_team"])
def test_three_and_four_players_play_to_the_end_by_choosing(options):
    start, random = dealt("introductory", 5, options), Random(5)
    table = Seated(start, seed=5)
    while table.next:
        if outsiders := [seat for seat in ("cp-ah", "cp-ge") if seat not in table.next["options"][0]["seats"]]:
            assert random.random() > 0.1 or not table.attempt(choose(table.options[0]), by=outsiders[0])["accepted"]
        table.choose_at_random(random)
    assert table.reply["result"]
    replays(start, table)


def public(reply):
    shown = {key: value for key, value in reply.items() if key != "game"}
    return shown | {"next": reply["next"] and reply["next"] | {"options": reply["next"]["side"] == "cp" or None}}


FRONT = {"scenario": "campaign", "turn": 2, "phase": "action", "active": "cp"}
ATTACK = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"]}}
NO_CARDS = {"cards": {"attacker": [], "defender": []}}


def with_allied(hand):
    return FRONT | {"cards": {"cp": {"hand": ["CP12", "CP4"]}, "ap": {"hand": hand}}}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_side_may_see_changes_with_the_other_hand(seed):
    random = Random(seed)
    tables = [Seated(with_allied(hand), seed=seed) for hand in (["AP3", "AP2"], ["AP6", "AP7"])]
    gestures = [{"do": "card", "card": "CP12", "as": "ops"}, ATTACK]
    while gestures:
        for probe in (ATTACK | {"advance": []}, {"do": "card", "card": "AP6", "as": "combat"}, DONE, *gestures):
            one, other = (table.attempt(probe, by=None if probe in gestures else "cp") for table in tables)
            assert public(one) == public(other)
            assert one["next"]["side"] == "ap" or one["next"] == other["next"]
        common = [name for name in tables[0].options if name in tables[1].options]
        gestures = [choose(random.choice(common))] if tables[0].next["asks"] != "other" else []


@pytest.mark.parametrize(
    "gestures",
    [
        [ATTACK | NO_CARDS | {"flank": None, "losses": {"attacker": []}}],
        [ATTACK | NO_CARDS | {"flank": None, "retreat": []}],
        [ATTACK | NO_CARDS | {"flank": {"pin": "metz"}}],
        [ATTACK | NO_CARDS | {"flank": None}, flip("FR5", "sedan")],
        [ATTACK | NO_CARDS, PASS, DONE],
    ],
)
def test_a_refusal_foretells_no_die(gestures):
    replies = []
    for seed in range(12):
        table = Seated(with_allied([]), seed=seed, gestures=[{"do": "card", "card": "CP12", "as": "ops"}])
        replies.append(table.attempt(*gestures) | {"game": None})
    assert not replies[0]["accepted"]
    assert all(reply == replies[0] for reply in replies)
