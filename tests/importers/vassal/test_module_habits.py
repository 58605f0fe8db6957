"""Where the module's ways are not the rules': the turn counter, cards and dice kept elsewhere, the end of a turn."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP, SIDES
from engine.queries.validation import validate
from importers.json import load_position
from importers.vassal import read_file
from importers.vassal.module.scene import read_log
from tests.importers.vassal.test_import import build_file, document_of, saved
from tests.support.reference import needs_shared, unpacked
from tests.support.vassal import writer
from tests.support.vassal.packed import packed_logs
from tests.support.vassal.scenes import audited, codes, table_of


def real(name):
    return (unpacked("mismatches", name) / name).read_bytes()


@pytest.mark.slow
def test_the_turn_button_advances_the_turn_and_the_next_log_joins():
    imported = read_file(real("1-turn-button.vlog"))
    assert document_of(imported)["turn"] == 2 and "track-disagrees" not in codes(imported.warnings)
    assert "logs-do-not-join" not in str(audited(real("1-turn-button.vlog"), real("1-next-log.vlog")))
    assert audited(real("1-false-violations.vlog"))["violations"] == []


def test_an_older_module_names_its_turn_counter_otherwise():
    table = table_of()
    table.press_turn()
    assert document_of(read_file(writer.game_file(table.text().replace("TURNTurn", "TURNPOGTurn"))))["turn"] == 4


def light_logs():
    """Each log of the game with the commands for all pieces but one blanked: whole, they take minutes to read."""
    unit = writer.Piece(0, "GE1", ("Map", 0, 0), {"Layer": "Units"}).add().encode()
    for name, text, truth in packed_logs("game-a"):
        commands = [
            (b"LOG\t" if one.startswith(b"LOG") else b"") + one[len(one.rstrip(b"\\")) :]
            if one.startswith((b"+/", b"D/", b"LOG\t+/", b"LOG\tD/"))
            else one
            for one in text.split(b"\x1b")
        ]
        commands.insert(commands.index(b"begin_save") + 1, unit)
        yield name, writer.plain_file(b"\x1b".join(commands)), truth


@needs_shared
@pytest.mark.slow
def test_every_log_of_a_whole_game_is_read_with_the_right_turn():
    turns = []
    for name, data, truth in light_logs():
        recording = read_log(data)
        turns.append((recording.start.number("Turn"), recording.end.number("Turn")))
        assert turns[-1] == (truth["start"]["turn"], truth["end"]["turn"]) and not recording.damage, name
    assert len(turns) == 201 and sum(start != end for start, end in turns) >= 12


def test_after_draw_all_the_hands_are_unknown():
    imported = read_file(real("2-draw-all.vsav"), hands=SIDES)
    assert [(piles["hand"], piles.get("hand_size")) for piles in document_of(imported)["cards"].values()] == [
        (None, None)
    ] * 2
    assert not validate(load_position(document_of(imported))).violations
    assert "assumed-cards-elsewhere" in codes(imported.warnings)


@pytest.mark.parametrize(
    ("drawn", "size"), [(("CP2", "CP4", "CP6", "CP7"), 9), (("CP2", "CP4", "CP6", "CP7", "CP14"), None)]
)
def test_a_large_hand_is_a_hand_while_cards_are_left_to_draw(drawn, size):
    table = table_of()
    for card in drawn:
        table.card(CARDS[card], "hand")
    assert document_of(saved(table))["cards"]["cp"].get("hand_size") == size


def test_the_rps_after_the_last_action_have_their_bonuses_and_cuts():
    imported = read_file(real("5-6-rathenau-tsar.vsav"), overrides={"phase": "replacement"})
    assert (document_of(imported)["rp"]["GE"], document_of(imported)["rp"].get("BR", 0)) == (3, 0)
    assert "assumed-war-status" in codes(imported.warnings)


def test_a_save_after_the_last_action_has_its_war_status_phase():
    table = table_of(war_status={"cp": 4, "ap": 1, "combined": 5})
    table.mark_event(CARDS["CP33"], 2)
    assert document_of(saved(table))["rp"]["GE"] == 2
    for side in SIDES:
        for number in range(1, 7):
            table.chart(side, number, "ops")
    document = document_of(saved(table))
    assert document["rp"]["GE"] == 3 and document["commitment"] == {"cp": "limited", "ap": "mobilization"}
    assert document["entered"] == ["TU"] and document["units"]["constantinople"] == ["TUc"]


def test_the_real_bid_and_the_tsars_vp_are_read():
    assert document_of(read_file(real("6-bid.vsav")))["memo"] == {"bid": 2}
    assert document_of(read_file(real("5-6-rathenau-tsar.vsav")))["memo"] == {"tsar_fell_vp": 1}


def test_a_central_bid_is_taken_off_and_a_variable_dates_an_event():
    table = table_of(turn=6)
    for name, value in {"VP_Bid": 3, "VP_Bid_Type": -1, "VP_Tsar": 0, "ItalyPlayed": 1, "ItalyTurn": 3}.items():
        table.set(name, value)
    document = document_of(saved(table))
    assert document["memo"] == {"bid": -3} and document["events"]["AP17"] == 3


def test_dice_may_be_typed():
    table = table_of()
    with table.step():
        table.say("&lt;&lt;player (Central Powers)&gt;&gt; - @ref Sedan: @cd5 against @ad2, not @cd7")
    table.undo()
    assert [step.dice for step in read_log(table.file()).steps] == [((5, CP), (2, AP)), ()]


def test_optional_cards_that_were_added_one_by_one_are_listed():
    table = table_of()
    table.card(CARDS["CP56"], "Deck")
    document = document_of(saved(table))
    assert (document["options"], document["cards"]["cp"]["swapped"]) == ([], ["CP56"])
    assert "swapped" not in document["cards"]["ap"]


def test_an_extension_is_warned_of():
    table = table_of()
    table.saved.append("EXT\t<b>Big Map\t1.0")
    (warning,) = [one for one in read_file(table.file()).warnings if one.code == "module-extension"]
    assert "Big Map" in warning.message and "<" not in warning.message


def test_a_map_may_be_in_a_folder_and_have_an_edge():
    table = table_of()
    plain = document_of(read_file(table.file()))
    for key, piece in list(table.pieces.items()):
        if piece.at[0] == "Map" and key in table.units:
            table.send(key, ("Map", piece.at[1] + 300, piece.at[2] + 200))
    module = build_file(version="10.8").replace("<map ", '<folder><map edgeWidth="300" edgeHeight="200" ')
    moved = document_of(saved(table, module=module.replace("</map>", "</map></folder>").encode()))
    assert moved["units"] == plain["units"] != document_of(saved(table))["units"]


def test_a_board_may_come_from_an_extension():
    boards = build_file(("Metz", "Essen")).partition('"Map">')[2].partition("</map>")[0]
    root, addition = "VASSAL.build.module.ModuleExtension", "VASSAL.build.module.ExtensionElement"
    target = "VASSAL.build.module.Map:Map/VASSAL.build.module.map.BoardPicker:"
    extension = f'<{root} version="1"><{addition} target="{target}">{boards}</{addition}></{root}>'
    module = writer.zipped({"buildFile.xml": extension.replace("Deluxe Historical Map", "New Map")})
    imported = read_file(writer.game_file(table_of().text().replace("Deluxe Historical Map", "New Map")), module=module)
    assert document_of(imported)["units"]["essen"] == ["GE5"] and "module-mismatch" not in codes(imported.warnings)
    assert document_of(read_file(table_of().file(), module=module))["units"]["metz"] == ["GE5"]
