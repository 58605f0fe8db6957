"""A stand-in for the module: lays a position out as pieces, and records what is done to them as a log."""

from collections import Counter
from contextlib import contextmanager
from copy import copy
from functools import cache
from itertools import count

from engine.facts.cards import CARDS, Commitment
from engine.facts.files import load
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import AP, CP, SIDES
from engine.facts.spaces import HOME, RESERVE, SPACES, spaces_in
from engine.facts.units import COUNTERS
from engine.rules.deck import deck
from tests.support.vassal import writer

ELIMINATED, REMOVED, UNENTERED = "eliminated", "removed", "unentered"
PASSWORD, NOTE = "sample-password", "sample-private-note"
BOARDS = ("Classic Map", "Deluxe Historical Map")
PLAYERS = {CP: "Central Powers", AP: "Allied Powers"}
BOXES = {"ops": "OPS", "sr": "SR", "rp": "RP", "event": "Event", "one_op": "1 OPS", "peace": "Peace Terms"}
POOLS = ("GE", "AH", "TU", "BU", "FR", "BR", "RU", "IT", "US", "A")

_MODULE_NAMES = {"AoO": "Orient", "CAVc": "RU Cav", "CZLc": "CzLc"}
_MARKER_NAMES = {"AP17": "Italian Entry", "AP16": "Romanian Entry", "AP44": "Greek Entry", "CP34": "Bulgarian Entry"}
_MARKER_NAMES |= {"AP14": "British Reinforcements (1st Army)", "AP1": "British Reinforcements (2nd Army)"}
_UNMARKED = {"CP5", "CP17", "CP64", "CP63", "AP23", "AP35", "AP45", "AP56", "AP57", "AP60"}
_LIMITS = {"br_sr": "BR NE SR", "cp_sr": "CP NE SR", "ru_sr": "Russian NE SR", "ru_move": "Russian NE non-SR"}
_TRACKS = {"Turn": "Turn", "VP": "VP", "AL_RP": "Allied RPs", "CombinedWarStatus": "Combined War Status"}
_TRACKS |= {f"{side.name}WarStatus": f"{side.name} War Status" for side in SIDES}
_TRACKS |= {f"{pool}_RP": f"{pool} RPs" for pool in POOLS if pool != "A"}


def has_marker(card):
    if card.id in _MARKER_NAMES or card.id in ("AP31", "AP50"):
        return True
    return not (card.combat or card.reinforcement or card.id in _UNMARKED)


@cache
def regions(board):
    """Each zone's regions, and each space's point under its id."""
    zones = {zone["name"]: {name: (x, y) for name, x, y in zone["regions"]} for zone in _boards()[board]}
    for name, point in (zones["Europe"] | zones["Near East"]).items():
        zones["-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())] = point
    return zones


@cache
def _boards():
    return load("vassal_geometry")["boards"]


class FakeModule:
    def __init__(self, position, board="Deluxe Historical Map", cards=True):
        self.board, self.regions, self.keeps_cards = board, regions(board), cards
        self.pieces, self.variables, self.steps = {}, {}, []
        self.units = {}  # by piece id: (unit, place)
        self.markers = {}  # by (kind, key): piece id
        self.toyed = set()  # the ids of steps that leave a unit where nobody means it to stay
        self._keys, self._commands, self._history = count(1), [], []
        self._lay(position)
        self.begin_log()

    def begin_log(self):
        decks = [(side, name) for side in SIDES for name in ("Deck", "Discard", "Removed")]
        self.saved = [
            *(piece.add() for piece in self.pieces.values()),
            *(writer.deck(f"d{s}{n}", f"{s.name} {n}", self._pile(s, n), self._cards_in(s, n)) for s, n in decks),
            *(f"GlobalProperty\t;{name};{value};Module" for name, value in self.variables.items()),
            writer.turn_counter(self.variables["Turn"]),
            f"MapBoardPicker\t{self.board}\t0\t0",
            f"PLAYER\t{PASSWORD}\tplayer\tCentral Powers",
            f"PNOTE\t{PASSWORD}\t{NOTE}",
        ]
        self.steps, self._commands, self._history = [], [], []

    def text(self):
        return writer.game_text(self.saved, self.steps)

    def file(self, **how):
        return writer.game_file(self.text(), **how)

    # Laying out

    def _lay(self, position):
        stacks = {**position.units, RESERVE: position.reserve, ELIMINATED: position.eliminated}
        placed = [(unit, place) for place, stack in (stacks | {REMOVED: position.removed}).items() for unit in stack]
        for nation, neutral in NEUTRALS.items():
            if all(unit.nation != nation for unit, _ in placed):
                waiting = {**neutral.units, RESERVE: neutral.reserve}
                placed += [(unit, place) for place, stack in waiting.items() for unit in stack]
        used = Counter(unit.counter for unit, _ in placed)
        placed += [(unit, UNENTERED) for unit in COUNTERS.values() for _ in range(unit.count - used[unit.counter])]
        for unit, place in placed:
            name = _MODULE_NAMES.get(unit.counter, unit.counter)
            face = {"CounterLayer": 1 + unit.is_reduced}
            self.units[self.make(name, self.point(place, unit.side), {"Layer": "Units"}, face)] = unit, place
        self._lay_cards(position)
        self._lay_markers()
        self.show_board(position)
        self.show_tracks(position)
        self.set("Variant", int(position.scenario.historical_rules))
        for card, turn in position.events.items():
            self.mark_event(card, turn)
        for side in SIDES:
            arrived = [
                c for c in position.events if c.side is side and c.reinforcement and position.played_this_turn(c)
            ]
            for number, use in enumerate(position.actions[side], 1):
                self.chart(side, number, use, arrived.pop() if use == "event" and arrived else None)

    def _lay_cards(self, position):
        for card in CARDS.values():
            piles, pile = position.cards[card.side], "Deck"
            if card not in deck(position, card.side, Commitment.TOTAL):
                pile = "unused"
            elif self.keeps_cards:
                homes = {"hand": piles.hand, "face_up": piles.face_up, "Discard": piles.discard}
                homes["Removed"] = piles.removed
                pile = next((name for name, cards in homes.items() if card in (cards or ())), pile)
            marks = {"CardNum": f"{card.number:2}", "Side": card.side.name}
            self.markers["card", card] = self.make(card.name, self._pile(card.side, pile), marks)

    def _lay_markers(self):
        """Those that the module only ever moves."""
        for side in SIDES:
            for number in range(1, 7):
                self.marker("action", (side, number), f"{PLAYERS[side]} Action {number}", self._off_chart(side))
        for card in filter(has_marker, CARDS.values()):
            name, marks = _MARKER_NAMES.get(card.id, card.name), {"Layer": "Markers", "Side": card.side.name}
            self.marker("event", card, name, self.point(UNENTERED, card.side), marks)
        for variable, name in _TRACKS.items():
            self.marker("track", variable, name, self._on_track(variable, 1))

    def _off_chart(self, side):
        return self.region(f"{side.name} Action Markers")

    def _on_track(self, variable, value):
        if variable == "Turn":
            return self.region("Turn Track", f"Turn {max(1, min(20, value))}")
        return self.region("General Records", str(max(0, min(40, value))))

    def _pile(self, side, pile):
        if pile in ("hand", "unused"):
            return PLAYERS[side] if pile == "hand" else "Expansion Cards", 200, 300
        if pile == "face_up":
            return self.region(f"{side.name} Combat Cards")
        return "Map", (3200 if side is CP else 200) + 400 * ("Deck", "Discard", "Removed").index(pile), 3700

    def _cards_in(self, side, pile):
        at = self._pile(side, pile)
        return [key for key, piece in self.pieces.items() if piece.at == at]

    def region(self, zone, name=None):
        points = self.regions[zone]
        return "Map", *(points[name] if name else next(iter(points.values())))

    def point(self, place, side=CP, shift=(0, 0)):
        if place in (REMOVED, UNENTERED):
            return "Permanently Eliminated" if place == REMOVED else f"{side.name} Forces", 100, 100
        if place in (RESERVE, ELIMINATED):
            return self.region(f"{side.name} {'Reserve Box' if place is RESERVE else 'Eliminated'}")
        x, y = self.regions[place.id]
        return "Map", x + shift[0], y + shift[1]

    # Commands

    def make(self, *description):
        key = str(next(self._keys))
        self.pieces[key] = writer.Piece(key, *description)
        self._commands.append(self.pieces[key].add())
        return key

    def send(self, key, at):
        self.pieces[key] = piece = copy(self.pieces[key])
        piece.at = at
        self._commands.append(piece.move(PASSWORD))

    def shift(self, kind, key, at):
        """Moves a marker or a card, unless it is there already. Returns whether it moved."""
        if moves := self.pieces[self.markers[kind, key]].at != at:
            self.send(self.markers[kind, key], at)
        return moves

    def set(self, name, value):
        """A variable that has a marker is set by dragging the marker."""
        if name in _TRACKS:
            self.shift("track", name, self._on_track(name, value))
        self._assign(name, value)

    def _assign(self, name, value):
        if self.variables.get(name) != value:
            self._commands.append(f"MutableProperty\t{name}\t{self.variables.get(name, '')}\t{value}\tModule")
            self.variables[name] = value

    def _count_turn(self, turn):
        self._commands.append(writer.turn_counter(turn))
        self.variables["Turn"] = turn

    def say(self, line):
        self._commands.append(f"CHAT{line}")

    def marker(self, kind, key, *description):
        """Replaces the marker, or with no description removes it."""
        if old := self.markers.pop((kind, key), None):
            self._commands.append(self.pieces.pop(old).remove())
        if description:
            self.markers[kind, key] = self.make(*description)

    @contextmanager
    def step(self):
        before = self.pieces.copy(), self.variables.copy(), self.units.copy(), self.markers.copy()
        self._commands = []
        yield
        if self._commands:
            self.steps.append(self._commands)
            self._history.append((*before, self._commands))

    def undo(self, times=1):
        for pieces, variables, units, markers, commands in self._history[: -times - 1 : -1]:
            with self.step():
                self._commands.append("UNDO\ttrue")
                self._commands += [f"CHAT* UNDO: {line[4:]}" for line in commands if line.startswith("CHAT")]
                self._commands += [piece.remove() for key, piece in self.pieces.items() if key not in pieces]
                for key, piece in pieces.items():
                    if (now := self.pieces.get(key)) is None:
                        self._commands.append(piece.add())
                    elif now.variables != piece.variables:
                        self._commands.append(piece.change(now.state()))
                    elif now is not piece:
                        self._commands.append(piece.move(PASSWORD))
                if any(command.startswith("TURN") for command in commands):
                    self._count_turn(variables["Turn"])
                for name, value in variables.items():
                    self._assign(name, value)
                self.pieces, self.units, self.markers = pieces.copy(), units.copy(), markers.copy()
                self._commands.append("UNDO\tfalse")

    def flare(self):
        """A step that an undo passes over."""
        self.steps.append(["FLARE\tFlare0\t900\t900"])

    def press_turn(self, position=None):
        """The Turn button writes two steps, and never the variable. `position` is that of the new turn."""
        turn = self.variables["Turn"] + 1
        with self.step():
            self.clear("activation")
            self.clear("action")
            self.shift("track", "Turn", self._on_track("Turn", turn))
            for variable in _TRACKS:
                if variable.endswith("_RP"):
                    self.set(variable, 0)
            if position:
                self._show_commitment(position)
                self._show_limits(position)
        with self.step():
            self._count_turn(turn)
            self.say(f"* Turn {turn}")

    # Units

    def find(self, unit, place, unless=()):
        """The id of such a counter. In the boxes either face will do."""
        exact = place not in (ELIMINATED, REMOVED, UNENTERED)
        for key, (other, where) in self.units.items():
            if where == place and key not in unless and (other is unit if exact else other.full is unit.full):
                return key
        return None

    def put(self, key, place, face=None):
        unit, old_place = self.units[key]
        if face not in (None, unit):
            old = self.pieces[key]
            self.pieces[key] = piece = copy(old)
            piece.variables = {"CounterLayer": 1 + face.is_reduced}
            self._commands.append(piece.change(old.state()))
        if place != old_place or face is None:
            self.send(key, self.point(place, unit.side))
        self.units[key] = face or unit, place
        if face is None or (face, place) != (unit, old_place):
            self.say(f"* {face or unit}: {old_place} to {place}")

    # Markers and cards

    def control(self, space, side):
        if side is space.controller:
            self.marker("control", space)
        else:
            at = self.point(space, shift=(-8, 10))
            self.marker("control", space, "", at, {"Layer": "Control"}, {"ControlType": 2 if side is CP else 1})

    def controller(self, space):
        return space.controller if ("control", space) not in self.markers else CP if space.controller is AP else AP

    def trench(self, space, trench):
        if trench is None:
            self.marker("trench", space)
        else:
            layer = f"{trench.side}_trench1.png,{trench.side}_trench2.png", trench.level
            self.marker("trench", space, "", self.point(space, shift=(5, -5)), {"Layer": "Trenches"}, None, layer)

    def trench_at(self, space):
        key = self.markers.get(("trench", space))
        return key and (self.pieces[key].layer[0][:2], self.pieces[key].layer[1])

    def fort(self, space, state):
        """1 is besieged, and 2 destroyed."""
        key = self.markers.get(("fort", space))
        if (self.pieces[key].variables["FortState"] if key else 0) != state:
            description = "", self.point(space, shift=(0, 12)), {"Layer": "Forts"}, {"FortState": state}
            self.marker("fort", space, *description if state else ())

    def activate(self, space, purpose):
        self.marker("activation", space, purpose.title(), self.point(space, shift=(25, -25)))
        self.say(f"* {space} activated for {purpose.title()}")

    def clear(self, kind):
        for key in [key for other, key in self.markers if other == kind]:
            if kind == "action":
                self.shift(kind, key, self._off_chart(key[0]))
            else:
                self.marker(kind, key)

    def chart(self, side, number, use, card=None):
        zone, box = f"{side.name} Actions", f"{BOXES[use]} ({side.name})"
        if use == "event" and card and card.reinforcement:
            box = f"{card.reinforcement.nation} Reinforcements"
        if self.shift("action", (side, min(number, 6)), self.region(zone, box)):
            self.say(f"* !{PLAYERS[side]} Action {number}: {box}")

    def unchart(self, side, number):
        self.shift("action", (side, number), self._off_chart(side))

    def mark_event(self, card, turn):
        if has_marker(card):
            self.shift("event", card, self._on_track("Turn", turn))

    def card(self, card, pile):
        if self.keeps_cards and self.shift("card", card, self._pile(card.side, pile)):
            self.say(f"* {PLAYERS[card.side]}: 1 card")

    def lies_in(self, card, pile):
        return self.pieces[self.markers["card", card]].at == self._pile(card.side, pile)

    def die(self, side, roll):
        with self.step():
            name = "Grey Die" if side is CP else "Blue Die"
            self._commands.append(f"SHOW_RESULTS\t{name}\t{roll - 1}")
            self.say(f"* {name} = {roll}")

    def show_board(self, position, control=True):
        """Brings the markers on the map into line with a position."""
        marked = HOME[CP] ^ sum(space.bit for kind, space in self.markers if kind == "control")
        for space in spaces_in(marked ^ position.cp_control if control else 0):
            self.control(space, CP if space.bit & position.cp_control else AP)
        for space in SPACES.values():
            if (self.trench_at(space) or None) != position.trenches.get(space):
                self.trench(space, position.trenches.get(space))
            if space.fort:
                self.fort(space, 2 if space.bit & position.destroyed else int(bool(space.bit & position.besieged)))
        if position.beachhead is None:
            self.clear("beachhead")
        elif ("beachhead", position.beachhead) not in self.markers:
            self.marker("beachhead", position.beachhead, "MEF Beachhead", self.point(position.beachhead))

    def show_tracks(self, position):
        self.set("Turn", position.turn)
        self.set("CombinedWarStatus", position.combined_war_status)
        for pool in POOLS:
            self.set("AL_RP" if pool == "A" else f"{pool}_RP", int(position.rp.get(pool, 0)))
        for side in SIDES:
            self.set(f"{side.name}WarStatus", position.war_status[side])
        self._show_commitment(position)
        self.show_vp_and_mandates(position)
        self._show_limits(position)

    def _show_commitment(self, position):
        self.set("TurkeyIsNeutral", int("TU" not in position.entered))
        for side in SIDES:
            self.set(f"{side.name}_LW_Turn", int(position.commitment[side] is not Commitment.MOBILIZATION))
            self.set(f"{side.name}_TW_Turn", int(position.commitment[side] is Commitment.TOTAL))

    def show_vp_and_mandates(self, position):
        self.set("VP", position.vp)
        for side in SIDES:
            name, mandate = f"{side.name} Mandatory Offensive", position.mandates[side]
            at = self.region(name, "AH (IT)" if mandate == "AH_IT" else mandate)
            if ("mandate", side) not in self.markers:
                self.marker("mandate", side, name, at, None, {"CounterLayer": 1})
            elif self.shift("mandate", side, at):
                self.say(f"* !{name}: {mandate}")

    def _show_limits(self, position):
        for limit, name in _LIMITS.items():
            if (("limit", limit) in self.markers) != (used := limit in position.memo.near_east_used):
                self.marker("limit", limit, *(name, ("Map", 4640, 1800), None, None, ("a,b", 2)) if used else ())
