"""The fire behind the odds in words: how each strength and column adds up, who fires first, and the flank roll."""

from collections.abc import Callable, Iterable, Sequence

from engine.facts.cards import CARDS
from engine.facts.tables import FLANK_SUCCEEDS_ON
from engine.facts.units import listed
from engine.queries.firing import FireChange
from engine.rules.dice import FACES
from importers.json.fields import Json
from service.wording.words import place_name

ROLES = ("Attacker", "Defender")
_NO_FIRE = "no fire"
_TRENCH_CHANGES = {
    FireChange.CANCELS_TRENCH: "cancels the trench",
    FireChange.CANCELS_TRENCH_SHIFTS: "cancels the trench's shifts",
    FireChange.COUNTS_AS_TRENCH: "gives the defenders a trench",
}

Rows = list[list[str]]


def _either(items: Iterable[str]) -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} or {last}" if others else last


def _cards(fire: Json, change: FireChange) -> list[str]:
    return [CARDS[one["card"]].name for one in fire["changes"] if one["change"] == change]


def _sum(shot: Json) -> str:
    parts = [f"{part['reason']} {part['value']}" for part in shot["parts"]]
    return f"{' + '.join(parts)} = {shot['strength']}" if parts[1:] else parts[0]


def _reasons(items: Sequence[Json], amount: Callable[[int], str]) -> list[str]:
    return [f"{amount(item['value'])}, {item['reason']}" for item in items]


def _shift(columns: int) -> str:
    return f"{abs(columns)} {'left' if columns < 0 else 'right'}"


def _trench_notes(fire: Sequence[Json]) -> list[str]:
    return [
        f"{card} {what}" for one in fire for change, what in _TRENCH_CHANGES.items() for card in _cards(one, change)
    ]


def _table(fire: Json, shot: Json) -> str:
    cards = _cards(fire, FireChange.ARMY_TABLE)
    return f"{shot['table'].title()}{f' (by {listed(cards)})' if cards else ''}"


def _as_fired(fire: Json, told: Callable[[Json], str]) -> str:
    """Tells one thing about a side's fire, for each way in which it really fires in the attack as it was ordered."""
    if fire["fires_second"] == 0:
        return told(fire)
    later = _either(told(case["fire"]) if case["fire"] else _NO_FIRE for case in fire["after_losses"])
    if later == told(fire):
        return later
    return f"{later}, after losses" if fire["fires_second"] == 1 else f"{told(fire)}; after losses, {later}"


def fire_rows(fire: Sequence[Json]) -> Rows:
    """Returns a row for each step from the units to the column, with a cell for each side."""
    notes = _trench_notes(fire)

    def cells(one: Json) -> dict[str, str]:
        return {
            "Strength": _sum(one) + ", before losses" * (one["fires_second"] > 0),
            "Table": _as_fired(one, lambda shot: _table(one, shot)),
            "Column before shifts": _as_fired(one, lambda shot: shot["unshifted_column"]),
            "Column shifts": "; ".join(_reasons(one["shifts"], _shift) + notes) or "none",
            "Column": _as_fired(one, lambda shot: shot["column"]),
            "Die modifiers": "; ".join(_reasons(one["modifiers"], "{:+}".format)) or "none",
        }

    sides = list(map(cells, fire))
    return [[title, *(side[title] for side in sides)] for title in sides[0]]


def _rolls(case: Json) -> str:
    first, last = case["rolls"][0], case["rolls"][-1]
    return str(first) if first == last else f"{first}-{last}"


def _after(index: int, case: Json) -> str:
    return f"{ROLES[index]} ({ROLES[1 - index].lower()} rolled {_rolls(case)})"


def _column_text(shot: Json) -> str:
    shifts = ", ".join(f"{_shift(shift['value'])} for {shift['reason']}" for shift in shot["shifts"])
    start = f"{shot['table'].title()} column {shot['unshifted_column']}"
    return f"{start}, {shifts}, so column {shot['column']}" if shifts else start


def second_fire_rows(fire: Sequence[Json]) -> Rows:
    """Returns what is left to fire, and its column, after each roll of a side that has fired first."""
    return [
        [_after(index, case), *((_sum(shot), _column_text(shot)) if (shot := case["fire"]) else ("0", _NO_FIRE))]
        for index, one in enumerate(fire)
        for case in one["after_losses"]
    ]


def by_die_rows(fire: Sequence[Json]) -> Rows:
    """Returns the Loss Numbers of each column that is really fired on in the attack as it was ordered."""
    rows = []
    for index, one in enumerate(fire):
        if one["fires_second"] < 1:
            rows.append([ROLES[index], *map(str, one["loss_numbers"])])
        for case in one["after_losses"] if one["fires_second"] else ():
            numbers = map(str, case["fire"]["loss_numbers"]) if case["fire"] else "-" * len(FACES)
            rows.append([_after(index, case), *numbers])
    return rows


def order_text(reply: Json) -> str:
    """Says who fires first, for each way of making the attack."""
    cards, unless = (
        _cards(reply["fire"][0], FireChange.FIRES_FIRST),
        "Without a flank attempt, " * bool(reply["with_flank"]),
    )
    if cards:
        told = f"the attacker fires first, by {listed(cards)}, and the defender fires with what is left."
    else:
        told = "both sides fire at once."
    text = unless + told if unless else told[0].upper() + told[1:]
    if not reply["with_flank"]:
        return text
    if reply["with_flank"]["flank_succeeds"] == 1:
        return f"{text} With one, the attacker fires first (12.3.3)."
    return f"{text} With one, the attacker fires first if it succeeds, and the defender if it fails (12.3.3)."


def _flank_item(item: Json) -> str:
    space, enemies = place_name(item["space"]), listed(list(map(place_name, item["enemies"])))
    return f"+1 for {space}" if item["value"] else f"nothing for {space}, which is next to enemy units in {enemies}"


def flank_text(reply: Json) -> str | None:
    """Says what the flank attempt needs and why, or why there can be none."""
    if not reply["with_flank"]:
        return " ".join(refusal["message"] for refusal in reply["no_flank"]) or None
    pinning, needs = f"Pinning from {place_name(reply['with_flank']['pin'])}", reply["flank_needs"]
    if needs is None:
        cards = [card for one in reply["fire"] for card in _cards(one, FireChange.FLANK_SUCCEEDS)] or ["a card"]
        return f"{pinning}, the flank attempt succeeds without a roll, by {listed(cards)}."
    die = "succeeds on any roll" if needs == FACES[0] else f"needs a roll of {needs} or more"
    items = "; ".join(map(_flank_item, reply["flank_spaces"]))
    return f"{pinning}, the flank attempt {die}: it must reach {FLANK_SUCCEEDS_ON}, with {items} (12.3.2)."


def fire_lines(fire: Sequence[Json]) -> list[str]:
    """Tells each side's fire in a sentence, for a chat that has no tables."""
    lines = []
    for index, one in enumerate(fire):
        notes = [f"{card} gives the Army table" for card in _cards(one, FireChange.ARMY_TABLE)]
        notes += _trench_notes([one]) + [f"{drm['value']:+} for {drm['reason']}" for drm in one["modifiers"]]
        told = _sum(one) + (", before losses" if one["fires_second"] == 1 else f", {_column_text(one)}")
        lines.append(f"{ROLES[index]}: {'; '.join([told, *notes])}.")
        for case in one["after_losses"] if one["fires_second"] else ():
            shot = case["fire"]
            lines.append(f"{_after(index, case)}: {f'{_sum(shot)}, {_column_text(shot)}' if shot else _NO_FIRE}.")
    return lines
