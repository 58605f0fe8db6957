"""Reads a scene as a position, and assumes what no file says."""

from engine.facts.cards import CARDS, FALL_OF_THE_TSAR, Card, Commitment
from engine.facts.scenarios import OPTION_FACTS, SCENARIOS, Option, implied_by
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES, Side
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Memo, Phase, Position
from engine.model.verdicts import Violation
from engine.rules.deck import deck
from engine.rules.setup import starting_position
from engine.rules.turn import side_to_play
from engine.table.gestures import Decks
from importers.vassal.module.board import lay_markers, lay_units
from importers.vassal.module.cards import LARGEST_HAND, holds_whole_deck, piles_of
from importers.vassal.module.scene import ModuleScene, doubt
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import (
    ActionMarker,
    CardPiece,
    CardPlace,
    LimitMarker,
    Marker,
    MarkerKind,
)
from importers.vassal.module.tracks import count, give_back_blockade, lay_tracks
from importers.vassal.module.war_status import adjust_rps, raise_commitment

ROUNDS = 6
_STRAY_CARDS = 2
_USES = {"OPS": Use.OPS, "SR": Use.SR, "RP": Use.RP, "1 OPS": Use.ONE_OP, "Peace Terms": Use.PEACE}
_ALL_OPTIONAL = {card for card in CARDS.values() if card.optional}


def use_of(marker: ActionMarker) -> Use:
    return _USES.get(marker.box, Use.EVENT)


def chart(scene: ModuleScene, side: Side) -> list[ActionMarker]:
    return sorted({one.number: one for one in scene.all(ActionMarker) if one.side is side}.values())


def actions_of(scene: ModuleScene, side: Side) -> tuple[Use, ...]:
    """Reads the side's actions from the chart.

    One that was left off is taken to be a single operation, which limits no other action.
    """
    uses = {marker.number: use_of(marker) for marker in chart(scene, side)}
    return tuple(uses.get(number, Use.ONE_OP) for number in range(1, max(uses, default=0) + 1))


def position_of(scene: ModuleScene, settings: Settings, war_status: bool = False) -> tuple[Position, list[Violation]]:
    """Reads a scene as a position, with a warning for each thing that is assumed.

    With `war_status`, a board after the last action also gets what the module leaves out of the War Status Phase.
    """
    position, warnings = _scenario(scene, settings)
    warnings += lay_tracks(scene, position)
    warnings += _cards(scene, settings, position)
    position.memo = Memo(
        near_east_used=frozenset(marker.used for marker in scene.all(LimitMarker)),
        tsar_fell_vp=count(scene, "VP_Tsar") if FALL_OF_THE_TSAR in position.events else None,
        bid=(count(scene, "VP_Bid") or 0) * (-1 if scene.number("VP_Bid_Type") == -1 else 1),
    )
    warnings += _phase(scene, settings, position) + give_back_blockade(scene, position)
    due = war_status and position.phase in (Phase.REPLACEMENT, Phase.DRAW)
    cp_at_total_war = position.commitment[CP] is Commitment.TOTAL
    added = raise_commitment(position) if due else []
    warnings += lay_units(scene, position) + lay_markers(scene, position)
    if due and position.phase is Phase.REPLACEMENT:
        added += adjust_rps(position, cp_at_total_war)
    if added:
        text = f"The module does not show the War Status Phase, so it is added: {'; '.join(added)}."
        warnings.append(doubt(Code.ASSUMED_WAR_STATUS, f"{text} If the markers already show it, edit the position."))
    return position, warnings


def _cards(scene: ModuleScene, settings: Settings, position: Position) -> list[Violation]:
    position.cards = {side: piles_of(scene, side, side in settings.hands) for side in SIDES}
    optional, warnings = _optional_cards(scene), []
    for side in SIDES:
        if optional != _ALL_OPTIONAL:
            chosen = {card for card in optional if card.side is side} - deck(position, side, Commitment.TOTAL)
            position.set_piles(side, position.cards[side]._replace(swapped=frozenset(chosen)))
        if holds_whole_deck(scene, side):
            text = (
                f"The hand window of {SIDE_NAMES[side]} holds their whole deck, so their hand is taken to be unknown."
            )
            warnings.append(doubt(Code.ASSUMED_CARDS_ELSEWHERE, text))
    return warnings


def _optional_cards(scene: ModuleScene) -> set[Card]:
    return {piece.card for piece in scene.all(CardPiece) if piece.card.optional and piece.pile is not CardPlace.UNUSED}


def _chosen_one_by_one(scene: ModuleScene) -> bool:
    """Says whether the players picked only some of the optional cards.

    Only a card in a deck shows that, since one that was fetched to be held or played says nothing of the others.
    """
    in_a_deck = any(
        piece.card.optional and piece.pile in (CardPlace.DRAW, CardPlace.LATER) for piece in scene.all(CardPiece)
    )
    return in_a_deck and _optional_cards(scene) != _ALL_OPTIONAL


def _is_valiant(scene: ModuleScene) -> bool:
    """Says whether the cards are those of the Valiant variant, which takes some out as it puts others in.

    One or two of those taken out may have strayed back.
    """
    taken_out = set(OPTION_FACTS[Option.VALIANT]["cards_removed"])
    used = {piece.card.id for piece in scene.all(CardPiece) if piece.pile is not CardPlace.UNUSED}
    return bool(_optional_cards(scene)) and len(taken_out & used) <= _STRAY_CARDS


def decks_of(scene: ModuleScene, settings: Settings) -> Decks:
    """Returns the cards that are in the game. Where they lie does not matter, so play never changes the answer."""
    added = _optional_cards(scene)
    option = Option.VALIANT if _is_valiant(scene) else Option.OPTIONAL_CARDS if added == _ALL_OPTIONAL else None
    return Decks(tuple(sorted(added, key=lambda card: card.id)), option, binding=settings.options is None)


def options_assumed(scene: ModuleScene, settings: Settings, step: int = 0) -> list[Violation]:
    """Returns the warning that names the options which this scene shows.

    `step` is one of a log that has changed its decks.
    """
    warnings = [one for one in _scenario(scene, settings)[1] if one.code is Code.ASSUMED_OPTIONS]
    since = f"The decks change at step {step}. " if step else ""
    return [one._replace(message=since + one.message) for one in warnings]


def _scenario(scene: ModuleScene, settings: Settings) -> tuple[Position, list[Violation]]:
    warnings = []
    name = settings.scenario or ("historical" if scene.number("Variant") == 1 else "campaign")
    if not settings.scenario and name == "campaign":
        text = "Read as the Campaign. If it is not, choose the scenario."
        warnings.append(doubt(Code.ASSUMED_SCENARIO, text))
    options = settings.options
    if options is None:
        options = _options(scene) - implied_by(SCENARIOS[name], ())
        named = listed(option.replace("_", " ") for option in sorted(options))
        text = f"Read with these optional rules: {named}" if options else "Read with no optional rules"
        warnings.append(
            doubt(Code.ASSUMED_OPTIONS, f"{text}, beyond the scenario's own. If you agreed on others, choose them.")
        )
    return starting_position(name, options), warnings


def _options(scene: ModuleScene) -> frozenset[Option]:
    used = [piece for piece in scene.all(CardPiece) if piece.pile is not CardPlace.UNUSED]
    options = set()
    if _is_valiant(scene):
        options.add(Option.VALIANT)
    elif _optional_cards(scene) and not _chosen_one_by_one(scene):
        options.add(Option.OPTIONAL_CARDS)
    if any(
        sum(piece.pile is CardPlace.HAND and piece.card.side is side for piece in used) == LARGEST_HAND
        for side in SIDES
    ):
        options.add(Option.EIGHT_CARD_HAND)
    if any(marker.sign is MarkerKind.FAILED_TRENCH and marker.space for marker in scene.all(Marker)):
        options.add(Option.TRENCH_RETRY)
    return frozenset(options)


def _phase(scene: ModuleScene, settings: Settings, position: Position) -> list[Violation]:
    position.actions = {side: actions_of(scene, side) for side in SIDES}
    central, allied = (len(position.actions[side]) for side in SIDES)
    if settings.phase:
        phase = settings.phase
    elif central == allied == ROUNDS:
        phase = Phase.REPLACEMENT
    else:
        begun = central or allied or any(position.mandates.values()) or settings.active
        phase = Phase.ACTION if begun else Phase.MANDATES
    position.phase, position.active = phase, settings.active
    if phase is Phase.ACTION:
        position.active = settings.active or (side_to_play(position) if central < ROUNDS else AP)
    elif phase is Phase.REPLACEMENT:
        position.active = settings.active or AP
    warnings = []
    if not settings.phase or (position.active and not settings.active):
        who = f", with {SIDE_NAMES[position.active]} to act" if position.active else ""
        text = f"The action chart suggests the {phase} phase{who}. If that is wrong, choose the phase and the side."
        warnings.append(doubt(Code.ASSUMED_PHASE, text))
    if phase is Phase.ACTION and any(
        m.sign in (MarkerKind.MOVE, MarkerKind.ATTACK) and m.space for m in scene.all(Marker)
    ):
        text = "Activation markers lie on the map. The action that they belong to is taken to be over."
        warnings.append(doubt(Code.ASSUMED_ACTION_OVER, text))
    return warnings
