"""The events that do something of their own to the board or the tracks."""

from collections.abc import Callable

from engine.facts import cards
from engine.facts.cards import Card
from engine.facts.sides import AP, CP, ENEMY, SIDES
from engine.facts.spaces import SPACES
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import UNITS, find
from engine.model.action import Action, Stage
from engine.model.effects import Cause, Eliminated, Moved
from engine.model.game_effects import GreeksPlaced, HandShown
from engine.model.orders import Purpose, Use
from engine.model.position import Position
from engine.rules.borders import TREATY_LANDS
from engine.rules.casualties import eliminate, remove_from_the_box
from engine.rules.control import destroy_fort, enter, take_control
from engine.rules.draft import Draft
from engine.rules.events.choices import units_in_play
from engine.rules.events.neutrals import set_up
from engine.rules.events.prerequisites import russian_vp
from engine.rules.mandates import lapsed
from engine.rules.redeployment import Redeployment

_LIEGE, _KOBLENZ = SPACES["liege"], SPACES["koblenz"]


def _guns_of_august(draft: Draft) -> None:
    position, action = draft.position, draft.action
    destroy_fort(draft, _LIEGE)
    if not _LIEGE.bit & position.ap_occupied:
        take_control(draft, _LIEGE, CP)
        for space, unit in units_in_play(position):
            if unit.counter in ("GE1", "GE2"):
                position.lift(space, unit)
                draft.tell(Moved((unit,), (space, _LIEGE)))
                enter(draft, _LIEGE, (unit,))
                position.put(_LIEGE, unit)
    action.stage = Stage.ATTACK
    for space, names in {_LIEGE: ("GE1", "GE2"), _KOBLENZ: ("GE3",)}.items():
        armies = tuple(filter(None, (find(position.stack(space), UNITS[name]) for name in names)))
        if armies:
            action.activated = {**action.activated, space: Purpose.ATTACK}
            action.ready = {**action.ready, space: armies}


def _spy(draft: Draft) -> None:
    draft.tell(HandShown(ENEMY[draft.action.side]))


def _high_seas_fleet(draft: Draft) -> None:
    draft.position.memo = draft.position.memo._replace(high_seas_fleet_pending=True)


def _fall_of_the_tsar(draft: Draft) -> None:
    position = draft.position
    position.memo = position.memo._replace(tsar_fell_vp=russian_vp(position))
    if not position.at_war("RO"):
        draft.score(cards.ROMANIA_NEUTRAL_VP, "Romania is still neutral as the Tsar falls")


def _drop_lapsed_mandates(draft: Draft) -> None:
    position = draft.position
    position.mandates = {s: None if lapsed(position, position.mandates[s]) else position.mandates[s] for s in SIDES}


def _brest_litovsk(draft: Draft) -> None:
    """Eliminates the Russian units that stand with allies, or outside the treaty's lands (16.4.9)."""
    position = draft.position
    for space, stack in list(position.units.items()):
        russians = [unit for unit in stack if unit.nation == "RU"]
        if len(russians) < len(stack) or not space.bit & TREATY_LANDS:
            for unit in russians:
                draft.tell(Eliminated(unit, space, Cause.INTERNED))
                position.lift(space, unit)
                eliminate(draft, unit)


def _czech_legion(draft: Draft) -> None:
    remove_from_the_box(draft, UNITS["AHc"], f"it goes over to the {cards.CZECH_LEGION}")


def _salonika(draft: Draft) -> None:
    """Gives SR for three corps, and puts the Greeks on the map while they are still neutral (9.5.2.4)."""
    draft.action.points = STACKING_LIMIT
    if not draft.position.at_war("GR"):
        set_up(draft, "GR")
        draft.tell(GreeksPlaced())


def salonika_is_possible(position: Position) -> bool:
    """Says whether at least one corps could make the event's SR."""
    trial = position.copy()
    trial.events = {**position.events, cards.SALONIKA: position.turn}
    action = Action(AP, Use.SR, cards.SALONIKA, as_event=True, points=STACKING_LIMIT)
    return any(Redeployment(trial, action, unit, space).destinations() for space, unit in units_in_play(trial))


EFFECTS: dict[Card, Callable[[Draft], None]] = {
    cards.GUNS_OF_AUGUST: _guns_of_august,
    cards.MATA_HARI: _spy,
    cards.CLOAK_AND_DAGGER: _spy,
    cards.HIGH_SEAS_FLEET: _high_seas_fleet,
    cards.FALL_OF_THE_TSAR: _fall_of_the_tsar,
    cards.BOLSHEVIK_REVOLUTION: _drop_lapsed_mandates,
    cards.H_L_TAKE_COMMAND: _drop_lapsed_mandates,
    cards.BREST_LITOVSK: _brest_litovsk,
    cards.CZECH_LEGION: _czech_legion,
    cards.SALONIKA: _salonika,
}
