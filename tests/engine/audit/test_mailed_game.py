"""A whole legal game of 201 mailed logs that VASSAL itself wrote: the account of its attacks must be true."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from engine.audit.assumptions import Kind
from engine.model.codes import Code
from engine.model.orders import Attack, Flank
from engine.table.gestures import Die
from importers.json import load_orders
from importers.vassal.checking import ReadFile, follow_files, read_in_turn
from tests.support.reference import needs_shared
from tests.support.vassal import writer
from tests.support.vassal.packed import packed_logs

pytestmark = needs_shared


class Log(NamedTuple):
    name: str
    file: ReadFile
    attacks: list  # those that it really begins or goes on with


@cache
def game():
    logs = []
    for name, text, truth in packed_logs("game-a"):
        (file,) = read_in_turn([writer.plain_file(text)])
        logs.append(Log(name, file, attacks_in(load_orders(truth["orders"]))))
    return logs


def attacks_in(orders):
    return [order for order in orders if isinstance(order, Attack)]


def dice_of(attack):
    flank = attack.flank.roll if isinstance(attack.flank, Flank) else None
    return Counter(filter(None, (flank, attack.attacker_roll, attack.defender_roll)))


def dice_in(logs):
    return Counter(die.roll for log in logs for step in log.file.recording.steps for die in step.all(Die))


def with_other_dice(logs, report):
    """How many attacks have their dice in the files, and those of them that the report does not tell with these.

    Which of two dice of one colour was the attacker's cannot be known, and a defender who is wiped out needs none.
    """
    count, wrong = 0, []
    for index, log in enumerate(logs):
        actions = [action for action in report.actions if action.first.file <= index <= action.last.file]
        told = [(one.target, dice_of(one)) for action in actions for one in attacks_in(action.orders)]
        earlier = [attack for other in logs[max(0, index - 3) : index] for attack in other.attacks]
        for attack in log.attacks:
            rolled = dice_in(other for other in logs[index : index + 4] if attack in other.attacks)
            if attack not in earlier and Counter() < dice_of(attack) <= rolled:
                count += 1
                own = any(target is attack.target and dice and dice <= dice_of(attack) for target, dice in told)
                wrong += [] if own else [(log.name, attack.target)]
    return count, wrong


def invented(logs, report):
    """The attacks that the report tells of, and that were never made. It may name several spaces for one attack."""
    made = [attack for log in logs for attack in log.attacks]
    either = [one.violation.message for one, _ in report.remarks if one.violation.code is Code.TARGET_NOT_SHOWN]

    def could_be(told, true):
        same = told.target is true.target or any(
            f"{told.target}" in text and f"{true.target}" in text for text in either
        )
        return same and not told.attackers.keys().isdisjoint(true.attackers)

    return [told for told in attacks_in(report.orders) if not any(could_be(told, true) for true in made)]


def test_the_game_is_legal_and_its_attacks_are_told_with_their_own_dice():
    report = follow_files(log.file for log in game())[1]
    count, wrong = with_other_dice(game(), report)
    assert report.verdict == "legal" and count > 50 and len(wrong) <= count // 100, wrong


@pytest.mark.parametrize("length", [1, 2])
def test_no_log_alone_and_no_pair_has_a_false_alarm_or_an_invented_attack(length):
    logs = game()
    for first in range(len(logs) - length + 1):
        report = follow_files(log.file for log in logs[first : first + length])[1]
        assert not report.listed(Kind.VIOLATION), logs[first].name
        assert not invented(logs[max(0, first - 2) : first + length], report), logs[first].name  # markers come late
