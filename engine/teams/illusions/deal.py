"""Clauses 3 to 6: a team's draw pile, the opening pick and the first hands."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.facts.sides import AP, CP, Side
from engine.facts.tables import TEAM_HAND
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.verdicts import Illegal, Violation, fault, refuse
from engine.rules.dice import Seed
from engine.teams import clauses
from engine.teams.clauses import Clause
from engine.teams.dealing import share_out
from engine.teams.illusions.table import IllusionsCard, IllusionsScenario, plain
from engine.teams.seats import TEAMS, Seat

_BRUSILOV_PILES = {
    AP: frozenset({3, 5, 9, 16, 19, 26, 31, *range(36, 56)}),
    CP: frozenset({6, 11, 17, 26, 28, *range(34, 56)}),
}
_ALLIED_PICKS = {
    Clause.OPENING_PICK: ("Drive on East Prussia", "Galicia Offensive"),
    Clause.BRUSILOV: ("The Brusilov Offensive",),
}
_CENTRAL_PICK_OPS = 4


class Deal(NamedTuple):
    violations: list[Violation]
    warnings: list[Violation]
    hands: Mapping[Seat, Sequence[IllusionsCard]] = {}  # the pick comes first
    draw_pile: Sequence[IllusionsCard] = ()  # the top card first


def _pick(
    side: Side, clause: Clause, cards: Sequence[IllusionsCard], pile: Sequence[IllusionsCard], named: str | None
) -> IllusionsCard:
    if side is AP:
        names = _ALLIED_PICKS[clause]
        wanted, allowed = " or ".join(names), [card for card in pile if plain(card.name) in map(plain, names)]
    else:
        wanted, allowed = f"a {_CENTRAL_PICK_OPS} OPS card", [card for card in pile if card.ops == _CENTRAL_PICK_OPS]
    rule, duty = clause.of(side), f"the seat {TEAMS[side].first} takes {wanted} from the draw pile"
    if named is None:
        if len(allowed) == 1:
            return allowed[0]
        raise refuse(
            rule, Code.PICK_NEEDED, f"{duty}, which has {listed(allowed) or 'no such card'}; say which card it takes"
        )
    meant = [card for card in cards if plain(named) in (str(card.number), plain(card.name))]
    for card in meant:
        if card in allowed:
            return card
    violations = [fault(rule, Code.WRONG_PICK, f"{duty}, not {meant[0] if meant else named}")]
    if meant and clause is Clause.OPENING_PICK and not {*meant} & {*pile}:
        text = f"the draw pile is made of the Mobilization cards, and {meant[0]} is not one"
        violations.append(fault(Clause.DRAW_PILE.of(side), Code.CARD_NOT_IN_PILE, text))
    raise Illegal(*violations)


def deal(
    side: Side,
    scenario: IllusionsScenario,
    cards: Sequence[IllusionsCard],
    pick: str | None,
    seed: Seed,
    by: Seat | None = None,
) -> Deal:
    """Deals a team's first hands. `pick` is a card's number or name, and the order of `cards` has no effect."""
    team, warnings = TEAMS[side], []
    if by is not None and (violations := clauses.judge(frozenset({side, by.side}), [clauses.to_deal(side)], [by])):
        return Deal(violations, [])
    if scenario is IllusionsScenario.BRUSILOV:
        clause, pile = Clause.BRUSILOV, [card for card in cards if card.number in _BRUSILOV_PILES[side]]
        if missing := sorted(_BRUSILOV_PILES[side] - {card.number for card in pile}):
            text = f"the draw pile should also hold {listed(missing)}, which the list of cards leaves out"
            warnings.append(fault(clause.of(side), Code.CARDS_MISSING, text))
    else:
        clause, pile = Clause.OPENING_PICK, [card for card in cards if card.mobilization]
    violations = []
    if len(pile) < TEAM_HAND:
        text = f"the two hands take {TEAM_HAND} cards, and the draw pile has {len(pile)}"
        violations.append(fault(Clause.DEAL.of(side), Code.TOO_FEW_CARDS, text))
    try:
        taken = _pick(side, clause, cards, pile, pick)
    except Illegal as refusal:
        return Deal([*refusal.violations, *violations], warnings)
    if violations:
        return Deal(violations, warnings)
    pile.remove(taken)
    stack = [taken, *sorted(pile, key=lambda card: Random(ascii(f"{seed}|{side}|{card.number}")).random())]
    return Deal([], warnings, share_out(team, stack[:TEAM_HAND]), stack[TEAM_HAND:])
