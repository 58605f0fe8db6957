"""All that a reading may assume about what the table does not show. Of the legal readings, the cheapest wins.

To allow for a new habit of players, add a row here and its cost in `costs.py`, and name it where
the reading is proposed.
"""

from enum import Enum, StrEnum
from typing import NamedTuple

from engine.audit.costs import Deciding, Story
from engine.model.codes import Code


class Kind(StrEnum):
    """The list of the report in which a finding goes."""

    VIOLATION = "violations"
    WARNING = "warnings"
    UNCHECKED = "unchecked"


class Row(NamedTuple):
    cost: int
    kind: Kind
    rule: str
    code: Code
    sentence: str
    advice: str  # to the reader, which a note to the opponent leaves out
    doubt: bool = False  # the verdict depends on it, so it is told beside the verdict


def _warning(rule: str, code: Code, sentence: str, cost: int = 0, advice: str = "") -> Row:
    return Row(cost, Kind.WARNING, rule, code, sentence, advice)


def _doubt(rule: str, code: Code, sentence: str, cost: int = 0, advice: str = "") -> Row:
    return Row(cost, Kind.WARNING, rule, code, sentence, advice, doubt=True)


def _unchecked(rule: str, code: Code, sentence: str, cost: int = 0, advice: str = "") -> Row:
    return Row(cost, Kind.UNCHECKED, rule, code, sentence, advice)


# fmt: off
class Assumption(Enum):
    # Cards, dice and tracks that are kept elsewhere
    CARD_ELSEWHERE = _unchecked("9.1.1", Code.CARD_NOT_SHOWN,
        "The table does not show the card of {side}, so any is allowed. {card} stands in the orders.")
    ACTION_ELSEWHERE = _unchecked("8.1.2", Code.CARD_NOT_SHOWN,
        "Before this action of {side}, {due} are taken to have had one that moved no unit.", Deciding.ACTION_ELSEWHERE)
    HAND_FORGOTTEN = _unchecked("9.1.1", Code.HAND_UNKNOWN,
        "The hand of {side} was given to another service, so {card} is not checked against it.")
    COMBAT_CARD_ELSEWHERE = _unchecked("12.2.6", Code.CARDS_NOT_SHOWN,
        "The results in {space} need a combat card, which the table does not show. One stands in the orders.",
        Story.COMBAT_CARD_ELSEWHERE)
    DICE_ELSEWHERE = _unchecked("12.2.9", Code.DICE_NOT_SHOWN,
        "The table has no dice for {purpose}. Some dice give the result, and stand in the orders.")
    RPS_ELSEWHERE = _unchecked("17.1.1", Code.RPS_NOT_SHOWN,
        "The table does not show all the RPs that were earned, so what {unit} costs is not checked.",
        Deciding.RPS_ELSEWHERE)
    EARLIER_TRY = _unchecked("11.2.10", Code.ASSUMED_RETRY,
        "The trench in {space} needs the bonus for a failed try by {unit} in its last action.", Deciding.EARLIER_TRY)
    SEATS = _unchecked("8.1.1", Code.SEATS_NOT_SHOWN,
        "A table does not say which seat gave an order, so the team rules are not checked.")
    TARGET_ELSEWHERE = _unchecked("12.2.1", Code.TARGET_NOT_SHOWN,
        "The table does not show which space was attacked: {spaces}. The first stands in the orders.")
    RETREAT_ROUNDABOUT = _unchecked("12.5.2", Code.RETREAT_LENGTH,
        "The retreat from {space} is two spaces, so the way of {units} is taken to lead through another space.",
        advice="If it has stopped short, drag it on.")
    EARLIER_PLAY = _doubt("8.1.1", Code.EVENT_NOT_SHOWN,
        "This is legal only if {what}, which nothing on the table shows.", Deciding.EARLIER_PLAY)
    NATION_ENTERED = _doubt("4.2.2", Code.NEUTRAL_UNIT,
        "{deed}, so its nation is taken to be at war, though nothing marks its entry.")

    # Play that is not over yet
    COMBAT_GOES_ON = _unchecked("12.2.1", Code.COMBAT_UNFINISHED,
        "The combat in {space} is not over. So far it is legal.", Deciding.UNFINISHED)
    COMBAT_TO_COME = _unchecked("12.2.1", Code.NO_RESULT,
        "{what}, and no result of an attack shows yet.")
    STILL_TO_MEND = _unchecked("10.1.2", Code.NOT_YET_MENDED, "{why} The action is not over.", Deciding.UNFINISHED)
    STILL_TO_DO = _unchecked("9.5.1.1", Code.EVENT_UNFINISHED, "{what}", Deciding.UNFINISHED)

    # Untidy play
    FROM_THE_DISCARDS = _warning("6.0", Code.CARD_FROM_DISCARDS,
        "{card} was in the discard pile, so it can be held only if the deck has been reshuffled.")
    EIGHTH_CARD = _doubt("9.1.4", Code.WRONG_DRAW,
        "{side} have drawn a hand of eight, which is legal only if both sides use that optional rule.",
        advice="If you have agreed on it, choose that option.")
    DICE_COLOURS = _doubt("12.2.9", Code.DICE_COLOURS,
        "The results in {space} fit the dice only if one side rolled the other's die.", Story.WRONG_COLOUR)
    UNITS_HELD_BACK = _doubt("12.1.1", Code.UNITS_HELD_BACK,
        "The results in {space} are legal only if {units} took no part in the attack.", Story.UNITS_HELD_BACK)
    NO_LOSS_IF_HELD_BACK = _doubt("12.1.1", Code.UNITS_HELD_BACK,
        "An attack is marked and rolled, and costs no step. That is legal only if {units} took no part in it.",
        Story.UNITS_HELD_BACK, advice="If the losses were forgotten, take them now.")
    NO_LOSS_IF_SWAPPED = _doubt("12.2.9", Code.DICE_COLOURS,
        "An attack is marked and rolled, and costs no step. That is legal only if one side rolled the other's die.",
        Story.WRONG_COLOUR, advice="If the losses were forgotten, take them now.")
    NO_LOSS_IF_UNMARKED = _doubt("12.1.1", Code.ATTACK_NOT_SHOWN,
        "An attack is marked and rolled, and costs no step. That is legal only if the dice were for another attack, "
        "from a space with no marker.", advice="If the losses were forgotten, take them now.")
    ATTACK_UNSEEN = _doubt("12.1.1", Code.ATTACK_NOT_SHOWN,
        "{changes}, which is legal only as the result of an attack. No marker or die shows one.",
        advice="If it was a slip of the hand, put it back.")
    DICE_UNUSED = _doubt("12.2.9", Code.DICE_UNUSED,
        "{dice} rolled, and nothing that was played used {them}.",
        Story.DICE_UNUSED, advice="Ask which dice were meant to count.")
    DIE_UNDONE = _doubt("12.2.9", Code.DIE_UNDONE,
        "A roll of {roll} was undone.",
        advice="A die should stand once it is rolled: ask why this one did not.")
    CARD_WITHOUT_EFFECT = _doubt("12.2.6", Code.CARD_WITHOUT_EFFECT,
        "{card} is played, but no attack shows its effect.", Deciding.CARD_WITHOUT_EFFECT)
    ACTIONS_OVERLAP = _doubt("8.1.1", Code.ACTIONS_OVERLAP,
        "It is not clear where this action ends, so that is taken to be where it is legal.{otherwise}",
        Deciding.ACTIONS_OVERLAP)
    ACTION_MISSING = _doubt("8.1.2", Code.OUT_OF_TURN,
        "The table shows no action of {due} before this one of {side}.", Deciding.ACTION_MISSING)
    LEFT_UNDONE = _warning("9.5.1.1", Code.EVENT_UNFINISHED, "{what}", Deciding.LEFT_UNDONE)
    ATTRITION_LATE = _warning("14.3.5", Code.ATTRITION_SKIPPED,
        "{unit} in {space} is out of supply. Attrition takes it as the turn ends.", Deciding.ATTRITION_LATE)
    ATTRITION_IN_DOUBT = _doubt("14.3.5", Code.ATTRITION_SKIPPED,
        "{unit} in {space} outlives attrition, which is legal only if play that is not shown left it in supply.",
        Deciding.ATTRITION_LATE, advice="If it was forgotten, eliminate it now.")

    # Markers and tracks that do not fit the play
    SPARE_ACTIVATION = _warning("9.2.1", Code.SPARE_ACTIVATION,
        "{space} has a marker to {purpose}, though nothing came of it. {why}", Deciding.SPARE_ACTIVATION)
    WRONG_ACTIVATION = _doubt("9.2.5", Code.WRONG_ACTIVATION_MARKER,
        "{space} has a marker to {purpose}, but what its units do is legal only with the other marker.",
        Deciding.WRONG_ACTIVATION)
    FORT_UNEXPLAINED = _warning("15.1.9", Code.MARKER_UNEXPLAINED,
        "The fort in {space} is marked destroyed. It is taken to have fallen in play that is not shown.",
        Deciding.FORT_UNEXPLAINED)
    TRENCH_UNEXPLAINED = _warning("11.2.1", Code.MARKER_UNEXPLAINED,
        "The trench in {space} is changed. That is taken to come from play that is not shown.",
        Deciding.TRENCH_UNEXPLAINED)
    SIEGE_DIE = _doubt("15.3.2", Code.DICE_NOT_SHOWN,
        "No die that was rolled leaves the fort in {space} standing, as it is.", Story.SIEGE_DIE)
    WRONG_BOX = _warning("12.4.7", Code.WRONG_BOX,
        "{unit} is gone for good, and belongs with the permanently eliminated units.")
    TURN_MARKER = _warning("6.0", Code.TURN_MARKER, "The turn marker is on {shown}, where turn {due} should begin.")
    GAME_GOES_ON = _doubt("5.1.1", Code.GAME_OVER,
        "By the referee's count the game ends with this turn, unless play that is not shown has put that off.")

    # Slips that are settled
    PUT_RIGHT = _warning("8.1.1", Code.PUT_RIGHT, "This puts a slip right: {what}")
    DOUBT_ENDED = _warning("8.1.1", Code.PUT_RIGHT, "This puts right what was in doubt: {what}")
    ADVANCE_LEFT_OPEN = _warning("12.7.1", Code.PUT_RIGHT,
        "Play went on after the retreat from {space}, before the attacker could say whether he advances.")
    AGREED = _warning("8.1.1", Code.AGREED, "{by} that play stands, with this: {what}")
    AGREED_BY_ITS_MAKER = _doubt("8.1.1", Code.AGREED, "{by} that play stands, with this slip of their own: {what}",
        advice="Make sure that their opponent agrees.")
    AGREED_WITH_NO_SLIP = _warning("8.1.1", Code.AGREED, "{by} that play stands. No slip was left to settle.")

    # Play that is not judged, which makes the verdict `unverified`
    BEGUN_EARLIER = _unchecked("8.1.1", Code.NOT_JUDGED,
        "These steps finish something that began before this file.",
        Deciding.BEGUN_EARLIER, advice="The log before it would settle them.")
    SEVERAL_ACTIONS = _unchecked("8.1.1", Code.NOT_JUDGED,
        "More than one action lies between the two boards, so none is judged.",
        Deciding.SEVERAL_ACTIONS, advice="A log of the play would settle it.")
    UNDIVIDED = _unchecked("8.1.1", Code.NOT_JUDGED,
        "{why} But nothing shows where the actions end, so this is not certain.",
        Deciding.UNDIVIDED, advice="Report the cards, or `done`.")
    TURN_GUESSED = _unchecked("8.1.1", Code.NOT_JUDGED,
        "{why} But no card or Turn marker shows how far the game has come, so this is not certain.",
        Deciding.UNDIVIDED, advice="Report the cards, or the turn.")
    JUMBLE = _unchecked("8.1.1", Code.NOT_JUDGED,
        "Too many units are moved or stacked here for this to be play, so it is not judged.", Deciding.JUMBLE)
    TOO_HARD = _unchecked("8.1.1", Code.NOT_JUDGED,
        "These steps could be read in too many ways, so they are not judged.", Deciding.TOO_HARD)
    SENSELESS = _unchecked("8.1.1", Code.NOT_JUDGED,
        "So much has broken the rules that the rest of the turn is not judged.",
        advice="Put the board right, and begin again.")
    UNDO_TOO_FAR = _unchecked("8.1.1", Code.NOT_JUDGED,
        "This undo reaches back past the previous action, and cannot be followed.",
        advice="Begin again from a position.")
    NO_SUCH_UNIT = _unchecked("8.1.1", Code.NOT_JUDGED,
        "This step takes {unit} from {place}, where there is none.",
        advice="Begin again from a position.")
    MISCOUNTED = _unchecked("8.1.1", Code.ACTIONS_MISCOUNTED, "{what}.",
        advice="Each side has six actions in a turn, and they alternate. Show what is missing, or take the play back.")
    GAP = _warning("file", Code.LOGS_DO_NOT_JOIN,
        "This file does not begin where the one before it ends: {differences}.",
        advice="A log may be missing.")
# fmt: on


UNJUDGED = frozenset(
    {Code.NOT_JUDGED, Code.ACTIONS_MISCOUNTED, Code.LOGS_DO_NOT_JOIN, Code.LOG_DAMAGED, Code.UNREADABLE_PIECES}
)
"""The findings which mean that some play was passed over."""
