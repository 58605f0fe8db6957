"""The choices that open a combat: the Great Retreat, and the flank attempt."""

from collections.abc import Iterator

from engine.model.orders import Flank
from engine.play.combat.choice import Choice
from engine.play.gestures import Answer
from engine.play.questions import Option, option_id, passing
from engine.rules.combat.flank import flank_drm


class GreatRetreat(Choice):
    asks = "great_retreat"

    def prompt(self) -> str:
        return f"Do the Russians in {self.target} retreat before the combat?"

    def options(self) -> Iterator[Option]:
        russians = tuple(unit for unit in self.combat.in_space if unit.nation == "RU")
        yield Option("great_retreat", "Make the Great Retreat", Answer(True), russians, (self.target,))
        yield passing("Stay and fight")


class Flanking(Choice):
    asks = "flank"

    def prompt(self) -> str:
        return f"Is there a flank attempt on {self.target}, and which space pins?"

    def options(self) -> Iterator[Option]:
        for flank in self.answers:
            if isinstance(flank, Flank):
                label = f"Pin from {flank.pin} (+{flank_drm(self.combat, flank.pin)} to the roll)"
                yield Option(option_id("pin", flank.pin), label, Answer(flank), spaces=(flank.pin,))
        if None in self.answers:
            yield passing("No flank attempt")
