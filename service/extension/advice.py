"""The answers to a player's questions inside VASSAL: where his selection may go, its supply, odds and threats."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.audit.overruling import without_action
from engine.audit.report import report_on
from engine.facts.sides import ENEMY, SIDE_NAMES, SIDES
from engine.facts.spaces import RESERVE, Space, spaces_in
from engine.facts.units import Stack, find, without
from engine.model.orders import Attack, Move
from engine.model.position import Position
from engine.queries import questions
from engine.queries.supply_report import supply_report
from engine.queries.threats import threats
from engine.rules.control import enemy_forts
from importers.json import dump_stacks
from importers.vassal.live.session import Session
from importers.vassal.module.things import Counter
from service.extension.reach import reach_of
from service.extension.signs import ChatLine, MapMark, Shape, Tone, line_along, marks_at
from service.routes.odds import odds_reply
from service.routes.threats import dump_threat
from service.wording.odds import chances_line
from service.wording.threats import cut_short_text
from service.wording.words import place_name, stacks_text

_MOST_GROUPS = 3
_MOST_THREATS = 4  # for each side


class Advice(NamedTuple):
    lines: Sequence[ChatLine] = ()
    marks: Sequence[MapMark] = ()
    spaces: Sequence[Space] = ()  # to choose from, before the question can be answered


def _said(*texts: str) -> list[ChatLine]:
    return [ChatLine(Tone.NOTE, text) for text in texts]


class Adviser:
    def __init__(self, session: Session, selected: Sequence[str]) -> None:
        self._session, self._board = session, session.board
        _, self._report = report_on(session.following, [])
        self.position = self._report.position
        self._between_actions = without_action(self.position)
        things = session.scene.things
        self._pieces: list[bytes] = []
        self._selected: dict[Space, Stack] = {}
        for piece in dict.fromkeys(piece.encode(errors="replace") for piece in selected):
            if isinstance(thing := things.get(piece), Counter) and isinstance(space := thing.place, Space):
                chosen = self._selected.get(space, ())
                if unit := find(without(self.position.stack(space), chosen), thing.unit):
                    self._selected[space] = (*chosen, unit)
                    self._pieces.append(piece)

    def answer(self, about: str, space: Space | None) -> Advice:
        if not self._session.agreed.advice:
            return Advice(_said("Advice is switched off for this game."))
        if about == "odds":
            return self._odds(space)
        return {"selection": self._selection, "supply": self._supply, "threats": self._threats}[about]()

    def _selection(self) -> Advice:
        if len(self._selected) != 1 or len({unit.side for stack in self._selected.values() for unit in stack}) != 1:
            return Advice()
        [(space, units)] = self._selected.items()
        reach, label = reach_of(self._session, self._report, space, units, self._pieces)
        side = units[0].side
        marks = [mark for kind, bits in reach.items() for mark in marks_at(self._board, kind, spaces_in(bits), side)]
        return Advice(marks=marks + marks_at(self._board, Shape.LABEL, [space] if label else [], side, label))

    def _supply(self) -> Advice:
        chosen = {space: units for space, units in self._selected.items() if space is not RESERVE}
        if not chosen:
            return Advice(_said("Select a unit on the map, and ask again."))
        texts, marks = [], []
        for line in supply_report(self.position).lines:
            if line.unit not in chosen.get(line.space, ()):
                continue
            if not line.supplied:
                how = "is out of supply"
            elif line.path:
                by_sea = f", by sea between {line.sea[0]} and {line.sea[1]}" if line.sea else ""
                how = f"draws supply from {line.path[-1]}{by_sea}"
                marks.append(line_along(self._board, Shape.SUPPLY, line.path, "supply"))
            else:
                how = "needs no supply line there"
            texts.append(f"{line.unit} in {line.space} {how} ({line.rule}).")
        return Advice(_said(*dict.fromkeys(texts)), list(dict.fromkeys(marks)))

    def _odds(self, target: Space | None) -> Advice:
        """The target is the space that is named, or else that of the selection, or else is asked for."""
        if target is None and len(self._selected) == 1 and RESERVE not in self._selected:
            [target] = self._selected
        if target is None:
            targets = self._targets()
            return Advice(spaces=targets) if targets else Advice(_said("No space can be attacked."))
        position, groups = self._groups(target)
        if not groups:
            return Advice(_said(f"No unit can attack {target}."))
        texts = []
        for group in groups[:_MOST_GROUPS]:
            reply = odds_reply(position, Attack(target, group.attackers))
            attack = f"{target}, attacked by {stacks_text(dump_stacks(group.attackers))} (strength {group.strength})"
            if plain := reply["without_flank"]:
                texts.append(f"{attack}: {chances_line(dict(plain))}.")
            if (flank := reply["with_flank"]) and flank["pin"]:
                texts.append(f"With a flank attempt from {place_name(flank['pin'])}: {chances_line(dict(flank))}.")
            if group is groups[0] and reply["words"]:
                texts += reply["words"]["lines"]
        marks = marks_at(self._board, Shape.ATTACK, [target], None)
        return Advice(_said(*texts, "These odds assume that no more combat cards are played."), marks)

    def _threats(self) -> Advice:
        texts, marks = [], []
        for side in SIDES:
            found = threats(self.position, side)
            for threat in found.threats[:_MOST_THREATS]:
                moves = [order for order in threat.orders if isinstance(order, Move)]
                told = dump_threat(side, threat)
                texts.append(f"{told['text']}. {'; '.join(told['moves'])}.")
                marks += [line_along(self._board, Shape.THREAT, move.path, f"{threat.ops} OPS") for move in moves]
            if more := len(found.threats[_MOST_THREATS:]):
                texts.append(f"Threats to {SIDE_NAMES[side]} that cost as much or more: {more}. The page lists them.")
            if found.cut_short:
                texts.append(cut_short_text(found.units_searched))
        return Advice(
            _said(*dict.fromkeys(texts) or ["No moves of the next action could cut a unit off."]),
            list(dict.fromkeys(marks)),
        )

    def _groups(self, target: Space) -> tuple[Position, list[questions.AttackGroup]]:
        """Returns the groups that may attack: only those that the action under way has activated, if there are any."""
        if groups := questions.attack_groups(self.position, target):
            return self.position, groups
        return self._between_actions, questions.attack_groups(self._between_actions, target)

    def _targets(self) -> list[Space]:
        position = self.position
        near = {
            there
            for space, stack in position.units.items()
            for there in (space, *space.lines)
            if there.bit & (position.occupied(ENEMY[stack[0].side]) | enemy_forts(position, stack[0].side))
        }
        return sorted((space for space in near if self._groups(space)[1]), key=str)
