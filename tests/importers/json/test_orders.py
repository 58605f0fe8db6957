import pytest

from engine.model.errors import InputError, TooLargeError
from engine.model.orders import OPEN, VERBS
from importers.json import dump_order, load_order, load_orders
from importers.json.limits import MAX_ORDERS
from tests.support.reference import games, needs_shared

ATTACK = {"do": "attack", "target": "sedan", "from": {"liege": ["GE1", "GE2"], "koblenz": ["GE3"]}}
ORDERS = [
    {"do": "mandates"},
    {"do": "mandates", "rolls": {"cp": 3, "ap": 5}},
    {"do": "play", "card": "AP62", "as": "event", "roll": 2, "by": "ap-ru"},
    {"do": "play", "as": "one_op"},
    {"do": "offer_peace"},
    {"do": "offer_peace", "accepted": False, "roll": 3},
    {"do": "activate", "space": "metz", "for": "attack"},
    {"do": "move", "units": ["GE2", "(GEc)"], "path": ["koblenz", "liege"], "by": ["cp-ge", "cp-ah"]},
    {"do": "move", "units": ["GE2"], "from": "koblenz", "to": "sedan"},
    {"do": "entrench", "unit": "GE2", "space": "sedan", "roll": 3},
    ATTACK,
    ATTACK | {"flank": None, "hold": True, "great_retreat": False, "rolls": {"defender": 1}},
    ATTACK
    | {
        "flank": {"pin": "liege", "roll": 4},
        "cards": {"trench": ["CP44"], "attacker": ["CP44"], "defender": ["AP6"]},
        "rolls": {"attacker": 4, "defender": 3},
        "losses": {
            "defender": [{"unit": "(FR5)", "replacement": "FRc"}, {"unit": "FRc", "for": "FR5"}],
            "attacker": [{"unit": "GE1", "space": "liege"}],
        },
        "restore": {"unit": "FRc"},
        "hold": {"unit": "FRc"},
        "retreat": [{"units": ["FRc"], "path": [], "eliminated": True}],
        "advance": [{"units": ["GE2"], "from": "liege", "path": ["sedan"]}],
    },
    {"do": "sr", "unit": "GEc", "from": "reserve", "to": "metz"},
    *({"do": verb, "unit": "(GEc)", "space": "reserve"} for verb in ("place", "flip", "rebuild", "remove")),
    {"do": "dig", "space": "sedan"},
    {"do": "end"},
    {"do": "siege", "space": "nancy", "roll": 4},
    {"do": "draw", "side": "cp", "discard": []},
    {"do": "draw", "side": "cp", "discard": [], "cards": None},
    {"do": "draw", "side": "ap", "discard": ["AP4"], "cards": ["AP9", "AP1"]},
]


def test_every_kind_of_order_comes_back_as_it_was():
    orders = load_orders(ORDERS)
    assert list(map(dump_order, orders)) == ORDERS
    assert set(map(type, orders)) == VERBS.keys()


def test_a_field_left_out_is_undecided():
    attack = load_order(ATTACK | {"losses": {"defender": []}, "cards": {}})
    assert attack.defender_losses == ()
    assert {attack.attacker_losses, attack.attacker_cards, attack.flank, attack.hold, attack.retreat} == {OPEN}


@pytest.mark.parametrize("empty", [None, []])
def test_null_or_empty_declines(empty):
    fields = ("great_retreat", "flank", "cards", "rolls", "losses", "restore", "hold", "retreat", "advance")
    attack = load_order(ATTACK | dict.fromkeys(fields, empty))
    assert OPEN not in attack
    assert not any(attack[2:])


def test_an_order_as_people_type_it():
    typed = {"Do": " Attack", "TARGET": "Sedan", "from": {"Liège": ["ge 1", "GE 2nd Army"], "Coblenz": "GE3"}}
    typed |= {"rolls": {"Attacker": "4"}, "cards": {"defender": ["Withdrawal"]}, "hold": "false"}
    exact = ATTACK | {"rolls": {"attacker": 4}, "cards": {"defender": ["AP6"]}, "hold": None}
    assert dump_order(load_order(typed)) == exact


@pytest.mark.parametrize(
    ("order", "field", "cause"),
    [
        ("end", "[1]", "must be a JSON object"),
        ({}, "[1].do", "required"),
        ({"do": "mvoe"}, "[1].do", "Did you mean move"),
        ({"do": ["end"]}, "[1].do", "not a list"),
        ({"do": "end", "card": "CP1"}, "[1]", "'card' is not a field here"),
        ({"do": "play", "as": "ops"}, "[1].card", "required"),
        ({"do": "play", "as": "one_op", "card": "CP1"}, "[1].card", "without a card"),
        ({"do": "siege", "space": "nancy", "roll": 7}, "[1].roll", "from 1 to 6"),
        ({"do": "siege", "space": None}, "[1].space", "required"),
        ({"do": "move", "units": [], "path": ["metz"]}, "[1].units", "not be empty"),
        ({"do": "move", "units": ["GE1"], "to": "metz"}, "[1].path", "both `from` and `to`"),
        ({"do": "move", "units": ["GE1"], "path": ["metz", "sedan"], "to": "nancy"}, "[1].path", "end at `to`"),
        (ATTACK | {"from": {}}, "[1].from", "not be empty"),
        (ATTACK | {"from": {"metz": []}}, "[1].from.metz", "not be empty"),
        (ATTACK | {"losses": {"defender": [{"unti": "FR5"}]}}, "[1].losses.defender[0]", "Did you mean unit"),
        (ATTACK | {"flank": True}, "[1].flank", "must be a JSON object"),
    ],
)
def test_a_fault_names_its_field(order, field, cause):
    with pytest.raises(InputError, match=cause) as error:
        load_orders([{"do": "end"}, order])
    assert error.value.field == field


@pytest.mark.slow
def test_the_number_of_orders_is_limited():
    assert len(load_orders([{"do": "end"}] * MAX_ORDERS)) == MAX_ORDERS
    with pytest.raises(TooLargeError):
        load_orders([{"do": "end"}] * (MAX_ORDERS + 1))


@needs_shared
@pytest.mark.slow
def test_recorded_orders_come_back_as_they_were():
    for order in (order for game in games() for step in game["steps"] for order in step["orders"]):
        declined = {"great_retreat": False} if order.get("great_retreat", True) is None else {}
        assert dump_order(load_order(order)) == order | declined
