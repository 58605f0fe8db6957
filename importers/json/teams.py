"""Illusions of Glory in JSON: the caller's table, acts and cards. Their names are the caller's own."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from engine.facts.sides import SIDES
from engine.model.errors import InputError
from engine.teams.clauses import Deed
from engine.teams.illusions import table as t
from engine.teams.seats import Seat, seats_of
from importers.json.fields import ByName, Flag, Json, Many, Name, Quick, Refer, Whole, is_empty, within
from importers.json.forms import Form, OneOf, Part
from importers.json.limits import MAX_ENTRIES, MAX_NAME, MAX_STACK
from importers.json.names import CARD_USE, SIDE
from importers.json.spelling import Names, either, fold, kind_of, words
from importers.json.text import quoted

SEAT = Names("a seat", {seat.value: seat for seat in Seat}, title="Seat")
SCENARIO = Names("a scenario of Illusions of Glory", {scenario.value: scenario for scenario in t.IllusionsScenario})
_DEED = Names("a command", {deed.value: deed for deed in Deed if deed is not Deed.STAY})
_ROUNDS = 6
_HIGHEST_CARD = 999


class OwnName(Quick):
    """A name of the caller's own."""

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise InputError(f"This must be text, not {kind_of(value)}.")
        name = " ".join(value.split())
        if not name or len(value) > MAX_NAME or not name.isprintable():
            raise InputError(f"This must be a name of 1 to {MAX_NAME} printable characters.")
        return name

    def shape(self, refer: Refer) -> Json:
        return {"type": "string", "minLength": 1, "maxLength": MAX_NAME}


class CardName(OwnName):
    """`16`, `"16"` and `"016"` are one card."""

    _number = Whole(0, _HIGHEST_CARD)

    def read(self, value: Any) -> str:
        if isinstance(value, int | float):
            return str(self._number.read(value))
        name = super().read(value)
        return str(int(name)) if re.fullmatch("[0-9]+", name) else name

    def shape(self, refer: Refer) -> Json:
        return {"anyOf": [super().shape(refer), self._number.shape(refer)]}


class CardNumber(Whole):
    def shape(self, refer: Refer) -> Json:
        return {"anyOf": [{"type": "string", "pattern": "^[0-9]{1,3}$"}, super().shape(refer)]}


class OwnStacks(Quick):
    """Lists of the caller's units, by the caller's names for spaces."""

    _space, _stack = OwnName(), Many(OwnName(), most=MAX_STACK)

    def read(self, value: Any) -> dict[str, tuple[str, ...]]:
        if not isinstance(value, dict) and not is_empty(value):
            raise InputError(f"This must be an object, not {kind_of(value)}.")
        if len(value) > MAX_ENTRIES:
            raise InputError(f"This may have at most {MAX_ENTRIES} spaces.")
        stacks: dict[str, tuple[str, ...]] = {}
        for key, stack in dict(value).items():
            space = self._space.read(key)
            try:
                stacks[space] = stacks.get(space, ()) + self._stack.read(stack)
            except InputError as error:
                raise within(space, error) from None
        return stacks

    def shape(self, refer: Refer) -> Json:
        return {"type": "object", "additionalProperties": refer(self._stack), "maxProperties": MAX_ENTRIES}


class TeamTableForm(Form):
    """As much of a game of Illusions of Glory as the question needs."""

    teams = Many(Name(SIDE), "The sides with two players. Left out: each side that no seat `ap` or `cp` plays.", most=2)
    round = Whole(1, _ROUNDS, "The Action Round.")
    hands = ByName(SEAT, Many(CardName()), "A hand that is left out is unknown.")
    stacks = OwnStacks("A unit's nation is the letters that its name begins with.")
    greece = Name(SIDE, "The side that Greece has joined.", null=True)
    brest_litovsk = Flag("Treaty of Brest-Litovsk has been played.")
    ru_cedes_cards = Flag("For this turn, `ap-ru` lets its partner play its cards.")
    ah_collapsed = Flag("Austria-Hungary has collapsed.")


def build_table(values: Json, by: Seat) -> t.IllusionsTable:
    """Builds the table from values that were loaded by `TeamTableForm`."""
    hands = {seat: frozenset(hand) for seat, hand in values.get("hands", {}).items()}
    teams = frozenset(values.get("teams", {*SIDES} - {seat.side for seat in (by, *hands) if seat.alone}))
    for seat, hand in hands.items():
        for other, others in hands.items():
            if other is not seat and other.side is seat.side and (twice := hand & others):
                raise InputError(f"Both {seat} and {other} hold the card {quoted(min(twice))}.", "table.hands")
    for side in {*SIDES} - teams:  # one player holds whatever is listed for either seat
        if split := [hands.pop(seat) for seat in seats_of(frozenset(SIDES), side) if seat in hands]:
            hands[Seat(side)] = hands.get(Seat(side), frozenset()).union(*split)
    for seat in hands:
        if seat not in seats_of(teams, seat.side):
            raise InputError(f"This side is a team; use {either(seats_of(teams, seat.side))}.", f"table.hands.{seat}")
    told: Json = {"teams": teams, "hands": hands}
    return t.IllusionsTable(**values | told)


def _do(verb: str) -> Name:
    return Name(words("this act's name", verb), required=True)


def _plain(kind: Callable[..., t.Act]) -> Any:
    return staticmethod(lambda values: kind(**{name: value for name, value in values.items() if name != "do"}))


class PlayAct(Form):
    """This round's play for the seat's side."""

    do = _do("play")
    card = CardName("Left out for the cardless 1 OPS.")
    use = Name(CARD_USE, key="as")
    build = _plain(t.PlayCard)


class RecordAct(Form):
    """Recording the Replacement Points of a card."""

    do = _do("record")
    card = CardName(required=True)
    build = _plain(t.RecordRps)


class CommandAct(Form):
    """An order to one unit."""

    do = _do("command")
    unit = OwnName(required=True)
    space = OwnName("Left out, the stack that holds the unit.")
    deed = Name(_DEED, key="for", required=True)

    @staticmethod
    def build(values: Json) -> t.Command:
        unit = values["unit"]
        if (nation := t.nation_of(unit)) is None:
            raise InputError(f"{quoted(unit)} must begin with its nation: {either(t.NATIONS)}.", "unit")
        return t.Command(unit, nation, values["deed"], values.get("space"))


class SpendAct(Form):
    """Spending Replacement Points."""

    do = _do("spend")
    pool = Name(words("an RP pool", *t.POOLS), required=True)
    build = _plain(t.Spend)


class UprisingAct(Form):
    """Placing an Uprising unit."""

    do = _do("uprising")
    nation = Name(words("a nation with Uprising units", *t.UPRISINGS), required=True)
    build = _plain(t.Uprising)


class CedeAct(Form):
    """Deciding, after Brest-Litovsk, who plays the cards of `ap-ru` this turn."""

    do = _do("cede")
    build = _plain(t.Cede)


_ACTS: dict[str, type[Form]] = {
    "play": PlayAct,
    "record": RecordAct,
    "command": CommandAct,
    "spend": SpendAct,
    "uprising": UprisingAct,
    "cede": CedeAct,
}


class OneAct(OneOf):
    """An act of any kind, told apart by `do`."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__("an act", _ACTS, doc, **options)


class OwnCardForm(Form):
    """A Strategy Card of Illusions of Glory."""

    id = CardNumber(0, _HIGHEST_CARD, "The card's number.", required=True)
    name = OwnName()
    ops = Whole(0, 20)
    deck = OwnName("`mobilization` for the cards that begin the game.")

    @staticmethod
    def build(values: Json) -> t.IllusionsCard:
        opening = fold(values.get("deck", "")) in ("mobilization", "mobilisation")
        return t.IllusionsCard(values["id"], values.get("name", ""), values.get("ops"), opening)


class OwnDeck(Many):
    def __init__(self, doc: str, **options: Any) -> None:
        super().__init__(Part(OwnCardForm), doc, **options)

    def read(self, value: Any) -> tuple[t.IllusionsCard, ...]:
        cards: tuple[t.IllusionsCard, ...] = super().read(value)
        seen = set()
        for index, card in enumerate(cards):
            if card.number in seen:
                raise InputError(f"Card {card.number} is listed twice.", f"[{index}].id")
            seen.add(card.number)
        return cards


def card_numbers(cards: Iterable[t.IllusionsCard]) -> list[str]:
    return [str(card.number) for card in cards]
