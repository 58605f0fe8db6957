"""Cards are counted: each kind of fault beside its legal twin, as gestures and as a VASSAL log."""

import json
import random

import pytest

from engine.audit.books import sealed_hand
from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.rules.deck import unseen
from importers.json import load_position
from importers.vassal.recorded import record
from tests.support.bookmarks import opened
from tests.support.calling import call, upload
from tests.support.counting import DONE, MANDATES, START, SUPPLIED, action, followed, play, turn, whole_turn
from tests.support.extension.frames import looks_of
from tests.support.front import card as card_gesture
from tests.support.front import dice, drag, flip
from tests.support.vassal import samples, scenes
from tests.support.vassal.scenes import audited, table_of

LAST_ROUND = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}


def faults(reply):
    return [(one["code"], one["rule"]) for one in reply["violations"]]


def with_cards(side, **piles):
    return {"cards": {side: {"hand": None} | piles}}


def move(table, card, pile, report=None):
    with table.step():
        table.card(CARDS[card], pile)
        if report:
            table.say(f"* Central Powers {report}.")


def in_vassal(table):
    """The faults of the table's log, which the extension must find too."""
    reply = audited(table)
    seen, steps = looks_of(table.file(), mailed=True)
    assert call("/v1/vassal/table", {"table": seen, "steps": steps})["verdict"] == reply["verdict"]
    assert reply["verdict"] != "unverified"
    return faults(reply)


@pytest.mark.parametrize(("third", "found"), [("CP12", [("card-not-held", "9.1.1")]), ("CP14", [])])
def test_a_card_is_played_once_in_a_turn(third, found):
    assert faults(followed([*action("CP12"), *action("AP3"), *action(third)])) == found


def test_a_card_that_is_undone_may_be_played_later():
    gestures = [action("CP12")[0], {"do": "undo"}, *action("CP14"), *action("AP3"), *action("CP12")]
    assert followed(gestures)["verdict"] == "legal"


@pytest.mark.parametrize(("size", "verdict"), [({"hand_size": 5}, "illegal"), ({}, "legal")])
def test_the_discards_bind_if_reshuffles_could_be_followed(size, verdict):
    assert followed(action("CP8"), **with_cards("cp", discard=["CP8"], **size))["verdict"] == verdict


@pytest.mark.parametrize(("level", "verdict"), [("limited", "illegal"), ("mobilization", "legal")])
def test_a_discard_comes_back_only_if_the_draw_may_have_needed_it(level, verdict):
    start = LAST_ROUND | with_cards("cp", discard=["CP8", "CP9", "CP10", "CP11", "CP12"], hand_size=2)
    start |= {
        "commitment": {"cp": level, "ap": "mobilization"},
        "war_status": {"cp": 4 * (level == "limited"), "ap": 0},
    }
    assert followed([*action("AP3"), turn(4), *MANDATES, *action("CP8")], **start)["verdict"] == verdict


@pytest.mark.parametrize(("card", "verdict"), [("AP3", "illegal"), ("AP9", "legal")])
def test_a_given_hand_binds_however_the_play_is_cut(card, verdict):
    gestures, start = [*action("CP12"), *action(card)], with_cards("ap", hand=["AP9", "AP10"])
    assert followed(gestures, **start)["verdict"] == followed(gestures, singly=True, **start)["verdict"] == verdict


def test_a_given_hand_is_dropped_at_the_draw():
    gestures = [*action("AP9"), turn(4), *MANDATES, *action("CP12"), *action("AP3"), *action("CP13")]
    replies = [followed(gestures, **LAST_ROUND | with_cards("ap", hand=["AP9", kept])) for kept in ("AP10", "AP11")]
    assert replies[0]["verdict"] == "legal" and replies[0] == replies[1]


def test_another_service_cannot_read_the_hand_and_says_so(monkeypatch):
    bookmark = followed([], **with_cards("cp", hand=["CP9", "CP10"]))["bookmark"]
    assert "CP9" not in json.dumps(opened(bookmark))
    monkeypatch.setattr(sealed_hand, "key", lambda: b"another")
    for card in ("CP9", "CP12"):
        reply = call("/v1/follow", {"bookmark": bookmark, "gestures": action(card)})
        assert reply["verdict"] == "legal" and "hand-unknown" in [one["code"] for one in reply["unchecked"]]


@pytest.mark.parametrize(("first", "found"), [("AP5", [("card-not-held", "12.2.6")]), ("AP3", [])])
def test_a_card_that_paid_for_an_action_is_no_combat_card(first, found):
    start = {"turn": 2, "units": {"belgrade": ["SB1"], "timisvar": ["AH5"]}, "trenches": {}}
    attack = [{"do": "card", "card": "AP9", "as": "ops"}, {"do": "mark", "marker": "attack", "space": "belgrade"}]
    attack.append({"do": "card", "card": "AP5", "as": "combat"})
    assert faults(followed([*action("CP12"), *action(first), *action("CP13"), *attack], **start)) == found


@pytest.mark.parametrize(("won", "found"), [(False, [("card-not-held", "12.2.6")]), (True, [])])
def test_only_a_winner_uses_his_combat_card_again(won, found):
    start = {"turn": 2, "units": {"valjevo": ["SBc"], "sarajevo": ["AHc"]}, "trenches": {}}
    attack = [{"do": "mark", "marker": "attack", "space": "sarajevo"}, {"do": "card", "card": "AP5", "as": "combat"}]
    dice = [{"do": "die", "roll": 1, "side": "cp"}, {"do": "die", "roll": 6 if won else 1, "side": "ap"}]
    first = [action("CP13")[0], *attack, *dice, *[{"do": "flip", "unit": "AHc", "space": "sarajevo"}] * won, DONE]
    assert faults(followed([*first, *action("AP3"), action("CP12")[0], *attack], **start)) == found


@pytest.mark.parametrize("rolled", [True, False])
def test_a_defender_who_retreats_has_lost_his_card_in_an_action_of_several_attacks(rolled):
    units = {"valjevo": ["SB1"], "sarajevo": ["AH5", "AH6"], "insterberg": ["GE8"], "tannenberg": ["RU1"]}
    putnik = card_gesture("AP5", "combat")
    first = [card_gesture("CP13"), *dice(cp=1, ap=2) * rolled, flip("RU1", "tannenberg")]
    first += [putnik, *dice(cp=1, ap=1) * rolled, flip("SB1", "valjevo"), drag("(SB1)", "valjevo", "nis"), DONE]
    again = [card_gesture("AP3"), DONE, card_gesture("CP12"), putnik]
    start = {"turn": 2, "units": units, "trenches": {}}
    assert faults(followed([*first, *again[:2]], **start)) == []
    assert ("card-not-held", "12.2.6") in faults(followed([*first, *again], **start))


@pytest.mark.parametrize(("won", "found"), [(False, [("card-not-held", "12.2.6")]), (True, [])])
def test_a_lost_card_that_is_left_face_up_is_not_used_again(won, found):
    table = table_of(turn=2, units={"valjevo": ["SB1"], "sarajevo": ["AH5", "AH6"]}, forts={}, control={})
    for number, card in ((3, "CP12"), (4, "CP13")):
        play(table, card, number)
        with table.step():
            table.activate(SPACES["sarajevo"], "attack")
        if number == 4:
            with table.step():
                table.say("&lt;&lt;player (Allied Powers)&gt;&gt; - Combat card: AP5 Putnik")
            break
        with table.step():
            table.card(CARDS["AP5"], "face_up")
            table.say("* Allied Powers play # 5 - Putnik combat card.")
        table.die(CP, 1)
        table.die(AP, 6 if won else 1)
        for name, space in (("SB1", "valjevo"), *[("AH5", "sarajevo")] * won):
            with table.step():
                table.put(table.find(UNITS[name], SPACES[space]), SPACES[space], UNITS[name].reduced)
        if not won:
            scenes.drag(table, "(SB1)", "valjevo", "nis")
        play(table, "AP3", 3)
        if not won:
            scenes.drag(table, "(SB1)", "nis", "valjevo")
    assert in_vassal(table) == found


def _drawn_to(table, side, count, pile):
    for card in pile[side][:count]:
        move(table, card, "hand")
    del pile[side][:count]


@pytest.mark.parametrize(
    ("first", "second", "found", "doubted"),
    [(7, 7, [], False), (8, 8, [], False), (7, 8, [("wrong-draw", "6.0")], False), (7, None, [], True)],
)
def test_an_eighth_card_is_told_once_the_draws_have_shown_a_hand_of_seven(first, second, found, doubted):
    table = table_of(**LAST_ROUND | SUPPLIED | {"mandates": {}, "scenario": "campaign"})
    pile = {CP: ["CP2", "CP4", "CP6", "CP7", "CP14"], AP: ["AP1", "AP2", "AP4", "AP6", "AP7"]}
    play(table, "AP3", 6)
    _drawn_to(table, CP, first - 5, pile)
    _drawn_to(table, AP, first - 4, pile)
    table.press_turn()
    for number in range(1, 7 if second else 2):
        for side, card in ((CP, "CP8"), (AP, "AP9")):
            if number == 1:
                play(table, card, number)
            else:
                with table.step():
                    table.chart(side, number, "one_op")
    _drawn_to(table, CP, 1 + second - first if second else 1, pile)
    reply = audited(table)
    assert faults(reply) == found
    assert ("wrong-draw" in [one["code"] for one in reply["warnings"] if one.get("doubt")]) is doubted


@pytest.mark.parametrize(("card", "found"), [("CP14", [("card-not-held", "9.1.1")]), ("CP8", [])])
def test_a_card_is_not_played_from_the_draw_pile(card, found):
    table = table_of()
    play(table, card, 3)
    assert in_vassal(table) == found


def test_a_card_is_not_picked_out_of_the_discards():
    table = table_of()
    move(table, "CP9", "hand")
    play(table, "CP8", 3)
    play(table, "AP3", 3)
    assert in_vassal(table) == []
    play(table, "CP9", 4)
    assert in_vassal(table) == [("card-not-held", "9.1.1")]


def test_a_card_is_not_played_where_it_lies_in_the_discards():
    table = table_of()
    play(table, "CP9", 3)
    assert in_vassal(table) == [("card-not-held", "9.1.1")]


def test_the_piles_say_nothing_where_the_cards_are_elsewhere():
    table = table_of()
    for card in (card for piles in samples.POSITION["cards"].values() for card in piles["hand"]):
        table.card(CARDS[card], "Deck")
    table.begin_log()
    for card, number in (("CP9", 3), ("AP3", 3), ("CP14", 4), ("AP9", 4)):
        play(table, card, number)
    assert in_vassal(table) == []


@pytest.mark.parametrize(
    ("moves", "found"),
    [
        ({"CP14": "hand"}, []),  # late, to make up a hand of eight with the two that were played
        ({"CP14": "hand", "CP7": "hand"}, [("wrong-draw", "6.0")]),
        ({"CP14": "hand", "CP7": "hand", "CP5": "Deck"}, []),
    ],
)
def test_a_draw_only_fills_the_hand(moves, found):
    table = table_of()
    for card, pile in moves.items():
        move(table, card, pile)
    play(table, "CP8", 3)
    assert in_vassal(table) == found


@pytest.mark.parametrize(("count", "found"), [(3, []), (4, [("wrong-draw", "6.0")])])
def test_a_side_may_draw_once_its_sixth_action_is_over(count, found):
    table = table_of(**LAST_ROUND | SUPPLIED)
    for card in ("CP2", "CP4", "CP6", "CP7")[:count]:
        move(table, card, "hand")
    play(table, "AP3", 6)
    assert in_vassal(table) == found


@pytest.mark.parametrize(("card", "found"), [("CP5", [("not-discardable", "9.5.4.6")]), ("CP3", [])])
def test_only_combat_cards_are_discarded(card, found):
    table = table_of(**LAST_ROUND | SUPPLIED)
    play(table, "AP3", 6)
    move(table, card, "Discard", "discard a card")
    move(table, "CP14", "hand")
    assert in_vassal(table) == found


def test_a_side_may_not_draw_just_before_its_sixth_action():
    table = table_of(**LAST_ROUND | SUPPLIED)
    move(table, "AP2", "hand")
    play(table, "AP3", 6)
    assert in_vassal(table) == [("wrong-draw", "6.0")]


def test_a_discard_that_is_taken_back_is_none():
    table = table_of(**LAST_ROUND | SUPPLIED)
    play(table, "AP3", 6)
    move(table, "CP5", "Discard", "discard a card")
    move(table, "CP5", "hand")
    table.press_turn()
    play(table, "CP5", 1)
    assert in_vassal(table) == []


def test_the_discard_command_may_be_how_a_card_is_played():
    table = table_of()
    play(table, "CP8", 3)
    play(table, "AP3", 3)
    move(table, "CP5", "Discard", "discard a card")
    with table.step():
        table.chart(CP, 4, "ops")
    play(table, "AP9", 4)
    play(table, "CP12", 5)
    assert in_vassal(table) == []


def test_a_reshuffled_card_may_be_played_in_the_next_turn():
    table = table_of(**LAST_ROUND | SUPPLIED)
    play(table, "AP3", 6)
    with table.step():
        for card in ("CP9", "CP10"):
            table.card(CARDS[card], "Deck")
    move(table, "CP9", "hand")
    table.press_turn()
    play(table, "CP9", 1)
    assert in_vassal(table) == []


def _dealings(rng, side, named):
    """Yields the samples' cards twice, with what the side holds and never names exchanged with its draw pile."""
    cards = samples.POSITION["cards"]
    hand = cards[side]["hand"]
    pile = sorted(card.id for card in unseen(load_position(samples.POSITION), side) if card.id not in named)
    kept = [card for card in hand if card in named]
    yield cards
    yield cards | {side: cards[side] | {"hand": kept + rng.sample(pile, len(hand) - len(kept))}}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_nothing_depends_on_the_cards_that_stay_unplayed(seed):
    """The plays are drawn from the hands, the draw piles and the discards, so that many are faults."""
    rng, side = random.Random(seed), (CP, AP)[seed % 2]
    choices = {CP: ["CP8", "CP12", "CP13", "CP5", "CP14", "CP9"], AP: ["AP3", "AP9", "AP11", "AP12", "AP13", "AP8"]}
    plays = [rng.choice(choices[one]) for one in (CP, AP, CP, AP)]
    draws = rng.randrange(3)
    replies = []
    for cards in _dealings(rng, side, plays):
        gestures = [one for card in plays for one in action(card)]
        reply = call("/v1/follow", {"position": samples.POSITION | {"cards": cards}, "gestures": gestures})
        table = table_of()
        hidden = unseen(load_position(samples.POSITION | {"cards": cards}), side)
        for card in sorted({*samples.POSITION["cards"][side]["hand"], *cards[side]["hand"]}):
            table.card(CARDS[card], "hand" if card in cards[side]["hand"] else "Deck")
        table.begin_log()
        for card in sorted(card.id for card in hidden if card.id not in plays)[:draws]:
            move(table, card, "hand")
        for index, card in enumerate(plays):
            play(table, card, 3 + index // 2)
        kept = record(table.file())[0]
        of_the_log = upload("/v1/follow", file=table.file())
        replies.append((reply | {"bookmark": None}, of_the_log, kept.table, kept.steps))
    assert replies[0] == replies[1]


@pytest.mark.slow
def test_a_bookmark_does_not_grow_with_the_cards_of_a_game():
    rng, sizes = random.Random(1), []
    place = {"position": START | {"turn": 2} | with_cards("cp", hand=[f"CP{n}" for n in range(2, 9)])}
    for number in range(2, 12):
        cards = {side: rng.sample(range(2, 9), 6) for side in ("CP", "AP")}
        reply = call("/v1/follow", place | {"gestures": whole_turn(number, cards)})
        place = {"bookmark": reply["bookmark"]}
        sizes.append(len(json.dumps(opened(reply["bookmark"]))))
    assert reply["position"]["turn"] == 12 and max(sizes[5:]) < 1.05 * max(sizes[:5])


@pytest.mark.parametrize(("played", "told"), [("CP8", True), ("CP12", False)])
def test_a_discard_that_is_played_with_no_hand_size_is_a_warning(played, told):
    reply = followed(action(played), **with_cards("cp", discard=["CP8"]))
    assert ("card-from-discards" in [one["code"] for one in reply["warnings"]]) is told
