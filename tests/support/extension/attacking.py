"""A player who answers the questions of the attack's window as a recorded attack did."""

from itertools import pairwise
from typing import NamedTuple

from engine.facts.sides import ENEMY
from engine.model.orders import Loss
from tests.support.vassal.players import given


class Script:
    """The choices and dice of one whole attack. Each is given once."""

    def __init__(self, order):
        self.order = order
        self.side = side = next(iter(order.attackers.values()))[0].side
        flank = order.flank if given(order.flank) else None
        self.pin = flank and flank.pin
        self.dice = {side: [*filter(None, [flank and flank.roll, order.attacker_roll])]}
        self.dice[ENEMY[side]] = [order.defender_roll]
        cards = [f"card:{card.id}" for card in (*given(order.attacker_cards), *given(order.defender_cards))]
        hold, restore = order.hold, order.restore
        self.left = {
            "great_retreat": ["great_retreat"] * (order.great_retreat is True),
            "flank": [f"pin:{self.pin.id}"] if self.pin else [],
            **dict.fromkeys(("cards.trench", "cards.attacker", "cards.defender"), cards),
            "losses.attacker": list(map(self._loss, given(order.attacker_losses))),
            "losses.defender": list(map(self._loss, given(order.defender_losses))),
            "hold": [self._loss(hold)] if isinstance(hold, Loss) else ["hold"] * (hold is True),
            "restore": [f"restore:{restore.unit}"] if isinstance(restore, Loss) else [],
            "retreat": [name for one in given(order.retreat) for name in self._retreat(one)],
            "advance": [
                f"advance:{unit}:{here.id}:{there.id}"
                for one in sorted(given(order.advance), key=lambda one: len(one.path))
                for here, there in pairwise((one.origin, *one.path))
                for unit in one.units
            ],
        }

    def _loss(self, loss):
        name = f"lose:{loss.unit}:{(loss.space or self.order.target).id}"
        return f"{name} corps:{loss.replacement}" if loss.replacement else name

    def _retreat(self, entry):
        path = (self.order.target, *entry.path)
        for unit in entry.units:
            yield from (f"retreat:{unit}:{here.id}:{there.id}" for here, there in pairwise(path))
            yield from [f"retreat:{unit}:{path[-1].id}"] * entry.eliminated

    def die(self, side):
        return self.dice[side].pop(0)

    def answer(self, offered):
        """Takes one of the picks, which are given as labels by their ids. Units that go together go as a stack."""
        field = next(name.partition(" ")[0] for name in offered if name.partition(" ")[0] in self.left)
        left = self.left[field]
        for name, label in offered.items():
            if name.startswith(f"{field} stack:"):
                units = label.partition(" ")[2].partition(" from ")[0].replace(" and ", ", ").split(", ")
                steps = [f"{field}:{unit}:{name.partition(':')[2]}" for unit in units]
                if all(left.count(step) >= steps.count(step) for step in steps):
                    for step in steps:
                        left.remove(step)
                    return name
        for wanted in left:
            ways = (wanted, wanted.partition(" ")[0])
            found = [name for way in ways for name in offered if f"{name}:".startswith(f"{field} {way}:")]
            if found:
                left.remove(wanted)
                return found[0]
        assert f"{field} pass" in offered, (left, offered)
        return f"{field} pass"


class Window(NamedTuple):
    title: str
    prompt: str
    words: str
    buttons: dict  # their labels, by their ids


def window_of(vassal):
    """The attack's window once the referee has finished, or None if it is closed."""
    vassal("wait")
    title, *lines = vassal("attack window") or [""]
    return Window(title, *lines[:2], dict(line.split("\t") for line in lines[2:])) if title else None


def click(vassal, name):
    """Clicks a button by its id, without the mouse."""
    vassal("attack button", window_of(vassal).buttons[name])


def declare(vassal, order, click=click):
    """The attackers must be selected, and Attack chosen."""
    script = Script(order)
    click(vassal, f"target {order.target.id}")
    click(
        vassal,
        f"declare {script.pin.id}"
        if f"declare {script.pin and script.pin.id}" in window_of(vassal).buttons
        else "declare",
    )
    return script


def fight(vassal, script, click=click, for_both=True):
    """Goes on until the combat is over or, unless he chooses `for_both` sides, the opponent is asked."""
    for _ in range(60):
        window = window_of(vassal)
        verbs = {name.partition(" ")[0]: name for name in window.buttons}
        if "roll" in verbs and "make" not in verbs:
            vassal("dice", script.die(verbs["roll"].partition(" ")[2]))
        if name := next(
            (verbs[verb] for verb in ("make", "roll", "spend", *["choose"] * for_both) if verb in verbs), None
        ):
            click(vassal, name)
        elif "choose" in verbs or window.prompt == "The combat is over.":
            return window
        else:
            click(vassal, script.answer(window.buttons))
    raise AssertionError(f"The combat does not end: {window}")
