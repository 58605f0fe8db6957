"""The choices that open a combat: the Great Retreat, and the flank attempt."""

from collections.abc import Iterator

from engine.model.orders import Flank
from engine.play.combat.choice import CombatChoice
from engine.play.gestures import WholeAnswer
from engine.play.questions import Alternative, option_id, passing
from engine.rules.combat.flank import flank_drm


class GreatRetreat(CombatChoice):
    asks = "great_retreat"

    def prompt(self) -> str:
        return f"Do the Russians in {self.target} retreat before the combat?"

    def options(self) -> Iterator[Alternative]:
        russians = tuple(unit for unit in self.combat.in_space if unit.nation == "RU")
        yield Alternative("great_retreat", "Make the Great Retreat", WholeAnswer(True), russians, (self.target,))
        yield passing("Stay and fight")


class Flanking(CombatChoice):
    asks = "flank"

    def prompt(self) -> str:
        return f"Is there a flank attempt on {self.target}, and which space pins?"

    def options(self) -> Iterator[Alternative]:
        for flank in self.answers:
            if isinstance(flank, Flank):
                label = f"Pin from {flank.pin} (+{flank_drm(self.combat, flank.pin)} to the roll)"
                yield Alternative(option_id("pin", flank.pin), label, WholeAnswer(flank), spaces=(flank.pin,))
        if None in self.answers:
            yield passing("No flank attempt")
