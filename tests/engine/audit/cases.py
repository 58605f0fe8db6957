"""A case of the trial: the files that untidy players made of some play, and what the audit should say of them."""

from typing import NamedTuple

from engine.facts.sides import AP, ENEMY, SIDES
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.position import Phase
from engine.rules.supply import out_of_supply
from importers.vassal.checking import follow_files, read_in_turn
from tests.engine.audit.faults import plant
from tests.support.vassal.module import BOARDS, FakeModule
from tests.support.vassal.players import Habits, Players

FORMS = ("log", "log", "log", "stopped log", "two logs", "two saves", "second half of a log")


class Case(NamedTuple):
    saved: list  # the bytes of each file
    form: str
    habits: Habits
    steps: list  # the true play
    slip: str = ""  # in words
    rules: tuple = ()  # or the code that is due. One that ends in a dot stands for its whole section.
    may_have_a_twin: bool = True  # false where the slip is in the cards or the turns, which a twin's proof leaves out
    verdict: str = "legal"  # that is due, if no violation is

    @property
    def files(self):
        start = self.steps[0][0]
        return list(read_in_turn(self.saved, overrides={"scenario": start.scenario.name, "options": start.options}))

    def audit(self):
        return follow_files(self.files)[1]


def seated(start, rng, **fixed):
    habits = Habits.random(rng, **fixed)
    return Players(FakeModule(start, rng.choice(BOARDS), habits.cards), rng, habits)


def logged(players, steps, slip, *rules, may_have_a_twin=True):
    return Case([players.table.file()], "log", players.habits, steps, slip, rules, may_have_a_twin)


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


def legal_case(game, rng, declares=False):
    form = rng.choice(FORMS)
    first = rng.choice([i for i, segment in enumerate(game) if segment[0][0].phase is not Phase.SIEGE])
    window = game[first : first + (1 if form == "two saves" else rng.choice([1, 2, 2, 3, 5]))]
    steps, start = [step for segment in window for step in segment], window[0][0][0]
    # Control that was taken before a file begins and never marked cannot be known.
    players = seated(start, rng, declares=declares, **{"forget_control": 0} if form == "second half of a log" else {})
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
    return Case(files, form, players.habits, steps)


def _mid_fidget(table):
    """Nobody sends a log with a unit that they are toying with still in the air."""
    return bool(table.steps) and id(table.steps[-1]) in table.toyed


def lead_to(game, index, rng):
    """Half of the time, the piece of play before this one. A log never begins with the sieges."""
    lead = game[index - 1] if rng.random() < 0.5 or game[index][0][0].phase is Phase.SIEGE else []
    return [] if lead and lead[0][0].phase is Phase.SIEGE else lead


def go_on(players, start):
    """Shows that the play which began at `start` is over: the next card is played, or the next turn is begun."""
    if start.phase is Phase.ACTION and (start.active is not AP or start.round < 6):
        other, table = ENEMY[start.active], players.table
        use = o.Use.SR if start.actions[other][-1:] == (o.Use.RP,) else o.Use.RP
        held = sorted((card for card in start.cards[other].hand or () if not card.combat), key=lambda one: one.number)
        with table.step():
            table.clear("activation")
            for card in held[:1]:
                table.card(card, "Discard")
                players.report(card, "for RPs" if use is o.Use.RP else f"for {card.sr} SR points")
            table.chart(other, len(start.actions[other]) + 1, use)
        return
    players.table.press_turn()
    for side in SIDES:
        players.table.die(side, 6)


def faulty_case(kind, game, rng):
    """Perhaps a legal action, then the spoilt one, and then the next player's card, which shows that it is over."""
    index = rng.choice([i for i, segment in enumerate(game) if kind.suits(segment)] or [0])
    planted = plant(kind, game[index], rng)
    if not planted or not index:
        return None
    steps, refusal = planted
    last = steps[-1][0]
    if last.phase is Phase.ACTION and last.active is AP and last.round >= 6 and (out_of_supply(last) or last.besieged):
        return None  # these players would skip attrition or a siege, and that second slip would be caught for the first
    played = [*lead_to(game, index, rng), *steps]
    players = seated(played[0][0], rng, **dict.fromkeys(kind.needs.split(), True))
    players.play(played)
    go_on(players, steps[0][0])
    return logged(players, played, refusal.message, *_broken_rules(steps, refusal), *kind.shown_as.split())


def _broken_rules(steps, refusal):
    """The engine's rule. Where the card has an OPS for each space, the slip is also that of the mixed stack's cost."""
    if refusal.code is Code.TOO_FEW_OPS:
        play, *orders = (order for _, order, _ in steps)
        if sum(isinstance(order, o.Activate) for order in orders) <= play.card.ops:
            return refusal.rule, "9.2.3"
    return (refusal.rule,)
