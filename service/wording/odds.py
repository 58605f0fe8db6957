"""The odds of an attack in words: as tables for the command and the page, and as one line for the chat."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from engine.rules.dice import FACES
from importers.json.fields import Json
from service.wording.fire import ROLES, by_die_rows, fire_lines, fire_rows, flank_text, order_text, second_fire_rows

_CHANCES = {
    "attacker_wins": "Attacker wins",
    "tie": "Tie",
    "defender_wins": "Defender wins",
    "retreat": "Defender must retreat",
    "defender_eliminated": "Defender eliminated",
    "fort_destroyed": "Fort destroyed",
    "advance": "Attacker can advance",
    "flank_succeeds": "Flank succeeds",
}
_ALWAYS_TOLD = ("attacker_wins", "tie", "defender_wins", "retreat")
_LOSSES = {"defender_loss": "Defender", "attacker_loss": "Attacker"}


class TextTable(TypedDict):
    """A table that is ready to be shown."""

    head: Annotated[list[str], "The titles of the columns."]
    rows: Annotated[list[list[str]], "Each has a title, and then a cell for each column."]


class OddsWords(TypedDict):
    """The odds as a player reads them."""

    headline: str
    flank: Annotated[str | None, "What the flank attempt needs and why, or why there can be none."]
    order: Annotated[str | None, "Who fires first. Null if neither side fires."]
    chances: TextTable
    losses: Annotated[TextTable, "The chance of each Loss Number."]
    fire: Annotated[TextTable | None, "Each side's strength, column and modifiers. Null if neither side fires."]
    by_die: Annotated[TextTable | None, "The Loss Number that each side inflicts for each roll."]
    second_fire: Annotated[TextTable | None, "How a side fires after its losses. Null if neither can fire second."]
    lines: Annotated[list[str], "`fire`, `order` and `flank` as sentences, for a chat that has no tables."]


def percent(chance: float | None) -> str:
    return "-" if chance is None else f"{chance:.1%}"


def _mean(way: Json, loss: str) -> str:
    return f"{sum(outcome[loss] * outcome['p'] for outcome in way['outcomes']):.1f}"


def _chance_rows(ways: Sequence[Json]) -> list[list[str]]:
    keys = (key for key in _CHANCES if key in _ALWAYS_TOLD or any(way[key] for way in ways))
    rows = [[_CHANCES[key], *(percent(way[key]) for way in ways)] for key in keys]
    return rows + [[f"Mean loss: {who.lower()}", *(_mean(way, loss) for way in ways)] for loss, who in _LOSSES.items()]


def _loss_rows(ways: Sequence[Json]) -> list[list[str]]:
    rows = []
    for loss, who in _LOSSES.items():
        chances: dict[int, list[float]] = {}
        for column, way in enumerate(ways):
            for outcome in way["outcomes"]:
                chances.setdefault(outcome[loss], [0.0] * len(ways))[column] += outcome["p"]
        rows += [[f"{who} takes {n}", *(percent(p or None) for p in chances[n])] for n in sorted(chances)]
    return rows


def odds_words(reply: Json) -> OddsWords:
    """Words the reply of `odds` for a legal attack."""
    ways, fire = [way for way in (reply["without_flank"], reply["with_flank"]) if way], reply["fire"]
    head, roles = ["Flank attempt" if way["pin"] else "No flank" for way in ways], list(ROLES[: len(fire)])
    wins = (percent(way["attacker_wins"]) + (" with a flank attempt" if way["pin"] else "") for way in ways)
    flank, order, second = flank_text(reply), order_text(reply) if fire else None, second_fire_rows(fire)
    return {
        "headline": f"{_CHANCES['attacker_wins']} {', or '.join(wins)}",
        "flank": flank,
        "order": order,
        "chances": {"head": head, "rows": _chance_rows(ways)},
        "losses": {"head": head, "rows": _loss_rows(ways)},
        "fire": {"head": roles, "rows": fire_rows(fire)} if fire else None,
        "by_die": {"head": list(map(str, FACES)), "rows": by_die_rows(fire)} if fire else None,
        "second_fire": {"head": ["Strength", "Column"], "rows": second} if second else None,
        "lines": [*fire_lines(fire), *filter(None, (order, flank))],
    }


def chances_line(way: Json) -> str:
    """Gives the chances of one way of attacking in one line."""
    told = (f"{_CHANCES[key].lower()} {percent(way[key])}" for key in _CHANCES if way[key] or key == "attacker_wins")
    means = (f"{_mean(way, loss)} for the {who.lower()}" for loss, who in _LOSSES.items())
    return f"{', '.join(told)}; mean loss {' and '.join(means)}"
