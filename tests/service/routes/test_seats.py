"""With `seat`, a reply holds only what that seat may know."""

import copy
import json
import random
from collections import Counter

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import Side
from engine.rules.deck import unseen
from importers.json import load_position
from tests.engine.teams.games import TeamGame
from tests.support.calling import POSITION, call, description, get, sample, strict_app, upload
from tests.support.selfplay import Game

OTHER = {"cp": "ap", "ap": "cp"}
OPENING = [{"do": "play", "as": "one_op"}, {"do": "activate", "space": "sedan", "for": "attack"}]
ATTACK = {"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2", "(GE3)"]}}
DECLARED = ATTACK | {"cards": {"attacker": []}}
WITHDRAWAL, NO_COMBAT_CARD = ["AP6", "AP3"], ["AP1", "AP3"]


def dealt(ap, cp=("CP10", "CP12")):
    return POSITION | {"cards": {"cp": {"hand": list(cp), "removed": ["CP1"]}, "ap": {"hand": ap}}}


def needs(seat, position, attack):
    return call("/v1/apply", {"position": position, "orders": [*OPENING, attack], "seed": 1, "seat": seat})["needs"]


def choice_in(needs):
    return needs and {key: needs[key] for key in ("order", "field", "side", "options")}


def test_the_attacker_cannot_tell_whether_the_defender_has_a_combat_card():
    waiting = {"order": 2, "field": "cards.defender", "side": "ap", "options": []}
    told = needs("cp", dealt(WITHDRAWAL), DECLARED)
    assert told == needs("cp", dealt(NO_COMBAT_CARD), DECLARED)
    assert choice_in(told) == waiting and told["labels"] == []


def test_a_side_is_asked_for_its_cards_even_when_it_can_only_decline():
    assert needs("ap", dealt(WITHDRAWAL), DECLARED)["options"] == [[], ["AP6"]]
    assert needs("ap", dealt(NO_COMBAT_CARD), DECLARED)["options"] == [[]]
    east = [OPENING[0], OPENING[1] | {"space": "tannenberg"}]
    east.append({"do": "attack", "target": "insterberg", "from": {"tannenberg": ["GE8"]}})
    asked = call("/v1/apply", {"position": dealt([]), "orders": east, "seat": "cp"})["needs"]
    assert choice_in(asked) == {"order": 2, "field": "cards.attacker", "side": "cp", "options": [[]]}
    assert needs(None, dealt(NO_COMBAT_CARD), ATTACK)["field"] != "cards.defender"


def test_an_empty_hand_is_no_secret():
    assert not needs("cp", dealt([]), DECLARED)["field"].startswith("cards")


def test_a_seats_own_card_must_be_in_its_hand_and_the_enemys_cannot_be_probed():
    body = {
        "position": dealt(NO_COMBAT_CARD),
        "orders": [*OPENING, ATTACK | {"cards": {"attacker": [], "defender": ["AP6"]}}],
    }
    assert call("/v1/apply", body | {"seat": "ap"})["violations"][0]["code"] == "card-not-held"
    assert call("/v1/apply", body | {"seat": "cp"}) == call(
        "/v1/apply", body | {"seat": "cp", "position": dealt(WITHDRAWAL)}
    )


def test_legal_lists_only_the_seats_own_cards():
    assert list(call("/v1/legal", {"position": dealt(WITHDRAWAL), "seat": "cp"})["plays"]) == ["CP10", "CP12"]
    waiting = call("/v1/legal", {"position": dealt(WITHDRAWAL), "seat": "ap"})
    assert waiting["next"][0]["side"] == "cp" and "CP" not in json.dumps(waiting)


def test_the_enemys_draw_is_not_repeated():
    start = dealt(["AP1"], []) | {"phase": "draw", "active": None}
    drawn = [f"CP{number}" for number in range(2, 10)]
    body = {"position": start, "orders": [{"do": "draw", "side": "cp", "cards": drawn}]}
    assert call("/v1/apply", body | {"seat": "cp"})["position"]["cards"]["cp"]["hand"] == drawn
    reply = call("/v1/apply", body | {"seat": "ap"})
    assert (reply["orders"][0]["cards"], reply["position"]["cards"]["cp"]["hand_size"]) == (None, 8)
    assert "CP2" not in json.dumps(reply)


def test_a_draw_with_no_seed_and_no_cards_is_asked_for_in_words():
    start = dealt(["AP1"], []) | {"phase": "draw", "active": None}
    asked = call("/v1/apply", {"position": start, "orders": [{"do": "draw", "side": "cp"}]})["needs"]
    assert (asked["prompt"], asked["options"]) == ("The Central Powers draw cards", [None])
    assert asked["labels"] == ["Cards that are not named"]


def test_a_deal_and_a_vassal_file_give_only_the_seats_hand():
    cards = get("/v1/scenarios/campaign?seed=1&seat=ap")["cards"]
    assert (len(cards["ap"]["hand"]), cards["cp"]["hand"], cards["cp"]["hand_size"]) == (7, None, 7)
    for route in ("import", "validate", "follow"):
        for file in ("sample.vsav", "sample.vlog"):
            reply = upload(f"/v1/{route}", file=sample(file), hands="cp,ap", seat="ap")
            assert reply == upload(f"/v1/{route}", file=sample(file), hands="ap")


def test_an_illegal_or_unfinished_view_says_why_and_is_still_a_position():
    too_far = {"do": "move", "units": ["GE1"], "from": "liege", "to": "berlin"}
    for last, key in ((too_far, "violations"), (ATTACK, "needs")):
        body = {"position": dealt(WITHDRAWAL), "orders": [*OPENING, last], "seat": "ap"}
        seen, applied = call("/v1/view", body), call("/v1/apply", body)
        assert seen[key] and seen["violations"] == applied["violations"]
        assert choice_in(seen.get("needs")) == choice_in(applied["needs"])
        for sent_back in (seen, {"position": seen}):
            assert call("/v1/import", sent_back) == {"position": applied["position"], "warnings": []}


def with_another_hand(position, side, played, chance):
    """The same number of cards, among them all that are `played`."""
    other, piles = copy.deepcopy(position), position["cards"][side]
    kept = [card for card in piles["hand"] if card in played]
    pool = sorted({card.id for card in unseen(load_position(position), Side(side))} | {*piles["hand"]} - {*kept})
    pool = [card for card in pool if card not in played]
    hand = kept + chance.sample(pool, len(piles["hand"]) - len(kept))
    other["cards"][side]["hand"] = hand
    if "hands" in piles:
        rest = iter(chance.sample(hand, len(hand)))
        other["cards"][side]["hands"] = {seat: [next(rest) for _ in own] for seat, own in piles["hands"].items()}
    return other


def stages_of(order):
    """The order as it is first given, after each kind of answer, and whole."""
    if order["do"] == "draw":
        return [{key: order[key] for key in order if key != "cards"}, order]
    if order["do"] != "attack":
        return [order]
    bare = {key: order[key] for key in ("do", "target", "from", "by") if key in order}
    chosen = bare | {key: order[key] for key in ("great_retreat", "flank") if key in order}
    cards = order.get("cards", {})
    attackers = {key: cards[key] for key in cards if key != "defender"}
    return [bare, chosen, chosen | {"cards": attackers}, chosen | {"cards": cards}, order]


def questions(position, order, seed):
    """Every route that takes a `seat`, before the order and after each stage of it. `play` has `by` instead."""
    space = order.get("target") or next(iter(position["units"]))
    attack = {"order": stages_of(order)[0] if order["do"] == "attack" else ATTACK}
    own = {"check": attack, "odds": attack, "threats": {"ops": 0}, "follow": {"gestures": [{"do": "done"}]}}
    for path, methods in description()["paths"].items():
        body = methods.get("post", {}).get("requestBody", {}).get("content", {}).get("application/json")
        name = body and body["schema"]["$ref"].rpartition("/")[2]
        if body and path != "/v1/play" and "seat" in description()["components"]["schemas"][name]["properties"]:
            url, more = path.replace("{space}", space), own.get(path.rpartition("/")[2], {})
            yield url, more
            for stage in stages_of(order) if url in ("/v1/apply", "/v1/view", "/v1/validate") else [order]:
                yield url, more | {"orders": [stage], "seed": seed}
    yield "/v1/apply", {"orders": stages_of(order)[:1]}


def play(game, count):
    while game.position["phase"] != "over" and len(game.orders) < count:
        game.send(game.choose())
    return game


GAMES = {
    "two players": (lambda: Game("historical", ["optional_cards"], 3), ["cp", "ap"]),
    "total war": (lambda: Game("great_war", [], 4), ["cp", "ap"]),
    "teams": (lambda: TeamGame("campaign", ["ap_team", "cp_team"], 5), ["cp-ah", "ap-west"]),
}


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    make, seats = GAMES[request.param]
    game = make()
    game.checked = False
    return play(game, 260), seats


def test_the_enemys_hand_changes_no_byte_of_any_reply(played):
    (game, seats), client, chance, counts = played, strict_app().test_client(), random.Random(0), Counter()
    steps = list(zip(game.steps, game.orders, strict=True))
    for verb, most in (("attack", 4), ("draw", 2), ("play", 2), ("end", 1)):
        of_kind = [step for step in steps if step[1]["do"] == verb and step[0]["cards"]["cp"]["hand"] is not None]
        for position, order in chance.sample(of_kind, most):
            named = {card for card in CARDS if f'"{card}"' in json.dumps(order)}
            for seat in seats:
                swapped = with_another_hand(position, OTHER[seat[:2]], named, chance)
                counts["other hands"] += swapped["cards"] != position["cards"]
                for url, body in questions(position, order, game.seed):
                    one, other = (
                        client.post(url, json=body | {"position": p, "seat": seat}) for p in (position, swapped)
                    )
                    assert one.data == other.data, (url, body)
                    counts[url.rpartition("/")[2]] += one.status_code == 200
    assert counts["other hands"] > 12 and len(counts) > 11 and min(counts.values()) > 0, counts


def test_a_seat_sees_the_game_that_is_really_played(played):
    game, seats = played
    for position, order, after in zip(game.steps, game.orders, [*game.steps[1:], game.position], strict=True):
        for seat in seats if order["do"] in ("attack", "draw", "play") else ():
            reply = game.wire.post("/v1/apply", position=position, orders=[order], seat=seat)
            assert reply["position"] == game.wire.post("/v1/view", position=after, seat=seat), order


def test_both_sides_find_an_attack_stopped_at_the_same_choice(played):
    (game, seats), asked = played, Counter()
    for position, order in zip(game.steps, game.orders, strict=True):
        for stage in stages_of(order) if order["do"] == "attack" else ():
            replies = (game.wire.post("/v1/apply", position=position, orders=[stage], seat=seat) for seat in seats)
            one, other = ((reply["needs"] or {}).get("field") for reply in replies)
            assert one == other, stage
            asked[one] += 1
    assert asked["cards.attacker"] and asked["cards.defender"]
