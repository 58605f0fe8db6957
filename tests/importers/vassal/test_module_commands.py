"""Commands of the module that are no play: the Valiant button, a pointed Attack marker, and an undone nudge."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.scenarios import OPTION_FACTS, Option
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from importers.json import load_position
from importers.json.bookmark import Bookmark, dump_bookmark, load_bookmark
from importers.json.report import dump_report
from importers.vassal.checking import follow_files, read_in_turn
from importers.vassal.live.session import progress_of
from service.extension.routes import _look
from service.extension.telling import tell
from tests.service.extension.test_routes import Followed
from tests.support.calling import call
from tests.support.extension.frames import looks_of
from tests.support.reference import unpacked
from tests.support.vassal.module import FakeModule
from tests.support.vassal.samples import POSITION
from tests.support.vassal.scenes import audited, codes, drag, table_of

VALIANT = OPTION_FACTS[Option.VALIANT]
TAKEN_OUT, PUT_IN = ([CARDS[card] for card in VALIANT[key]] for key in ("cards_removed", "cards_added"))


def press_valiant(table):
    with table.step():
        for card in TAKEN_OUT:
            table.shift("card", card, table._pile(card.side, "unused"))
        for card in PUT_IN:
            table.shift("card", card, table._pile(card.side, "Deck"))


def play(table, card, use="ops", number=3):
    with table.step():
        table.card(card, "hand")
    with table.step():
        table.card(card, "Discard")
        table.chart(card.side, number, use)


def first_of(cards, side):
    return next(card for card in cards if card.side is side and card.deck.name == "MOBILIZATION" and not card.combat)


def valiant_table():
    """The Allies are to play, and no card that the variant takes out lies in an open pile."""
    cards = POSITION["cards"] | {"ap": POSITION["cards"]["ap"] | {"discard": ["AP10"]}}
    actions = {"cp": ["rp", "ops", "ops"], "ap": ["ops", "rp"]}
    return FakeModule(load_position(POSITION | {"cards": cards, "active": "ap", "actions": actions}))


def options_named(reply):
    return [one["message"] for one in reply["warnings"] if one["code"] == "assumed-options"]


def test_a_card_of_the_variant_is_a_fault_without_the_button():
    table = valiant_table()
    with table.step():
        table.say(f"* Allied Powers play #{first_of(PUT_IN, AP).number} - A card for 2 OPS.")
        table.chart(AP, 3, "ops")
    assert audited(table)["verdict"] == "illegal"


@pytest.mark.parametrize("when", ["in the log", "in the log before", "between two logs", "in a later log"])
def test_the_valiant_button_counts_whenever_it_is_pressed(when):
    table, files = valiant_table(), []

    def mail():
        with table.step():
            table.say("Your turn.")
        files.append(table.file())
        table.begin_log()

    if when in ("between two logs", "in a later log"):
        mail()
    press_valiant(table)
    if when == "between two logs":
        table.begin_log()
    if when == "in the log before":
        mail()
    play(table, first_of(PUT_IN, AP))
    reply = audited(*files, table)
    assert reply["verdict"] == "legal" and "valiant" in reply["start"]["options"]
    assert "valiant" in options_named(reply)[-1]


def test_a_bookmark_keeps_the_variant():
    table = valiant_table()
    press_valiant(table)
    following, _ = follow_files(read_in_turn([table.file()]))
    table.begin_log()
    play(table, first_of(PUT_IN, AP))
    following = load_bookmark(dump_bookmark(Bookmark(following))).following
    reply = dump_report(follow_files(read_in_turn([table.file()]), following)[1])
    assert reply["verdict"] == "legal" and "valiant" in reply["position"]["options"]


def test_play_before_the_button_is_judged_without_the_variant():
    table = valiant_table()
    play(table, first_of(TAKEN_OUT, AP))
    press_valiant(table)
    reply = audited(table)
    assert reply["verdict"] == "legal"
    assert "valiant" not in reply["start"]["options"] and "valiant" in reply["position"]["options"]


def test_the_variant_is_not_used_if_the_button_is_undone_or_other_options_are_chosen():
    table = valiant_table()
    press_valiant(table)
    assert "valiant" not in audited(table, overrides={"options": []})["position"]["options"]
    table.undo()
    assert "valiant" not in str(audited(table))


def test_an_optional_card_that_is_added_in_a_log_may_be_played():
    table = valiant_table()
    with table.step():
        table.card(card := first_of(PUT_IN, AP), "Deck")
    play(table, card)
    assert audited(table)["verdict"] == "legal"


def test_the_extension_takes_up_the_variant_says_so_once_and_keeps_it_for_the_next_log():
    table = valiant_table()
    press_valiant(table)
    play(table, first_of(PUT_IN, AP))
    game = Followed(table)
    assert game.lines == ["The decks have changed. Play is judged with valiant."]
    table.begin_log()
    game.send(table=looks_of(table.file())[0])
    assert game.reply["verdict"] == "legal" and game.reply["settings"]["options"] == ["valiant"]


def test_the_extension_drops_the_variant_when_the_button_is_undone():
    table = valiant_table()
    press_valiant(table)
    table.undo()
    assert Followed(table).reply["settings"]["options"] == []


def marked_to_attack(source="sedan"):
    table = table_of()
    play(table, CARDS["CP8"])
    with table.step():
        table.set("ActiveSide", "CP")
        table.activate(SPACES[source], "attack")
    return table


def point(table, towards, source="sedan"):
    with table.step():
        table.shift("activation", SPACES[source], table.point(SPACES[towards], shift=(25, -25)))


def roll(table):
    table.die(CP, 3)
    table.die(AP, 2)


@pytest.mark.parametrize("target", ["cambrai", "chateau-thierry", "verdun"])
def test_an_attack_marker_that_is_dragged_to_an_enemy_shows_the_target(target):
    table = marked_to_attack()
    point(table, target)
    roll(table)
    reply = audited(table)
    assert reply["verdict"] == "legal" and [action["side"] for action in reply["actions"]] == ["cp"]
    assert [order["target"] for order in reply["orders"] if order["do"] == "attack"] == [target]
    assert any(line.startswith(f"{SPACES[target]}, as the dice stand") for line in Followed(table).lines)


@pytest.mark.parametrize("stops", [["cambrai", "sedan"], ["verdun", "cambrai"], ["koblenz"]])
def test_an_attack_marker_keeps_its_space_wherever_it_wanders(stops):
    table = marked_to_attack()
    for stop in stops:
        point(table, stop)
    orders = audited(table)["orders"]
    assert [order["space"] for order in orders if order["do"] == "activate"] == ["sedan"]


def test_an_attack_marker_that_is_dragged_to_a_friendly_stack_activates_that_one():
    table = marked_to_attack()
    point(table, "cambrai")
    point(table, "metz")
    assert [order["space"] for order in audited(table)["orders"] if order["do"] == "activate"] == ["metz"]


def test_a_pointed_marker_that_is_flipped_activates_its_own_space_to_move():
    table = marked_to_attack()
    point(table, "cambrai")
    with table.step():
        table.marker("activation", SPACES["sedan"], "Move", table.point(SPACES["cambrai"], shift=(25, -25)))
    drag(table, "GE4", "sedan", "koblenz")
    reply = audited(table)
    assert reply["verdict"] == "legal" and [action["side"] for action in reply["actions"]] == ["cp"]


def test_a_marker_that_is_left_pointed_in_the_next_log_begins_no_action_of_the_enemy():
    table = marked_to_attack()
    point(table, "cambrai")
    first = table.file()
    table.begin_log()
    roll(table)
    reply = audited(first, table)
    assert reply["verdict"] == "legal" and [action["side"] for action in reply["actions"]] == ["cp"]
    assert [order["target"] for order in reply["orders"] if order["do"] == "attack"] == ["cambrai"]


def test_the_next_player_may_reuse_a_marker_that_was_left_lying():
    table = marked_to_attack()
    play(table, CARDS["AP3"])
    point(table, "cambrai")
    orders = audited(table)["orders"]
    assert [order["space"] for order in orders if order["do"] == "activate"][-1] == "cambrai"


def nudge(table, by=5):
    with table.step():
        table.shift("activation", SPACES["sedan"], table.point(SPACES["sedan"], shift=(25 - by, -25)))


@pytest.mark.parametrize("nudges", [1, 2])
def test_undoing_a_nudge_leaves_the_dice_standing(nudges):
    table = marked_to_attack()
    roll(table)
    untouched = audited(table)
    for by in range(1, nudges + 1):
        nudge(table, by)
    table.undo(nudges)
    reply = audited(table)
    assert "die-undone" not in codes(reply["warnings"])
    assert reply["now"]["owed"] and reply["now"] == untouched["now"]


def test_an_undo_that_goes_on_past_the_nudge_takes_back_one_die():
    table = marked_to_attack()
    roll(table)
    nudge(table)
    table.undo(2)
    assert codes(audited(table)["warnings"]).count("die-undone") == 1


@pytest.mark.slow
def test_the_extension_reads_the_real_valiant_button():
    folder = unpacked("untidy", "commands")
    reply = {}
    for name in ("valiant-1", "valiant-2"):
        table, steps = looks_of((folder / "commands" / f"{name}.vlog").read_bytes())
        bookmark = {"bookmark": reply["bookmark"]} if reply else {}
        reply = call("/v1/vassal/table", {"table": table, "steps": steps} | bookmark)
        assert reply["verdict"] == "legal" and "valiant" in reply["settings"]["options"]


@pytest.mark.parametrize(("version", "doubts"), [("10.8", 0), ("10.3", 0), ("9.5", 1), ("10.10", 1), ("11.0", 1)])
def test_the_extension_says_once_that_the_version_of_the_module_is_unknown(version, doubts):
    table, steps = looks_of(marked_to_attack().file())
    opened = tell(progress_of(None, _look(table)._replace(module_version=version), False, {}, []))
    later = tell(progress_of(opened.session, None, False, {}, list(map(_look, steps))))
    assert sum(f"Module version {version} is not" in line.text for line in opened.lines + later.lines) == doubts
