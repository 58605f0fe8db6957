"""6.0 E and chapter 16: the War Status Phase."""

from engine.facts.cards import BLOCKADE, Commitment
from engine.facts.scenarios import Summary
from engine.facts.sides import AP, CP, SIDES
from engine.facts.tables import WAR_STATUS
from engine.model.game_effects import CommitmentRose
from engine.model.position import Phase, Position
from engine.rules.draft import Draft
from engine.rules.events.neutrals import enter_the_war
from engine.rules.mandates import owed
from engine.rules.replacements import add_bonuses_and_cuts
from engine.rules.victory import automatic_victory, end_game, end_on_points

_LEVELS = list(Commitment)


def vp_changes(position: Position) -> list[tuple[int, str]]:
    """Returns the VPs that the War Status Phase would give if it came now, each with its reason (6.0 E.1)."""
    changes = []
    if BLOCKADE in position.events and position.season == "winter":
        changes.append((-1, f"{BLOCKADE} in Winter"))
    for side in SIDES:
        if mandate := owed(position, side):
            changes.append((-1 if side is CP else 1, f"the {mandate} mandated offensive was not made (7.1.3)"))
    if position.commitment[AP] is Commitment.TOTAL and not position.at_war("IT"):
        changes.append((1, "Italy is neutral with the Allies at Total War (9.5.2.5.1)"))
    return changes


def level_earned(war_status: int) -> Commitment:
    if war_status >= WAR_STATUS["total_war"]:
        return Commitment.TOTAL
    return Commitment.LIMITED if war_status >= WAR_STATUS["limited_war"] else Commitment.MOBILIZATION


def above(one: Commitment, other: Commitment) -> bool:
    return _LEVELS.index(one) > _LEVELS.index(other)


def raise_commitment(draft: Draft) -> None:
    """Takes each side whose war status is high enough to Limited or Total War (16.1.2 to 16.1.4)."""
    position = draft.position
    for side in SIDES:
        level = level_earned(position.war_status[side])
        if above(level, position.commitment[side]):
            position.commitment = {**position.commitment, side: level}
            position.memo = position.memo._replace(reshuffle=position.memo.reshuffle | {side})
            draft.tell(CommitmentRose(side, level))
            if side is CP and not position.at_war("TU"):
                enter_the_war(draft, "TU")


def run_war_status(draft: Draft) -> None:
    """Plays the War Status Phase, which either ends the game or opens the Replacement Phase."""
    position = draft.position
    scenario = position.scenario
    draft.score_control()
    for points, reason in vp_changes(position):
        draft.score(points, reason)
    position.mandates = {CP: None, AP: None}
    position.memo = position.memo._replace(sieges_rolled=0)
    if winner := automatic_victory(position.vp):
        end_game(draft, winner, f"in automatic victory with {position.vp} VP (5.2)")
        return
    if position.combined_war_status >= WAR_STATUS["armistice_at_combined"]:
        end_on_points(draft, "in an armistice (16.2.1)")
        return
    cp_at_total_war = position.commitment[CP] is Commitment.TOTAL
    if scenario.commitment_can_rise and position.turn >= WAR_STATUS["first_checked_on_turn"]:
        raise_commitment(draft)
    if scenario.ends_when_either_reaches in position.commitment.values() and not position.follows(Summary.LIMITED_WAR):
        end_on_points(draft, "as a side reaches Total War (5.4.1)")
    elif position.turn >= scenario.last_turn:
        end_on_points(draft, f"after turn {position.turn}")
    else:
        position.phase, position.active = Phase.REPLACEMENT, AP
        add_bonuses_and_cuts(draft, cp_at_total_war)
