import pytest

from engine.facts.spaces import SPACES
from engine.model.errors import InputError, TooLargeError
from importers.json import parse
from importers.json.limits import MAX_CONTAINERS, MAX_JSON_BYTES
from importers.json.names import SPACE

TEXT = '{\r\n  "space": "Liège"\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_encoding_that_an_editor_saves(encoding):
    assert parse(TEXT.encode(encoding)) == {"space": "Liège"}


@pytest.mark.parametrize("encoding", ["cp1252", "cp850"])
def test_every_space_is_found_in_a_code_page(encoding):
    typed = {name: space for space in SPACES.values() for name in (space.name, *space.aliases)}
    typed |= {"Li\xe9ge": SPACES["liege"], "S\xe9dan\xa0": SPACES["sedan"], "Bar\xa0le\xa0Duc": SPACES["bar-le-duc"]}
    saved = {name: f'"{name}"'.encode(encoding, errors="ignore") for name in typed}
    whole = [name for name, data in saved.items() if data.decode(encoding) == f'"{name}"']
    assert "S\xe9dan\xa0" in whole
    assert [name for name in whole if SPACE.find(parse(saved[name])) is not typed[name]] == []


def test_a_name_whose_letters_are_mostly_lost_is_not_guessed():
    with pytest.raises(InputError, match="is not a space"):
        SPACE.find(parse('"\xe9\xe9\xe9z"'.encode("cp1252")))


@pytest.mark.parametrize("tail", [b"\0\0", b"\x1a", b"\n\n "])
def test_padding_at_the_end(tail):
    assert parse(b'{"turn": 1}' + tail) == {"turn": 1}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        (b"dear opponent", "neither JSON nor a VASSAL"),
        (b"\x89PNG\r\n\x1a\n\0\0", "neither JSON nor a VASSAL"),
        (b'{"turn": 1', "cut short"),
        (b'{"turn": "1', "cut short"),
        (TEXT.encode("utf-16")[:-7], "cut short"),
        (b'{"turn": 1,\n}', "no comma before a closing bracket"),
        (b'{\n// my game\n"turn": 1}', r"no comments \(line 2, column 1\)"),
        (b"{'turn': 1}", "double quotes"),
        ("{\u201cturn\u201d: 1}".encode(), "double quotes"),
        (b'{"turn": 1 "vp": 2}', "line 1, column 12"),
        (b"```json\n{}\n```", "lines of Markdown"),
        (b"{}{}", "more text after"),
        (b'{"vp": NaN}', "NaN is not a number"),
        (b'{"units": {"sedan": ["GE1"], "sedan": ["GE2"]}}', "'sedan' is given twice"),
        (rb'{"vp": 1, "vp": 2, "comment": "\u003a"}', "'vp' is given twice"),
        (b"[" * 100_000, "nested"),
        (b"9" * 100_000, "thousands of digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        parse(data)


def test_a_message_does_not_quote_the_file():
    with pytest.raises(InputError) as error:
        parse(b'{"password": hunter2}')
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("data", [b" " * (MAX_JSON_BYTES + 1), b"[" + b"[]," * MAX_CONTAINERS + b"0]"], ids=len)
def test_limits(data):
    with pytest.raises(TooLargeError):
        parse(data)
