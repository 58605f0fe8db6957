"""Where else an episode may end, if it has no legal reading: players begin before they announce, and answer late."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile

from engine.audit.assumptions import Assumption
from engine.audit.budget import Budget, Limit
from engine.audit.divide.cuts import Cut, Steps, first_mover, travellers, turn_end_cuts
from engine.audit.divide.episodes import Episode, announced_by, first_episode, is_ambiguous, is_play
from engine.audit.divide.last_action import mends
from engine.audit.journeys import DEAD, journeys_of
from engine.audit.resuming import at_start_of_turn, side_due
from engine.audit.standing import Standing
from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import AP, ENEMY, Side
from engine.facts.spaces import RESERVE, Space, mask
from engine.model.orders import Use
from engine.rules.events.playing import gives_ops
from engine.table.gestures import Box, CardPlayed, Declared, Die, Done, Mailed, Mark, Shift, Sign, Turn
from engine.table.table import ACTIVATIONS


def with_its_lead(standing: Standing, steps: Steps, plain: Cut) -> list[Cut]:
    """What came before the announcement may belong to that action after all, but not the losses that open a file."""
    first = next((step for step in plain.episode.steps if is_play(step)), None)
    if standing.fresh and first and not mends(first) and any(map(_is_a_loss, first.all(Shift))):
        return []
    whole = first_episode(standing, steps, plain.episode.turn_end)
    return [Cut(whole, steps[len(whole.steps) :])] * (len(whole.steps) > len(plain.episode.steps))


def _is_a_loss(shift: Shift) -> bool:
    return isinstance(shift.origin, Space) and (shift.end is shift.origin or not isinstance(shift.end, Space))


def other_cuts(
    standing: Standing, steps: Steps, plain: Cut, budget: Budget, waiting: Callable[[], bool]
) -> Iterator[Cut]:
    """`waiting` says whether the episode would have a legal reading if it had not ended."""
    episode, rest = plain.episode, plain.rest
    whole = first_episode(standing, steps, episode.turn_end)
    if episode.is_enclosed and rest and not rest[0].unordered and waiting():
        yield from _late_results(episode, rest, budget)  # nothing else can excuse it, so these are not left for last
        return
    if standing.fresh and episode.turn_end:  # the last action was not over when the file began
        lead = Episode(tuple(takewhile(lambda step: not step.has(Turn), episode.steps)))
        cuts = turn_end_cuts(standing, lead, steps[len(lead.steps) :], budget)
        yield from (cut for cut in cuts if not cut.episode.turn_end)
        yield from [Cut(replace(lead, last_of_turn=True), steps[len(lead.steps) :])] if lead.steps else []
    acting = AP if whole.turn_end else whole.side or first_mover(whole.steps) or side_due(standing.position)
    sides = [ENEMY[acting], *[acting] * (standing.fresh and not (whole.side or whole.turn_end))]
    ends = [index for side in sides for index in _next_beginnings(standing, whole, steps[len(whole.steps) :], side)]
    results = list(_after_earlier_results(standing, whole))
    for index in (at for at in dict.fromkeys([*ends, *results]) if whole.side and _opens_a_mail(steps, at)):
        shorter = first_episode(standing, steps[:index], whole.turn_end)
        yield Cut(shorter, steps[len(shorter.steps) :])
    for index in budget.first(Limit.ENDS, dict.fromkeys(ends)):
        shorter = first_episode(standing, steps[:index], whole.turn_end)
        yield Cut(shorter, steps[len(shorter.steps) :], Assumption.ACTIONS_OVERLAP if whole.side else None)
    for index in budget.first(Limit.ENDS, results):
        yield Cut(first_episode(standing, steps[:index]), steps[index:], Assumption.ACTIONS_OVERLAP)
    if rest and not rest[0].unordered and waiting():
        yield from _late_results(episode, rest, budget)


def _opens_a_mail(steps: Steps, index: int) -> bool:
    """Says whether this step moves a unit, and is the first play since the game was mailed."""
    idle = takewhile(lambda step: step.has(Mailed) or not is_play(step), reversed(steps[:index]))
    return bool(travellers(steps[index])) and any(step.has(Mailed) for step in idle)


def _after_earlier_results(standing: Standing, whole: Episode) -> Iterator[int]:
    """Yields the steps at which a side may begin, unannounced, once the combat that opens the log is over."""
    lead = [step for step in whole.steps if standing.fresh and step.tick < (whole.announced_at or 0)]
    fought = Sign.ATTACK in standing.table.activated.values()
    for index, step in enumerate(lead):
        if index and fought and any(one.unit.side is whole.side for one in travellers(step)):
            yield index
        fought = fought or any(_is_a_loss(one) or one.unit.side is not whole.side for one in step.all(Shift))


def _late_results(episode: Episode, rest: Steps, budget: Budget) -> Iterator[Cut]:
    """The next player takes the last losses, or retreats, only after playing his card."""
    results = [step for step in rest if step.has(Shift) and not step.has(CardPlayed)]
    for count in budget.first(Limit.ENDS, range(1, len(results) + 1)):
        borrowed = tuple(results[:count])
        if any(one.end is RESERVE and one.origin is not Box.POOL for one in borrowed[-1].all(Shift)):
            return
        left = tuple(step for step in rest if step not in borrowed)
        yield Cut(replace(episode, steps=episode.steps + borrowed), left, Assumption.ACTIONS_OVERLAP)


def _next_beginnings(standing: Standing, episode: Episode, rest: Steps, side: Side) -> list[int]:
    """The steps at which the side may have begun its action, the likeliest first."""
    steps, later = episode.steps, standing
    turned_at = next((step.tick for step in steps if step.has(Turn)), None)
    if turned_at:  # the chart is wiped, so the next marker on it is no late one of the turn before
        later = replace(standing, position=at_start_of_turn(standing.position, standing.position.turn + 1))
    following = first_episode(later, rest)
    loose = [[one.card.side for one in step.all(CardPlayed) if is_ambiguous(one)] for step in steps]
    cards = [index for index, sides in enumerate(loose) if side in sides]
    announced = [index for index, step in enumerate(steps) if step.tick == episode.announced_at]
    ends: list[int] = []
    if (side not in standing.holding or following.side) and not _only_takes_rps(standing, following, side):
        elsewhere = side not in standing.holding and not (episode.card and side in standing.showing_cards)
        departures, retreats = _departures(standing, episode, following, side)
        only_charted = following.side is side and not following.card
        may_fight = (elsewhere or only_charted or episode.peaceful) and not (
            following.side is side and following.peaceful
        )
        shots = [at for at in range(len(steps)) if may_fight and _opens_fire(episode, at, side, bool(following.card))]
        floor = max([episode.announced_at or 0, *(step.tick for step in steps if step.has(Turn))])
        mending = [at for at, step in enumerate(steps) if mends(step) and not episode.turn_end]
        late_first = -1 if episode.side and _may_fight(standing, episode) else 1
        digs = [at for at, step in enumerate(steps) if any(_digs(mark, side) for mark in step.all(Mark))]
        kinds = (
            sorted(departures[:1] + digs[:1]),
            departures,
            retreats[::late_first] if elsewhere or _leaves_its_ops_unused(following, rest, side) else [],
            shots[::late_first],
            mending,
        )
        ends = [at for kind in kinds for at in kind if steps[at].tick > floor]
        ends = [at for at in ends if not _goes_on_past(episode, at, following.side is side)]
        ends = [at for at in ends if not (following.side is side and _was_in_the_log_before(episode, at, following))]
    return [index for index in (*cards, *ends, *announced) if index]


def _leaves_its_ops_unused(following: Episode, rest: Steps, side: Side) -> bool:
    """Says whether the side announces an action for OPS, and the next one is announced with nothing done between."""
    use = following.use or (following.chart and following.chart.use)
    idle = not any(map(is_play, following.steps)) and len(following.steps) < len(rest)
    return following.side is side and use in (Use.OPS, Use.ONE_OP) and idle


def _only_takes_rps(standing: Standing, following: Episode, side: Side) -> bool:
    """Says whether the side's very next action is announced for RPs, so that no earlier step can belong to it."""
    chart = following.chart
    is_next = side in standing.holding or bool(chart and chart.number == len(standing.position.actions[side]) + 1)
    return following.side is side and (following.use or (chart and chart.use)) is Use.RP and is_next


def parts_a_declaration_from_its_dice(cut: Cut) -> bool:
    """Says whether the episode ends on a declared attack whose dice are the next thing to come."""
    last = next((step for step in reversed(cut.episode.steps) if step.has(Declared) or step.has(Die)), None)
    unannounced = takewhile(lambda step: not any(map(announced_by, step.gestures)) and not step.has(Turn), cut.rest)
    first = next(filter(is_play, unannounced), None)
    since = [step for step in cut.episode.steps if last and step.tick > last.tick and is_play(step)]
    return bool(last and first and not since and not last.has(Die) and first.has(Die))


def _goes_on_past(episode: Episode, index: int, answered: bool) -> bool:
    """Says whether an announced action plainly goes on after this step, so that an enemy unit was only knocked.

    `answered` means that the enemy announces the next action.
    """
    before, after = episode.steps[:index], episode.steps[index:]
    marked = {mark.space for step in before for mark in step.all(Mark) if mark.sign is Sign.MOVE and mark.level}
    left, leaving = (
        {one.origin for step in some for one in travellers(step) if one.unit.side is episode.side}
        for some in (before, after)
    )
    announced = bool(episode.card or episode.chart)
    return announced and (bool((marked - left) & leaving) or (answered and after[-1].has(Done)))


def _was_in_the_log_before(episode: Episode, index: int, following: Episode) -> bool:
    """Says whether this drag was mailed with an announced action, and the next action is played out without it."""
    origins = {one.origin for one in travellers(episode.steps[index])}
    mailed = any(step.has(Mailed) for step in episode.steps[index:])
    marked = {one.space for step in following.steps for one in step.all(Mark) if one.sign in ACTIVATIONS and one.level}
    played_out = marked or any(map(travellers, following.steps))
    announced = (episode.card or episode.chart) and following.card and not episode.turn_end
    return bool(origins and mailed and announced and played_out and origins.isdisjoint(marked))


def _digs(mark: Mark, side: Side) -> bool:
    return mark.sign is Sign.TRENCH and mark.side is side


def _may_fight(standing: Standing, episode: Episode) -> bool:
    use = episode.use or (episode.chart and episode.chart.use)
    if use is Use.EVENT and episode.card:
        return episode.card is GUNS_OF_AUGUST or gives_ops(standing.position, episode.card)
    return use in (None, Use.OPS, Use.ONE_OP)


def _departures(standing: Standing, episode: Episode, following: Episode, side: Side) -> tuple[list[int], list[int]]:
    """The steps at which the side picks up a unit: those that can be no retreat, and those that can."""
    activated = {mark.space for step in following.steps for mark in step.all(Mark) if mark.sign is Sign.MOVE}
    departures, retreats = [], []
    journeys = [journey for journey in journeys_of(standing.table, episode.steps) if journey.unit.side is side]
    fallen = {journey.origin for journey in journeys if journey.unit.army and journey.end is DEAD}
    starts = {journey.unit: journey.origin for journey in journeys if journey.unit.army}  # one that is back is put down
    in_hand: set[object] = set()
    fought = False
    for index, step in enumerate(episode.steps):
        moves = [
            one
            for one in travellers(step)
            if (one.unit, one.origin) not in in_hand and not (one.origin is RESERVE and one.end in fallen)
            if any(j.unit.full is one.unit.full and j.first <= step.tick <= j.last for j in journeys)  # or is put back
        ]
        left = [one.origin for one in moves if isinstance(one.origin, Space) and one.origin not in activated]
        in_line = fought and any(mask(space.lines) & standing.position.occupied(ENEMY[side]) for space in left)
        if moves and not in_line:
            departures.append(index)
        elif moves:
            retreats.append(index)
        if travellers(step) or any(one.origin is Box.POOL for one in step.all(Shift)):
            in_hand = {(one.face, one.end) for one in travellers(step) if one.end is not starts.get(one.unit)}
        fought = fought or step.has(Die) or any(map(_is_a_loss, step.all(Shift)))
    return departures, retreats


def _opens_fire(episode: Episode, index: int, side: Side, card_follows: bool) -> bool:
    """Whether an attack of the side could begin with this step."""
    before, step = episode.steps[:index], episode.steps[index]
    if not before or any(one.in_combat and one.card.side is not side for one in before[-1].all(CardPlayed)):
        return False
    dice = sum(one.has(Die) for one in before)
    first_die = step.has(Die) and not before[-1].has(Die)
    first_loss = any(map(_is_a_loss, step.all(Shift))) and not dice and (episode.peaceful or not card_follows)
    begins = first_die or first_loss or any(one.in_combat for one in step.all(CardPlayed))
    until_a_loss = takewhile(lambda one: not one.has(Shift), episode.steps[index:])
    digs = any(_digs(mark, ENEMY[side]) for one in until_a_loss for mark in one.all(Mark))
    return begins and not digs and not _awaited(before, episode.steps[index:], dice)


def _awaited(before: Steps, after: Steps, dice: int) -> bool:
    """Whether the next loss is by an Attack marker of which nothing has come yet."""
    marked = {mark.space for step in before for mark in step.all(Mark) if mark.sign is Sign.ATTACK and mark.level}
    hit = {one.origin for step in before for one in step.all(Shift) if one not in travellers(step)}
    loss = next((one.origin for step in after for one in step.all(Shift)), None)
    idle = [{space, *space.lines} for space in marked if hit.isdisjoint((space, *space.lines))]
    idle.append(marked - hit)
    return dice < 2 * len(marked) and any(loss in around for around in idle)
