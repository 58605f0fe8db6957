"""The US Entry and Russian Capitulation tracks, box by box."""

import pytest

from engine.facts.cards import CARDS
from engine.queries.stages import stages
from engine.rules.events.playing import event_refusal
from importers.json.position import load_position
from tests.cases import notation

THREE, FOUR = "warsaw riga lodz", "warsaw riga lodz vilna"
FALLEN = {"played": "CP28 CP52", "memo": {"tsar_fell_vp": "3"}}


def position(fields):
    return load_position(notation.position(fields))


@pytest.mark.parametrize(
    ("track", "fields", "reached", "stage", "card", "need"),
    [
        (0, {"war": "15 14"}, 0, "US neutral", "AP54", "at least 30; it is 29 (16.3.2)."),
        (0, {"war": "15 15"}, 1, "Zimmermann Telegram allowed", "AP54", "must play"),
        (0, {"war": "20 10"}, 1, "Zimmermann Telegram allowed", "AP54", "The Allies must reach Total War"),
        (0, {"this_turn": "AP54"}, 2, "Zimmermann Telegram played", "AP55", "on an earlier turn"),
        (0, {"played": "AP54"}, 2, "Zimmermann Telegram played", "AP55", "must play"),
        (1, {"cp": "warsaw riga"}, 0, "God Save the Tsar", "CP28", "3 VP spaces in Russia; they hold 2"),
        (1, {"cp": THREE}, 1, "Tsar Takes Command allowed", "CP28", "must play"),
        (1, {"cp": THREE, "played": "CP28", "war": "15 14"}, 2, "Tsar Takes Command played", "CP52", "up to 32"),
        (1, {"cp": THREE, "played": "CP28", "war": "15 15"}, 3, "Fall of the Tsar allowed", "CP52", "must play"),
        (1, {"cp": THREE, **FALLEN}, 4, "Fall of the Tsar played", "CP53", "they hold 3, and held 3 then"),
        (1, {"cp": FOUR, **FALLEN}, 5, "Bolshevik Revolution allowed", "CP53", "must play"),
        (1, {"played": "CP28 CP52 CP53"}, 6, "Bolshevik Revolution played", "CP45", "must play"),
    ],
)
def test_each_box_and_what_the_next_needs(track, fields, reached, stage, card, need):
    found = stages(position(fields))[track]
    assert (found.reached, found.stage, found.next_card) == (reached, stage, card)
    (sentence,) = found.needs
    assert need in sentence
    assert ("cannot be played" in sentence) == bool(event_refusal(position(fields), CARDS[card]))


def test_every_unmet_need_is_listed():
    _, russia = stages(position({"cp": THREE, "this_turn": "CP52", "memo": {"tsar_fell_vp": "3"}}))
    wait, ground = russia.needs
    assert "earlier turn" in wait
    assert "more Russian VP spaces" in ground


def test_a_finished_track_needs_nothing():
    found = stages(position({"played": "AP54 AP55 CP28 CP52 CP53 CP45"}))
    assert [(each.track, each.reached, each.next_card, each.needs) for each in found] == [
        ("us_entry", 3, None, ()),
        ("russian_capitulation", 7, None, ()),
    ]
