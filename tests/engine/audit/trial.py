"""The wide trial of the audit: played games become untidy logs, legal or with one slip, and are audited.

    python -m tests.engine.audit.trial --seed 1000 --games 20 --legal 1500 --faults 35

To run it in parts, give each part its own seed and the same `--tally` file. To look at one case, repeat the command
with `--only KIND --case NUMBER --save FOLDER`.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from functools import partial, reduce
from itertools import count, islice
from pathlib import Path

from engine.audit.assumptions import Kind
from engine.audit.journeys import board_of
from engine.audit.resuming import as_onlooker, with_discards_unknown, without_events
from engine.facts.sides import SIDES
from engine.game import Status, apply
from engine.model import orders as o
from engine.table.gestures import Die
from tests.engine.audit.cases import faulty_case, legal_case
from tests.engine.audit.faults import KINDS
from tests.engine.audit.lapses import LAPSES, NO_FAULTS
from tests.support import reference
from tests.support.vassal.games import recorded, self_played
from tests.support.vassal.players import given

LEGAL = "Legal play"
SLIPS = {kind.name: partial(faulty_case, kind) for kind in KINDS} | LAPSES
"""For each kind of slip, the function that makes a case of it from a game, or None if that try fails."""


def legal_cases(games, seed, numbers=None):
    """Yields each case with its number. In two of seven, the attacks are declared."""
    for number in numbers or count():
        yield number, legal_case(games[number % len(games)], random.Random(f"{seed} {number}"), number % 7 < 2)


def planted_cases(name, games, seed, numbers):
    make = (SLIPS | NO_FAULTS)[name]
    for number in numbers:
        if case := make(games[number % len(games)], random.Random(f"{seed} {name} {number}")):
            yield number, case


def _messages(remarks):
    return " ".join(remark.finding.violation.message for remark in remarks)


def legal_trial(cases, actions):
    """Counts of what was audited, and of what went wrong."""
    tally = Counter()
    for number, case in cases:
        report = case.audit()
        tally.update({"checks": 1, "actions": sum(bool(action.side) for action in report.actions)})
        tally["ends of turns"] += sum(action.summary.startswith("The end") for action in report.actions)
        tally["attacks"] += sum(isinstance(order, o.Attack) for order in report.orders)
        tally["unverified"] += report.verdict == "unverified"
        tally["false alarms"] += report.verdict == "illegal"
        if case.form == "log":
            tally["whole logs"] += 1
            tally["whose orders replay"] += apply(report.start, report.orders).status is Status.LEGAL
        if report.verdict == "illegal":
            print(f"false alarm in case {number} ({case.form}): {_messages(report.listed(Kind.VIOLATION))}")
        if tally["actions"] >= actions:
            break
    return tally


def _attacks(orders):
    attacks = [order for order in orders if isinstance(order, o.Attack)]
    return {(one.target, unit.full) for one in attacks for stack in one.attackers.values() for unit in stack}


def _cards(orders):
    attacks = [order for order in orders if isinstance(order, o.Attack)]
    played = [order.card for order in orders if isinstance(order, o.Play) and order.card]
    return played, {card for one in attacks for card in (*given(one.attacker_cards), *given(one.defender_cards))}


def _dice(orders):
    flanks = [order.flank for order in orders if isinstance(getattr(order, "flank", None), o.Flank)]
    fields = ("roll", "attacker_roll", "defender_roll")
    return Counter(roll for one in (*orders, *flanks) for name in fields if (roll := getattr(one, name, None)))


def has_legal_twin(case, orders):
    """Whether these orders prove that legal play leaves the same file. The audit proposes them, and has no other say.

    The engine must accept them whole, from the true position. They must leave the units, forts and trenches as the
    file has them, make each attack that it declares, and need no other cards or dice than it shows.
    """
    start, (file,) = as_onlooker(case.steps[0][0]), case.files
    (played, used), (really_played, really_used) = _cards(orders), _cards([order for _, order, _ in case.steps])
    if not case.habits.cards:  # then the file does not show which have been played before, either
        start = reduce(with_discards_unknown, SIDES, without_events(start, played))
    outcome = apply(start, orders)
    rolled = Counter(die.roll for step in file.recording.steps for die in step.all(Die))
    return (
        outcome.status is Status.LEGAL
        and board_of(outcome.position) == board_of(file.last)
        and (outcome.position.destroyed, outcome.position.trenches) == (file.last.destroyed, file.last.trenches)
        and (not case.habits.declares or _attacks(orders) == _attacks([order for _, order, _ in case.steps]))
        and (not case.habits.cards or (played[: len(really_played)] == really_played and used == really_used))
        and (not case.habits.dice or _dice(orders) <= rolled)
    )


def _is_under(rule, rules):
    return any(rule == one or (one.endswith(".") and rule.startswith(one)) for one in rules)


def fault_trial(cases, name=""):
    """Counts of faults planted, with a legal twin, caught, cited by the rule that was broken, and reported once."""
    tally = Counter()
    for number, case in cases:
        report = case.audit()
        faults = report.listed(Kind.VIOLATION)
        rules = [remark.finding.violation.rule for remark in faults]
        twin = not rules and case.may_have_a_twin and has_legal_twin(case, report.orders)
        cited = any(_is_under(rule, case.rules) for rule in rules)
        tally.update(planted=1, twins=int(twin), caught=int(bool(rules)), once=int(len(rules) == 1), cited=int(cited))
        if not (twin or cited):
            print(f"{name}, case {number}: {case.slip}\n    is told as: {_messages(faults) or report.verdict}")
    return tally


def no_fault_trial(cases, name=""):
    """Counts of cases that are due no violation, of those with the right verdict, and of those that are also told."""
    tally = Counter()
    for number, case in cases:
        report = case.audit()
        told = {one.what for one in report.corrections} | {one.finding.violation.code for one in report.remarks}
        right = report.verdict == case.verdict and told.issuperset(case.rules)
        tally.update(planted=1, verdict=int(report.verdict == case.verdict), told=int(right))
        if not right:
            found = _messages([*report.listed(Kind.VIOLATION), *report.unjudged])
            print(f"{name}, case {number}: {case.slip}\n    is told as: {report.verdict}. {found}")
    return tally


def _print_table(tallies, names, columns):
    if rows := {name: tallies[name] for name in names if tallies[name]}:
        print(f"\n| Kind | {' | '.join(columns.values())} |\n|---|" + "--:|" * len(columns))
        for name, tally in (*rows.items(), ("**All**", sum(rows.values(), Counter()))):
            print(f"| {name} | {' | '.join(str(tally[key]) for key in columns)} |")


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0, help="of the first game, and of the players' habits")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--recorded", action="store_true", help="use the recorded reference games, not self-play")
    parser.add_argument("--legal", type=int, default=1000, help="how many legal actions")
    parser.add_argument("--faults", type=int, default=30, help="how many of each kind")
    parser.add_argument("--only", default="", help=f"run the kinds whose name has one of these texts: '{LEGAL}|Card'")
    parser.add_argument("--case", type=int, help="run only the case with this number")
    parser.add_argument("--save", type=Path, help="a folder for the files of that case")
    parser.add_argument("--tally", type=Path, help="a file of counts, to which this run's are added")
    return parser.parse_args()


def _saving(cases, folder):
    for number, case in cases:
        for index, saved in enumerate(case.saved if folder else ()):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number}-{index}.{'vsav' if case.form == 'two saves' else 'vlog'}").write_bytes(saved)
        yield number, case


class _Games:
    """Each game is played out only when it is first wanted."""

    def __init__(self, args):
        self._sources = list(reference.games()) if args.recorded else range(args.seed, args.seed + args.games)
        self._play, self._played = recorded if args.recorded else self_played, {}

    def __len__(self):
        return len(self._sources)

    def __getitem__(self, index):
        if index not in self._played:
            self._played[index] = self._play(self._sources[index])
        return self._played[index]


def main():
    args = _arguments()
    games, one = _Games(args), None if args.case is None else [args.case]
    earlier = json.loads(args.tally.read_text()) if args.tally and args.tally.exists() else {}
    tallies = defaultdict(Counter, {name: Counter(tally) for name, tally in earlier.items()})
    if args.legal and any(text in LEGAL for text in args.only.split("|")):
        tallies[LEGAL].update(legal_trial(_saving(legal_cases(games, args.seed, one), args.save), args.legal))
    for name in (name for name in SLIPS | NO_FAULTS if any(text in name for text in args.only.split("|"))):
        cases = islice(planted_cases(name, games, args.seed, one or range(400 * args.faults)), args.faults)
        tallies[name].update((fault_trial if name in SLIPS else no_fault_trial)(_saving(cases, args.save), name))
    if args.tally:
        args.tally.write_text(json.dumps(tallies))
    print(dict(tallies[LEGAL]))
    caught = {"twins": "With a legal twin", "caught": "Caught", "once": "As one finding", "cited": "By its rule"}
    _print_table(tallies, SLIPS, {"planted": "Planted"} | caught)
    _print_table(
        tallies, NO_FAULTS, {"planted": "Planted", "verdict": "With the verdict that is due", "told": "And is told"}
    )


if __name__ == "__main__":
    main()
