"""With a seed, the referee rolls and draws. No refusal may depend on a die or a card that is yet to be shown."""

from contextlib import suppress
from typing import Any

from engine.game import apply
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Draw, Flank
from engine.model.verdicts import Illegal, Incomplete
from engine.play.answers import answered, given_early, is_a_die, name_of, with_fields
from engine.play.carrying_out import signed
from engine.play.gestures import out_of_place
from engine.play.scene import Scene, changed
from engine.rules.draft import Draft
from engine.rules.turn import carry_out


def is_due(scene: Scene) -> bool:
    return scene.game.seed is not None and scene.needs is not None and is_a_die(scene.needs.field)


def own_dice() -> Illegal:
    return out_of_place(Code.SEED_ROLLS, "This game has a seed, so the referee rolls and draws. Leave that out.")


def too_much() -> Illegal:
    text = "This makes the referee roll or draw, so it must end its request and hold no choice that follows the roll."
    return out_of_place(Code.AHEAD_OF_THE_ROLL, text)


def choices_ahead(scene: Scene) -> dict[str, Any]:
    return given_early(scene.fight) if scene.fight else {}


def rolled(scene: Scene) -> Scene:
    """Rolls the one die that is due. Choices that were given in advance of it are asked afresh."""
    assert scene.needs and scene.begun
    order, field = with_fields(scene.begun.order, choices_ahead(scene)), scene.needs.field
    trial = order
    if isinstance(order, Attack) and order.retreat is OPEN:  # so that the ways to retreat are not listed
        trial = order._replace(retreat=())
    draft = Draft(scene.position, scene.game.seed)
    with suppress(Illegal, Incomplete):  # the die has been rolled by then
        trial = carry_out(draft, trial)
    value = getattr(draft.attack or trial, name_of(field))
    roll = value.roll if isinstance(value, Flank) else value
    return changed(scene, scene.game.holding(answered(order, field, roll)))


def with_cards(scene: Scene, order: Draw) -> Draw:
    """Fills in the cards of a draw that names none: by the seed or, without one, as unknown unless no others can be."""
    seed = scene.game.seed
    if seed is not None and isinstance(order.cards, tuple):
        raise own_dice()
    if order.cards is not OPEN and seed is None:
        return order
    outcome = apply(scene.position, [signed(scene.position, order._replace(cards=OPEN))], seed=seed)
    drawn = outcome.orders[0] if outcome.orders and not outcome.needs else None
    return order._replace(cards=drawn.cards if isinstance(drawn, Draw) else None)
