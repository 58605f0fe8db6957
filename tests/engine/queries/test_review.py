"""The game's report: its sums, its chances, and how often it calls fair and loaded dice unusual."""

from itertools import product

import pytest

from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.tables import ARMY_TABLE
from engine.game import apply, deal
from engine.queries import luck
from engine.queries.ledger import Ledger, Rolled, Stake, ledger_of_record
from engine.queries.review import Measure, public_cards, review
from engine.rules.dice import FACES
from engine.rules.setup import starting_position
from importers.json import load_orders, load_position
from service.wording.review import how_often, review_parts
from tests.support.luck import LOADS, called_unusual, rolled_afresh
from tests.support.reference import games, needs_shared

START = starting_position("historical")


def combats(count):
    """Each side attacks in turn, and the columns go round the Army Table."""
    rolls = []
    for number in range(count):
        sides = (CP, AP) if number % 2 else (AP, CP)
        for side, stake, offset in zip(sides, (Stake.ATTACK, Stake.DEFENCE), (0, 3), strict=True):
            gives = ARMY_TABLE[(number + offset) % len(ARMY_TABLE)].loss_by_roll
            rolls.append(Rolled(side, stake, 1, 1 + number // 6, 1 + number % 6, SPACES["sedan"], gives))
    return rolls


def test_the_chance_of_a_total_is_that_of_counting_every_throw():
    dice = [FACES, (0, 1, 1, 1, 2, 2), (-3, -4, -4, -5, -5, -7)]
    totals = list(map(sum, product(*dice)))
    mean = sum(totals) / len(totals)
    for total in set(totals):
        as_far = sum(abs(other - mean) >= abs(total - mean) - 1e-9 for other in totals)
        assert luck.chance_of_total(total, dice) == pytest.approx(as_far / len(totals))


def test_the_curves_agree_with_the_tables():
    assert luck.chance_of_total(384, [FACES] * 100) == pytest.approx(0.05, abs=0.002)
    assert luck.chance_of_unevenness([16, 7, 7, 7, 7, 16]) == pytest.approx(0.029, abs=0.001)  # chi-squared is 10.8
    assert luck.chance_of_unevenness([5, 7, 9, 11, 13, 15]) == pytest.approx(1)  # the average tells of these
    assert luck.chance_of_any([0.5, 0.01, 0.9]) == pytest.approx(1 - 0.99**3)


@pytest.mark.slow
def test_about_one_fair_game_in_twenty_is_unusual_and_most_loaded_ones():
    assert 4 <= called_unusual([combats(100)], 200) <= 16  # as 24 samples in 25 are, at one in twenty
    assert called_unusual([combats(130)], 20, LOADS["a six comes up one time in three"]) >= 17


def test_loaded_dice_are_told_and_nobody_is_accused():
    found = review(START, Ledger(tuple(rolled_afresh(combats(100), 1, (1, 1, 1, 1, 3, 3)))))
    assert found.trials[0][:2] == (Measure.AVERAGE, CP)
    opening, _, caution, _ = review_parts(found)[0]["sentences"]
    assert opening == "The luck in this game is unusual: the dice of the Central Powers have run high."
    assert "says nothing about either player" in caution


def test_losses_and_swings_are_against_the_columns_that_were_fired_on():
    attack = Rolled(CP, Stake.ATTACK, 6, 1, 1, SPACES["sedan"], (3, 4, 4, 5, 5, 9))
    defence = Rolled(AP, Stake.DEFENCE, 1, 1, 1, SPACES["sedan"], (0, 1, 1, 1, 1, 2))
    mild = attack._replace(die=2, round=2)
    found = review(START, Ledger((mild, attack, defence)))
    assert (found.sides[CP].fire, found.sides[AP].fire) == ((2, 13, 10), (1, 0, 1))
    assert [(swing.round, swing.gain) for swing in found.swings] == [(1, 5), (2, -1)]


@pytest.mark.parametrize(
    ("chance", "words"),
    [(1, "nearly every game"), (0.42, "about 4 games in 10"), (0.05, "about 1 game in 20"), (0, "fewer than 1 game")],
)
def test_a_chance_is_told_in_games(chance, words):
    assert how_often(chance).startswith(words)


def test_the_cards_do_not_depend_on_the_hands():
    for side in (CP, AP):
        assert public_cards(deal(START, 1), side) == public_cards(deal(START, 2), side) == public_cards(START, side)
        assert len(public_cards(START, side).unseen) == 14


@needs_shared
@pytest.mark.slow
def test_a_recorded_game_has_every_die_counted_and_every_vp_explained():
    game = next(game for game in games() if game["name"] == "game-01")
    orders = [order for step in game["steps"] for order in step["orders"]]
    start = load_position(game["position"])
    outcome = apply(start, load_orders(orders))
    ledger = ledger_of_record(start, outcome.effects)
    found = review(outcome.position, ledger)
    assert found.unexplained == 0
    for stake, verb in ((Stake.TRENCH, "entrench"), (Stake.SIEGE, "siege")):
        dice = [order["roll"] for order in orders if order["do"] == verb]
        assert [roll.die for roll in ledger.rolls if roll.stake is stake] == dice
    kinds = [type(effect).__name__ for effect in outcome.effects]
    assert sum(side.fire.rolls for side in found.sides.values()) == kinds.count("Fired")
    inflicted = sum(effect.loss_number for effect, kind in zip(outcome.effects, kinds, strict=True) if kind == "Fired")
    assert sum(side.fire.got for side in found.sides.values()) == inflicted
