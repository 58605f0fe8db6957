"""Illusions of Glory: what each of the 26 clauses allows and forbids. The cards and stacks are made up."""

import pytest

TABLE = {
    "teams": ["ap", "cp"],
    "round": 3,
    "hands": {"ap-ru": ["3", "9"], "ap-west": ["16"], "cp-ah": ["6"], "cp-ge": ["11", "17"]},
    "stacks": {
        "Jassy": ["RU 9", "RO 2"],
        "Bucharest": ["RO 1"],
        "Lemberg": ["GE 11", "AH 2"],
        "Nis": ["AH 3", "BU 1"],
    },
}
DEEDS = ("move", "attack", "advance", "retreat", "loss", "sr")
SEATS = ("ap-ru", "ap-west", "cp-ah", "cp-ge")
CEDED = {"brest_litovsk": True, "ru_cedes_cards": True}
ALLIED_PICKS = {1: "Drive on East Prussia", 2: "Galicia Offensive", 36: "The Brusilov Offensive"}


def deck(side):
    """Cards 1 to 20 are Mobilization, and every fourth has 4 OPS."""
    names = ALLIED_PICKS if side == "ap" else {}
    return [
        {
            "id": str(n),
            "name": names.get(n, f"Card {n}"),
            "ops": 2 if n % 4 else 4,
            "deck": "limited" if n > 20 else "mobilization",
        }
        for n in range(1, 56)
    ]


def command(unit, deed="move", space=None):
    return {"do": "command", "unit": unit, "for": deed, "space": space}


def play(card=None, use=None):
    return {"do": "play", "card": card, "as": use}


# The clause, the act, what differs on the table, and all the seats that may: each of the others is refused.
ACTS = [
    ("4.4.1.A.1", command("RU 9"), {}, ["ap-ru"]),
    *(("4.4.1.A.1", command(f"{nation} 1"), {}, ["ap-west"]) for nation in ("SB", "MN", "IT", "BR", "FR", "RO")),
    ("4.4.1.A.1", command("GR 1"), {"greece": "ap"}, ["ap-west"]),
    ("4.4.1.A.2", {"do": "uprising", "nation": "GE"}, {}, ["ap-ru"]),
    ("4.4.1.A.2", {"do": "uprising", "nation": "AH"}, {}, ["ap-west"]),
    *(("4.4.1.A.7", play("3", use), {}, ["ap-ru"]) for use in ("ops", "sr", "rp", "event")),
    *(("4.4.1.A.7", play(None, use), {}, []) for use in ("sr", "rp", "event")),
    *(("4.4.1.A.8", play(card), {"round": n}, ["ap-ru"]) for n in (1, 3, 5) for card in ("3", None)),
    *(("4.4.1.A.8", play(card), {"round": n}, ["ap-west"]) for n in (2, 4, 6) for card in ("16", None)),
    ("4.4.1.A.9", play("16"), {}, ["ap-ru"]),
    ("4.4.1.A.9", play("9"), {"round": 2}, ["ap-west"]),
    ("4.4.1.A.9", play("11"), {}, []),
    *(("4.4.1.A.10", command("RU 9", deed, "Jassy"), {}, ["ap-ru"]) for deed in DEEDS),
    *(("4.4.1.A.10", command("RO 1", deed, "Bucharest"), {}, ["ap-west"]) for deed in DEEDS),
    ("4.4.1.A.10", {"do": "record", "card": "16"}, {}, ["ap-west"]),
    ("4.4.1.A.10", {"do": "record", "card": "3"}, {"round": 2}, ["ap-ru"]),
    ("4.4.1.A.10", command("RO 1", "move", "Jassy"), {}, []),
    ("4.4.1.A.11", command("RO 2", "move", "Jassy"), {}, ["ap-ru", "ap-west"]),
    *(("4.4.1.A.11", command("RO 2", deed, "Jassy"), {}, ["ap-ru"]) for deed in DEEDS[1:]),
    ("4.4.1.A.12", {"do": "spend", "pool": "RU"}, {}, ["ap-ru"]),
    *(("4.4.1.A.12", {"do": "spend", "pool": pool}, {}, ["ap-west"]) for pool in ("IT", "AP-A")),
    ("4.4.1.A.13", play("3"), CEDED, ["ap-west"]),
    ("4.4.1.A.13", play("3"), {"brest_litovsk": True}, ["ap-ru"]),
    ("4.4.1.A.13", {"do": "cede"}, {"brest_litovsk": True}, ["ap-ru"]),
    ("4.4.1.A.13", {"do": "cede"}, {}, []),
    ("4.4.2.A.1", command("AH 1"), {}, ["cp-ah"]),
    *(("4.4.2.A.1", command(f"{nation} 1"), {}, ["cp-ge"]) for nation in ("GE", "TU", "BU")),
    ("4.4.2.A.1", command("GR 1"), {"greece": "cp"}, ["cp-ge"]),
    ("4.4.2.A.1", command("GR 1"), {"greece": None}, []),
    ("4.4.2.A.2", {"do": "uprising", "nation": "RU"}, {}, ["cp-ah"]),
    *(("4.4.2.A.7", play("6", use), {}, ["cp-ah"]) for use in ("ops", "sr", "rp", "event")),
    *(("4.4.2.A.7", play(None, use), {}, []) for use in ("sr", "rp", "event")),
    *(("4.4.2.A.8", play(card), {"round": n}, ["cp-ah"]) for n in (1, 3, 5) for card in ("6", None)),
    *(("4.4.2.A.8", play(card), {"round": n}, ["cp-ge"]) for n in (2, 4, 6) for card in ("11", None)),
    ("4.4.2.A.9", play("17"), {}, ["cp-ah"]),
    ("4.4.2.A.9", play("6"), {"round": 2}, ["cp-ge"]),
    ("4.4.2.A.9", play("16"), {}, []),
    *(("4.4.2.A.10", command("GE 11", deed, "Lemberg"), {}, ["cp-ge"]) for deed in DEEDS),
    *(("4.4.2.A.10", command("AH 3", deed, "Nis"), {}, ["cp-ah"]) for deed in DEEDS),
    ("4.4.2.A.10", {"do": "record", "card": "17"}, {}, ["cp-ge"]),
    ("4.4.2.A.11", command("AH 2", "move", "Lemberg"), {}, ["cp-ge", "cp-ah"]),
    *(("4.4.2.A.11", command("AH 2", deed, "Lemberg"), {}, ["cp-ge"]) for deed in DEEDS[1:]),
    ("4.4.2.A.12", {"do": "spend", "pool": "AH"}, {}, ["cp-ah"]),
    *(("4.4.2.A.12", {"do": "spend", "pool": pool}, {}, ["cp-ge"]) for pool in ("GE", "CP-A")),
    ("4.4.2.A.13", play("6"), {"ah_collapsed": True}, ["cp-ge"]),
]

# The clause, a deal that is allowed, and the change that has it refused.
DEALS = [
    ("4.4.1.A.3", {"scenario": "campaign", "pick": "1", "by": "ap-ru"}, {"by": "ap-west"}),
    ("4.4.1.A.3", {"scenario": "limited_war", "pick": "1"}, {"pick": "36"}),
    ("4.4.1.A.4", {"scenario": "campaign", "pick": "1"}, {"pick": "4"}),
    ("4.4.1.A.4", {"scenario": "limited_war", "pick": "Galicia Offensive"}, {"pick": None}),
    ("4.4.1.A.5", {"scenario": "brusilov", "pick": "36"}, {"pick": "37"}),
    ("4.4.1.A.5", {"scenario": "brusilov"}, {"pick": "1"}),
    ("4.4.1.A.6", {"scenario": "campaign", "pick": "2", "cards": deck("ap")[:8]}, {"cards": deck("ap")[:7]}),
    ("4.4.2.A.3", {"scenario": "campaign", "pick": "4", "by": "cp-ah"}, {"by": "cp-ge"}),
    ("4.4.2.A.3", {"scenario": "limited_war", "pick": "20"}, {"pick": "24"}),
    ("4.4.2.A.4", {"scenario": "campaign", "pick": 8}, {"pick": 9}),
    ("4.4.2.A.4", {"scenario": "campaign", "pick": "8"}, {"pick": "99"}),
    ("4.4.2.A.5", {"scenario": "brusilov", "pick": "28"}, {"pick": "26"}),
    ("4.4.2.A.5", {"scenario": "brusilov", "pick": "36"}, {"pick": "32"}),
    ("4.4.2.A.6", {"scenario": "campaign", "pick": "4", "by": "cp-ah"}, {"by": "cp-ge"}),
]


def side_of(clause):
    return "ap" if clause.startswith("4.4.1") else "cp"


def rules(reply):
    return [violation["rule"] for violation in reply["violations"]]


def check(wire, by, act, **table):
    return wire.post("/v1/teams/check", table=TABLE | table, by=by, act=act)


def deal(wire, side, **request):
    return wire.post("/v1/teams/deal", **{"side": side, "cards": deck(side), "seed": 1} | request)


@pytest.mark.parametrize(("clause", "act", "table", "allowed"), ACTS, ids=[case[0] for case in ACTS])
def test_an_act(wire, clause, act, table, allowed):
    of_a_round = act["do"] == "play" and clause.endswith((".7", ".9")) and allowed
    for seat in SEATS:
        friendly = seat.startswith(side_of(clause))
        if not friendly and act["do"] in ("play", "record"):  # that would be the other side's own play
            continue
        reply = check(wire, seat, act, **table)
        assert (reply["legal"], reply["seats"]) == (seat in allowed, allowed), seat
        if seat not in allowed and friendly:
            assert (f"{clause[:8]}8" if of_a_round else clause) in rules(reply)
            assert all(right in reply["violations"][0]["message"] for right in allowed)


@pytest.mark.parametrize(("clause", "allowed", "change"), DEALS, ids=[case[0] for case in DEALS])
def test_a_deal(wire, clause, allowed, change):
    dealt, refused = (deal(wire, side_of(clause), **request) for request in (allowed, allowed | change))
    assert dealt["legal"] and [len(hand) for hand in dealt["hands"].values()] == [4, 4]
    assert not refused["legal"] and clause in rules(refused) and not refused["hands"]


def test_every_clause_has_a_case_allowed_and_one_refused():
    every = {f"4.4.{side}.A.{number}" for side in (1, 2) for number in range(1, 14)}
    dealt = {case[0] for case in DEALS}
    assert {clause for clause, _, _, allowed in ACTS if allowed} | dealt == every
    refused = {clause for clause, _, _, allowed in ACTS if len(allowed) < (1 if clause.endswith((".7", ".9")) else 2)}
    assert refused | dealt == every


@pytest.mark.parametrize(
    ("side", "scenario", "pick", "pile"),
    [
        ("ap", "campaign", "2", range(1, 21)),
        ("cp", "limited_war", "12", range(1, 21)),
        ("ap", "brusilov", "36", [3, 5, 9, 16, 19, 26, 31, *range(36, 56)]),
        ("cp", "brusilov", "40", [6, 11, 17, 26, 28, *range(34, 56)]),
    ],
)
def test_a_deal_shares_out_exactly_the_scenarios_cards(wire, side, scenario, pick, pile):
    dealt = deal(wire, side, scenario=scenario, pick=pick)
    first, second = (dealt["hands"][seat] for seat in SEATS if seat.startswith(side))
    assert first[0] == pick and not dealt["warnings"]
    assert sorted(map(int, first + second + dealt["draw_pile"])) == list(pile)
    assert deal(wire, side, scenario=scenario, pick=pick, cards=deck(side)[::-1], seed="1") == dealt
    assert deal(wire, side, scenario=scenario, pick=pick, seed=2) != dealt


def test_a_listed_card_that_was_not_sent_is_a_warning(wire):
    dealt = deal(wire, "ap", scenario="brusilov", cards=deck("ap")[:-1])
    assert dealt["legal"] and "55" in dealt["warnings"][0]["message"]


@pytest.mark.parametrize("act", [play("11"), command("AH 2", "sr", "Lemberg"), {"do": "spend", "pool": "AH"}])
def test_one_player_does_everything_for_a_side(wire, act):
    assert check(wire, "cp", act, teams=["ap"])["legal"]
    refused = check(wire, "cp-ge", act, teams=["ap"])
    assert (rules(refused), refused["seats"]) == (["4.4"], ["cp"])
    assert check(wire, "cp", act)["violations"][0]["code"] == "no-such-seat"


def test_cards_cannot_be_ceded_before_brest_litovsk(wire):
    reply = check(wire, "ap-west", play("3"), ru_cedes_cards=True)
    assert (rules(reply), reply["warnings"][0]["code"]) == (["4.4.1.A.8"], "cannot-cede")


def test_a_stand_in_records_the_partners_cards_but_commands_no_more_units(wire):
    assert check(wire, "cp-ge", {"do": "record", "card": "6"}, ah_collapsed=True)["seats"] == ["cp-ge"]
    assert check(wire, "ap-west", command("RU 9"), **CEDED)["seats"] == ["ap-ru"]


def test_a_table_holds_only_what_the_question_needs(wire):
    assert wire.post("/v1/teams/check", by="ap-west", act={"do": "spend", "pool": "ap a"})["legal"]
    assert wire.post("/v1/teams/check", by="ap", act=play())["legal"]
    reply = wire.post("/v1/teams/check", table={"round": 1, "hands": {"ap-ru": [3]}}, by="ap-ru", act=play(40))
    assert reply["legal"] and reply["warnings"][0]["code"] == "hand-unknown"


@pytest.mark.parametrize("senior", ["RU9", "(RU 9)", "ru 9", "RUc"])
def test_names_are_read_as_typed(wire, senior):
    reply = check(wire, "AP West", command("ro2", "attack", "JASSY"), stacks={"Jassy": [senior, "RO 2"]})
    assert rules(reply) == ["4.4.1.A.11"]


def test_a_serb_with_russians_stays_its_owners_and_draws_a_warning(wire):
    reply = check(wire, "ap-west", command("SB 1", "attack"), stacks={"Jassy": ["RU 9", "SB 1"]})
    assert reply["legal"] and reply["warnings"][0]["code"] == "mixed-stack"


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("check", {"by": "ap-ru", "act": play()}, "table.round"),
        ("check", {"by": "ap-ru", "act": {"do": "record", "card": "3"}}, "table.hands"),
        ("check", {"by": "ap-east", "act": play()}, "by"),
        ("check", {"by": "ap-ru", "act": {"do": "dance"}}, "act.do"),
        ("check", {"by": "ap-ru", "act": []}, "act"),
        ("check", {"by": "ap-ru", "act": command("9th Army")}, "act.unit"),
        ("check", {"by": "ap-ru", "act": command("RU 9", "stay")}, "act.for"),
        ("check", {"by": "ap-ru", "act": {"do": "spend", "pool": "FR"}}, "act.pool"),
        ("check", {"by": "ap-ru", "act": play(), "table": {"round": 7}}, "table.round"),
        ("check", {"by": "ap-ru", "act": play(), "table": {"stacks": {"Jassy": [9]}}}, "table.stacks.Jassy[0]"),
        ("check", {"by": "ap-ru", "act": play(), "table": {"hands": {"ap-ru": [3], "ap-west": ["3"]}}}, "table.hands"),
        ("check", {"by": "ap-ru", "act": play(), "table": {"teams": ["ap"], "hands": {"ap": []}}}, "table.hands.ap"),
        (
            "check",
            {"by": "ap-ru", "act": command("ROc"), "table": {"stacks": {"A": ["ROc"], "B": ["ROc"]}}},
            "act.space",
        ),
        ("deal", {"side": "ap", "scenario": "historical", "cards": []}, "scenario"),
        ("deal", {"side": "ap", "scenario": "campaign", "cards": [{"id": "1"}, {"id": 1}]}, "cards[1].id"),
        ("deal", {"side": "ap", "scenario": "campaign", "cards": [{"id": "one"}]}, "cards[0].id"),
    ],
)
def test_bad_input_names_its_field(wire, route, body, field):
    reply = wire.client.post(f"/v1/teams/{route}", json=body)
    assert (reply.status_code, reply.json["field"]) == (422, field)
