"""The effects of cards, dice, tracks and the sequence of play. Those on the map and in a combat are in `effects`."""

from collections.abc import Mapping

from engine.facts.cards import Card, Commitment
from engine.facts.sides import ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import Space
from engine.facts.tables import NATION_NAMES
from engine.facts.units import Unit, listed
from engine.model.effects import Effect, value
from engine.model.orders import Cards, Purpose, Use
from engine.model.position import Result

_RESULTS = {Result.CP: "the Central Powers win", Result.AP: "the Allies win", Result.DRAW: "a draw"}


def _modified(roll: int, modifier: int) -> str:
    return f"{roll} {modifier:+d}" if modifier else f"{roll}"


@value
class MandateRolled(Effect):
    """The side rolls for its mandated offensive, and may get none."""

    turn: int
    side: Side
    roll: int
    mandate: str | None

    def words(self) -> str:
        rolled = f"{SIDE_NAMES[self.side]} roll {self.roll}"
        return f"turn {self.turn}: {rolled} for a mandated offensive: {self.mandate or 'none'}"


@value
class MandateMet(Effect):
    """The attack meets the side's mandated offensive."""

    side: Side
    mandate: str

    def words(self) -> str:
        return f"the {self.mandate} mandated offensive is met"


@value
class ActionBegun(Effect):
    """A card is played, the automatic operation is taken, or peace is offered."""

    round: int
    side: Side
    use: Use
    card: Card | None

    def words(self) -> str:
        card = self.card
        if card is None:
            deed = "offer peace terms" if self.use is Use.PEACE else "take the automatic 1 OPS"
        else:
            uses = {Use.OPS: f"for {card.ops} OPS", Use.SR: f"for {card.sr} SR points", Use.RP: "for RPs"}
            deed = f"play {card} {uses.get(self.use, 'as an event')}"
        return f"round {self.round}: {SIDE_NAMES[self.side]} {deed}"


@value
class CardLent(Effect):
    """In team play, the action's card comes from the partner's hand."""

    seat: str
    use: Use

    def words(self) -> str:
        return f"the card comes from the hand of {self.seat}" + (", who records its RPs" if self.use is Use.RP else "")


@value
class Activated(Effect):
    """A space is activated, at a cost in OPS."""

    space: Space
    purpose: Purpose
    cost: int

    def words(self) -> str:
        return f"{self.space} is activated to {self.purpose} for {self.cost} OPS"


@value
class TrenchRolled(Effect):
    """An army rolls to entrench. There is no `level` if the roll failed."""

    unit: Unit
    space: Space
    roll: int
    modifier: int
    level: int | None

    def words(self) -> str:
        roll = f"roll {_modified(self.roll, self.modifier)} against LF {self.unit.lf}"
        result = f"the trench is now level {self.level}" if self.level else "fails"
        return f"{self.unit} digs in {self.space}: {roll}, and {result}"


@value
class FreeTrenchUsed(Effect):
    """The Entrench event's trench is placed."""

    space: Space

    def words(self) -> str:
        return f"a level 1 trench is dug in {self.space}"


@value
class SiegeRolled(Effect):
    """A besieged fort is rolled for, and falls or holds."""

    space: Space
    roll: int
    modifier: int
    succeeded: bool

    def words(self) -> str:
        roll = f"roll {_modified(self.roll, self.modifier)} against a fort of {self.space.fort}"
        return f"siege of {self.space}: {roll}, which {'falls' if self.succeeded else 'holds'}"


@value
class PeaceRefused(Effect):
    """The side refuses the peace terms."""

    side: Side
    roll: int

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} refuse them, and the roll is {self.roll}"


@value
class EventRolled(Effect):
    """An event's own die is rolled."""

    card: Card
    roll: int

    def words(self) -> str:
        return f"the roll is {self.roll}"


@value
class OpsGained(Effect):
    """An event's action goes on as Operations."""

    points: int

    def words(self) -> str:
        return f"the action goes on with {self.points} OPS"


@value
class HandShown(Effect):
    """The side shows its hand. The cards are not named, since effects may be shown to anyone."""

    side: Side

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} show their hand to {SIDE_NAMES[ENEMY[self.side]]}"


@value
class NationEntered(Effect):
    """A neutral enters the war."""

    nation: str

    def words(self) -> str:
        return f"{NATION_NAMES[self.nation]} enters the war"


@value
class GreeksPlaced(Effect):
    """The Greek corps are placed, and stay neutral."""

    def words(self) -> str:
        return "the Greek corps are placed, still neutral (9.5.2.4)"


@value
class BarredFromNearEast(Effect):
    """A Near East army enters as an ordinary one."""

    unit: Unit

    def words(self) -> str:
        return f"{self.unit} enters as an ordinary army, and may never operate in the Near East (9.5.3.4)"


@value
class SpacesCutOff(Effect):
    """Attrition takes these spaces from the side. A change of control follows for each."""

    side: Side
    spaces: tuple[Space, ...]

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} lose {listed(self.spaces)} to attrition (14.3.6)"


@value
class VpChanged(Effect):
    """The VP marker moves. There is a `space` only if a VP space changed hands."""

    change: int
    total: int
    reason: str
    space: Space | None = None

    def words(self) -> str:
        return f"VP {self.change:+d} to {self.total}: {self.reason}"


@value
class WarStatusRose(Effect):
    """The side's war status rises, and the combined one with it."""

    side: Side
    total: int
    combined: int

    def words(self) -> str:
        return f"{self.side.upper()} war status rises to {self.total}, and combined to {self.combined}"


@value
class CommitmentRose(Effect):
    """The side reaches Limited or Total War."""

    side: Side
    commitment: Commitment

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} reach {self.commitment.title()} War"


@value
class RpsRecorded(Effect):
    """A card adds these RPs to each pool."""

    pools: Mapping[str, float]

    def words(self) -> str:
        return f"RPs recorded: {listed(f'{pool} {count}' for pool, count in self.pools.items())}"


@value
class RpsAdjusted(Effect):
    """A pool gets a bonus or a cut as the Replacement Phase opens."""

    pool: str
    change: float
    total: float
    reason: str

    def words(self) -> str:
        return f"{self.pool} RPs {self.change:+g} to {self.total:g}: {self.reason}"


@value
class CardsDrawn(Effect):
    """The side draws. The cards are not named, and there is no `number` if the size of the hand is unknown."""

    side: Side
    discarded: Cards
    reshuffled: bool
    number: int | None

    def words(self) -> str:
        deeds = [f"discard {listed(self.discarded)}"] if self.discarded else []
        deeds += ["reshuffle"] if self.reshuffled else []
        number = self.number
        deeds.append("refill their hand" if number is None else f"draw {number} card{'' if number == 1 else 's'}")
        return f"{SIDE_NAMES[self.side]} {listed(deeds)}"


@value
class BidCounted(Effect):
    """The bid is added to the final total."""

    bid: int
    total: int

    def words(self) -> str:
        return f"the bid of {self.bid:+d} makes the final total {self.total} (5.6.1)"


@value
class GameEnded(Effect):
    """The game is over."""

    result: Result
    reason: str

    def words(self) -> str:
        return f"the game ends {self.reason}: {_RESULTS[self.result]}"
