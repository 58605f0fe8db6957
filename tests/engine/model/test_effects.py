"""Effects. That they replay to the right board is checked on every rule case and self-played game."""

import pytest

from engine.facts.sides import CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.game import apply
from engine.model.effects import Fired, StepLost
from engine.model.orders import Attack, Loss, Move
from engine.queries.replay import board_after
from importers.json import load_position
from importers.json.effects import dump_effect
from tests.support.positions import small
from tests.support.replaying import effects_checked

KOBLENZ, SEDAN, GE2, GE3, FR5 = SPACES["koblenz"], SPACES["sedan"], UNITS["GE2"], UNITS["GE3"], UNITS["FR5"]
UNITS_AT_START = {"koblenz": "GE2 GE3", "sedan": "FR5"}
ATTACK = Attack(SEDAN, {KOBLENZ: (GE2, GE3)}, attacker_roll=2, defender_roll=1, defender_losses=(Loss(FR5),))


def test_an_unfinished_combat_gives_the_board_as_far_as_it_got():
    position = load_position(small(UNITS_AT_START))
    outcome = apply(position, [ATTACK], free=True)
    assert outcome.needs and outcome.position.units[SEDAN] == (FR5,)
    assert StepLost(FR5, SEDAN) in outcome.effects
    assert board_after(position, outcome.effects).units[SEDAN] == (FR5.reduced,)


def test_fire_as_a_value_a_sentence_and_json():
    outcome = apply(load_position(small(UNITS_AT_START)), [ATTACK], free=True)
    fired = next(effect for effect in outcome.effects if isinstance(effect, Fired))
    assert fired == Fired(CP, SEDAN, 10, "army", "9-11", (), (), 2, 4)
    assert str(fired) in outcome.log
    assert dump_effect(fired) == {
        **{"kind": "fired", "side": "cp", "target": "sedan", "strength": 10, "table": "army", "column": "9-11"},
        **{"shifts": [], "modifiers": [], "roll": 2, "loss_number": 4},
        "text": "The Central Powers fire with strength 10 on column 9-11 of the Army Table: roll 2, Loss Number 4.",
    }


def test_the_replay_check_notices_an_effect_that_is_left_out(monkeypatch):
    monkeypatch.setattr("engine.rules.draft.Draft.tell", lambda draft, effect: None)
    with pytest.raises(AssertionError), effects_checked():
        apply(load_position(small({"koblenz": "GE2"})), [Move((GE2,), (KOBLENZ, SEDAN))], free=True)
