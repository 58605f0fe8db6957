"""The `game` of playing at a table, as one string. It is a stored format: every later release must open it."""

from engine.model.errors import DamagedGameError, InputError
from engine.model.orders import VERBS
from engine.model.position import Position
from engine.play.game import Game
from engine.play.scene import Scene
from engine.play.soundness import sound_scene
from importers.json.codec import Codec, Hooks
from importers.json.orders import load_order
from importers.json.write_orders import dump_order

GAME = Codec(
    Game,
    "game1",
    own=dict.fromkeys(VERBS, Hooks(dump_order, load_order)),
    remembered=(Position,),
    most_bytes=1024 * 1024,
    most_members=1000,
)

LATEST: dict[str, Scene] = {}
"""The games that were last written, which saves reading and replaying one that comes straight back."""
_MOST_KEPT = 64


def dump_game(scene: Scene) -> str:
    text = GAME.write(scene.game)
    if len(LATEST) >= _MOST_KEPT:
        LATEST.clear()
    LATEST[text] = scene
    return text


def load_game(text: object) -> Scene:
    """Opens a game and replays its deeds. One that cannot be used is refused as damaged, with the cause."""
    if isinstance(text, str) and (known := LATEST.get(text)):
        return known
    try:
        if (scene := sound_scene(GAME.read(text))) is None:
            raise InputError("Its play does not fit its board.")
    except InputError as error:
        advice = "Send the `game` of the last reply unchanged, or begin again from a position."
        raise DamagedGameError(f"This game is damaged, and cannot be used. {error.message} {advice}", "game") from None
    return scene
