"""Finds the attack that stands declared at a table, and the position in which an attack is declared."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from engine.audit import overruling
from engine.audit.assumptions import Kind
from engine.audit.combat.declared import as_declared
from engine.audit.divide.episodes import announced_by
from engine.audit.files import Following
from engine.audit.follow import State, settle
from engine.audit.report import report_on
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.codes import Code
from engine.model.orders import Attack, Purpose
from engine.model.position import Position
from engine.model.verdicts import Illegal, fault
from engine.queries.questions import with_activations
from engine.table.gestures import CardPlayed, Charted, Declared, Die, Shift, Step, Turn, When


class OpenAttack(NamedTuple):
    """The latest declaration of the action under way. Its combat may be over."""

    declared: Declared
    earlier: Sequence[Step]  # the open steps as far as the declaration's own
    later: Sequence[Step]

    @property
    def name(self) -> str:
        """Returns what tells this attack from the others of the game."""
        return f"{self.earlier[-1].when.step} {self.declared.target.id}"

    @property
    def cards_before(self) -> list[CardPlayed]:
        """Returns the combat cards that were put down just before the declaration."""
        steps = takewhile(lambda step: not (_is_play(step) or step.has(Charted)), reversed(self.earlier))
        return [one for step in steps for one in step.all(CardPlayed) if one.in_combat]


def _is_play(step: Step) -> bool:
    return step.has(Die) or step.has(Shift)


def open_attack(state: State) -> OpenAttack | None:
    """A declaration that is made again counts from the first time, unless it is a correction before any play."""
    steps, played = state.played, False
    found: tuple[Declared, int] | None = None
    for index, step in enumerate(steps):
        if found and (step.has(Turn) or {*map(announced_by, step.gestures)} - {None, found[0].side}):
            found = None
        for declared in step.all(Declared):
            if declared.ways and not (found and played and found[0].target is declared.target):
                found, played = (declared, index), False
        played = played or _is_play(step)
    return OpenAttack(found[0], steps[: found[1] + 1], steps[found[1] + 1 :]) if found else None


def _as_the_audit_reads_it(state: State, declared: Declared) -> tuple[Position, Attack]:
    """The state's last step is the declaration. It raises `Illegal` if that breaks a rule."""
    _, report = report_on(Following(state), [])
    fight = report.under_way.fights[-1] if report.under_way and report.under_way.fights else None
    if fight and fight.order.target is declared.target:
        return overruling.without_credit(fight.before), as_declared(declared, fight.order.attackers)
    if faults := [one.finding.violation for one in report.listed(Kind.VIOLATION) if one.when == state.steps[-1].when]:
        raise Illegal(*faults)
    attackers = dict(declared.ways[0])
    assert declared.side
    position, _ = with_activations(report.position, declared.side, list(attackers), Purpose.ATTACK)
    return position, as_declared(declared, attackers)


def start_of(state: State, attack: OpenAttack) -> tuple[Position, Attack]:
    """Returns the position just before the attack, with its spaces activated, and the order as it was declared."""
    return _as_the_audit_reads_it(replace(state, steps=tuple(attack.earlier)), attack.declared)


def _is_being_fought(state: State, target: Space) -> bool:
    """Says whether the latest action has declared an attack on the space last, and has begun its combat."""
    attack = open_attack(state)
    if not (attack and attack.declared.target is target and any(map(_is_play, attack.later))):
        return False
    return all(one.first <= attack.earlier[-1].when for one in report_on(Following(state), [])[1].actions[-1:])


def start_if_declared(state: State, target: Space, attackers: Mapping[Space, Stack]) -> tuple[Position, Attack]:
    """Does as `start_of` for an attack that would be declared next."""
    if _is_being_fought(state, target):  # the audit would take the line for a reminder of that attack
        text = f"{target} has been attacked in this action, and a space is attacked only once"
        raise Illegal(fault("12.1.6", Code.SPACE_ATTACKED_TWICE, text, [target]))
    declared = Declared(target, (tuple(attackers.items()),))
    when = When(0, state.steps[-1].when.step + 1 if state.steps else 1)
    return _as_the_audit_reads_it(settle(state, [Step(when, (declared,))])[0], declared)
