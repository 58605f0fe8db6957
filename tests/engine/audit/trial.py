"""The wide trial of the audit: played games become untidy logs, legal or with one fault, and are audited.

python -m tests.engine.audit.trial --seed 1000 --games 20 --legal 1500 --faults 35
"""

import argparse
import random
from collections import Counter
from functools import reduce
from itertools import cycle, islice
from typing import NamedTuple

from engine.audit.assumptions import Kind
from engine.audit.journeys import board_of
from engine.audit.resuming import as_onlooker, with_discards_unknown, without_events
from engine.facts.sides import AP, ENEMY, SIDES
from engine.game import Status, apply
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.position import Phase
from engine.table.gestures import Die
from importers.vassal.checking import follow_files, read_in_turn
from tests.engine.audit.faults import KINDS, plant
from tests.support import reference
from tests.support.vassal.games import is_action, recorded, self_played
from tests.support.vassal.module import BOARDS, FakeModule
from tests.support.vassal.players import Habits, Players, given

FORMS = ("log", "log", "log", "stopped log", "two logs", "two saves", "second half of a log")


class Case(NamedTuple):
    files: list  # as they are read
    form: str
    habits: Habits
    steps: list  # the true play
    actions: int
    refusal: object = None  # the engine's, of the order that was spoilt

    def audit(self):
        return follow_files(self.files)[1]


def _read(files, start):
    return list(read_in_turn(files, overrides={"scenario": start.scenario.name, "options": start.options}))


def _seated(start, rng, **fixed):
    habits = Habits.random(rng, **fixed)
    return Players(FakeModule(start, rng.choice(BOARDS), habits.cards), rng, habits)


def _cut_in_two(table, rng):
    """The same log as two files, the second beginning where the first stops."""
    cut = rng.randrange(1, len(table.steps))
    steps, saved = table.steps, table.saved
    while cut and id(steps[cut - 1]) in table.toyed:
        cut -= 1
    if not cut:
        return [table.file()]
    table.steps = steps[:cut]
    first = table.file()
    table.saved = saved + [command for step in steps[:cut] for command in step]
    table.steps = steps[cut:]
    return [first, table.file()]


def legal_case(game, rng):
    form = rng.choice(FORMS)
    first = rng.choice([i for i, segment in enumerate(game) if segment[0][0].phase is not Phase.SIEGE])
    window = game[first : first + (1 if form == "two saves" else rng.choice([1, 2, 2, 3, 5]))]
    steps, start = [step for segment in window for step in segment], window[0][0][0]
    # Control that was taken before a file begins and never marked cannot be known.
    players = _seated(start, rng, **{"forget_control": 0} if form == "second half of a log" else {})
    table = players.table
    files = [table.file()] if form == "two saves" else []
    players.play(steps)
    if form == "two saves":
        table.begin_log()
    elif form == "stopped log" and table.steps:
        del table.steps[rng.randrange(len(table.steps)) + 1 :]
        while _mid_fidget(table):
            table.steps.pop()
    if form in ("two logs", "second half of a log") and len(table.steps) > 1:
        files = _cut_in_two(table, rng)[0 if form == "two logs" else -1 :]
    else:
        files.append(table.file())
    return Case(_read(files, start), form, players.habits, steps, sum(map(is_action, window)))


def _mid_fidget(table):
    """Nobody sends a log with a unit that they are toying with still in the air."""
    return bool(table.steps) and id(table.steps[-1]) in table.toyed


def faulty_case(kind, game, rng):
    """Perhaps a legal action, then the spoilt one, and then the next player's card, which shows that it is over."""
    index = rng.choice([i for i, segment in enumerate(game) if kind.suits(segment)] or [0])
    planted = plant(kind, game[index], rng)
    if not planted or not index:
        return None
    steps, refusal = planted
    start = steps[0][0]
    lead = game[index - 1] if rng.random() < 0.5 or start.phase is Phase.SIEGE else []
    if lead and lead[0][0].phase is Phase.SIEGE:
        lead = []
    players = _seated((lead or steps)[0][0], rng, **dict.fromkeys(kind.needs.split(), True))
    players.play([*lead, *steps])
    if is_action(game[index]) and (start.active is not AP or start.round < 6):
        other = ENEMY[start.active]
        use = o.Use.ONE_OP if start.actions[other][-1:] == (o.Use.RP,) else o.Use.RP
        with players.table.step():
            players.table.chart(other, len(start.actions[other]) + 1, use)
    else:
        players.table.press_turn()
    return Case(_read([players.table.file()], start), "log", players.habits, [*lead, *steps], 1, refusal)


def legal_cases(games, seed):
    return (legal_case(game, random.Random(f"{seed} {number}")) for number, game in enumerate(cycle(games)))


def faulty_cases(kind, games, seed, count, tries=400):
    numbered = zip(range(tries * count), cycle(games))
    cases = (faulty_case(kind, game, random.Random(f"{seed} {kind.name} {number}")) for number, game in numbered)
    return islice(filter(None, cases), count)


def legal_trial(cases, actions):
    """Counts of what was audited, and of what went wrong."""
    tally = Counter()
    for number, case in enumerate(cases):
        report = case.audit()
        tally.update({"checks": 1, "actions": sum(bool(action.side) for action in report.actions)})
        tally["ends of turns"] += sum(action.summary.startswith("The end") for action in report.actions)
        tally["attacks"] += sum(isinstance(order, o.Attack) for order in report.orders)
        tally["unverified"] += report.verdict == "unverified"
        tally["false alarms"] += report.verdict == "illegal"
        if case.form == "log":
            tally["whole logs"] += 1
            tally["whose orders replay"] += apply(report.start, report.orders).status is Status.LEGAL
        for finding, _ in report.listed(Kind.VIOLATION):
            print(f"false alarm in case {number} ({case.form}): {finding.violation.message}")
        if tally["actions"] >= actions:
            break
    return tally


def broken_rules(case):
    """The engine's rule. Where the card has an OPS for each space, the slip is also that of the mixed stack's cost."""
    orders = [order for _, order, _ in case.steps]
    if case.refusal.code is Code.TOO_FEW_OPS:
        start, play = [(index, order) for index, order in enumerate(orders) if isinstance(order, o.Play)][-1]
        if sum(isinstance(order, o.Activate) for order in orders[start:]) <= play.card.ops:
            return {case.refusal.rule, "9.2.3"}
    return {case.refusal.rule}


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

    The engine must accept them whole, from the true position. They must leave the units where the file has them, and
    need no other cards or dice than it shows.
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
        and (not case.habits.cards or (played[: len(really_played)] == really_played and used == really_used))
        and (not case.habits.dice or _dice(orders) <= rolled)
    )


def fault_trial(cases):
    """Counts of faults planted, with a legal twin, caught, cited by the rule that was broken, and reported once."""
    tally = Counter()
    for number, case in enumerate(cases):
        report = case.audit()
        rules = [finding.violation.rule for finding, _ in report.listed(Kind.VIOLATION)]
        twin = not rules and has_legal_twin(case, report.orders)
        tally.update(planted=1, twins=int(twin), caught=int(bool(rules)), once=int(len(rules) == 1))
        tally["cited"] += not broken_rules(case).isdisjoint(rules)
        if not rules and not twin:
            print(f"missed in case {number}: {case.refusal.message}")
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first game, and of the players' habits")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--recorded", action="store_true", help="use the recorded reference games, not self-play")
    parser.add_argument("--legal", type=int, default=1000, help="how many legal actions")
    parser.add_argument("--faults", type=int, default=30, help="how many of each kind")
    args = parser.parse_args()
    if args.recorded:
        games = [recorded(game) for game in reference.games()]
    else:
        games = [self_played(seed) for seed in range(args.seed, args.seed + args.games)]
    print(dict(legal_trial(legal_cases(games, args.seed), args.legal)))
    table = {kind.name: fault_trial(faulty_cases(kind, games, args.seed, args.faults)) for kind in KINDS}
    columns = ("planted", "twins", "caught", "once", "cited")
    print("| Fault | Planted | With a legal twin | Caught | As one finding | By its rule |\n|---|" + "--:|" * 5)
    for name, tally in (*table.items(), ("**All**", sum(table.values(), Counter()))):
        print(f"| {name} | {' | '.join(str(tally[key]) for key in columns)} |")


if __name__ == "__main__":
    main()
