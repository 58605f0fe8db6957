from importlib.metadata import version

import pytest

from engine.facts.scenarios import SCENARIOS
from tests.support.calling import POSITION, RECORD, call, get, sample, upload

MOVE = {"do": "move", "units": ["GE2"], "from": "sedan", "to": "melun"}
ATTACK = {"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2", "(GE3)"]}}
ACTIVATED = [{"do": "play", "as": "one_op"}, {"do": "activate", "space": "sedan", "for": "move"}]


def ask(route, **fields):
    return call(f"/v1/{route}", {"position": POSITION, **fields})


def test_the_odds_remember_who_has_acted_in_free_orders():
    attack = {"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2"]}}
    move = {"do": "move", "units": ["GE1"], "path": ["liege", "sedan"]}
    request = {"position": POSITION, "orders": [move], "free": True}
    assert call("/v1/odds", request | {"order": attack | {"from": {"sedan": ["GE1"]}}})["violations"]
    assert call("/v1/odds", request | {"orders": [], "order": attack})["outcomes"]


def test_health():
    assert get("/healthz") == {"status": "ok", "version": version("pog-referee")}


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_scenario_starts_valid(name):
    position = get(f"/v1/scenarios/{name}?seed=1")
    assert position["scenario"] == name
    assert call("/v1/validate", position)["violations"] == []


def test_a_seed_deals_the_hands():
    assert get("/v1/scenarios/campaign")["cards"]["cp"]["hand"] is None
    dealt = get("/v1/scenarios/Campaign?seed=7&options=eight_card_hand&options=valiant,tournament")
    assert dealt["options"] == ["eight_card_hand", "tournament", "valiant"]
    assert len(dealt["cards"]["ap"]["hand"]) == 8
    assert "CP1" in dealt["cards"]["cp"]["hand"]
    hands = [get(f"/v1/scenarios/campaign?seed={n}&guns_of_august=false")["cards"]["cp"]["hand"] for n in range(12)]
    assert {"CP1" in hand for hand in hands} == {True, False}


def test_the_map():
    facts = get("/v1/map")
    verdun = next(space for space in facts["spaces"] if space["id"] == "verdun")
    assert (verdun["name"], verdun["fort"], verdun["nation"], verdun["controller"]) == ("Verdun", 3, "FR", "ap")
    assert {"ends": ["london", "calais"], "dashed": True, "only": ["BR"]} in facts["lines"]
    assert next(unit for unit in facts["units"] if unit["name"] == "GE1")["reduced"] == [3, 3, 3]
    assert (len(facts["cards"]), len(facts["turns"])) == (130, 20)


def test_supply():
    reply = ask("supply")
    assert reply["out_of_supply"] == {"frankfurt": ["FRc"]}
    assert reply["attrition"] == {"cp": [], "ap": ["frankfurt", "arabia"]}
    line = next(unit for unit in reply["units"] if unit["unit"] == "GE1")
    assert (line["source"], line["path"]) == ("essen", ["liege", "aachen", "essen"])


def test_check_gives_the_cost_and_the_path():
    reply = ask("check", order=MOVE)
    assert (reply["legal"], reply["cost"], reply["order"]["path"]) == (True, 1, ["sedan", "chateau-thierry", "melun"])


def test_an_illegal_order_is_a_verdict():
    reply = ask("check", order=MOVE | {"to": "berlin"})
    assert reply["legal"] is False
    assert [(fault["rule"], fault["order"]) for fault in reply["violations"]] == [("11.1.5", 0)]


def test_what_a_further_order_could_mend_is_refused_alone_and_pending_in_an_action():
    crowded = POSITION | {"units": POSITION["units"] | {"koblenz": ["GEc"] * 3}}
    request = {"position": crowded, "order": MOVE | {"to": "koblenz"}}
    assert call("/v1/check", request)["violations"][0]["mendable"] is True
    two_stacks = [{"do": "play", "card": "CP10", "as": "ops"}, ACTIVATED[1], ACTIVATED[1] | {"space": "koblenz"}]
    reply = call("/v1/check", request | {"orders": two_stacks})
    assert (reply["legal"], reply["pending"][0]["spaces"]) == (True, ["koblenz"])


def test_check_takes_only_a_move_an_attack_or_sr():
    problem = call("/v1/check", {"position": POSITION, "order": {"do": "end"}}, status=422)
    assert problem["field"] == "order.do"


def test_orders_are_applied_before_the_question():
    assert ask("check", orders=ACTIVATED, order=MOVE)["legal"] is True
    assert ask("check", orders=ACTIVATED, order=ATTACK)["violations"][0]["order"] == 2
    assert "GE2" in ask("spaces/melun/legal", orders=[*ACTIVATED, MOVE])["moves"]


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        *((route, {}) for route in ("import", "validate", "supply", "legal", "spaces/sedan/legal")),
        ("check", {"order": MOVE}),
        ("odds", {"order": ATTACK}),
        ("threats", {"ops": 1}),
    ],
)
def test_an_illegal_order_before_the_question_is_reported(route, fields):
    reply = ask(route, orders=[ACTIVATED[0], {"do": "mandates"}], **fields)
    assert (reply["status"], reply["violations"][0]["order"]) == ("illegal", 1)
    assert not reply.get("legal")
    assert not reply.get("valid")


def test_a_space_by_the_name_that_people_type():
    reply = ask("spaces/Li%C3%A8ge/legal")
    assert reply["activation"] == {"move": 1, "attack": 1}
    assert "brussels" in reply["attacks"]["GE1"]
    assert "Did you mean sedan" in call("/v1/spaces/sedna/legal", POSITION, status=404)["detail"]


def test_a_stack_and_the_reserve():
    assert ask("spaces/metz/legal", units=["GEc"])["moves"].keys() == {"GEc"}
    assert {"GEc", "FRc"} <= ask("spaces/reserve/legal")["sr"].keys()


def test_attackers():
    groups = ask("spaces/cambrai/attackers")["groups"]
    assert [(sorted(group["from"]["sedan"]), group["cost"], group["strength"]) for group in groups] == [
        (["(GE3)", "GE2"], 1, 8)
    ]


def test_a_record_is_applied():
    reply = call("/v1/apply", RECORD)
    assert (reply["status"], reply["needs"], len(reply["orders"])) == ("legal", None, len(RECORD["orders"]))
    assert reply["position"]["actions"] == {"cp": ["event", "sr"], "ap": ["ops"]}
    assert call("/v1/validate", RECORD)["position"] == reply["position"]


def test_each_option_of_needs_can_be_sent_back():
    def finish(order):
        reply = ask("apply", orders=[order], free=True, seed=3)
        assert reply["status"] != "illegal"
        if reply["status"] == "legal":
            return 1
        outer, _, inner = reply["needs"]["field"].partition(".")
        values = (order.get(outer, {}) | {inner: option} if inner else option for option in reply["needs"]["options"])
        return sum(finish(order | {outer: value}) for value in values)

    assert finish(ATTACK) > 1


def test_a_seed_is_the_same_as_a_number_and_as_text():
    record = {"position": {"scenario": "campaign"}, "orders": [{"do": "mandates"}]}
    assert call("/v1/apply", record)["status"] == "incomplete"
    assert call("/v1/apply", record | {"seed": 12}) == call("/v1/apply?seed=12", record)


def test_a_client_that_knows_no_rule_gets_through_a_turn():
    position = get("/v1/scenarios/campaign?seed=1")
    seen = set()
    while position["turn"] == 1:
        kinds = call("/v1/legal", position)["next"]
        seen |= {kind["do"] for kind in kinds}
        order = [kind for kind in kinds if kind["do"] in ("mandates", "play", "end", "draw")][-1]["orders"][-1]
        reply = call("/v1/apply", {"position": position, "orders": [order], "seed": 1})
        assert reply["status"] == "legal"
        position = reply["position"]
    assert {"mandates", "play", "activate", "end", "draw"} <= seen


def test_plays_and_who_may_act():
    assert ask("legal")["plays"]["CP5"][:3] == ["ops", "sr", "rp"]
    move = next(kind for kind in ask("legal", orders=ACTIVATED)["next"] if kind["do"] == "move")
    assert move["units"] == {"sedan": ["GE2", "(GE3)"]}


def test_validate_lists_every_fault():
    reply = call("/v1/validate", {"scenario": "campaign", "units": {"metz": ["GE1", "GE1", "GEc", "FRc"]}})
    assert reply["valid"] is False
    assert {"enemies-together", "too-many-counters"} <= {fault["code"] for fault in reply["violations"]}
    assert sum(item["vp"] for item in ask("validate")["vp"]) == POSITION["vp"]


def test_odds():
    reply = ask("odds", order=ATTACK)
    assert sum(outcome["p"] for outcome in reply["outcomes"]) == pytest.approx(1)
    wins = sum(outcome["p"] for outcome in reply["outcomes"] if outcome["defender_loss"] > outcome["attacker_loss"])
    assert reply["attacker_wins"] == pytest.approx(wins)
    refused = ask("odds", order=ATTACK | {"target": "paris"})
    assert (refused["legal"], refused["outcomes"]) == (False, [])


def test_a_threat_replays():
    threat = ask("threats", side="ap", ops=1)["threats"][0]
    cut_off = ask("supply", orders=threat["orders"], free=True)["out_of_supply"]
    assert threat["cut_off"].items() <= cut_off.items()
    assert threat in ask("threats", ops=1)["threats"]


def test_a_saves_hands_are_shown_only_on_request():
    cards = call("/v1/import", sample("sample.vsav"))["position"]["cards"]
    assert (cards["cp"]["hand"], cards["ap"]["hand"]) == (None, None)
    cards = call("/v1/import?hands=ap", sample("sample.vsav"))["position"]["cards"]
    assert cards["cp"]["hand"] is None
    assert cards["ap"]["hand"]


def test_a_log_gives_a_record_of_what_was_done():
    reply = call("/v1/validate", sample("sample.vlog"))
    assert reply["actions"]
    assert reply["start"] and reply["orders"] and not reply.keys() & {"record", "ruled"}


def test_two_saves():
    reply = upload("/v1/validate", before=sample("sample.vsav"), file=sample("sample.vsav"))
    assert (reply["valid"], reply["orders"]) == (True, [])
