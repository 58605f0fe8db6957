"""Slips in the books, which no spoilt order describes: a step left out, a card or marker with no cause, a slip mended.

Each function makes a case from a game, or returns None if the piece of play that it picked will not do.
"""

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH, GUNS_OF_AUGUST
from engine.facts.sides import AP, CP, ENEMY
from engine.facts.spaces import SPACES, spaces_in
from engine.game import Status, apply
from engine.model import orders as o
from engine.model.position import Phase, Trench
from tests.engine.audit.cases import go_on, lead_to, logged, seated
from tests.engine.audit.faults import KINDS, plant
from tests.support.vassal.games import is_action

_SHOWN = {"cards": True, "dice": True, "english": True}


def _pick(game, rng, suits, before=1, after=1):
    """The index of a piece of play that suits, with so many others on either side of it."""
    found = [index for index in range(before, len(game) - after) if suits(index)]
    return rng.choice(found) if found else None


def _playing(rng, *segments, **habits):
    steps = [step for segment in segments for step in segment]
    players = seated(steps[0][0], rng, **_SHOWN | habits)
    players.play(steps)
    return players, steps


def _in_mid_turn(game, index, before=1):
    return all(map(is_action, game[index - before : index + 2]))


def _uses(segment, use):
    return getattr(segment[0][1], "use", None) is use


def _unsettled(steps):
    """The same steps, after the last of which the players do nothing that the order does not say."""
    return [*steps[:-1], (*steps[-1][:2], None)]


# Steps that are left out


def _fort_left_standing(kind, rule):
    def make(game, rng):
        def falls(index):
            return [at for at, (one, order, two) in enumerate(game[index]) if _fell(one, order, two, kind)]

        if (index := _pick(game, rng, lambda at: falls(at) and is_action(game[at - 1]))) is None:
            return None
        segment, at = game[index], falls(index)[0]
        before, order, after = segment[at]
        if getattr(order, "advance", ()) not in ((), o.OPEN):
            return None  # then the slip might as well be the advance
        (space,) = spaces_in(after.destroyed & ~before.destroyed)
        played = [*game[index - 1], *(segment[: at + 1] if is_action(segment) else segment)]
        players = seated(played[0][0], rng, **_SHOWN, declares=True, forget_activation=0)
        mark = players.table.fort
        players.table.fort = lambda where, state: None if (where, state) == (space, 2) else mark(where, state)
        players.play(played)
        if is_action(segment):
            players.play([(after, o.End(), None)])
            go_on(players, segment[0][0])
        else:
            players.play(game[index + 1][:1])
        return logged(players, played, f"The fort in {space} falls, and is not marked.", rule)

    return make


def _fell(before, order, after, kind):
    return isinstance(order, kind) and (after.destroyed & ~before.destroyed).bit_count() == 1


def attrition_left_out(game, rng):
    def bites(index):
        before, _, after = game[index][-1]
        lost = sum(map(len, before.units.values())) > sum(map(len, after.units.values()))
        return lost and is_action(game[index]) and not is_action(game[index + 1])

    if (index := _pick(game, rng, bites, after=2)) is None:
        return None
    players, steps = _playing(rng, lead_to(game, index, rng), _unsettled(game[index]), forget_control=0)
    for before, order, _ in game[index + 1]:
        if isinstance(order, o.Siege):
            return None  # the besiegers may be among those who should have gone
        if isinstance(order, o.Draw | o.Mandates):
            players.play([(before, order, _)])
    players.play([(*game[index + 2][0][:2], None)])
    return logged(players, steps, "Attrition is skipped.", "14.3.5", may_have_a_twin=False)


def action_left_out(game, rng):
    index = _pick(game, rng, lambda at: _in_mid_turn(game, at, 2) and _uses(game[at], o.Use.RP), before=2)
    if index is None or not (_uses(game[index + 1], o.Use.OPS) or _uses(game[index + 1], o.Use.SR)):
        return None
    players, steps = _playing(rng, game[index - 2], game[index - 1], game[index + 1][:1])
    return logged(players, steps, "One side has two actions running.", "actions-miscounted")._replace(
        verdict="unverified"
    )


# Cards


def _card_played(pick, slip, before):
    def make(game, rng):
        if (index := _pick(game, rng, lambda at: _in_mid_turn(game, at, before), before)) is None:
            return None
        start = game[index][0][0]
        players, steps = _playing(rng, *game[index - before : index])
        cards = sorted(pick(game, index, players.table), key=lambda card: card.number)
        if not cards or start.cards[start.active].hand is None:
            return None
        card = rng.choice(cards)
        players.play([(start, o.Play(o.Use.OPS, card), None), (start, o.End(), None)])
        go_on(players, start)
        return logged(players, steps, f"{card} {slip}.", "9.1.", may_have_a_twin=False)

    return make


def _just_played(game, index, table):
    card = getattr(game[index - 2][0][1], "card", None)
    return _taken_up(table, [card] if card else [])


def _discarded(game, index, table):
    start = game[index][0][0]
    # A first file may rightly open with a combat card, or Guns of August, being taken from the discards.
    cards = [card for card in start.cards[start.active].discard if not card.combat and card is not GUNS_OF_AUGUST]
    return _taken_up(table, sorted(cards, key=lambda card: card.number))


def _taken_up(table, cards):
    """The first of these that lies in the discards is dragged back to the hand."""
    for card in (card for card in cards if table.lies_in(card, "Discard")):
        with table.step():
            table.card(card, "hand")
        return [card]
    return []


def _undrawn(game, index, table):
    side = game[index][0][0].active
    later = {card for segment in game[index:] for card in segment[0][0].cards[side].hand or ()}
    return [card for card in later if table.lies_in(card, "Deck")]


# Markers


def _marker(change, *rules):
    """A marker is changed far from any play, after an RP action."""

    def make(game, rng):
        if (index := _pick(game, rng, lambda at: _in_mid_turn(game, at) and _uses(game[at], o.Use.RP))) is None:
            return None
        players, steps = _playing(rng, game[index - 1], game[index], forget_control=0, forget_chart=0)
        first, last = steps[0][0], steps[-1][2]
        busy = {space for space in SPACES.values() if first.stack(space) != last.stack(space)}
        quiet = [space for space in SPACES.values() if busy.isdisjoint((space, *space.lines))]
        with players.table.step():
            slip = change(players.table, last, [space for space in quiet if not space.bit & last.neutral], rng)
        go_on(players, game[index][0][0])
        return slip and logged(players, steps, slip, *rules, may_have_a_twin=False)

    return make


def _empty(position, spaces):
    return [space for space in spaces if not any(position.stack(there) for there in (space, *space.lines))]


def _holder(position, space):
    return CP if space.bit & position.cp_control else AP


def _in_the_rear(position, spaces):
    """Those that no play before the log could have reached, so that no marker there can be only late."""
    near = {space: {far for there in space.lines for far in (there, *there.lines)} for space in spaces}
    return [one for one in spaces if all(_holder(position, far) is one.controller for far in (one, *near[one]))]


def _trench_appears(table, position, quiet, rng):
    if AP_ENTRENCH in position.events or CP_ENTRENCH in position.events:
        return None  # it might have been dug before the log
    space = rng.choice([space for space in _empty(position, quiet) if space not in position.trenches])
    table.trench(space, Trench(_holder(position, space), 1))
    return f"A trench appears in {space}."


def _trench_vanishes(table, position, quiet, rng):
    held = [space for space in quiet if space in position.trenches and position.stack(space)]
    for space in rng.sample(held, min(1, len(held))):
        table.trench(space, None)
        return f"The trench in {space} vanishes."
    return None


def _fort_falls(table, position, quiet, rng):
    forts = [space for space in _in_the_rear(position, quiet) if space.bit & position.forts]
    for space in rng.sample(forts, min(1, len(forts))):
        table.fort(space, 2)
        return f"The fort in {space} is marked destroyed."
    return None


def _control_changes(table, position, quiet, rng):
    space = rng.choice([space for space in _in_the_rear(position, _empty(position, quiet)) if not space.fort])
    table.control(space, ENEMY[_holder(position, space)])
    return f"Control of {space} is changed."


def _vp_dragged(table, position, quiet, rng):
    table.set("VP", position.vp + 3)
    return "The VP marker is dragged 3 higher."


# Slips that are settled


def _settled(name, mend, code):
    """A fault of the named kind is made, the other side plays for RPs, and `mend` then deals with the slip."""
    kind = next(kind for kind in KINDS if kind.name == name)

    def make(game, rng):
        index = _pick(game, rng, lambda at: _in_mid_turn(game, at) and kind.suits(game[at]))
        if index is None or not (planted := plant(kind, game[index], rng)):
            return None
        steps, refusal = planted
        start = steps[0][0]
        if start.actions[ENEMY[start.active]][-1:] == (o.Use.RP,):
            return None
        players, played = _playing(rng, game[index - 1], steps, declares="Combat" in name, forget_chart=0)
        go_on(players, start)
        if logged(players, played, "").audit().verdict != "illegal" or not mend(players, game[index], steps):
            return None
        return logged(players, played, refusal.message, code)

    return make


def _put_right(legal_orders):
    """The units and control markers are brought to where the legal orders would have left them."""

    def mend(players, segment, steps):
        at = next(index for index, (_, _, after) in enumerate(steps) if after is None)
        before, spoilt, _ = steps[at]
        outcome = apply(before, legal_orders(segment, at, spoilt))
        if isinstance(spoilt, o.End) or outcome.status is not Status.LEGAL or outcome.pending:
            return False
        players.settle_units(outcome.position)
        with players.table.step():
            players.table.show_board(outcome.position)
        return outcome.position.phase is Phase.ACTION

    return mend


def _agree(players, segment, steps):
    players.type(ENEMY[steps[0][0].active], "Agreed: play stands")
    return True


_SHORTER = _put_right(lambda segment, at, move: [move._replace(path=move.path[:-1])])
_AS_FOUGHT = _put_right(lambda segment, at, attack: [segment[at][1]])
_UNTOUCHED = _put_right(lambda segment, at, move: [])

LAPSES = {
    "Left out: a fort's fall to fire": _fort_left_standing(o.Attack, "12.4.6"),
    "Left out: a fort's fall to a siege": _fort_left_standing(o.Siege, "15.3."),
    "Left out: attrition": attrition_left_out,
    "Card: played twice": _card_played(_just_played, "is played again", 2),
    "Card: from the discards": _card_played(_discarded, "is played from the discards", 1),
    "Card: from the draw pile": _card_played(_undrawn, "is played from the draw pile", 1),
    "Marker: a trench appears": _marker(_trench_appears, "11.2."),
    "Marker: a trench vanishes": _marker(_trench_vanishes, "11.2."),
    "Marker: a fort falls": _marker(_fort_falls, "15.", "12.4.6"),
}
"""These break a rule."""

NO_FAULTS = {
    "Left out: an action": action_left_out,
    "Marker: control with no cause": _marker(_control_changes, "control"),
    "Marker: VP with no cause": _marker(_vp_dragged, "vp"),
    "Put right: a move too far": _settled("Move: too far", _SHORTER, "put-right"),
    "Put right: a loss that was forgotten": _settled("Combat: too few losses", _AS_FOUGHT, "put-right"),
    "Put right: a piece that was knocked": _settled("Move: an enemy's unit", _UNTOUCHED, "put-right"),
    "Agreed: a move too far": _settled("Move: too far", _agree, "agreed"),
}
"""These are due no violation, but must be told: as a correction, a warning, or play that is not judged."""
