"""Typed orders are read as the player meant them, and written orders are read back unchanged."""

import pytest

from engine.game import Status, apply
from importers.json import dump_order, load_order, load_orders, load_position
from importers.text import NotUnderstood, read_orders, statements, write_order
from tests.support.positions import small
from tests.support.reference import games, needs_shared
from tests.support.selfplay import Game

BOARD = load_position(
    small(
        {
            "aachen": "GE1 GE2 (GEc)",
            "koblenz": "GE3 GEc GEc",
            "metz": "GE4 GE5",
            "liege": "GE6 GE7 GEc",
            "cracow": "AH1",
            "sedan": "FR5 FRc",
            "bar_le_duc": "(FR9)",
        }
    )
)
MOVE = {"do": "move", "units": ["GE1", "GE2"], "path": ["aachen", "liege"]}
ATTACK = {"do": "attack", "target": "sedan", "from": {"liege": ["GE6", "GE7"]}}
JOINT = ATTACK | {"from": {"liege": ["GE6", "GE7"], "koblenz": ["GE3"]}}
GUNS = {"do": "play", "card": "CP1", "as": "event"}


def meant(text, attack=None):
    (said,) = statements(text)
    return [list(reading) for reading in read_orders(said.text, BOARD, attack)]


@pytest.mark.parametrize(
    "text",
    [
        "GE1 GE2 Aachen-Liege",
        "ge1,ge2 aachen \u2013 LIÈGE",
        "GE 1st Army and GE 2nd Army: Aachen -> Liège.",
        "GE 1,2 Aachen→Lüttich",
        "1,2 Aachen=>Liege",
        "1 2 from Aachen to Liege",
        "Move GE1, 2 to Liege",
        "(GE1) GE2 Liege",
        "\ufeff> > - GE1+GE2 Aachen/Liege  # to be safe\r\n\r\n",
        "3) GE1 GE2 Aachen-Li\ufffdge",
        "Turn 5, round 2\n• GE1 GE2 Aachen-Liege",
    ],
)
def test_a_move_as_people_type_it(text):
    assert meant(text) == [[load_order(MOVE)]]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        (
            "FR9 Bar-le-Duc-Château-Thierry",
            [{"do": "move", "units": ["(FR9)"], "path": ["bar-le-duc", "chateau-thierry"]}],
        ),
        ("GE1 Aachen-Brussels", [{"do": "move", "units": ["GE1"], "from": "aachen", "to": "brussels"}]),
        ("GE1 to Brussels via Liege", [{"do": "move", "units": ["GE1"], "path": ["aachen", "liege", "brussels"]}]),
        ("GEc Aachen-Liege", [MOVE | {"units": ["(GEc)"]}]),
        ("Aachen-Liege", [MOVE | {"units": ["GE1", "GE2", "(GEc)"]}]),
        ("2xGEc Koblenz-Liege", [{"do": "move", "units": ["GEc", "GEc"], "path": ["koblenz", "liege"]}]),
        ("2 GE corps Koblenz-Liege", [{"do": "move", "units": ["GEc", "GEc"], "path": ["koblenz", "liege"]}]),
        ("GE9 Aachen-Liege", [MOVE | {"units": ["GE9"]}]),
        ("Attack: Sedan from Liege with 6,7", [ATTACK]),
        ("GE6 GE7 attack Sedan", [ATTACK]),
        ("attack Sedan with 6, 7 and 3", [JOINT]),
        ("Attack Sedan from Liege and Koblenz with GE6 GE7 GE3", [JOINT]),
        ("Attack Sedan with 6,7 from Liege and 3 from Koblenz", [JOINT]),
        ("SR GEc Reserve-Metz", [{"do": "sr", "unit": "GEc", "from": "reserve", "to": "metz"}]),
        (
            "sr GEc x2 from Koblenz to the reserve",
            [{"do": "sr", "unit": "GEc", "from": "koblenz", "to": "reserve"}] * 2,
        ),
        ("Guns of August event", [GUNS]),
        ("CP plays #1 Guns of August as an event", [GUNS]),
        ("Card 1 as event", [GUNS]),
        *(
            (
                text,
                [
                    {"do": "activate", "space": "aachen", "for": "move"},
                    {"do": "activate", "space": "metz", "for": "attack"},
                ],
            )
            for text in ("Activate Aachen for movement, Metz for combat", "activate move: Aachen and attack: Metz")
        ),
        ("Entrench for 3 OPS", [{"do": "play", "card": "CP6", "as": "ops"}]),
        ("Place of Execution RPs", [{"do": "play", "card": "CP26", "as": "rp"}]),
        ("cp-ge: 1 op", [{"do": "play", "as": "one_op", "by": "cp-ge"}]),
        ("dig GE4", [{"do": "entrench", "unit": "GE4", "space": "metz"}]),
        ("Entrench Cracow (rolled 2)", [{"do": "entrench", "unit": "AH1", "space": "cracow", "roll": 2}]),
        ("MO: AP 6, CP 4", [{"do": "mandates", "rolls": {"cp": 4, "ap": 6}}]),
        ("flip GEc in Aachen", [{"do": "flip", "unit": "(GEc)", "space": "aachen"}]),
        ("Allies draw 5 cards", [{"do": "draw", "side": "ap", "cards": None}]),
        ("done", [{"do": "end"}]),
    ],
)
def test_each_kind_of_order(text, orders):
    assert meant(text) == [list(load_orders(orders))]


def test_a_combat_over_several_lines():
    text = """Attack: Sedan from Liege with 6,7
        Severe Weather
        dice AP 3, CP 4
        losses FRc FRc FR5, GE6
        FR5 retreats Sedan-Chateau Thierry-Paris
        advance 7"""
    whole = ATTACK | {
        "cards": {"defender": ["AP7"]},
        "rolls": {"attacker": 4, "defender": 3},
        "losses": {"defender": [{"unit": "FRc"}, {"unit": "(FRc)"}, {"unit": "FR5"}], "attacker": [{"unit": "GE6"}]},
        "retreat": [{"units": ["(FR5)"], "path": ["chateau-thierry", "paris"]}],
        "advance": [{"units": ["GE7"], "from": "liege", "path": ["sedan"]}],
    }
    assert meant(text) == [[load_order(whole)]]


def test_a_clause_goes_on_with_the_combat_under_way():
    assert meant("no flank", load_order(ATTACK)) == [[load_order(ATTACK | {"flank": None})]]


def test_the_next_action_is_no_part_of_a_combat():
    said = statements("Attack: Sedan from Liege; dice 1 2\n\nGreat Retreat event\nAP plays Pleve for OPS; End")
    assert [one.line for one in said] == [1, 3, 4, 4]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("1 to Essen", ["GE1 Aachen-Essen", "AH1 Cracow to Essen"]),
        ("dig Metz", ["Entrench GE4 in Metz", "Entrench GE5 in Metz"]),
        ("activate Metz", ["Activate Metz for move", "Activate Metz for attack"]),
        ("Landwehr", [f"Play CP5 Landwehr for {use}" for use in ("the event", "OPS", "SR", "RPs")]),
    ],
)
def test_what_is_ambiguous_has_each_reading(text, labels):
    assert [write_order(order) for (order,) in meant(text)] == labels


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("GE1 GE2 Achen-Leige", "Did you mean 'GE1 GE2 Aachen-Liege'?"),
        ("Atack Sedann from Liege with 6", "Did you mean 'Attack: Sedan from Liege with GE6'?"),
        ("Guns of Agust event", "Did you mean 'Play CP1 Guns of August for the event'?"),
        ("1 to Esen", "Did you mean '1 to Essen'?"),
        ("SR GEc", "It stops too soon. Such an order looks like 'SR GEc Reserve-Metz'."),
        ("Siege Nancy, roll 7", "It goes wrong at '7'."),
        ("good luck", "Orders look like"),
        ("9 Aachen-Liege", "There is no army numbered 9 in Aachen."),
        ("AP 3 OPS", "Say which card is played"),
        ("dice 4 3", "Declare the attack first."),
        ("Attack Sedan with 6" + "; advance GE6 Liege-Sedan" * 25, "No combat has so many"),
        ("GE1 " * 600, "at most 2,000 characters"),
    ],
)
def test_a_line_that_is_not_understood_gets_advice(text, advice):
    with pytest.raises(NotUnderstood) as refusal:
        meant(text)
    assert advice in refusal.value.message


def said_back(position, orders):
    """Checks each order as the engine fills it in, and returns how many there were."""
    for order in orders:
        outcome = apply(position, [order])
        assert outcome.status is Status.LEGAL
        (whole,) = outcome.orders
        (said,) = statements(write_order(whole))
        assert [[dump_order(one) for one in way] for way in read_orders(said.text, position)] == [[dump_order(whole)]]
        position = outcome.position
    return len(orders)


@pytest.mark.slow
def test_the_orders_of_a_game_are_read_back():
    game = Game("introductory", seed=3, checked=False).play()
    assert said_back(load_position(game.start), load_orders(game.orders)) > 100


@needs_shared
@pytest.mark.slow
def test_the_orders_of_recorded_games_are_read_back():
    for game in list(games())[::8]:
        orders = [order for step in game["steps"] for order in step["orders"]]
        assert said_back(load_position(game["position"]), load_orders(orders))
