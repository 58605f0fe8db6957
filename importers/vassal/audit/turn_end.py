"""Reading the end of a turn: attrition, sieges, war status, replacements, the draw and the next mandates."""

from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import ACTION_ROUNDS, RP_POOLS
from engine.facts.units import listed
from engine.game import Status
from engine.model.orders import Draw, End, Mandates, Siege, Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.rules.attrition import run_attrition
from engine.rules.control import destroy_fort
from engine.rules.dice import FACES
from engine.rules.draft import Draft
from engine.rules.mandates import mandate_for
from importers.vassal.audit.deeds import read_deeds
from importers.vassal.audit.journeys import DEAD, Journey, rebased
from importers.vassal.audit.operations import marker_tick
from importers.vassal.audit.reading import Evidence, Reading
from importers.vassal.module.board import in_play
from importers.vassal.module.things import Box, Sign

_UNKNOWN_RPS = 20


def read_turn_end(position: Position, evidence: Evidence, resumed: bool, new_turn: bool) -> Reading:
    """`resumed`: the file begins after the last action, so some of this may have been done before it."""
    ended = position.copy()
    ended.actions = {side: (*ended.actions[side], *[Use.ONE_OP] * ACTION_ROUNDS)[:ACTION_ROUNDS] for side in SIDES}
    draft = Draft(ended)
    run_attrition(draft)
    draft.position.phase, draft.position.active, draft.position.action = Phase.SIEGE, None, None
    reading = Reading(draft.position, draft.position, title=f"The end of turn {position.turn}", lines=draft.log)
    journeys = rebased(evidence.journeys, ended, reading.position, evidence.first)
    lost = [j.unit for j in journeys if j.origin is DEAD and j.first and j.end is DEAD and j.last >= evidence.first]
    reading.deeds += [f"attrition takes {listed(lost)}"] if lost and draft.log else []
    changed = [journey for journey in journeys if journey.changed]
    spared = [j for j in changed if j.origin is DEAD and j.source is None and not j.stops and j.face is j.unit]
    spending = [journey for journey in changed if journey not in spared]
    _spared(reading, evidence, spared, certain=not resumed and bool(spending or not evidence.unfinished))
    _sieges(reading, evidence)
    _open_replacements(reading, evidence, position, resumed)
    for side in (AP, CP):
        reading.position = reading.position.copy()
        reading.position.phase, reading.position.active = Phase.REPLACEMENT, side
        _replacements(
            reading, evidence, [j for j in spending if j.unit.side is side and in_play(j.unit, position)], side
        )
        if new_turn or (side is AP and any(journey.unit.side is CP for journey in spending)):
            reading.accept(evidence.effort.ask(reading.position, End()))
    if new_turn:
        _next_turn(reading, evidence, position.turn + 1)
    return reading


def _spared(reading: Reading, evidence: Evidence, journeys: list[Journey], certain: bool) -> None:
    for journey in journeys:
        assert isinstance(journey.end, Space)
        text = f"{journey.unit} in {journey.end} is out of supply, and attrition should have eliminated it"
        violation = fault("14.3.5", "attrition-skipped", text, [journey.end], [journey.unit])
        if certain:
            reading.blame(violation, evidence.first)
        else:
            reading.warn(violation.rule, violation.code, violation.message, evidence.first)
        reading.position = reading.position.copy()
        reading.position.put(journey.end, journey.unit)


def _sieges(reading: Reading, evidence: Evidence) -> None:
    ask, position = evidence.effort.ask, reading.position
    fallen = evidence.after.destroyed & ~evidence.before.destroyed & position.forts
    dice = list(evidence.dice)
    for space in sorted(spaces_in(position.besieged | fallen), key=lambda one: (not one.bit & fallen, -one.fort)):
        falls = bool(space.bit & fallen)
        tick = marker_tick(evidence, Sign.DESTROYED, space) if falls else evidence.last
        now = reading.position.copy()
        now.phase = Phase.SIEGE
        outcomes = {roll: ask(now, Siege(space, roll)) for roll in FACES}
        fitting = [roll for roll, outcome in outcomes.items() if bool(space.bit & outcome.position.destroyed) == falls]
        thrown = [die for die in dice if die.tick <= tick]
        die = min((die for die in thrown if die.value in fitting), key=lambda one: one.value, default=None)
        if outcomes[1].status is not Status.LEGAL:
            reading.blame(outcomes[1].violations[0], tick)
        elif not fitting or (falls and thrown and die is None):
            rolled = f"no die that was rolled ({listed(die.value for die in thrown)})" if thrown else "no roll"
            text = f"the fort in {space} is marked destroyed, but {rolled} takes a fort of {space.fort} on this turn"
            reading.blame(fault("15.3.2", "siege-roll-failed", text, [space]), tick)
        elif die is None:
            text = f"No die in the file leaves the fort in {space} {'destroyed' if falls else 'standing'}, as it is."
            (reading.warn if thrown else reading.skip)("15.3.2", "dice-not-shown", text, tick)
        if die:
            dice.remove(die)
        if outcomes[1].status is Status.LEGAL:
            reading.accept(outcomes[die.value if die else fitting[0] if fitting else 1], told=die is not None)
        if falls and space.bit & reading.position.forts:
            draft = Draft(reading.position)
            destroy_fort(draft, space)
            reading.position = draft.position
        reading.deeds.append(f"{space} {'falls to' if falls else 'holds out against'} its siege")


def _open_replacements(reading: Reading, evidence: Evidence, before: Position, resumed: bool) -> None:
    if reading.position.phase is Phase.SIEGE:
        outcome = evidence.effort.ask(reading.position, End())
        reading.position = outcome.position
        reading.lines += outcome.log
    reading.position = position = reading.position.copy()
    if position.phase is Phase.OVER:
        reading.warn("5.1.1", "game-over", "By the board's tracks, the game ends with this turn.", evidence.first)
        position.phase, position.result = Phase.REPLACEMENT, None
        position.rp = dict.fromkeys(RP_POOLS[CP] + RP_POOLS[AP], _UNKNOWN_RPS)
    if resumed:  # the tracks may already show the turn's penalties, bonuses and cuts
        position.vp = before.vp
        position.rp = {
            pool: max(position.rp.get(pool, 0), before.rp.get(pool, 0)) for pool in {*position.rp, *before.rp}
        }
    if not reading.orders:
        reading.start = position.copy()


def _replacements(reading: Reading, evidence: Evidence, journeys: list[Journey], side: Side) -> None:
    earned = Use.RP in evidence.before.actions[side]
    unrecorded = earned and not any(evidence.before.rp.get(pool) for pool in RP_POOLS[side])
    uncharted = side in evidence.hidden and len(evidence.before.actions[side]) < ACTION_ROUNDS

    def unknown_points(journey: Journey, violation: Violation) -> bool:
        if violation.code != "too-few-rps" or not (unrecorded or uncharted):
            return False
        text = f"The file does not show all the RPs that were earned, so what {journey.face} costs is not checked."
        reading.skip("17.1.1", "rps-not-shown", text, journey.last)
        return True

    arrivals_last = sorted(journeys, key=lambda journey: journey.origin is Box.UNENTERED)
    read_deeds(reading, evidence, arrivals_last, unknown_points)


def _next_turn(reading: Reading, evidence: Evidence, turn: int) -> None:
    ask = evidence.effort.ask
    for side in SIDES:
        outcome = ask(reading.position, Draw(side, (), None))
        if outcome.status is Status.LEGAL:
            reading.accept(outcome, told=False)
    reading.position = position = reading.position.copy()
    if evidence.after.turn != turn:
        text = f"The turn marker is on {evidence.after.turn}, where turn {turn} should begin."
        reading.warn("6.0", "turn-marker", text, evidence.last)
    position.turn = min(20, evidence.after.turn if evidence.after.turn != evidence.before.turn else turn)
    position.phase, position.active, position.actions, position.rp = Phase.MANDATES, None, {CP: (), AP: ()}, {}
    position.memo = position.memo._replace(near_east_used=frozenset())
    if not (evidence.unfinished and not any(evidence.after.mandates.values())):
        read_mandates(reading, evidence)


def read_mandates(reading: Reading, evidence: Evidence) -> None:
    """The rolls that give the mandates that the markers show."""
    position, rolls = reading.position, []
    thrown = [die.value for die in evidence.dice[-2:]]
    for side in SIDES:
        fitting = [roll for roll in FACES if mandate_for(position, side, roll) == evidence.after.mandates[side]]
        own = [die.value for die in evidence.dice[-2:] if die.side is side]
        rolls.append(next((roll for roll in own + thrown if roll in fitting), (fitting or own or [1])[0]))
        if thrown[1:] and rolls[-1] not in {*thrown} & {*fitting}:
            text = f"The {side.name} mandate marker does not show what the last two dice give."
            reading.warn("7.1.1", "mandate-marker", text, evidence.last)
    reading.accept(evidence.effort.ask(position, Mandates(rolls[0], rolls[1])), told=sorted(rolls) == sorted(thrown))
    mandates = [f"{mandate} for the {side.name}" for side, mandate in reading.position.mandates.items() if mandate]
    reading.deeds.append(
        f"turn {position.turn} begins, with {f'mandates of {listed(mandates)}' if mandates else 'no mandate'}"
    )
