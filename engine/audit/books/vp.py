"""The count of VP. The marker is believed only as far as it moves where something unseen could have moved it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.books.correction import Correction, Setting, What
from engine.audit.books.mandates import NATION_NAMES
from engine.audit.books.shown_tracks import before_and_after
from engine.audit.books.track_causes import adding_up, because, brought_up_to_date
from engine.audit.books.track_count import Margin, TrackCause, TrackCount, VpCount, margin_for
from engine.audit.books.unseen_events import may_be_in_force, most_war_status, vp_margin
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts import cards
from engine.facts.cards import Commitment
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES
from engine.facts.spaces import spaces_in
from engine.model.game_effects import VpChanged
from engine.model.orders import Attack, Use
from engine.model.position import Phase, Position
from engine.rules.mandates import owed
from engine.rules.victory import closing_vp
from engine.rules.war_status import level_earned
from engine.table.gestures import Tracks

_WHOLE_TRACK = 40
_ENDED_BY = {"GE": cards.H_L_TAKE_COMMAND, "RU": cards.BOLSHEVIK_REVOLUTION, "FR": cards.FRENCH_MUTINY}
_BEFORE_WAR_STATUS = (Phase.MANDATES, Phase.ACTION, Phase.SIEGE)


class Scoring(NamedTuple):
    """The VP of one episode, or of one phase."""

    changes: list[TrackCause]
    doubtful: Margin  # changes that are counted, and may not have happened
    unseen: Margin  # changes that are not counted, and may have


def at_war_status(standing: Standing) -> Scoring:
    """Returns what the War Status Phase gives, if it comes now (6.0 E.1)."""
    position, turn = standing.position, standing.position.turn
    changes, doubtful, unseen = [], Margin(), Margin()

    def score(cause: TrackCause, counted: bool, unsure: bool) -> None:
        nonlocal doubtful, unseen
        if counted:
            changes.append(cause)
            doubtful = doubtful.plus(margin_for(-cause.points * (unsure or standing.fresh)))
        else:
            unseen = unseen.plus(margin_for(cause.points * (unsure or standing.fresh)))

    for side, count in zip(SIDES, standing.tracks.mandates, strict=True):
        mandate = owed(position, side)
        if mandate:
            ended = mandate in _ENDED_BY and may_be_in_force(standing, _ENDED_BY[mandate])
            unsure = ended or not count.sure or mandate in count.perhaps_met
        else:
            rolled = [count.rolled] if count.sure else count.possible
            unsure = any(one and one not in count.met for one in rolled)
        text = f"the {NATION_NAMES.get(mandate or '')} mandate of turn {turn} was missed"
        score(TrackCause(-1 if side is CP else 1, text), bool(mandate), unsure)
    if position.season == "winter":
        blockade = TrackCause(-1, f"the Blockade counts in the Winter of turn {turn}", paid_after=turn)
        score(blockade, cards.BLOCKADE in position.events, may_be_in_force(standing, cards.BLOCKADE))
    most = position.war_status[AP] + most_war_status(standing.tracks.unseen[SIDES.index(AP)])
    total = position.commitment[AP] is Commitment.TOTAL
    if not position.at_war("IT") and (total or (not standing.table.tracks and level_earned(most) is Commitment.TOTAL)):
        italy = TrackCause(1, f"Italy was still neutral on turn {turn}, with the Allies at Total War", paid_after=turn)
        score(italy, total, may_be_in_force(standing, cards.ITALY) or not total)
    return Scoring(changes, doubtful, unseen)


def control_changes(before: Position, after: Position) -> list[TrackCause]:
    central = after.controlled(CP)
    taken = spaces_in((central ^ before.controlled(CP)) & after.scenario.vp_spaces)
    sides = ((space, CP if space.bit & central else AP) for space in taken)
    return [TrackCause(1 if side is CP else -1, f"{SIDE_NAMES[side]} take {space}") for space, side in sides]


def margin_of(standing: Standing) -> Margin:
    """Returns how far the true total may lie from the position's."""
    position, count = standing.position, standing.tracks
    unsure = (standing.unsure_control | standing.unsure_forts) & position.scenario.vp_spaces
    control = Margin((unsure & position.controlled(CP)).bit_count(), (unsure & position.controlled(AP)).bit_count())
    return count.vp.margin.plus(_for_events(position, count), control)


def _for_events(position: Position, count: TrackCount) -> Margin:
    return vp_margin(position, count.unseen).after(count.vp.chosen)


def _scoring(reading: Reading, evidence: Evidence, position: Position) -> Scoring:
    standing, before = evidence.standing, evidence.standing.position
    changes, doubtful, unseen = control_changes(before, position), Margin(), Margin()
    ended = position.turn > before.turn or position.phase not in _BEFORE_WAR_STATUS
    if ended and before.phase in _BEFORE_WAR_STATUS:
        phase = at_war_status(standing)
        if not (evidence.episode.turn_end and reading.judged):  # the phase was passed over, and is not counted
            return Scoring(changes, doubtful, phase.unseen.plus(*(margin_for(one.points) for one in phase.changes)))
        closing = closing_vp(position) if position.phase is Phase.OVER else []
        last = [TrackCause(points, reason, waits=True) for points, reason in closing]  # the module shows these apart
        return phase._replace(changes=phase.changes + changes + last)
    effects = (effect for told in reading.told if not isinstance(told, str) for effect in told.effects)
    changes += [TrackCause(one.change, one.reason) for one in effects if isinstance(one, VpChanged)]
    action = reading.under_way and reading.under_way.action
    if action and (action.use is Use.PEACE or action.event is cards.SIXTUS_AFFAIR) and not evidence.dice:
        doubtful = Margin(2, 2)  # the die is elsewhere
    if action and action.side is AP and before.memo.high_seas_fleet_pending and action.card and not reading.card:
        doubtful = doubtful.plus(margin_for(-1))  # the card may have been Grand Fleet
    if action and action.side is AP and any(isinstance(order, Attack) for order in reading.orders):
        count = standing.tracks.mandates[SIDES.index(AP)]
        mutiny = cards.FRENCH_MUTINY in before.events or may_be_in_force(standing, cards.FRENCH_MUTINY)
        if mutiny and "FR" in ([count.rolled] if count.sure else count.possible):
            unseen = margin_for(1)
    if not reading.judged:
        unseen = unseen.plus(Margin(1, 1) if evidence.after.tracks else Margin(_WHOLE_TRACK, _WHOLE_TRACK))
    return Scoring(list(dict.fromkeys(changes)), doubtful, unseen)


def count_vp(after: Standing, reading: Reading, evidence: Evidence) -> Standing:
    """Returns the standing after an episode, with the total that the marker has chosen where it had a choice."""
    standing, position = evidence.standing, after.position
    old, new = before_and_after(What.VP, evidence, position)
    count, scoring = standing.tracks.vp, _scoring(reading, evidence, position)
    margin = scoring.doubtful.plus(scoring.unseen)
    if not (new and position.turn > standing.position.turn):  # by the turn's end the marker has made its choices
        margin = margin.plus(count.margin)
    after = _with_count(after, replace(count, margin=Margin(*(min(end, _WHOLE_TRACK) for end in margin)), stray=0))
    if not (old and new):
        return after
    if not reading.judged:
        after = replace(after, position=resuming.with_vp(position, new.vp))
        return _with_count(after, replace(after.tracks.vp, causes=()))
    was_due, changes = standing.position.vp - old.vp, scoring.changes
    changes = [one._replace(waits=True) for one in changes] if reading.owed and reading.side else changes
    waiting = sum(one.points for one in changes if _is_early(one, after))
    if after.turn_over and position.phase is Phase.ACTION and position.vp - new.vp != was_due:
        phase = at_war_status(after)  # which players may mark before they do anything else
        coming = phase.changes + control_changes(position, resuming.after_the_actions(position).position)
        changes += [
            TrackCause(-one.points, "the marker was moved early, for the end of the turn", True) for one in coming
        ]
        after = _with_count(after, replace(after.tracks.vp, margin=after.tracks.vp.margin.plus(phase.unseen)))
        settled = adding_up([one for one in changes if one.waits], position.vp - new.vp - was_due) is not None
    else:
        settled = position.vp - new.vp - was_due == waiting
    if not settled or count.stray:
        moved = new.vp - old.vp + count.stray
        after = _chosen(after, position.vp - new.vp, was_due + count.stray, moved, scoring.doubtful, waiting)
    due = after.position.vp - new.vp
    causes = brought_up_to_date(count.causes, changes, due, was_due, standing.position.turn)
    stray = was_due - due if due and causes and causes[-1] not in (*count.causes, *changes) else 0
    return _with_count(after, replace(after.tracks.vp, causes=causes, stray=stray))


def _with_count(standing: Standing, count: VpCount) -> Standing:
    return replace(standing, tracks=replace(standing.tracks, vp=count))


def _chosen(standing: Standing, due: int, was_due: int, moved: int, doubtful: Margin, waiting: int) -> Standing:
    """Lets the marker choose. One that only catches up with the count, or only falls behind it, chooses nothing."""
    margin, count = margin_of(standing), standing.tracks.vp
    reach = doubtful.plus(margin_for(moved))
    catching_up = was_due and margin_for(was_due).allows(due)
    options = () if catching_up else (was_due - due + waiting, was_due - due, -due)
    change = next((one for one in options if margin.allows(one) and reach.allows(one)), 0)
    plain = max(-count.margin.below, min(change, count.margin.above))
    count = replace(count, margin=count.margin.after(plain), chosen=count.chosen + change - plain)
    return replace(
        _with_count(standing, count), position=resuming.with_vp(standing.position, standing.position.vp + change)
    )


def _is_early(cause: TrackCause, standing: Standing) -> bool:
    return cause.waits or standing.table.turn <= cause.paid_after


def _points_due(standing: Standing, tracks: Tracks) -> int:
    """Returns how far the marker should be moved now."""
    early = sum(one.points for one in standing.tracks.vp.causes if _is_early(one, standing))
    return standing.position.vp - early - tracks.vp


def as_marked(standing: Standing, tracks: Tracks) -> Standing:
    due, count = _points_due(standing, tracks), standing.tracks.vp
    early = tuple(one for one in count.causes if _is_early(one, standing))
    standing = replace(standing, position=resuming.with_vp(standing.position, standing.position.vp - due))
    return _with_count(standing, VpCount(count.margin.plus(margin_for(due)), count.chosen, causes=early))


def corrections(standing: Standing, tracks: Tracks) -> Iterator[Correction]:
    if due := _points_due(standing, tracks):
        causes = (one for one in standing.tracks.vp.causes if not _is_early(one, standing))
        text = f"VP should be {tracks.vp + due}, {abs(due)} {'more' if due > 0 else 'less'} than the marker gives"
        yield Correction(What.VP, text + because(causes), settings=(Setting(None, tracks.vp + due),))
