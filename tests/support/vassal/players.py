"""Two untidy players, who carry out orders on a `Table` as people do. They know no rule: the orders say it all."""

from dataclasses import dataclass

from engine.facts.cards import CARDS
from engine.facts.sides import ENEMY, SIDES
from engine.facts.spaces import RESERVE
from engine.facts.units import without
from engine.model import orders as o
from engine.model.position import Phase, Trench
from tests.support.vassal.module import ELIMINATED, PLAYERS, REMOVED, UNENTERED

_USES = {"ops": "{0.ops} OPS", "sr": "{0.sr} SR points", "rp": "RPs", "event": "the event"}


@dataclass(frozen=True)
class Habits:
    """The floats are chances."""

    cards: bool = True
    dice: bool = True
    english: bool = True
    swapped_dice: bool = False
    drag_straight: float = 0
    forget_activation: float = 0
    forget_control: float = 0
    forget_chart: float = 0
    reorder: float = 0
    fidget: float = 0
    declares: bool = False  # each attack, in the chat

    @classmethod
    def random(cls, rng, **fixed):
        def often():
            return rng.choice([0, 0.3, 1])

        chances = often(), often(), often(), rng.choice([0, 0.3]), rng.choice([0, 0.5]), rng.choice([0, 0.15])
        habits = cls(rng.random() < 0.7, rng.random() < 0.7, rng.random() < 0.8, rng.random() < 0.1, *chances)
        return cls(**vars(habits) | fixed)


def given(value):
    return () if value is o.OPEN or value is None else value


class Players:
    def __init__(self, table, rng, habits=Habits()):
        self.table, self.rng, self.habits = table, rng, habits
        self.side, self.acted, self.retreated, self.later = None, set(), set(), []

    def maybe(self, chance):
        return self.rng.random() < chance

    def play(self, steps):
        """`steps` are (position before, order, position after); the last is None if the engine refuses the order."""
        steps, index = list(steps), 0
        while index < len(steps):
            run = index
            while run < len(steps) and isinstance(steps[run][1], o.Move | o.Redeploy):
                run += 1
            if run > index + 1 and self.maybe(self.habits.reorder):
                self._shuffled(steps[index:run])
                index = run
                continue
            before, order, after = steps[index]
            self.fidget()
            getattr(self, "_" + o.VERBS[type(order)])(before, order, after)
            index += 1

    def _shuffled(self, steps):
        """Each unit is picked out in the true order, and then they are dragged in another."""
        plans = [(before, order, after, self._pick(order)) for before, order, after in steps]
        for before, order, _, keys in self.rng.sample(plans, len(plans)):
            self._travel(before, keys, self._path(order))
        if steps[-1][2]:
            self.tidy(steps[-1][2])

    # Gestures

    def fidget(self):
        table = self.table
        if not self.maybe(self.habits.fidget):
            return
        key, (_, place) = self.rng.choice([item for item in table.units.items() if getattr(item[1][1], "lines", None)])
        there, kind = self.rng.choice(list(place.lines)), self.rng.random()
        if kind < 0.05:
            table.flare()
            return
        if kind < 0.2:
            with table.step():
                table.say("&lt;&lt;player (Allied Powers)&gt;&gt; - * Allied Powers play #9 - Moltke for 3 OPS. <b>")
            return
        for stop in [there, self.rng.choice(list(there.lines) if kind > 0.6 else [place])]:
            with table.step():
                table.put(key, stop)
        if kind > 0.6:
            table.undo(2)
        table.toyed.update(map(id, table.steps[-4 if kind > 0.6 else -2 : -1]))

    def roll(self, side, roll):
        if self.habits.dice and roll:
            swapped = self.habits.swapped_dice and not self.habits.declares  # a declaration binds each side to its die
            self.table.die(ENEMY[side] if swapped else side, roll)

    def drop(self, before, keys, space, takes=True):
        """As the module does: the space where units are dropped changes hands, unless a fort or an enemy holds it."""
        table = self.table
        with table.step():
            for key in keys:
                table.put(key, space)
            units = [table.units[key][0] for key in keys]
            enemies = any(place is space and unit.side is not units[0].side for unit, place in table.units.values())
            takes = takes and space is not RESERVE and any(unit.nation != "ANA" for unit in units)
            if takes and not space.bit & before.forts and not enemies and table.controller(space) is not units[0].side:
                table.control(space, units[0].side)

    def _travel(self, before, keys, path):
        for space in path[-1:] if self.maybe(self.habits.drag_straight) else path:
            self.drop(before, keys, space)
            if space is not path[-1]:
                self.table.toyed.add(id(self.table.steps[-1]))

    def tidy(self, after):
        with self.table.step():
            self.table.show_board(after, control=not self.maybe(self.habits.forget_control))

    def lose(self, key, replacement=None):
        """One step. Returns the corps that comes in, if any."""
        table = self.table
        unit, place = table.units[key]
        corps = table.find(replacement, RESERVE) if replacement else None
        by_hand = self.maybe(self.habits.drag_straight)
        with table.step():
            table.put(key, *(ELIMINATED, unit.full) if unit.is_reduced else (place, unit.reduced))
            if corps and not by_hand:
                table.put(corps, place)
        if corps and by_hand:
            with table.step():
                table.put(corps, place)
        return corps

    def settle_units(self, after):
        """Whatever the rules did by themselves: arrivals, set-ups, attrition, and armies that are gone for good."""
        table = self.table
        wanted = {**after.units, RESERVE: after.reserve, ELIMINATED: after.eliminated, REMOVED: after.removed}
        wanted = [(unit, place) for place, stack in wanted.items() for unit in stack]
        spare = []
        for key, state in table.units.items():
            if state in wanted:
                wanted.remove(state)
            else:
                spare.append(key)
        for unit, place in wanted:
            alike = [key for key in spare if table.units[key][0].full is unit.full]
            key = min(alike, key=lambda key: (table.units[key][1] is not place, table.units[key][1] == UNENTERED))
            spare.remove(key)
            with table.step():
                table.put(key, place, unit)

    def settle_cards(self, after, discards=()):
        table = self.table
        for card in discards:
            with table.step():
                table.card(card, "Discard")
                if self.habits.english and self.habits.cards:
                    table.say(f"* {PLAYERS[card.side]} discard {card.name}.")
        moves = []
        for card in CARDS.values():
            piles = after.cards[card.side]
            homes = {
                "hand": piles.hand or (),
                "face_up": piles.face_up,
                "Discard": piles.discard,
                "Removed": piles.removed,
            }
            pile = next((name for name, cards in homes.items() if card in cards), "Deck")
            if pile != "Deck" or table.pieces[table.markers["card", card]].at[0] != "Expansion Cards":
                moves.append((card, pile))
        # A card that comes to a hand from the discards has been through a reshuffle.
        again = [(card, pile) for card, pile in moves if pile == "hand" and table.lies_in(card, "Discard")]
        shuffled = [card for card, pile in moves if pile == "Deck"] + [card for card, _ in again]
        for card, pile in moves:
            if card not in shuffled:
                with table.step():
                    table.card(card, pile)
        with table.step():
            for card in shuffled:
                table.card(card, "Deck")
        for card, pile in again:
            with table.step():
                table.card(card, pile)

    def type(self, side, line):
        with self.table.step():
            self.table.say(f"&lt;&lt;player ({PLAYERS[side]})&gt;&gt; - {line}")

    def report(self, card, how):
        if self.habits.cards and self.habits.english:
            self.table.say(f"* {PLAYERS[card.side]} play <b>#{card.number:2} - {card.name}</b> {how}.")

    # Orders

    def _begin(self, before, use, card=None, announce=lambda: None):
        table, side = self.table, before.active
        self.side, self.acted, self.retreated = side, set(), set()
        if not (card and self.habits.cards):
            with table.step():
                table.clear("activation")

        def chart():
            table.chart(side, len(before.actions[side]) + 1, use, card)

        # With no card to show it, only the chart tells that an action was taken.
        needed = not self.habits.cards or use in ("one_op", "peace")
        when = (
            self.rng.choice(["late", "late" if needed else "never"]) if self.maybe(self.habits.forget_chart) else "now"
        )
        with table.step():
            table.clear("activation")  # as the module does when a card is played
            announce()
            if when == "now":
                chart()
        if when == "late":
            self.later.append(chart)

    def _play(self, before, order, after):
        table, card = self.table, order.card

        def announce():
            if card is None:
                return
            event = order.use is o.Use.EVENT
            table.card(card, "Removed" if event and card.starred else "Discard")
            self.report(card, "for " + _USES[order.use].format(card))
            if event:
                table.mark_event(card, before.turn)
            if after:
                table.show_tracks(after)

        self._begin(before, after.action.use if after and after.action else order.use, card, announce)
        self.roll(self.side, order.roll)
        if after and order.use is o.Use.EVENT:
            self.settle_units(after)
            self.tidy(after)

    def _offer_peace(self, before, order, after):
        self._begin(before, "peace")
        self.roll(self.side, order.roll)

    def _activate(self, before, order, after):
        if not self.maybe(self.habits.forget_activation):
            with self.table.step():
                self.table.activate(order.space, order.purpose)

    def _key(self, unit, place):
        key = self.table.find(unit, place, self.acted) or self.table.find(unit, place)
        self.acted.add(key)
        return key

    def _pick(self, order):
        if isinstance(order, o.Redeploy):
            return [self._key(order.unit, order.origin)]
        return [self._key(unit, order.path[0]) for unit in order.units]

    def _path(self, order):
        return (order.to,) if order.to else order.path[1:]

    def _move(self, before, order, after):
        self._travel(before, self._pick(order), self._path(order))
        if after:
            self.tidy(after)

    _sr = _move

    def _entrench(self, before, order, after):
        self.roll(self.side, order.roll)
        self._dig(before, order, after)

    def _dig(self, before, order, after):
        with self.table.step():
            old = before.trenches.get(order.space)
            dug = Trench(self.side, old.level + 1 if old else 1)
            self.table.trench(order.space, after.trenches.get(order.space) if after else dug)

    def _attack(self, before, order, after):
        table, target, attacker = self.table, order.target, self.side
        attackers = [self._key(unit, space) for space, stack in order.attackers.items() for unit in stack]
        here = [key for key, (unit, place) in table.units.items() if place is target and unit.side is not attacker]
        defenders = [key for key in here if key not in self.retreated]
        drawn = list(without(before.reserve, after.reserve)) if after else []
        entries = list(given(order.retreat))

        def member(keys, unit, space=None):
            states = [(key, *table.units[key]) for key in keys]
            there = [(key, face) for key, face, at in states if space in (None, at) and getattr(at, "lines", None)]
            named = [key for key, face in there if face is unit or (unit.army and face.full is unit.full)]
            return (named or [key for key, face in there if face.full is unit.full])[0]  # a spoilt loss left it whole

        def take(keys, losses):
            for loss in losses:
                key = member(keys, loss.unit, loss.space)
                unit = table.units[key][0]
                corps = loss.replacement
                if corps is None and unit.army and unit.is_reduced:
                    corps = next((one for one in drawn if one.counter in unit.replaced_by), None)
                if corps in drawn:
                    drawn.remove(corps)
                undo.append((loss, key, unit, self.lose(key, corps)))
                keys += filter(None, undo[-1][3:])
                self.acted.update(keys if keys is attackers else ())

        def retreat(count):
            for entry in entries[:count]:
                for unit in entry.units:
                    key = member(defenders, unit, target)
                    defenders.remove(key)
                    self.retreated.add(key)
                    if entry.path and not (entry.eliminated and self.maybe(0.5)):
                        for space in entry.path[-1:] if self.maybe(self.habits.drag_straight) else entry.path:
                            self.drop(before, [key], space, space is entry.path[-1] and not entry.eliminated)
                    if entry.eliminated:
                        with table.step():
                            table.put(key, ELIMINATED, unit.full)
            del entries[:count]

        undo = []
        if self.habits.declares:
            groups = (f"from {space} with {' '.join(map(str, stack))}" for space, stack in order.attackers.items())
            self.type(attacker, f"Attack: {target} {', '.join(groups)}")
        if order.great_retreat is True:
            retreat(sum(all(unit.nation == "RU" for unit in entry.units) for entry in entries))
        for card in dict.fromkeys(
            (*given(order.trench_cards), *given(order.attacker_cards), *given(order.defender_cards))
        ):
            if card.combat and card not in before.cards[card.side].face_up:
                with table.step():
                    table.card(card, "face_up")
                    self.report(card, "combat card")
        self.roll(attacker, order.flank.roll if given(order.flank) else None)
        rolls = [(attacker, order.attacker_roll), (ENEMY[attacker], order.defender_roll)]
        sides = [(defenders, given(order.defender_losses)), (attackers, given(order.attacker_losses))]
        for side, roll in rolls[::-1] if self.maybe(self.habits.reorder) else rolls:
            self.roll(side, roll)
        late = sides.pop() if self.maybe(self.habits.reorder / 2) else None
        for keys, losses in sides[::-1] if self.maybe(self.habits.reorder) else sides:
            take(keys, losses)
        wiped = (
            before.action.retreated.get(target) and after and not (after.action and after.action.retreated.get(target))
        )
        for key in here if wiped else ():
            if (
                key in self.retreated
                and table.units[key][1] is target
                and not (order.great_retreat is True and key in defenders)
            ):
                with table.step():
                    table.put(key, ELIMINATED, table.units[key][0].full)
        if isinstance(order.restore, o.Loss):
            same = [one for one in undo if one[1] not in attackers and one[2].counter == order.restore.unit.counter]
            key = ([one for one in same if one[2] is order.restore.unit] or same)[-1][1]
            _, key, unit, corps = [one for one in same if one[1] == key][-1]
            with table.step():
                table.put(key, target, unit)
                if corps:
                    table.put(corps, RESERVE)
        if isinstance(order.hold, o.Loss):
            take(defenders, [order.hold])
        retreat(len(entries))
        if late:
            take(*late)
        for units, origin, path in given(order.advance):
            keys = []
            for unit in units:
                keys.append(member([key for key in attackers if key not in keys], unit, origin))
            self._travel(before, keys, path)
        if after:
            self.settle_units(after)
            self.tidy(after)
            self.settle_cards(after)
            with table.step():
                table.show_tracks(after)

    def _place(self, before, order, after):
        if after:
            self.settle_units(after)
            self.tidy(after)
        else:
            self.drop(before, [self.table.find(order.unit, UNENTERED)], order.space)

    def _flip(self, before, order, after):
        unit = order.unit
        with self.table.step():
            self.table.put(
                self.table.find(unit, order.space), order.space, unit.full if unit.is_reduced else unit.reduced
            )

    def _rebuild(self, before, order, after):
        table = self.table
        key = table.find(order.unit, ELIMINATED) or table.find(order.unit, REMOVED)
        for face in dict.fromkeys([order.unit.full if self.maybe(0.5) else order.unit, order.unit]):
            with table.step():
                table.put(key, order.space, face)
            if face is not order.unit:
                table.toyed.add(id(table.steps[-1]))

    def _remove(self, before, order, after):
        with self.table.step():
            self.table.put(self.table.find(order.unit, order.space), REMOVED, order.unit.full)

    def _end(self, before, order, after):
        for gesture in self.later:
            with self.table.step():
                gesture()
        self.later = []
        if after and before.phase is Phase.ACTION:
            self.settle_units(after)
            self.tidy(after)
            with self.table.step():
                self.table.set("VP", after.vp)

    def _siege(self, before, order, after):
        self.roll(ENEMY[order.space.controller], order.roll)
        if after:
            self.tidy(after)
        else:
            with self.table.step():
                self.table.fort(order.space, 2)

    def _draw(self, before, order, after):
        self.settle_cards(after, order.discard)
        if after.turn != before.turn:
            with self.table.step():
                self.table.show_vp_and_mandates(after)
            self.table.press_turn(after)

    def _mandates(self, before, order, after):
        for side, roll in zip(SIDES, order[:2], strict=True):
            self.roll(side, roll)
        with self.table.step():
            self.table.show_tracks(after)
