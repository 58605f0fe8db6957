"""The count of war status and commitment. A marker may add what unseen events could have given, and nothing more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.audit import resuming
from engine.audit.books.correction import Correction, Setting, What
from engine.audit.books.shown_tracks import before_and_after
from engine.audit.books.track_causes import because, brought_up_to_date
from engine.audit.books.track_count import StatusCount, TrackCause, Unseen
from engine.audit.books.unseen_events import most_war_status
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import Commitment
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES
from engine.facts.tables import WAR_STATUS
from engine.model.position import Phase, Position
from engine.rules.war_status import above, level_earned
from engine.table.gestures import Tracks

_NAMES = (*(f"The war status of {SIDE_NAMES[side]}" for side in SIDES), "The combined war status")
_LAST_NEEDED = (WAR_STATUS["total_war"], WAR_STATUS["total_war"], WAR_STATUS["armistice_at_combined"])
"""Players need not move a marker beyond the last box that matters."""

_LEVEL_NAMES = {
    Commitment.MOBILIZATION: "Mobilization",
    Commitment.LIMITED: "Limited War",
    Commitment.TOTAL: "Total War",
}


def _counted(position: Position) -> tuple[int, int, int]:
    return position.war_status[CP], position.war_status[AP], position.combined_war_status


def _shown(tracks: Tracks) -> tuple[int, int, int]:
    return *tracks.war_status, tracks.combined_war_status


def _with_status(position: Position, values: Sequence[int]) -> Position:
    position = position.copy()
    position.war_status, position.combined_war_status = {CP: values[0], AP: values[1]}, values[2]
    return position


def is_supposed(start: Position, standing: Standing) -> bool:
    """Says whether the war status with which a reading starts is only a supposition."""
    return standing.tracks.status.supposed or start.combined_war_status > standing.position.combined_war_status


def count_war_status(
    position: Position, reading: Reading, evidence: Evidence, unseen: Sequence[Unseen]
) -> tuple[Position, StatusCount]:
    standing, (old, new) = evidence.standing, before_and_after(What.WAR_STATUS, evidence, position)
    count = standing.tracks.status
    if not (old and new):
        return position, replace(count, supposed=is_supposed(reading.start, standing))
    central, allied = map(most_war_status, unseen)
    played = [card for card in position.events if card.war_status and card not in standing.position.events]
    values, chosen, causes = list(_counted(position)), list(count.chosen), []
    for index, room in enumerate((central, allied, central + allied)):
        shown, was_shown, known = _shown(new)[index], _shown(old)[index], values[index] - chosen[index]
        if is_supposed(reading.start, standing):
            values[index], chosen[index] = shown, 0
        elif not reading.judged:
            values[index] = max(values[index], shown)
        elif known <= shown <= known + room and (shown > values[index] or shown < was_shown):
            values[index], chosen[index] = shown, shown - known
        own = (card for card in played if SIDES[index:][:1] in ((), (card.side,)))
        changes = [TrackCause(card.war_status, f"{card} added {card.war_status}") for card in own]
        was_due = _counted(standing.position)[index] - was_shown
        causes.append(brought_up_to_date(count.causes[index], changes, values[index] - shown, was_due, position.turn))
    position = _with_commitment(_with_status(position, values), new, reading.judged)
    return position, StatusCount((chosen[0], chosen[1], chosen[2]), tuple(causes))


def _with_commitment(position: Position, tracks: Tracks, judged: bool) -> Position:
    """Believes a higher commitment that the war status has earned, and Turkey's entry only along with it."""
    levels = dict(zip(SIDES, tracks.commitment, strict=True))
    for side in SIDES if judged else ():
        if above(levels[side], earned := level_earned(position.war_status[side])):
            levels[side] = earned
    position = resuming.with_war_status(position, position.war_status, position.combined_war_status, levels)
    neutral = {"TU"} if position.commitment[CP] is Commitment.MOBILIZATION and judged else set()
    return resuming.with_nations(position, tracks.entered - neutral)


def as_marked(standing: Standing, tracks: Tracks) -> Standing:
    counted = _counted(standing.position)
    triples = zip(counted, _shown(tracks), _LAST_NEEDED, strict=True)
    values = [own if last <= shown < own else shown for own, shown, last in triples]
    position = _with_commitment(_with_status(standing.position, values), tracks, judged=False)
    central, allied, combined = (standing.tracks.status.chosen[at] + values[at] - counted[at] for at in range(3))
    count = StatusCount((central, allied, combined))
    return replace(standing, position=position, tracks=replace(standing.tracks, status=count))


def corrections(standing: Standing, tracks: Tracks) -> Iterator[Correction]:
    position, causes = standing.position, standing.tracks.status.causes
    for of, name, own, shown, last, why in zip(
        (*SIDES, None), _NAMES, _counted(position), _shown(tracks), _LAST_NEEDED, causes, strict=True
    ):
        if shown != own and not last <= shown < own:
            text = f"{name} should be {own}, not {shown}{because(why)}"
            yield Correction(What.WAR_STATUS, text, settings=(Setting(of, own),))
    # The module raises commitment only as the turn is advanced.
    advanced = position.phase in (Phase.MANDATES, Phase.ACTION) and standing.table.turn >= position.turn
    for side, level in zip(SIDES, tracks.commitment, strict=True):
        due = position.commitment[side]
        if above(level, due) or (advanced and above(due, level)):
            text = f"The commitment of {SIDE_NAMES[side]} should be {_LEVEL_NAMES[due]}, not {_LEVEL_NAMES[level]}"
            yield Correction(What.WAR_STATUS, f"{text}: their war status is {position.war_status[side]}.")
