"""The few things that the extension can do in VASSAL. It knows nothing of the module, so an act names all it needs."""

from typing import Annotated, Literal, NotRequired, TypedDict

from importers.vassal.format.geometry import Point

Which = dict[str, list[str]]
"""The pieces that have, for each of these properties, one of its values. The key `id` is for a piece's id."""


class VassalAct(TypedDict):
    """One thing to do as a player would. Pieces are looked for as the act is made, after the acts before it."""

    do: Annotated[
        Literal["drag", "key", "hotkey", "press", "say", "warn"],
        "`warn` changes nothing, and shows its `text` to this player alone if there are such `pieces`.",
    ]
    pieces: NotRequired[Annotated[dict[str, list[str]], "To drag, or to give the key: each property's values."]]
    unless: NotRequired[Annotated[dict[str, list[str]], "The act is left out if there is such a piece."]]
    to: NotRequired[Annotated[list[int], "The x and y of a drop, in the pixels of the board in use."]]
    text: NotRequired[Annotated[str, "A key such as `ctrl F` or a named one, a button's name, or a line of chat."]]


def which(**properties: str | list[str]) -> Which:
    return {name: [value] if isinstance(value, str) else value for name, value in properties.items()}


def drag(pieces: Which, to: Point) -> VassalAct:
    return {"do": "drag", "pieces": pieces, "to": list(to)}


def key(pieces: Which, stroke: str, unless: Which | None = None) -> VassalAct:
    """Gives a command to each of the pieces, if there are any."""
    act: VassalAct = {"do": "key", "pieces": pieces, "text": stroke}
    if unless:
        act["unless"] = unless
    return act


def hotkey(stroke: str) -> VassalAct:
    return {"do": "hotkey", "text": stroke}


def press(button: str) -> VassalAct:
    return {"do": "press", "text": button}


def say(line: str) -> VassalAct:
    """Types a line in the chat, which the opponent reads and the log keeps."""
    return {"do": "say", "text": line}


def unexpected(pieces: Which, remedy: str) -> VassalAct:
    """Tells the player, if there are such pieces, that the module has not done as it was asked."""
    return {"do": "warn", "pieces": pieces, "text": f"The module did not do this, so do it by hand: {remedy}."}
