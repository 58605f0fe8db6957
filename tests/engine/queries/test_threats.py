import pytest

from engine.facts.sides import AP, CP, ENEMY, SIDES
from engine.queries.threats import threats
from importers.json import dump_order, dump_stacks, load_position
from tests.engine.queries.brute_force import units_at_risk, units_in
from tests.support.positions import between_actions, small, wire
from tests.support.reference import cases, needs_shared

CARD_OF_5_OPS = {CP: "CP33", AP: "AP53"}


def replayed(position, side):
    """Plays each threat as a real action with a real card, and returns how many there were."""
    enemy, found = ENEMY[side], threats(load_position(position), side).threats
    card = CARD_OF_5_OPS[enemy]
    ready = position | {"phase": "action", "active": enemy, "actions": {"cp": ["ops"], "ap": []}}
    ready["cards"] = {enemy: {"hand": [card]}}
    ready["events"] = {played: turn for played, turn in position.get("events", {}).items() if played != card}
    before = wire().post("/v1/supply", position=ready)["out_of_supply"]
    for threat in found:
        orders = [{"do": "play", "card": card, "as": "ops"}, *map(dump_order, threat.orders)]
        moved = wire().post("/v1/apply", position=ready, orders=orders)
        assert moved["position"]["action"]["points"] == 5 - threat.ops
        after = wire().post("/v1/supply", position=moved["position"], orders=[{"do": "end"}])
        assert "violations" not in after
        assert threat.cut_off
        for space, units in dump_stacks(threat.cut_off).items():
            assert sorted(units + before.get(space, [])) == sorted(after["out_of_supply"][space])
    return len(found)


def missed(position, side):
    board = load_position(position)
    found = set().union(*(units_in(threat.cut_off) for threat in threats(board, side, budget=0).threats))
    return units_at_risk(board, side) - found


def test_threats_replay_and_none_is_missed_in_self_played_positions():
    positions = between_actions()[5::25]
    assert sum(replayed(position, side) for position in positions for side in SIDES) > 10
    assert [missed(position, SIDES[index % 2]) for index, position in enumerate(positions[:4])] == [set()] * 4


@needs_shared
def test_each_threat_in_100_recorded_positions_replays():
    assert sum(replayed(probe["position"], side) for probe in cases("probes")[::5][:100] for side in SIDES) > 500


@needs_shared
@pytest.mark.parametrize("index", range(20))
def test_brute_force_finds_no_more_in_20_recorded_positions(index):
    assert missed(cases("probes")[25 * index + 10]["position"], SIDES[index % 2]) == set()


def against(position, side, space, **limits):
    found = wire().post("/v1/threats", position=position, side=side, **limits)["threats"]
    return [(t["ops"], sum(o["do"] == "move" for o in t["orders"])) for t in found if space in t["cut_off"]]


def test_one_corps_cuts_the_only_line():
    position = small({"cambrai": "GE3", "verdun": "FRc"}, control={"sedan": "cp", "cambrai": "cp"})
    (threat,) = wire().post("/v1/threats", position=position, side="cp")["threats"]
    assert (threat["cut_off"], threat["ops"]) == ({"cambrai": ["GE3"]}, 1)
    assert threat["orders"][0] == {"do": "activate", "space": "verdun", "for": "move"}
    assert "sedan" in threat["orders"][1]["path"]


def asiago(corps):
    return small({"asiago": "AHc", "verona": corps}, control={"asiago": "cp"}, entered=["IT"])


def lodz(**russians):
    """Its three lines each run through a German fort, where the first unit to enter must stop."""
    return small({"lodz": "GE8", **russians}, control={"lodz": "cp"})


@pytest.mark.parametrize(
    ("position", "space", "ops", "moves"),
    [
        (asiago("ITc ITc ITc"), "asiago", 1, 3),
        (lodz(plock="RU1 RU2 RU3"), "lodz", 1, 3),
        (lodz(plock="RU1", warsaw="RU2", czestochowa="RU3"), "lodz", 3, 3),
        (lodz(plock="RU1 RU2", czestochowa="RUc RUc"), "lodz", 2, 4),
        (lodz(plock="RUc RUc RUc", warsaw="RUc", czestochowa="RUc RUc"), "lodz", 3, 6),
    ],
)
def test_planted_cuts_that_need_three_or_more_units_are_found(position, space, ops, moves):
    assert units_at_risk(load_position(position), CP) == set()
    assert against(position, "cp", space) == [(ops, moves)]
    assert against(position, "cp", space, ops=ops - 1) == []
    assert replayed(position, CP) == 1


def test_after_brest_litovsk_one_unit_may_first_make_way_for_another():
    """Only the Serb army can besiege Thorn, and its one road runs through the Russians in Plock."""
    units = {"lodz": "GE8", "tannenberg": "GEc", "plock": "RUc", "warsaw": "SB1"}
    taken = {
        "control": {"lodz": "cp", "posen": "ap", "breslau": "ap"},
        "forts": {"posen": "destroyed", "breslau": "destroyed"},
    }
    assert against(small(units, **taken), "cp", "lodz") == [(1, 1)]
    assert against(small(units, **taken, events={"CP45": 4}), "cp", "lodz") == [(2, 2)]


def test_one_unit_fewer_is_no_threat():
    assert against(asiago("ITc ITc"), "cp", "asiago") == []
    assert against(lodz(plock="RU1 RU2"), "cp", "lodz") == []


def test_the_reply_says_when_the_budget_ran_out():
    position = load_position(lodz(plock="RU1 RU2 RU3"))
    assert threats(position, CP, budget=0)[:3] == ([], 2, True)
    assert not threats(position, CP).cut_short
