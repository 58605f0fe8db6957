"""The rule cases of tests/cases/, sent through the wire contract, and checks that they leave nothing out."""

import pytest

from service.app import create_app
from tests.cases import notation, runner
from tests.support.replaying import effects_checked

CASES = list(runner.load())
REQUIRED = {
    "pitfall": {*map(str, range(1, 154)), *(f"S{number}" for number in range(1, 25))},
    "card": {f"{side}{number}" for side in ("CP", "AP") for number in range(1, 66)},
    "summary": {
        *("scenarios", "forward-corps", "reserve-box", "capitals", "german-mandate", "french-mutiny", "twice-running"),
        *("reinforcing-corps", "stacking", "flank-bonus", "unsupplied-units", "supply-sources", "attrition"),
        *("lost-capital", "peace-terms", "limited-war", "spelling"),
    },
    "topic": {
        *("introductory", "limited_war", "campaign", "historical", "great_war", "classic-map"),
        *("automatic-victory", "armistice", "last-turn", "peace-terms", "bid"),
        *("forward_corps", "eight_card_hand", "trench_retry", "optional_cards", "valiant", "tournament"),
        *("unknown-hands", "free", "seed", "incomplete", "loose-spelling", "cards.trench", "for", "cards_used"),
        *("from-to", "beachhead-capture", "great-retreat-remainder", "withdrawal-in-fort", "free-hold"),
        *("lost-in-retreat", "once-only-bonus"),
    },
}


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(client, case):
    with effects_checked():
        reply = runner.answer(client, case.fields)
    assert runner.disagreements(case.fields, reply) == []


@pytest.mark.parametrize("tag", runner.TAGS)
def test_everything_has_a_case_and_no_tag_is_unknown(tag):
    assert {value for case in CASES for value in case.fields.get(tag, "").split()} == REQUIRED[tag]


def test_a_case_tagged_with_a_card_plays_it():
    def cards_played(case):
        for order in notation.orders(case.fields.get("do", "")):
            if order.get("as") == "event":
                yield order["card"]
            if order["do"] == "attack":
                yield from (card for cards in order.get("cards", {}).values() for card in cards)

    assert [case.name for case in CASES if set(case.fields.get("card", "").split()) - set(cards_played(case))] == []


def test_every_refusal_has_a_legal_twin():
    def has_twin(case):
        return case.twin is not None and not {"refused", "needs"} & set(case.twin.fields)

    assert [case.name for case in CASES if "refused" in case.fields and not has_twin(case)] == []


def test_every_variation_changes_the_request():
    varied = [case for case in CASES if case.twin]
    assert [case.name for case in varied if runner.request(case.fields) == runner.request(case.twin.fields)] == []


def test_every_question_has_an_expected_answer():
    assert [case.name for case in CASES if "ask" in case.fields and "then" not in case.fields] == []


def test_names_are_unique():
    assert len({case.name for case in CASES}) == len(CASES)


@pytest.mark.parametrize(
    "mistake",
    [
        {"then": {"sedan": "(GE1)"}},
        {"then": {"ap": "sedan"}},
        {"then": {"vp": "11"}},
        {"then": {"CP12": "removed"}},
        {"then": {"war": "12 11"}},
        {"then": {"control": "lacks sedan"}},
        {"refused": "11.1.5"},
        {"needs": "cp rolls"},
        {"do": "move GE1 koblenz paris", "refused": "17.1.3"},
    ],
    ids=str,
)
def test_a_wrong_expectation_is_noticed(client, mistake):
    sound = {"units": "koblenz GE1", "do": "move GE1 koblenz sedan; end"}
    assert runner.disagreements(sound, runner.answer(client, sound)) == []
    assert len(runner.disagreements(sound | mistake, runner.answer(client, sound | mistake))) == 1
