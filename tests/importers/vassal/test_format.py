"""Any VASSAL file: the container, sequences and commands, and files that are not what they should be."""

import lzma
import random
import runpy
import struct
import tracemalloc
import zipfile
import zlib

import pytest

from engine.model.errors import InputError, TooLargeError
from importers.json.report import dump_report
from importers.vassal import read_file
from importers.vassal.checking import audit_files
from importers.vassal.format import limits
from importers.vassal.format.dates import saved_date
from importers.vassal.format.game import VassalFile
from importers.vassal.format.pieces import Location
from importers.vassal.format.sequences import commands, split, traits
from importers.vassal.module.scene import read_log
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal import samples, writer
from tests.support.vassal.module import NOTE, PASSWORD
from tests.support.vassal.scenes import played, table_of
from tests.support.vassal.writer import ESCAPE, Piece, game_file, game_text, join, zipped

TEXT = table_of().text()
SAVE = game_file(TEXT)
LOG_TEXT = played(samples.ORDERS).text()


def test_a_sequence_gives_back_its_items():
    rng = random.Random(1)
    for _ in range(500):
        items = ["".join(rng.choices("a;,'\\/", k=rng.randrange(5))).rstrip("\\") for _ in range(rng.randint(1, 5))]
        assert split(join(items, ";").encode(), b";") == [item.encode() for item in items]


@pytest.mark.parametrize("size", [1, 3, 1000])
def test_nested_commands_come_out_in_order_however_the_text_is_chunked(size):
    deep = join([join([join(["", "c", "d'"], ESCAPE), "e"], ESCAPE), "f"], ESCAPE)
    text = join(["a", join(["b", deep], ESCAPE), join([deep, "g"], ESCAPE), "h"], ESCAPE).encode()
    found = list(commands(text[at : at + size] for at in range(0, len(text), size)))
    assert b" ".join(command for command, _ in found if command) == b"a b c d' e f c d' e f g h"
    assert [command for command, last in found if last] == [b"a", b"f", b"g", b"h"]


@pytest.mark.parametrize("chained", [writer.chain, writer.flat_chain])
def test_any_traits_come_back_whether_nested_or_flat(chained):
    rng, held = random.Random(3), writer.chain(["held", "", "b", "c"])
    for _ in range(300):
        given = [*rng.choices(["", "a;1", held], k=rng.randrange(6)), "piece"]
        found = traits(chained(given).encode(), limits.Allowance(99, "traits"))
        assert [trait.rstrip(b"\\").decode() for trait in found] == [trait.partition("\t")[0] for trait in given]


@pytest.mark.parametrize("chained", [writer.chain, writer.flat_chain])
def test_a_tab_inside_a_trait_does_not_end_it(chained):
    found = traits(chained(["one", "two\tin\tside", "", "four"]).encode(), limits.Allowance(9, "traits"))
    assert [trait.rstrip(b"\\") for trait in found] == [b"one", b"two", b"", b"four"]


def table_after(saved, *steps):
    file = VassalFile(game_file(game_text(saved, steps)))
    file.start()
    return file.table, list(file.steps())


def test_a_stack_or_a_deck_places_what_it_lists_before_or_after_they_are_made():
    one, two, three = (Piece(key, "a/b;c", ("null", 0, 0)) for key in "123")
    saved = [one.add(), writer.stack("s", ("Map", 5, 6), "12"), two.add(), three.add()]
    table, _ = table_after([*saved, writer.deck("d", "Pile", ("Map", 7, 8), "3")])
    assert [piece.location for piece in table.pieces.values()] == [("Map", 5, 6, None)] * 2 + [("Map", 7, 8, "Pile")]
    assert table.pieces[b"1"].name == "a/b;c"


@pytest.mark.parametrize("chained", [writer.chain, writer.flat_chain])
def test_a_change_sets_only_the_traits_that_differ(chained):
    piece = Piece(1, "GE1", ("Map", 1, 1), variables={"Side": 1}, chained=chained)
    saved, old = [piece.add()], piece.state()
    piece.at = "Map", 9, 9
    moved = piece.move(PASSWORD)
    piece.at, piece.variables = ("Map", 1, 1), {"Side": 2}
    table, _ = table_after(saved, [moved], [piece.change(old)])
    assert (table.pieces[b"1"].location, table.pieces[b"1"].variable(b"Side")) == (Location("Map", 9, 9), 2)


def test_a_step_has_its_dice_and_chat_and_passes_over_the_unknown():
    step = ["SHOW_RESULTS\tGrey Die\t3", "CHATit's 'so'", "M/404/Map/1/1", "D/404/x", "-/404", "FLARE\t1", "null"]
    _, (effects,) = table_after([], step)
    assert (effects.dice, effects.chat, effects.pieces) == ([("Grey Die", 4)], ["it's 'so'"], {})


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@pytest.mark.parametrize("form", ["hex", "HEX", "xz", "plain"])
def test_each_form_of_obfuscation_reads_alike(form, method):
    assert read_file(game_file(TEXT, form, method)) == read_file(SAVE)


@pytest.mark.parametrize("folder", ["turn 3/", "games/turn 3/", "turn 3\\"])
def test_a_file_that_was_zipped_again_inside_a_folder_is_read(folder):
    parts = {"savedGame": writer.obfuscated(TEXT), "moduledata": writer.metadata(version="11.0")}
    parts["savedata"] = "<data><dateSaved>1234</dateSaved></data>"
    again = zipped({folder + name: part for name, part in parts.items()} | {f"__MACOSX/{folder}._savedGame": "x"})
    assert read_file(again) == read_file(zipped(parts)) and saved_date(again) == 1234


@needs_shared
@pytest.mark.parametrize("form", ["xz", "flat-xz"])
@pytest.mark.slow
def test_a_real_log_reads_alike_in_the_newer_forms(form, tmp_path):
    log = SHARED / "vassal" / "logs" / "01-moves-and-flank-attack.vlog"
    runpy.run_path(str(SHARED / "vassal" / "recode.py"))["recode"](form, log, tmp_path / "new.vlog")
    assert read_log((tmp_path / "new.vlog").read_bytes()) == read_log(log.read_bytes())


UNREAD = "".join(f"+/new{number}/mark;A\tpiece;;;;B/a state of another form{ESCAPE}" for number in range(2_000))
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]><data><name>&b;</name></data>'

UNREADABLE = {
    "is empty": b"",
    "not a zip": b"just some text",
    "holds no saved game": zipped({"notes.txt": "hello"}),
    "is a VASSAL module": zipped({"buildFile.xml": "<a/>"}),
    "not a saved game.*newer VASSAL": game_file("hello", "xz"),
    "unknown form.*newer VASSAL": zipped({"savedGame": b"!NEXT" + b"5a" * 2 * limits.MB}),
    "Most of the pieces.*newer VASSAL": game_file(TEXT.replace("end_save", UNREAD + "end_save")),
    "This is the savedGame part": writer.obfuscated(TEXT),
    "XZ data, like the savedGame part": writer.obfuscated(TEXT, "xz"),
    "several saves or logs that were unzipped": zipped({"a/savedGame": TEXT, "b/savedGame": TEXT}),
    "a zip of saves or logs": zipped({"a/savedGame": TEXT, "b.vlog": SAVE}),
    "cut short": SAVE[: len(SAVE) // 2],
    "is cut short: the saved game": game_file(TEXT[: len(TEXT) // 2]),
    "is damaged": zipped({"savedGame": writer.obfuscated(TEXT)[:5000] + b"zz"}),
    "another game's module, Twilight": game_file(TEXT, name="Twilight Struggle"),
    "no Paths of Glory board": zipped({"savedGame": game_text([])}),
    "none of the units": game_file(game_text(["MapBoardPicker\tClassic Map\t0\t0"])),
    "send your .vmod": game_file(TEXT.replace("Deluxe Historical Map", "New Map")),
    "document type or entities": zipped({"savedGame": TEXT, "moduledata": ENTITIES}),
    "not well-formed": zipped({"savedGame": TEXT, "moduledata": "<data"}),
    "a method that VASSAL does not use": game_file(TEXT, method=zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        read_file(UNREADABLE[cause])


def bomb(pattern, size):
    """A zip whose header does not own up to its size: one megabyte of the pattern, deflated once and repeated."""
    packer = zlib.compressobj(wbits=-15)
    head = packer.compress(b"begin_save\x1b") + packer.flush(zlib.Z_FULL_FLUSH)
    block = packer.compress(pattern * (limits.MB // len(pattern))) + packer.flush(zlib.Z_FULL_FLUSH)
    header = b"PK\x03\x04\x14\x00\x08\x00\x08\x00" + bytes(16) + b"\x09\x00\x00\x00savedGame"
    return header + head + block * (size // limits.MB)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "limit"),
    [
        (b"a", "bytes in one command"),
        (b"\x1b", "commands"),
        (b"a" * 9_999 + b"\x1b", "unpacked"),
        (b"+/1/stack/Map;1;1" + b";2" * 5_000 + b"\x1b", "traits and stacked pieces"),
        (b"+/1/piece/" + b"\x1b+/2/stack/Map;1;1" + b";1" * 5_000 + b"\x1b", "to remember"),
        (b"+/" + b"1" * 99_000 + b"/piece/\x1b", "to remember"),
        (b"MutableProperty\tname\t\t" + b"a" * 190 + b"\x1b", "to remember"),
        (("CHAT" + "a" * 1_990 + "\N{GRINNING FACE}\x1b").encode(), "bytes of chat"),
        (b"+/1/piece/" + b"\t" * 9_000 + b"\x1b", "traits and stacked pieces"),
    ],
    ids=["one command", "empty commands", "gigabytes", "stacks", "moves", "ids", "variables", "chat", "states"],
)
def test_a_bomb_is_stopped_by_a_limit(pattern, limit):
    with pytest.raises(TooLargeError, match=limit):
        read_file(bomb(pattern, 4_000 * limits.MB))


def test_an_xz_file_of_gigabytes_is_refused_before_it_is_unpacked(monkeypatch):
    data = zipped({"savedGame": writer.xz_bomb(4_000)})
    monkeypatch.delattr(lzma, "LZMADecompressor")
    with pytest.raises(TooLargeError, match="1,000,000,000 bytes in savedGame, unpacked"):
        read_file(data)


def test_an_xz_file_that_hides_its_size_is_stopped_in_little_memory(monkeypatch):
    data = zipped({"savedGame": writer.xz_bomb(4_000)[:-20]})
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 50 * limits.MB)
    tracemalloc.start()
    with pytest.raises(TooLargeError, match="unpacked"):
        read_file(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * limits.MB


@pytest.mark.parametrize(("dictionary", "is_read"), [(28, True), (30, False), (40, False)], ids=["64M", "128M", "4G"])
def test_an_xz_stream_may_ask_for_the_memory_of_the_strongest_preset_and_no_more(dictionary, is_read):
    packed = bytearray(writer.obfuscated(TEXT, "xz"))
    packed[16] = dictionary  # in the first block's header, which its checksum follows
    packed[20:24] = struct.pack("<I", zlib.crc32(packed[12:20]))
    if is_read:
        assert read_file(zipped({"savedGame": packed})) == read_file(SAVE)
    else:
        with pytest.raises(InputError, match="not as VASSAL wrote it"):
            read_file(zipped({"savedGame": packed}))


@pytest.mark.slow
def test_one_endless_step_is_refused():
    step = [f"MutableProperty{'a' * limits.MB}"] * (limits.STEP_BYTES // limits.MB + 1)
    with pytest.raises(TooLargeError, match="bytes in one step"):
        read_file(game_file(TEXT + game_text([], [step]).partition("end_save")[2], "plain"))


def test_what_is_passed_over_is_not_kept_in_memory():
    data = bomb(b"a" * 9_999 + b"\x1b", 50 * limits.MB)
    tracemalloc.start()
    with pytest.raises(InputError, match="cut short"):
        read_file(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * limits.MB


def test_too_large_a_file_and_too_many_steps_are_refused():
    with pytest.raises(TooLargeError, match="64,000,000 bytes"):
        read_file(bytes(limits.FILE_BYTES + 1))
    with pytest.raises(TooLargeError, match="steps in a log"):
        read_file(game_file(TEXT + f"{ESCAPE}LOG\t" * (limits.STEPS + 1)))
    with pytest.raises(TooLargeError, match="files in one request"):
        audit_files([SAVE] * (limits.FILES + 1))


def mutated(rng):
    if rng.random() < 0.2:
        data = bytearray(game_file(LOG_TEXT, method=rng.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])))
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(-200, len(data))] = rng.randrange(256)
        return bytes(data[: rng.choice([len(data), rng.randrange(len(data))])])
    text, scraps = LOG_TEXT, [*"\t;/\\'-09", ESCAPE, "null", "9" * 30, PASSWORD, ""]
    for _ in range(rng.randint(1, 12)):
        at, other = rng.randrange(rng.choice([0, text.find("end_save") + 1]), len(text)), rng.randrange(len(text))
        scrap = rng.choice([*scraps, text[other : other + 200]])
        text = text[:at] + scrap + text[at + rng.choice([0, 1, 5, 200]) :]
    return game_file(text, "plain")


@pytest.mark.slow
def test_a_mangled_file_gives_a_report_or_an_input_error_and_never_a_secret():
    rng, readable = random.Random(7), 0
    for _ in range(150):
        try:
            said = str(dump_report(audit_files([mutated(rng)])))
            readable += 1
        except InputError as error:
            said = str(error)
        assert PASSWORD not in said and NOTE not in said
    assert 30 < readable < 150
