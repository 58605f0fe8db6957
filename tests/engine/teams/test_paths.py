"""Paths of Glory in teams, through the routes."""

import pytest

from engine.game import apply
from importers.json import dump_position, load_orders, load_position
from tests.support.selfplay import Game

BOTH = ["ap_team", "cp_team"]
HANDS = {
    "cp": {"hands": {"cp-ah": ["CP9", "CP10"], "cp-ge": ["CP4", "CP5", "CP13"]}},
    "ap": {"hands": {"ap-ru": ["AP3", "AP6"], "ap-west": ["AP1", "AP13"]}},
}
UNITS = {
    "tarnopol": ["GE8", "AH3"],
    "lemberg": ["AH1"],
    "metz": ["GE4"],
    "dubno": ["RU3", "ROc", "SBc"],
    "lutsk": ["RU4"],
    "verdun": ["FR3"],
}
ALLIED_ROUND = {"active": "ap", "actions": {"cp": ["ops"], "ap": []}}


def position(**fields):
    base = {"scenario": "campaign", "options": BOTH, "turn": 3, "phase": "action", "entered": ["RO"]}
    return base | {"units": UNITS, "cards": HANDS} | fields


def play(card, by, use="ops"):
    return {"do": "play", "card": card, "as": use, "by": by}


def opening(purpose, *spaces):
    return [play("CP9", "cp-ah"), *({"do": "activate", "space": s, "for": purpose, "by": "cp-ah"} for s in spaces)]


def send(wire, start, *orders, **fields):
    return wire.post("/v1/apply", position=start, orders=orders, **fields)


def who_may(wire, start, earlier, order):
    """The seats that may give the order alone, and the first rule cited against the rest of their side."""
    seats, cited = [], {}
    for seat in ("ap-ru", "ap-west", "cp-ah", "cp-ge"):
        reply = send(wire, start, *earlier, order | {"by": seat}, seed=1)
        if reply["status"] == "illegal":
            assert reply["violations"][0]["order"] == len(earlier), reply["violations"]
            cited[seat] = reply["violations"][0]
        else:
            seats.append(seat)
    assert all(seat in v["message"] and seat in v["seats"] for v in cited.values() for seat in seats), cited
    return seats, next((v["rule"] for seat, v in cited.items() if seats and seat[:2] == seats[0][:2]), None)


@pytest.mark.parametrize("scenario", ["introductory", "limited_war", "campaign", "historical"])
def test_the_deal_is_four_cards_a_seat_with_guns_of_august_for_round_one(wire, scenario):
    cards = wire.start(scenario, BOTH, 5)["cards"]
    assert [len(hand) for side in cards.values() for hand in side["hands"].values()] == [4] * 4
    assert "CP1" in cards["cp"]["hands"]["cp-ah"]


def test_a_lone_opponent_is_dealt_and_draws_the_usual_hand(wire):
    dealt = wire.start("campaign", ["cp_team"], 5)["cards"]["ap"]
    assert dealt == wire.start("campaign", [], 5)["cards"]["ap"]
    start = position(options=["cp_team"], phase="draw", cards={"ap": {"hand": []}})
    drawn = send(wire, start, {"do": "draw", "side": "ap"}, seed=1)["position"]["cards"]["ap"]
    assert len(drawn["hand"]) == len(dealt["hand"]) == 7 and "hands" not in drawn


def test_the_great_war_start_deals_the_seats_in_its_first_draw(wire):
    orders = [{"do": "end", "by": "ap-west"}, {"do": "end", "by": "cp-ge"}]
    orders += [{"do": "draw", "side": "ap", "by": "ap-ru"}, {"do": "draw", "side": "cp", "by": "cp-ah"}]
    start = wire.start("great_war", BOTH, 1)
    assert start["cards"]["ap"]["hands"] == {"ap-ru": [], "ap-west": []} and start["cards"]["ap"]["removed"]
    cards = send(wire, start, *orders, seed=1)["position"]["cards"]
    assert [len(hand) for side in cards.values() for hand in side["hands"].values()] == [4] * 4


@pytest.mark.parametrize("done", range(6))
def test_the_seats_take_the_rounds_in_turn(wire, done):
    order, ops = {"do": "play", "as": "one_op"}, ["ops"] * done
    central = who_may(wire, position(actions={"cp": ops, "ap": ops}), [], order)
    allied = who_may(wire, position(actions={"cp": [*ops, "ops"], "ap": ops}), [], order)
    assert central == (["cp-ge" if done % 2 else "cp-ah"], "4.4.2.A.8")
    assert allied == (["ap-west" if done % 2 else "ap-ru"], "4.4.1.A.8")


def test_a_card_may_come_from_the_partners_hand(wire):
    reply = send(wire, position(), play("CP13", "cp-ah", "rp"))
    assert reply["position"]["cards"]["cp"]["hands"] == {"cp-ah": ["CP9", "CP10"], "cp-ge": ["CP4", "CP5"]}
    assert reply["log"][-1] == "The card comes from the hand of cp-ge, who records its RPs."


def test_a_team_names_its_seat_and_a_lone_player_need_not(wire):
    order = {"do": "play", "as": "one_op"}
    assert send(wire, position(), order)["violations"][0]["code"] == "seat-needed"
    assert send(wire, position(), order | {"by": "cp"})["violations"][0]["code"] == "no-such-seat"
    assert send(wire, position(), order | {"by": ["cp-ah", "cp-ge"]})["violations"][0]["code"] == "not-your-round"
    alone = position(options=["ap_team"], cards={})
    statuses = [send(wire, alone, order | by)["status"] for by in ({}, {"by": "cp"}, {"by": "cp-ah"}, {"by": "ap-ru"})]
    assert statuses == ["legal", "legal", "illegal", "illegal"]


def move(units, *path):
    return {"do": "move", "units": units, "path": path}


def attack(target, **stacks):
    return {"do": "attack", "target": target, "from": stacks}


def unit_order(verb, unit, space):
    return {"do": verb, "unit": unit, "space": space}


def sr(unit, origin, to):
    return {"do": "sr", "unit": unit, "from": origin, "to": to}


MOVING, ATTACKING = opening("move", "tarnopol", "lemberg", "metz"), opening("attack", "tarnopol", "lemberg")
REDEPLOYING = [play("CP9", "cp-ah", "sr")]
DIGGING = {"events": {"AP12": 2}}
REPLACING = {"phase": "replacement", "rp": {"RU": 1, "A": 1, "AH": 1, "GE": 1}, "eliminated": ["RUc", "SBc", "AHc"]}
AFRICA = {"commitment": {"cp": "limited"}, "reserve": ["BRc", "AHc"], "cards": {}}
OVERSTACKED = {"units": UNITS | {"lutsk": ["RU4", "RUc", "RUc", "RUc"]}}


@pytest.mark.parametrize(
    ("fields", "earlier", "order", "seats", "rule"),
    [
        ({}, opening("move"), {"do": "activate", "space": "metz", "for": "move"}, ["cp-ah"], "4.4.2.A.8"),
        ({}, opening("move"), {"do": "end"}, ["cp-ah"], "4.4.2.A.8"),
        ({}, MOVING, move(["GE4"], "metz", "koblenz"), ["cp-ge"], "4.4.2.A.1"),
        ({}, MOVING, move(["AH1"], "lemberg", "przemysl"), ["cp-ah"], "4.4.2.A.1"),
        ({}, MOVING, move(["AH3"], "tarnopol", "lemberg"), ["cp-ah", "cp-ge"], None),
        ({}, MOVING, move(["AH3"], "tarnopol", "lemberg", "tarnopol"), ["cp-ge"], "4.4.2.A.11"),
        ({}, MOVING, move(["AH3", "GE8"], "tarnopol", "lemberg"), ["cp-ge"], "4.4.2.A.1"),
        (
            {},
            [*MOVING, move(["GE8"], "tarnopol", "stanislau") | {"by": "cp-ge"}],
            move(["AH3"], "tarnopol", "lemberg"),
            ["cp-ah"],
            "4.4.2.A.1",
        ),
        (DIGGING, MOVING, unit_order("entrench", "AH3", "tarnopol"), ["cp-ge"], "4.4.2.A.11"),
        ({}, ATTACKING, attack("dubno", tarnopol=["AH3"]), ["cp-ge"], "4.4.2.A.11"),
        ({}, ATTACKING, attack("lutsk", lemberg=["AH1"]), ["cp-ah"], "4.4.2.A.1"),
        ({}, REDEPLOYING, sr("AH3", "tarnopol", "vienna"), ["cp-ge"], "4.4.2.A.11"),
        ({}, REDEPLOYING, sr("AHc", "reserve", "vienna"), ["cp-ah"], "4.4.2.A.1"),
        (ALLIED_ROUND, [play("AP1", "ap-ru", "sr")], sr("ROc", "dubno", "lutsk"), ["ap-ru"], "4.4.1.A.11"),
        (ALLIED_ROUND, [play("AP1", "ap-ru", "event")], unit_order("place", "BR2", "london"), ["ap-west"], "4.4.1.A.1"),
        (
            {"units": UNITS | {"metz": ["(GE4)"]}},
            [play("CP5", "cp-ah", "event")],
            unit_order("flip", "(GE4)", "metz"),
            ["cp-ge"],
            "4.4.2.A.1",
        ),
        (AFRICA, [play("CP32", "cp-ah", "event")], unit_order("remove", "BRc", "reserve"), ["ap-west"], "4.4.1.A.1"),
        (AFRICA, [play("CP32", "cp-ah", "event")], {"do": "end"}, ["ap-west"], "4.4.1.A.1"),
        (OVERSTACKED, [], unit_order("remove", "RUc", "lutsk"), ["cp-ah", "cp-ge"], None),
        (REPLACING, [], unit_order("rebuild", "RUc", "reserve"), ["ap-ru"], "4.4.1.A.12"),
        (REPLACING, [], unit_order("rebuild", "SBc", "reserve"), ["ap-west"], "4.4.1.A.12"),
        (REPLACING, [], {"do": "end"}, ["ap-ru", "ap-west"], None),
        (
            REPLACING | {"active": "cp", "units": {"tarnopol": ["GE8", "(AH3)"]}},
            [],
            unit_order("flip", "(AH3)", "tarnopol"),
            ["cp-ah"],
            "4.4.2.A.12",
        ),
        ({"phase": "draw"}, [], {"do": "draw", "side": "cp"}, ["cp-ah", "cp-ge"], None),
        ({"phase": "draw"}, [], {"do": "draw", "side": "cp", "discard": ["CP4"]}, ["cp-ge"], "4.4.2.A.10"),
    ],
)
def test_who_gives_an_order(wire, fields, earlier, order, seats, rule):
    assert who_may(wire, position(**fields), earlier, order) == (seats, rule)


@pytest.mark.parametrize(
    ("fields", "seats"),
    [
        (ALLIED_ROUND | {"events": {"CP45": 3}}, ["ap-ru"]),
        (ALLIED_ROUND | {"events": {"CP45": 2}}, ["ap-ru", "ap-west"]),
        ({"units": {"metz": ["GE4"]}, "reserve": ["AHc"]}, ["cp-ah"]),
        ({"units": {"metz": ["GE4"]}, "reserve": []}, ["cp-ah", "cp-ge"]),
    ],
)
def test_a_seat_that_is_out_of_the_war_may_leave_its_round_to_its_partner(wire, fields, seats):
    assert who_may(wire, position(**fields), [], {"do": "play", "as": "one_op"})[0] == seats


def test_an_attack_by_both_seats_units_needs_both(wire):
    start = position(units={"tarnopol": ["AH3"], "czernowitz": ["AH1", "GE8"], "kamenets-podolski": ["RU8"]})
    orders = opening("attack", "tarnopol", "czernowitz")
    order = attack("kamenets-podolski", tarnopol=["AH3"], czernowitz=["AH1", "GE8"])
    assert who_may(wire, start, orders, order) == ([], None)
    needs = send(wire, start, *orders, order | {"by": ["cp-ah", "cp-ge"]})["needs"]
    assert (needs["field"], needs["seats"]) == ("flank", ["cp-ah", "cp-ge"])


@pytest.mark.parametrize(
    ("defenders", "seats"),
    [(["RUc", "ROc"], ["ap-ru"]), (["SBc", "ROc"], ["ap-west"]), (["RUc", "SBc"], ["ap-ru", "ap-west"])],
)
def test_the_defenders_seats_choose_their_losses(wire, defenders, seats):
    start = position(units=UNITS | {"dubno": defenders})
    order = attack("dubno", tarnopol=["AH3"]) | {"by": "cp-ge"}
    asked = []
    for more in ({}, {"cards": {"defender": []}}, {"cards": {"defender": []}, "rolls": {"attacker": 1, "defender": 1}}):
        needs = send(wire, start, *ATTACKING, order | more)["needs"]
        asked.append((needs["field"], needs["seats"]))
    assert asked == [("cards.defender", seats), ("rolls.attacker", ["cp-ge"]), ("losses.defender", seats)]


def test_a_combat_card_leaves_the_hand_of_the_seat_that_held_it(wire):
    order = attack("dubno", tarnopol=["AH3"]) | {"by": "cp-ge", "cards": {"defender": ["AP6"]}}
    order |= {"rolls": {"attacker": 1, "defender": 1}, "retreat": [{"units": ["RU3"], "path": ["rovno"]}]}
    reply = send(wire, position(units=UNITS | {"dubno": ["RU3"]}), *ATTACKING, order | {"advance": []})
    assert reply["position"]["cards"]["ap"]["hands"]["ap-ru"] == ["AP3"], reply["violations"] or reply["needs"]


@pytest.mark.parametrize(
    ("fields", "order", "seats"),
    [
        ({"vp": 15}, {"do": "offer_peace", "by": "cp-ah"}, ["ap-ru"]),
        ({"phase": "mandates"}, {"do": "mandates"}, ["cp-ah", "cp-ge"]),
        ({"phase": "siege", "units": {"nancy": ["GE4"]}}, {"do": "siege", "space": "nancy"}, ["cp-ge"]),
        ({"phase": "mandates", "options": ["ap_team"], "cards": {}}, {"do": "mandates"}, ["cp"]),
    ],
)
def test_needs_names_the_seat(wire, fields, order, seats):
    assert send(wire, position(**fields), order)["needs"]["seats"] == seats


def test_a_draw_fills_each_hand_in_the_order_written(wire):
    order = {"do": "draw", "side": "cp", "by": "cp-ge", "discard": ["CP4"], "cards": ["CP14", "CP12", "CP2", "CP3"]}
    hands = send(wire, position(phase="draw"), order)["position"]["cards"]["cp"]["hands"]
    assert hands == {"cp-ah": ["CP9", "CP10", "CP12", "CP14"], "cp-ge": ["CP2", "CP3", "CP5", "CP13"]}


def test_too_few_cards_leave_the_hands_level(wire):
    cards = {"hands": {"cp-ah": ["CP1", "CP2"], "cp-ge": []}, "removed": [f"CP{n}" for n in range(5, 15)]}
    reply = send(wire, position(phase="draw", cards={"cp": cards}), {"do": "draw", "side": "cp", "by": "cp-ah"})
    assert reply["position"]["cards"]["cp"]["hands"] == {"cp-ah": ["CP1", "CP2"], "cp-ge": ["CP3", "CP4"]}


@pytest.mark.parametrize("piles", [{"hand": None}, {"hand": None, "hand_size": 3}, {"hand": ["CP9", "CP10"]}])
def test_hands_may_be_unknown_or_not_split(wire, piles):
    start = position(cards={"cp": piles})
    assert who_may(wire, start, [], play("CP9", None)) == (["cp-ah"], "4.4.2.A.8")
    reply = send(wire, start | {"phase": "draw"}, {"do": "draw", "side": "cp", "by": "cp-ah"}, seed=1)
    assert reply["status"] == "legal" and "hands" not in reply["position"]["cards"]["cp"]


def test_a_draw_of_unknown_cards_forgets_the_seats_hands(wire):
    reply = send(wire, position(phase="draw"), {"do": "draw", "side": "cp", "by": "cp-ah", "cards": None})
    piles = reply["position"]["cards"]["cp"]
    assert (piles["hand"], piles["hand_size"], piles.get("hands")) == (None, 8, None)


def test_a_seat_with_five_cards_is_invalid(wire):
    cards = {"cp": {"hands": {"cp-ah": ["CP1", "CP2", "CP3", "CP4", "CP5"], "cp-ge": []}}}
    assert [v["rule"] for v in wire.post("/v1/validate", position=position(cards=cards))["violations"]] == ["4.4.2.A.6"]


def test_legal_sorts_the_orders_by_seat(wire):
    kinds = wire.post("/v1/legal", position=position(), orders=MOVING)["next"]
    assert {tuple(kind["seats"]): kind["units"] for kind in kinds if kind["do"] == "move"} == {
        ("cp-ge",): {"tarnopol": ["GE8"], "metz": ["GE4"]},
        ("cp-ah", "cp-ge"): {"tarnopol": ["AH3"]},
        ("cp-ah",): {"lemberg": ["AH1"]},
    }
    assert [kind["orders"] for kind in kinds if kind["do"] == "end"] == [[{"do": "end", "by": "cp-ah"}]]


@pytest.mark.parametrize("orders", [[], MOVING, ATTACKING], ids=["no action", "moving", "attacking"])
@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("check", {"order": move(["AH3"], "tarnopol", "lemberg")}),
        ("check", {"order": attack("dubno", tarnopol=["AH3"])}),
        ("odds", {"order": attack("dubno", tarnopol=["AH3"])}),
        ("threats", {"side": "cp", "ops": 2}),
        ("spaces/tarnopol/legal", {}),
        ("spaces/dubno/attackers", {}),
        ("supply", {}),
    ],
)
def test_a_question_has_the_answer_that_it_has_without_teams(wire, route, body, orders):
    teamed, plain = (
        wire.post(f"/v1/{route}", position=position(options=options, cards={}), orders=orders, **body)
        for options in (BOTH, [])
    )
    assert teamed == plain and "status" not in plain


def test_free_orders_need_no_seat_but_are_held_to_one_that_they_name(wire):
    order = move(["GE4"], "metz", "koblenz")
    for by, legal in (({}, True), ({"by": "cp-ge"}, True), ({"by": "cp-ah"}, False)):
        assert (send(wire, position(phase="draw"), order | by, free=True)["status"] == "legal") is legal
        assert wire.post("/v1/check", position=position(), order=order | by)["legal"] is legal


def test_a_view_does_not_depend_on_the_enemys_cards(wire):
    other = {"hands": {"cp-ah": ["CP2"], "cp-ge": ["CP3", "CP6", "CP7", "CP57"]}, "swapped": ["CP57"]}
    seen, alike = (
        wire.post("/v1/view", position=position(cards=HANDS | cp), seat="ap-ru") for cp in ({}, {"cp": other})
    )
    assert seen == alike and seen["cards"]["ap"]["hands"] == HANDS["ap"]["hands"]
    assert seen["cards"]["cp"]["hand_size"] == 5 and wire.post("/v1/validate", position=seen)["valid"]


def test_a_view_leaves_out_a_choice_among_the_enemys_cards(wire):
    orders = [*ATTACKING, attack("dubno", tarnopol=["AH3"]) | {"by": "cp-ge"}]
    assert "AP6" in str(send(wire, position(), *orders)["needs"])
    seen = wire.post("/v1/view", position=position(), orders=orders, seat="cp-ge")
    assert seen["status"] == "incomplete" and "AP6" not in str(seen)


def test_a_view_serves_two_players_but_not_a_seat_that_is_not_there(wire):
    start = wire.start("campaign", [], 1)
    assert wire.post("/v1/view", position=start, seat="ap")["cards"]["cp"]["hand"] is None
    reply = wire.client.post("/v1/view", json={"position": start, "seat": "ap-ru"})
    assert (reply.status_code, reply.json["field"]) == (422, "seat")


@pytest.mark.slow
def test_a_game_without_teams_never_enters_the_team_rules(wire, monkeypatch):
    for hook in ("engine.teams.paths.play.by_seat", "engine.queries.choices.offers"):
        monkeypatch.setattr(hook, None)
    game = Game("introductory", seed=3, wire=wire, checked=False).play()
    assert not any("by" in order for order in game.orders)
    signed = load_orders([order | {"by": "ap-ru"} for order in game.orders])
    assert dump_position(apply(load_position(game.start), signed).position) == game.position
