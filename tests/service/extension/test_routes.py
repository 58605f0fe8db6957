"""What the service tells the extension to say and to draw."""

import pytest

from engine.facts.scenarios import SCENARIOS
from engine.facts.sides import AP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.rules.setup import starting_position
from importers.vassal.live.session import MOST_KEPT
from service.extension.telling import CHECKING_IS_OFF
from tests.support.calling import call, get
from tests.support.extension.frames import looks_of
from tests.support.extension.games import TOO_FAR, too_far, with_card
from tests.support.vassal.module import FakeModule
from tests.support.vassal.samples import ORDERS, POSITION
from tests.support.vassal.scenes import drag, played, table_of


class Followed:
    """A table's steps, sent one at a time. `said` has the lines of each."""

    def __init__(self, table, replayed=False, **opening):
        self.table, self.reply, self.statuses = table, {}, []
        start, steps = looks_of(table.file(), replayed=replayed)
        self.opening = self.send(table=start, **opening)
        self.said = [self.send(steps=[step]) for step in steps]

    def send(self, **request):
        self.reply = call(
            "/v1/vassal/table", {key: self.reply[key] for key in self.reply.keys() & {"bookmark"}} | request
        )
        self.statuses.append(self.reply["status"])
        return [line["text"] for line in self.reply["lines"]]

    def ask(self, about, *selected, **more):
        pieces = [self.table.find(UNITS[name], SPACES[space]) for name, space in selected]
        return call("/v1/vassal/advice", {"bookmark": self.reply["bookmark"], "about": about, "pieces": pieces, **more})

    @property
    def lines(self):
        return [line for lines in self.said for line in lines]


def marked(reply, kind):
    return {mark["spaces"][0]: mark["label"] for mark in reply["marks"] if mark["kind"] == kind}


def test_a_combat_takes_two_lines_and_what_is_owed_is_in_the_status():
    game = Followed(played(ORDERS[:-1]))
    assert [line.partition(":")[0] for line in game.lines] == ["Cambrai, as the dice stand"] * 2 + ["To correct"]
    assert any("column 6-8 of the Army Table: roll 3, Loss Number 4" in line for line in game.lines)
    assert any("(FRc) must retreat 2 spaces" in owed for status in game.statuses for owed in status["owed"])
    assert game.reply["verdict"] == "legal"


def test_fire_is_not_told_again_when_the_next_action_is_undone():
    table = played(ORDERS[:6])
    with table.step():
        table.chart(AP, 3, "ops")
        table.activate(SPACES["paris"], "move")
    table.undo()
    game = Followed(table)
    assert game.lines and game.said[-2:] == [[], []]


def test_a_fault_clears_when_the_unit_is_dragged_back_within_its_reach():
    table = too_far()
    drag(table, "GE5", "berlin", "kassel")
    assert Followed(table).said[2:] == [[TOO_FAR], ["Cleared: the fault under 11.1.5 no longer stands."]]


@pytest.mark.parametrize("has_marker", [True, False])
def test_a_drag_with_no_card_is_an_sr_unless_its_space_is_marked_to_move(has_marker):
    table = table_of(cards=False)
    if has_marker:
        with table.step():
            table.activate(SPACES["metz"], "move")
    drag(table, "GE5", "metz", "berlin")
    assert Followed(table).lines == [TOO_FAR] * has_marker


@pytest.mark.parametrize("replayed", [False, True])
def test_only_a_players_own_move_is_said_to_cut_a_stack_off(replayed):
    units = POSITION["units"] | {"lodz": ["GE9"], "warsaw": ["GE10"]}
    table = with_card(activated=["lomza"], units=units)
    drag(table, "GEc", "lomza", "bialystok")
    drag(table, "(GEc)", "lomza", "plock")
    game = Followed(table, replayed)
    assert marked(game.reply, "unsupplied")["bialystok"] == "no supply: GEc"
    assert ("That move leaves GEc in Bialystok out of supply (14.1)." in game.lines) != replayed


def test_a_selection_shows_its_reach_and_cost_in_the_action_under_way():
    reply = Followed(with_card()).ask("selection", ("GE4", "sedan"))
    assert marked(reply, "label") == {"sedan": "move 1 OPS, attack 1 OPS"}
    assert {"cambrai", "verdun"} <= marked(reply, "attack").keys() and "essen" in marked(reply, "move")
    by_sr = Followed(with_card(use="sr")).ask("selection", ("GE4", "sedan"))
    assert "berlin" in marked(by_sr, "sr") and not marked(by_sr, "move")


@pytest.mark.slow
def test_a_unit_that_is_moving_is_shown_the_rest_of_its_move():
    table = with_card(activated=["metz"])
    whole = marked(Followed(table).ask("selection", ("GE5", "metz")), "move")
    drag(table, "GE5", "metz", "koblenz")
    assert marked(Followed(table).ask("selection", ("GE5", "koblenz")), "move").keys() == whole.keys() - {"koblenz"}


def test_odds_ask_for_a_space_unless_one_is_selected():
    game = Followed(table_of())
    assert {"id": "cambrai", "label": "Cambrai"} in game.ask("odds")["spaces"]
    named = game.ask("odds", space="cambrai")
    assert named == game.ask("odds", ("(FR5)", "cambrai"))
    assert named["lines"][0]["text"].startswith("Cambrai, attacked by (GE3) and GE4 in Sedan (strength 8)")


def test_threats_are_told_and_drawn():
    reply = Followed(table_of()).ask("threats")
    assert "could cut off" in reply["lines"][0]["text"] and marked(reply, "threat")


def test_each_switch_silences_its_own_half():
    unchecked = Followed(too_far(), settings={"check": False})
    assert not unchecked.lines and {mark["kind"] for mark in unchecked.reply["marks"]} == {"unsupplied"}
    unadvised = Followed(too_far(), settings={"advice": False})
    assert unadvised.lines == [TOO_FAR] and {mark["kind"] for mark in unadvised.reply["marks"]} == {"fault"}
    assert unadvised.ask("selection", ("GE4", "sedan"))["marks"] == []


CHOSEN = {"options": ["trench_retry"], "check": False, "advice": False}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_set_up_begins_a_new_game_with_none_of_the_last_ones_settings(scenario):
    table = FakeModule(starting_position(scenario))
    game = Followed(table, settings=CHOSEN)
    assert (game.reply["chosen"], game.reply["board"]) == (CHOSEN, "")
    assert game.send(table=looks_of(table.file())[0])[0].startswith("Following from this board")
    assert game.reply["chosen"] == {} and game.reply["settings"]["check"]


def test_another_games_board_takes_over_no_setting():
    game = Followed(table_of(), settings=CHOSEN)
    game.send(table=looks_of(table_of(units={"sedan": ["FR5"]}).file())[0])
    assert game.reply["chosen"] == {}


def test_a_board_near_a_set_up_takes_over_no_setting():
    game, other = Followed(FakeModule(starting_position("campaign")), settings=CHOSEN), starting_position("campaign")
    drag(other := FakeModule(other), "GE5", "metz", "koblenz")
    other.begin_log()
    game.send(table=looks_of(other.file())[0])
    assert game.reply["chosen"] == {}


def test_a_game_that_goes_on_unchecked_says_so_each_time_that_it_is_opened():
    table = table_of()
    game = Followed(table, settings=CHOSEN)
    assert game.send(table=looks_of(table.file())[0]) == game.opening[-1:] == [CHECKING_IS_OFF.text]
    assert game.reply["chosen"] == CHOSEN


def test_only_options_that_the_players_chose_are_named():
    game = Followed(table_of(cards=False))
    assert "with no optional rules" in game.opening[0] and game.reply["settings"]["options"] == []
    assert "optional_cards" in [choice["id"] for choice in get("/v1/vassal/choices")["options"]]
    assert "with optional cards" in game.send(settings={"options": ["optional_cards"]})[0]


def test_a_board_that_was_changed_between_two_logs_is_not_passed():
    table = table_of()
    game = Followed(table)
    drag(table, "GE5", "metz", "koblenz")
    table.begin_log()
    (line,) = game.send(table=looks_of(table.file())[0])
    assert line.startswith("Not judged: This board is not the one") and game.reply["verdict"] == "unverified"


def test_the_bookmark_does_not_grow_with_the_gestures():
    table = too_far()
    table.undo()
    for _ in range(2 * MOST_KEPT):
        drag(table, "GE5", "metz", "koblenz")
        table.undo()
    start, steps = looks_of(table.file())
    reply, sizes = call("/v1/vassal/table", {"table": start}), []
    for first in range(0, len(steps), 50):
        reply = call("/v1/vassal/table", {"bookmark": reply["bookmark"], "steps": steps[first : first + 50]})
        sizes.append(len(reply["bookmark"]))
    assert reply["verdict"] == "legal" and max(sizes[8:]) < 1.05 * max(sizes[:8])


def test_a_damaged_bookmark_is_refused():
    bookmark = Followed(table_of()).reply["bookmark"]
    problem = call("/v1/vassal/table", {"bookmark": bookmark[:-40]}, status=(400, 409, 422))
    assert "Begin again from the whole table" in problem["detail"]
