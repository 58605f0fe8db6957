"""The names, numbers and lists from which sentences are made."""

from collections.abc import Iterable, Mapping, Sequence

from engine.facts.sides import SIDE_NAMES, SIDES, Side
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.tables import TURNS
from engine.facts.units import listed
from importers.json.fields import Json


def place_name(space: str) -> str:
    return str(SPACES.get(space, RESERVE if space == RESERVE.id else space))


def place_names(spaces: Iterable[str]) -> str:
    return ", ".join(sorted(map(place_name, spaces)))


def path_text(path: Iterable[str]) -> str:
    return " > ".join(map(place_name, path))


def stacks_text(stacks: Mapping[str, Sequence[str]], preposition: str = "in") -> str:
    return "; ".join(f"{listed(units)} {preposition} {place_name(space)}" for space, units in stacks.items())


def side_name(side: str) -> str:
    return SIDE_NAMES[Side(side)]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def printable(text: object) -> str:
    """Turns escapes, line ends and changes of direction into `?`, so that text from a file stays text."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(text))


def moment(position: Json) -> str:
    """Says which scenario, turn and phase a position is in."""
    turn, phase, active = TURNS[position["turn"]], position["phase"], position["active"]
    when = f"{capitalised(position['scenario'].replace('_', ' '))} scenario, turn {turn.turn} ({turn.name})"
    if phase == "over":
        result = position.get("result")
        now = "the game is over" + (f", won by {side_name(result)}" if result in SIDES else ", drawn" if result else "")
    elif phase == "action":
        now = f"action round {len(position['actions']['ap']) + 1}, {side_name(active)} to act"
    else:
        now = f"{phase} phase"
    return f"{when}: {now}. VP {position['vp']}."
