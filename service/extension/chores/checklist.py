"""The end of a turn as a checklist. Only the first phase that is not done can be done, so that none is passed over."""

from collections.abc import Collection, Iterator

from engine.audit.books.correction import Setting, What
from engine.audit.books.ending import outcome_in_words
from engine.audit.books.mandates import NATION_NAMES
from engine.audit.chores.turn_end import Closing, SiegeRoll, TurnEnd, hand_size
from engine.facts.cards import Commitment
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES, Side
from engine.facts.tables import RP_POOLS
from engine.facts.units import listed
from engine.model.position import Phase
from engine.table.gestures import Mark, Sign, Tracks, Turn
from importers.vassal.live.acts import say
from importers.vassal.live.making import acts_for, roll
from importers.vassal.live.session import Session, options_chosen
from importers.vassal.live.setting import draw, miss_mandate, set_track
from importers.vassal.module.cards import keeps_cards
from service.extension.chores.chore import Chore, in_words

_LEVELS = {Commitment.LIMITED: "Limited War", Commitment.TOTAL: "Total War"}


def checklist(session: Session, end: TurnEnd, own: Collection[Side]) -> list[Chore]:
    """`own` are the sides that this player plays. He is not offered the other side's cards."""
    closing, tracks = end.closing, session.following.state.table.tracks
    assert tracks is not None
    phases = list(_closing_phases(session, end, closing, tracks)) if closing else []
    if not (closing and closing.after_war_status.phase is Phase.OVER):
        phases += [[_turn_marker(session, end, tracks)]] * bool(closing)
        phases.append(
            [*(_draw(session, end, side, own) for side in SIDES if end.turn), _mandates(session, end, tracks)]
        )
    chores: list[Chore] = []
    for phase in phases:
        waiting = any(one.state == "due" for one in chores)
        chores += [one._replace(state="later") if waiting and one.state != "done" else one for one in phase]
    return chores


def _closing_phases(session: Session, end: TurnEnd, closing: Closing, tracks: Tracks) -> Iterator[list[Chore]]:
    yield [_attrition(session, closing)]
    yield [_siege(session, one, closing, end) for one in closing.sieges] or [Chore("done", "Sieges: there are none.")]
    yield list(_mandate_vp(end, closing, tracks))
    yield [_war_status(end, closing)]
    if closing.after_war_status.phase is not Phase.OVER:
        yield [_rps(session, end, closing, tracks, side) for side in (AP, CP)]


def _attrition(session: Session, closing: Closing) -> Chore:
    after, takes, left = closing.attrition
    if not left:
        return Chore("done", f"Attrition: {in_words(takes) or 'it takes nothing'}.")
    return Chore("due", f"Attrition: {in_words(left)}.", "Do it", acts_for(session, left, after))


def _siege(session: Session, siege: SiegeRoll, closing: Closing, end: TurnEnd) -> Chore:
    lead = f"Siege of {siege.space}"
    if siege.marked:
        return Chore("done", f"{lead}: the fort has fallen.")
    if siege.falls:
        acts = acts_for(session, [Mark(Sign.DESTROYED, siege.space)], closing.after_sieges)
        return Chore("due", f"{lead}: the fort falls to a {siege.roll}.", "Mark it", acts)
    if siege.roll:
        return Chore("done", f"{lead}: the fort holds out against a {siege.roll}.")
    if end.advanced:
        return Chore("note", f"{lead}: no die was rolled for it here.")
    needs = f"the fort falls on {siege.needs} or more" if siege.needs else "no roll takes the fort this turn"
    return Chore("due", f"{lead}: {needs}.", "Roll", [say(lead), roll(siege.side)])


def _mandate_vp(end: TurnEnd, closing: Closing, tracks: Tracks) -> Iterator[Chore]:
    """A mandate is paid for once its marker is off its box, or the VP marker has been moved by hand."""
    for side, nation in closing.missed.items():
        text = f"Mandate: the {NATION_NAMES[nation]} offensive was not made, for {'-1' if side is CP else '+1'} VP."
        if closing.paid or end.advanced or not tracks.mandates[SIDES.index(side)]:
            yield Chore("done", text)
        else:
            yield Chore("due", text, "Score it", [miss_mandate(side)])
    if not closing.missed:
        yield Chore("done", "Mandates: none was missed.")
    for cause in closing.other_vp:
        yield Chore("note", f"VP: {cause.text}, for {cause.points:+d}. The module scores that by itself.")


def _war_status(end: TurnEnd, closing: Closing) -> Chore:
    before, after = closing.after_sieges, closing.after_war_status
    status = f"CP {after.war_status[CP]}, AP {after.war_status[AP]}, combined {after.combined_war_status}"
    if after.phase is Phase.OVER:
        return Chore("note", f"War status: {status}. With that, {outcome_in_words(after)}.")
    risen = [
        f" As the turn is advanced, {SIDE_NAMES[side]} go to {_LEVELS[after.commitment[side]]}."
        for side in SIDES
        if after.commitment[side] is not before.commitment[side]
    ]
    return Chore("done" if end.advanced else "note", f"War status: {status}, with {after.vp} VP.{''.join(risen)}")


def _rps(session: Session, end: TurnEnd, closing: Closing, tracks: Tracks, side: Side) -> Chore:
    """Spending is the player's own choice, so it never holds up the list."""
    given, lead = closing.after_war_status.rp, f"RPs of {SIDE_NAMES[side]}"
    left = {pool: closing.rps_left.get(pool, 0) for pool in RP_POOLS[side] if given.get(pool)}
    if not left:
        return Chore("done", f"{lead}: there are none.")
    text = f"{lead} left: {listed(f'{pool} {count:g} of {given[pool]:g}' for pool, count in left.items())}."
    if end.advanced:
        return Chore("done", text)
    wrong = (Setting(pool, count) for pool, count in left.items() if int(count) != dict(tracks.rp).get(pool, 0))
    acts = [act for one in wrong for act in set_track(session, What.RP, one)]
    return Chore("note", f"{text} Flip and rebuild units by hand.", "Move the markers", acts)


def _turn_marker(session: Session, end: TurnEnd, tracks: Tracks) -> Chore:
    """The mandate markers are cleared first, since the module may score one that it finds in its box."""
    if (shown := session.following.state.table.turn) > end.turn + 1:
        text = f"The Turn marker is on turn {shown}, and belongs on turn {end.turn + 1}."
        return Chore("due", text, "Put it back", acts_for(session, [Turn(end.turn + 1)]))
    if end.advanced:
        return Chore("done", f"The Turn marker is on turn {end.turn + 1}.")
    lying = (Setting(side, None) for side, mandate in zip(SIDES, tracks.mandates, strict=True) if mandate)
    acts = [act for one in lying for act in set_track(session, What.MANDATE, one)]
    text = f"When both sides have spent their RPs, go on to turn {end.turn + 1}. RPs that are left are lost."
    return Chore("due", text, "Advance", acts + acts_for(session, [Turn(end.turn + 1)]))


def _draw(session: Session, end: TurnEnd, side: Side, own: Collection[Side]) -> Chore:
    lead, (hand, pile) = f"Cards of {SIDE_NAMES[side]}", session.counts[side]
    limit = hand_size(end.position, side, options_chosen(session, end.position))
    if not keeps_cards(session.scene, side):
        return Chore("note", f"{lead}: draw up to {limit} where the cards are kept.")
    if hand >= limit:
        return Chore("done", f"{lead}: the hand is full, with {hand}.")
    text = f"{lead}: {limit - hand} to draw, for a hand of {limit}. Discard any unwanted combat cards first."
    if pile < limit - hand:
        text += f" The draw pile has only {pile}: when it is empty, choose Reshuffle on the discards."
    if side not in own or not pile:
        return Chore("note", text)
    return Chore("due", text, f"Draw {min(pile, limit - hand)}", draw(side, min(pile, limit - hand)))


def _mandates(session: Session, end: TurnEnd, tracks: Tracks) -> Chore:
    lead = f"Mandates of turn {end.turn + 1}"
    if end.to_roll:
        sides = listed(SIDE_NAMES[side] for side in end.to_roll)
        return Chore("due", f"{lead}: a die for {sides}.", "Roll", [roll(side) for side in end.to_roll])
    mandates = [(side, end.position.mandates[side]) for side in SIDES]
    named = (f"{NATION_NAMES[one] if one else 'none'} for {SIDE_NAMES[side]}" for side, one in mandates)
    text = f"{lead}: {listed(named)}."
    wrong = [Setting(side, one) for (side, one), shown in zip(mandates, tracks.mandates, strict=True) if one != shown]
    acts = [act for one in wrong for act in set_track(session, What.MANDATE, one)]
    return Chore("due", text, "Mark them", acts) if acts else Chore("done", text)
