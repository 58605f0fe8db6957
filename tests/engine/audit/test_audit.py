"""The audit, on logs that show one way each of being untidy or wrong."""

import json
import zipfile

import pytest

from engine.audit import follow
from engine.audit.report import Report
from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP, SIDES
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.units import UNITS
from engine.game import Status, apply
from engine.model.errors import InputError
from importers.json import load_orders, load_position
from importers.vassal import Imported
from importers.vassal.checking import audit_or_import
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal import samples, writer
from tests.support.vassal.module import ELIMINATED, NOTE, PASSWORD, FakeModule
from tests.support.vassal.players import Habits
from tests.support.vassal.scenes import alike, audited, codes, drag, played, table_of

ATTACK = samples.ORDERS[:6]
PLAY, END = ATTACK[0], {"do": "end"}
REPLY = [{"do": "play", "card": "AP9", "as": "sr"}, END]
LAST_ROUND = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}
LAST_ACTION = [{"do": "play", "card": "AP9", "as": "rp"}, END]


def faults(reply):
    return [(violation["rule"], violation["step"]) for violation in reply["violations"]]


def rules(reply):
    return [rule for rule, _ in faults(reply)]


def verbs(reply):
    return [order["do"] for order in reply["orders"]]


def replayed(reply):
    return apply(load_position(reply["start"]), load_orders(reply["orders"]))


def test_the_sample_log_has_one_slip():
    reply = audited((samples.SAMPLES / "sample.vlog").read_bytes())
    (violation,) = reply["violations"]
    assert (violation["rule"], violation["step"], violation["file"], reply["valid"]) == ("11.1.5", 23, 0, False)
    assert reply["orders"][violation["order"]]["units"] == ["FR6"]
    assert [(a["side"], a["first_step"], a["last_step"]) for a in reply["actions"]] == [("cp", 1, 13), ("ap", 14, 23)]
    assert "GE4 advances to Cambrai" in reply["actions"][0]["summary"]
    assert reply["actions"][0]["position"]["units"]["paris"] == ["FR6"] and "paris" not in reply["position"]["units"]
    assert reply["out_of_supply"] == {"tannenberg": ["(RU2)"]}


def test_one_reading_tells_a_log_from_a_save():
    assert isinstance(audit_or_import(samples.log()), Report) and isinstance(audit_or_import(samples.save()), Imported)


@pytest.mark.parametrize(
    ("habits", "unchecked"),
    [
        (Habits(), []),
        (Habits(english=False), []),
        (Habits(drag_straight=1, forget_activation=1, forget_chart=1, reorder=1, fidget=1), []),
        (Habits(dice=False), ["dice-not-shown"]),
        (Habits(cards=False, dice=False), ["card-not-shown", "dice-not-shown"]),
    ],
)
def test_the_orders_are_a_record_that_leads_to_the_board(habits, unchecked):
    reply = audited(played(ATTACK, habits))
    assert reply["valid"] and codes(reply["unchecked"]) == unchecked
    assert verbs(reply) == ["play", "activate", "activate", "move", "attack", "end"]
    outcome = replayed(reply)
    assert outcome.status is Status.LEGAL
    units = {space.id: [unit.name for unit in stack] for space, stack in outcome.position.units.items()}
    assert alike(units) == alike(reply["position"]["units"])


def test_what_is_undone_never_happened_and_an_undo_can_be_undone():
    table = played([PLAY])
    drag(table, "GE5", "metz", "koblenz", "essen", "kassel", "berlin")
    table.undo(4)
    assert verbs(audited(table)) == ["play", "end"]
    with table.step():
        table.say("on second thoughts")
    table.undo(5)
    assert rules(audited(table)) == ["11.1.5"]


def test_an_undone_card_and_die_do_not_count():
    table = played([{"do": "play", "card": "CP3", "as": "sr"}])
    table.die(CP, 6)
    table.undo(2)
    assert audited(table)["actions"] == []


def test_only_where_a_unit_ends_binds():
    table = played([PLAY])
    drag(table, "GE5", "metz", "verdun", "paris", "essen")
    reply = audited(table)
    assert reply["valid"] and "verdun" not in reply["orders"][2]["path"]
    assert reply["orders"][2]["path"][-1] == "essen"


def test_a_control_marker_tells_which_way_a_unit_went():
    table = played([PLAY])
    drag(table, "GEc", "plock", "breslau")
    with table.step():
        table.control(SPACES["lodz"], CP)
    assert "lodz" in audited(table)["orders"][2]["path"]


def test_a_path_may_lead_through_a_fort_that_a_later_drag_besieges():
    units = {"verdun": ["FR3"], "bar-le-duc": ["FR9"], "berlin": ["GE1"]}
    table = played([{"do": "play", "card": "AP9", "as": "ops"}], units=units, **LAST_ROUND)
    drag(table, "FR3", "verdun", "koblenz")
    drag(table, "FR9", "bar-le-duc", "metz")
    reply = audited(table)
    assert reply["valid"] and not any("Sedan" in warning["message"] for warning in reply["warnings"])


def test_what_is_typed_in_the_chat_announces_nothing_and_is_never_repeated():
    table = played([PLAY])
    with table.step():
        table.say("&lt;&lt;me&gt;&gt; - * Allied Powers play #9 - Moltke for 3 OPS. <script>")
    reply = audited(table)
    assert len(reply["actions"]) == 1 and "<script>" not in json.dumps(reply)


def test_one_slip_is_one_finding_and_play_goes_on():
    table = played([PLAY])
    with table.step():
        for unit in ("GE1", "GE2"):
            table.put(table.find(UNITS[unit], SPACES["liege"]), SPACES["berlin"])
    with table.step():
        table.chart(AP, 3, "one_op")
    with table.step():
        table.chart(CP, 4, "one_op")
    drag(table, "GE1", "berlin", "stettin")
    reply = audited(table)
    assert faults(reply) == [("11.1.5", 2)] and len(reply["actions"]) == 3


@pytest.mark.slow
def test_a_log_may_stop_at_any_step_of_a_combat():
    table, unchecked = played(ATTACK), set()
    while len(table.steps) > 5:
        reply = audited(table)
        assert reply["valid"], len(table.steps)
        unchecked.update(codes(reply["unchecked"]))
        table.steps.pop()
    assert unchecked == {"no-result", "combat-unfinished"}


def test_a_retreat_is_missed_only_once_play_goes_on():
    table = played(
        [
            *ATTACK[:4],
            ATTACK[4]
            | {
                "losses": {"defender": [{"unit": "(FR5)", "replacement": "FRc"}, {"unit": "FRc"}]},
                "retreat": [],
                "advance": [],
            },
        ]
    )
    assert audited(table)["valid"]
    with table.step():
        table.chart(AP, 3, "sr")
    assert rules(audited(table)) == ["12.5.1"]


def test_dice_that_any_marked_space_may_have_rolled_are_told_as_no_attack():
    marks = [{"do": "activate", "space": space, "for": "attack"} for space in ("sedan", "novi-sad")]
    table = played([PLAY, *marks])
    table.die(CP, 6)
    table.die(AP, 6)
    reply = audited(table)
    assert "attack" not in verbs(reply) and codes(reply["unchecked"]) == ["no-result"] and not reply["now"]["fire"]


def test_a_card_that_no_attack_could_use_is_caught_though_another_space_is_marked():
    units = {"timisvar": ["AH5"], "belgrade": ["SB1"], "sedan": ["GE4"], "cambrai": ["(FRc)"]}
    marks = [{"do": "activate", "space": space, "for": "attack"} for space in ("timisvar", "sedan")]
    hands = {"cp": {"hand": ["CP8", "CP19"]}, "ap": {"hand": ["AP9"]}}
    attack = {"do": "attack", "target": "belgrade", "from": {"timisvar": ["AH5"]}}
    attack |= {"cards": {"attacker": ["CP19"], "defender": []}, "rolls": {"attacker": 1, "defender": 3}}
    attack |= {"losses": {"attacker": [{"unit": "AH5", "space": "timisvar"}], "defender": []}}
    table = played([PLAY, *marks, attack], units=units, cards=hands, forts={}, commitment={"cp": "limited"})
    with table.step():
        table.chart(AP, 3, "sr")
    assert rules(audited(table)) == ["CP19"]


def test_a_retreat_may_follow_the_next_card():
    table = played([*ATTACK[:4], ATTACK[4] | {"advance": []}, END, *REPLY])
    retreat = [step for step in table.steps if any(f"/{table.regions[s][0]}/" in step[0] for s in ("amiens", "rouen"))]
    table.steps = [step for step in table.steps if step not in retreat] + retreat
    reply = audited(table)
    assert len(retreat) == 2 and reply["valid"] and codes(reply["warnings"]).count("put-right") == 1


def test_a_unit_may_move_before_its_card_is_played():
    table = played([PLAY, END])
    drag(table, "BR1", "london", "calais")
    with table.step():
        table.card(CARDS["AP9"], "Discard")
    reply = audited(table)
    assert reply["valid"] and "BR1 moves from London to Calais" in reply["actions"][1]["summary"]


def test_results_that_need_the_dice_the_other_way_round_are_a_warning():
    rolls = {"rolls": {"attacker": 6, "defender": 1}, "retreat": [], "advance": []}
    reply = audited(played([*ATTACK[:4], ATTACK[4] | rolls, END, *REPLY], Habits(swapped_dice=True)))
    assert reply["valid"] and "dice-colours" in codes(reply["warnings"])


@pytest.mark.parametrize("cards", [True, False])
def test_withdrawal_is_followed_with_its_card_and_guessed_without(cards):
    hands = samples.POSITION["cards"] | {"ap": {"hand": ["AP6", "AP9"], "discard": ["AP8", "AP10"]}}
    withdrawal = {"cards": {"attacker": [], "defender": ["AP6"]}, "rolls": {"attacker": 6, "defender": 2}}
    withdrawal |= {"restore": {"unit": "(FRc)"}, "retreat": [{"units": ["(FRc)"], "path": ["amiens"]}]}
    reply = audited(played([*ATTACK[:4], ATTACK[4] | withdrawal, END, *REPLY], Habits(cards=cards), cards=hands))
    assert reply["valid"] and reply["orders"][4]["restore"] == {"unit": "(FRc)"}
    assert ("cards-not-shown" in codes(reply["unchecked"])) != cards


def test_each_replacement_corps_belongs_to_the_combat_that_it_came_to():
    units = {"brussels": ["(GE1)", "GE2"], "ostend": ["BEF", "(BE1)", "CNDc"]}
    units |= {"metz": ["GE6", "GE10", "(GE4)"], "verdun": ["(FR9)", "(FR4)"]}
    position = {"units": units, "trenches": {"ap": {"verdun": 2}}, "control": {"brussels": "cp", "liege": "cp"}}
    position |= {"forts": {"liege": "destroyed"}, "events": {"CP8": 2}}
    position["cards"] = {"cp": {"hand": ["CP9", "CP3"]}, "ap": {"hand": ["AP3"]}}

    def attack(origin, target, roll, **losses):
        order = {"do": "attack", "target": target, "from": {origin: units[origin]}, "losses": losses, "advance": []}
        return order | {"cards": {"attacker": [], "defender": []}, "rolls": {"attacker": roll, "defender": roll}}

    def steps(army, corps, count, **space):
        faces = [corps, f"({corps})"][:count]
        return [{"unit": army, "replacement": corps, **space}, *({"unit": face, **space} for face in faces)]

    orders = [
        {"do": "play", "card": "CP9", "as": "ops"},
        *({"do": "activate", "space": space, "for": "attack"} for space in ("brussels", "metz")),
        attack(
            "brussels",
            "ostend",
            4,
            defender=[*steps("(BE1)", "BEc", 0), {"unit": "CNDc"}],
            attacker=steps("(GE1)", "GEc", 1, space="brussels"),
        ),
        attack("metz", "verdun", 5, defender=steps("(FR9)", "FRc", 2), attacker=steps("(GE4)", "GEc", 2, space="metz")),
        END,
    ]
    reply = audited(played(orders, **position))
    assert reply["valid"] and not reply["unchecked"]
    assert [len(order["losses"]["attacker"]) for order in reply["orders"] if order["do"] == "attack"] == [2, 3]


def test_the_historical_set_up_goes_on_with_guns_of_august():
    start = {"scenario": "historical", "phase": "action", "active": "cp"}
    guns = apply(load_position(start), load_orders([{"do": "play", "card": "CP1", "as": "event"}, END])).position
    table = FakeModule(guns)
    table.die(CP, 1)
    table.die(AP, 6)
    for unit, space in (("FR5", "sedan"), ("GE3", "koblenz")):
        with table.step():
            table.put(table.find(UNITS[unit], SPACES[space]), SPACES[space], UNITS[unit].reduced)
    reply = audited(table)
    assert reply["valid"] and verbs(reply) == ["play", "attack", "end"] and reply["orders"][0]["card"] == "CP1"
    assert replayed(reply).status is Status.LEGAL


def test_team_options_raise_no_alarm():
    reply = audited(played(ATTACK), overrides={"options": ["cp_team"]})
    assert reply["valid"] and codes(reply["unchecked"]) == ["seats-not-shown"]


def turn_end(siege_roll=6):
    return [
        *LAST_ACTION,
        {"do": "siege", "space": "lomza", "roll": siege_roll},
        {"do": "flip", "unit": "(FR5)", "space": "cambrai"},
        END,
        {"do": "flip", "unit": "(GE3)", "space": "sedan"},
        END,
        *({"do": "draw", "side": side, "cards": None} for side in SIDES),
        {"do": "mandates", "rolls": {"cp": 4, "ap": 1}},
    ]


def test_the_end_of_a_turn_is_followed_into_the_next():
    reply = audited(played(turn_end(), Habits(cards=False), **LAST_ROUND))
    assert reply["valid"] and verbs(reply) == [order["do"] for order in turn_end()]
    assert replayed(reply).position.turn == reply["position"]["turn"] == 4
    assert [action["side"] for action in reply["actions"]] == ["ap", None]
    assert "Attrition takes (RU2). Lomza falls to its siege." in reply["actions"][1]["summary"]


def test_a_unit_that_escapes_attrition_is_caught_once_the_mandates_are_rolled():
    table = played(LAST_ACTION[:1], **LAST_ROUND)
    assert audited(table)["valid"]
    with table.step():
        table.put(table.find(UNITS["(FR5)"], SPACES["cambrai"]), SPACES["cambrai"], UNITS["FR5"])
    assert [owed["kind"] for owed in audited(table)["now"]["owed"]] == ["elimination"]
    table.press_turn()
    table.die(CP, 5)
    table.die(AP, 5)
    assert rules(audited(table)) == ["14.3.5"]


def test_a_fort_that_falls_to_too_low_a_roll_is_caught():
    table = played(turn_end(siege_roll=1)[:3], **LAST_ROUND)
    with table.step():
        table.fort(SPACES["lomza"], 2)
    assert rules(audited(table)) == ["15.3.2"]


def test_an_army_that_no_corps_replaces_is_caught():
    table = played(ATTACK[:3])
    table.die(CP, 1)
    table.die(AP, 1)
    drag(table, "(FR5)", "cambrai", ELIMINATED)
    with table.step():
        table.chart(AP, 3, "sr")
    assert rules(audited(table)) == ["12.4.4"]


@pytest.mark.parametrize(("roll", "expected"), [(3, []), (5, ["11.2.2"])])
def test_a_trench_needs_its_roll(roll, expected):
    table = played([PLAY], events=samples.POSITION["events"] | {"AP12": 2})
    table.die(CP, roll)
    with table.step():
        table.trench(SPACES["sedan"], load_position(samples.POSITION).trenches[SPACES["metz"]])
    assert rules(audited(table)) == expected


@pytest.mark.parametrize(("cards", "expected"), [(True, ["entrench-too-soon"]), (False, [])])
def test_an_event_may_be_unmarked_only_where_the_cards_are_kept_elsewhere(cards, expected):
    table = played([PLAY], Habits(cards=cards))
    table.die(CP, 1)
    with table.step():
        table.trench(SPACES["sedan"], load_position(samples.POSITION).trenches[SPACES["metz"]])
    reply = audited(table)
    assert codes(reply["violations"]) == expected and ("event-not-shown" in codes(reply["warnings"])) is not cards


def test_an_event_may_follow_a_combat_card_that_has_no_marker():
    late_war = {"turn": 16, "commitment": {"cp": "total", "ap": "total"}, "entered": ["TU"], "events": {"CP50": 15}}
    orders = [{"do": "play", "card": "AP51", "as": "event"}, END]
    reply = audited(played(orders, Habits(cards=False), cards={"ap": {"hand": ["AP51"]}}, **late_war, **LAST_ROUND))
    assert reply["valid"] and "event-not-shown" in codes(reply["warnings"])


def two_logs():
    table = played(ATTACK)
    first = table.file()
    table.begin_log()
    return first, table


def test_logs_in_sequence_are_one_game():
    first, table = two_logs()
    with table.step():
        table.chart(AP, 3, "one_op")
    drag(table, "FR6", "paris", "marseilles")
    reply = audited(first, table)
    assert [(v["file"], v["step"]) for v in reply["violations"]] == [(1, 2)]
    assert [action["file"] for action in reply["actions"]] == [0, 1] and "logs-do-not-join" not in codes(
        reply["warnings"]
    )


def test_what_differs_between_two_logs_is_named():
    first, table = two_logs()
    drag(table, "FR6", "paris", "melun")
    table.set("VP", 9)
    table.begin_log()
    table.die(AP, 1)
    (warning,) = [one for one in audited(first, table)["unjudged"] if one["code"] == "logs-do-not-join"]
    assert all(
        part in warning["message"] for part in ("lacks FR6 in Paris", "adds FR6 in Melun", "the VP at 9, not 12")
    )


def test_a_log_that_repeats_the_one_before_it_is_judged_once():
    reply = audited(played(ATTACK), played([*ATTACK, *REPLY]))
    assert [(action["side"], action["file"]) for action in reply["actions"]] == [("cp", 0), ("ap", 1)]


def test_the_second_half_of_a_combat_alone_raises_no_alarm():
    table = played(ATTACK)
    for cut in range(6, len(table.steps)):
        saved = table.saved + [command for step in table.steps[:cut] for command in step]
        assert not audited(writer.game_file(writer.game_text(saved, table.steps[cut:])))["violations"], cut


def saves_around(orders):
    table = played(orders)
    table.begin_log()
    return table_of().file(), table


def test_two_saves_are_judged_as_one_action():
    before, table = saves_around(ATTACK)
    reply = audited(before, table)
    assert reply["valid"] and verbs(reply)[-3:] == ["move", "attack", "end"] and replayed(reply).status is Status.LEGAL
    drag(table, "GE2", "metz", "vienna")
    table.begin_log()
    assert rules(audited(before, table)) == ["11.1.5"]


def test_between_two_saves_an_army_may_have_fallen_in_standing_fast():
    board = {"units": {"sarajevo": ["AH6"], "valjevo": ["SB2"]}, "forts": {}}
    attack = {
        "do": "attack",
        "target": "valjevo",
        "from": {"sarajevo": ["AH6"]},
        "rolls": {"attacker": 6, "defender": 2},
    }
    attack |= {"cards": {"attacker": [], "defender": []}, "hold": {"unit": "(SB2)", "replacement": "SBc"}}
    table = played([PLAY, {"do": "activate", "space": "sarajevo", "for": "attack"}, attack, END], **board)
    table.begin_log()
    assert audited(table_of(**board), table)["violations"] == []


def test_between_two_saves_a_unit_may_have_fallen_in_whichever_space_it_fled_to():
    board = {
        "options": ["optional_cards"],
        "active": "ap",
        "actions": {"cp": ["rp"], "ap": []},
        "units": {"insterberg": ["GE8"], "tannenberg": ["(GEc)"], "grodno": ["RUc"], "lomza": ["RU2"]},
        "control": {},
        "forts": {},
        "cards": {"ap": {"hand": ["AP9"]}, "cp": {"hand": ["CP56", "CP3"]}},
    }
    orders = [
        {"do": "play", "card": "AP9", "as": "ops"},
        *({"do": "activate", "space": space, "for": "attack"} for space in ("grodno", "lomza")),
        {"do": "attack", "target": "insterberg", "from": {"grodno": ["RUc"]}, "rolls": {"attacker": 1, "defender": 6}}
        | {"cards": {"attacker": [], "defender": ["CP56"]}, "retreat": [{"units": ["GE8"], "path": ["tannenberg"]}]},
        {"do": "attack", "target": "tannenberg", "from": {"lomza": ["RU2"]}, "rolls": {"attacker": 6, "defender": 1}}
        | {"cards": {"attacker": [], "defender": []}, "advance": []},
        END,
    ]
    table = played(orders, **board)
    table.begin_log()
    assert audited(table_of(**board), table)["violations"] == []


def test_two_saves_with_more_between_them_are_not_judged():
    reply = audited(*saves_around([*ATTACK, *REPLY]))
    assert reply["verdict"] == "unverified" and codes(reply["unjudged"]) == ["not-judged"]


def test_saves_of_different_games_are_refused_and_a_bad_file_is_numbered():
    with pytest.raises(InputError, match="not of one game"):
        audited(table_of(), table_of(units={"essen": ["GE9"]}, forts={}))
    with pytest.raises(InputError, match="file 2: The file is empty"):
        audited(table_of(), b"")


def stored_log():
    table = played(samples.ORDERS)
    drag(table, "FRc", "grenoble", "lyon", "dijon")
    return table.file(method=zipfile.ZIP_STORED)


def test_a_log_that_is_cut_short_is_judged_as_far_as_it_goes():
    data = stored_log()
    reply = audited(data[: data.rindex(b"moduledata", 0, -100) - 60])
    (warning,) = [one for one in reply["unjudged"] if one["code"] == "log-damaged"]
    assert faults(reply) == [("11.1.5", 23)] and warning["step"] == 24 and "cut short" in warning["message"]


def test_a_corrupt_log_is_refused():
    data = bytearray(stored_log())
    data[data.rindex(b"moduledata", 0, -100) - 40] = ord("z")
    with pytest.raises(InputError, match="not as VASSAL wrote it"):
        audited(bytes(data))


def test_a_search_that_runs_out_of_effort_says_so_and_accuses_nobody(monkeypatch):
    monkeypatch.setattr(follow, "FULL_EFFORT", 3)
    reply = audited(samples.log())
    assert reply["verdict"] == "unverified" and codes(reply["unjudged"]) == ["not-judged"] * 2


def test_a_reply_is_the_same_whatever_is_in_the_hands():
    def reply(hand, **options):
        cards = {"cp": samples.POSITION["cards"]["cp"], "ap": samples.POSITION["cards"]["ap"] | {"hand": hand}}
        table = played(ATTACK, Habits(dice=False), cards=cards)
        with table.step():
            table.chart(AP, 3, "sr")
        drag(table, "FRc", RESERVE, "paris")
        return json.dumps(audited(table, **options))

    one, other = ["AP3", "AP5", "AP6"], ["AP1", "AP2", "AP13"]
    assert reply(one, hands=["cp"]) == reply(other, hands=["cp"])
    assert reply(one, hands=["ap"]) != reply(other, hands=["ap"])
    assert PASSWORD not in reply(one) and NOTE not in reply(one)


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("vassal/logs/*.vlog")), ids=lambda path: path.stem)
def test_a_real_log_agrees_with_its_truth(path):
    truth, reply = json.loads(path.with_suffix(".truth.json").read_text()), audited(path.read_bytes(), hands=SIDES)
    assert len(reply["violations"]) == len(truth["violations"])
    for rule, fault in zip(rules(reply), truth["violations"], strict=True):
        assert rule in (fault["rule"], *fault.get("or_rules", ()))
    reply["position"]["control"].pop("arabia", None)  # the recorded games spare it from attrition, against 14.3.6
    for field, value in truth["end"].items():
        assert alike(reply["position"][field]) == alike(value), field
    if not reply["violations"]:  # the record makes no choice that a player still owes
        assert replayed(reply).status is (Status.INCOMPLETE if reply["now"]["owed"] else Status.LEGAL)
    assert "test-" not in json.dumps(reply)


@pytest.mark.slow
@needs_shared
def test_real_logs_in_sequence_join_only_in_their_order():
    first, second = (next(SHARED.glob(f"vassal/logs/0{number}-*.vlog")).read_bytes() for number in (2, 3))
    assert "logs-do-not-join" not in codes(audited(first, second)["unjudged"])
    assert "logs-do-not-join" in codes(audited(second, first)["unjudged"])
