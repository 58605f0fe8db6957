"""What counts against a reading. Of all the readings that are tried, the cheapest wins."""


class Deciding:
    """These decide between readings of an episode, and between ways to divide the steps, and so decide the verdict."""

    DOUBTFUL = 8  # a legal reading that costs less ends the search
    FAULT = 100  # a broken rule, which no number of ordinary assumptions reaches

    # Play that is not over, or that the table shows only in part
    UNFINISHED = 1
    RPS_ELSEWHERE = 1
    ACTION_ELSEWHERE = 2
    EARLIER_TRY = 2
    EARLIER_PLAY = 7

    # Untidy play
    ATTRITION_LATE = 1
    SPARE_ACTIVATION = 1
    ACTIONS_OVERLAP = 3
    CARD_WITHOUT_EFFECT = 3
    TRENCH_UNEXPLAINED = 4
    WRONG_ACTIVATION = 8
    ACTION_MISSING = 9
    LEFT_UNDONE = 9
    FORT_UNEXPLAINED = 20
    STRAY_MARKER = 20

    # Which of two faulty readings names the rule
    LIKELIER_AN_SR = 1  # a card whose use is not shown is taken for OPS, though a unit redeploys
    ENEMY_UNIT_BLAMED = 4  # that is likelier to be the start of its own side's action
    TURN_END_BLAMED = 6  # a loss or a move is likelier to be part of the last action
    AGAINST_THE_CHART = 5  # a card is taken for an event or SR, though its marker shows OPS
    GUESSED_EVENT_REFUSED = 50

    # Play that is passed over. Only the first is cheaper than a fault, and so wins against a reading that has one.
    BEGUN_EARLIER = 60
    SEVERAL_ACTIONS = FAULT
    UNDIVIDED = FAULT
    TOO_HARD = 3 * FAULT
    JUMBLE = 10 * FAULT


class Story:
    """These choose how the play is told: which dice, cards and units an attack had, and which refusal is quoted."""

    # The combats of an action add a share of their costs to the reading's, and never enough to make it doubtful.
    SHARE, MOST_ADDED = 4, 3
    ORDINARY = 4  # the attempts at a combat that cost no more are all tried before any other
    PLAIN_ENOUGH = 6  # an attack that shows only by its dice is told if it costs less

    # Dice
    SLIGHTLY_ODD = 1
    DICE_UNUSED = 1
    WRONG_COLOUR = 2
    DIE_OUT_OF_TURN = 2
    DIE_AFTER_ITS_LOSS = 2
    SIEGE_DIE = 2
    DIE_PASSED_OVER = 3
    DIE_TO_COME = 3
    PAIR_LEFT_OVER = 3
    THIRD_DIE_LEFT = 3
    DICE_LEFT_OUT = 5
    NAMED_ELSEWHERE = 6

    # Units, markers and cards
    MOVE_AFTER_AN_ATTACK = 1
    COMBAT_INVENTED = 2  # a faulty combat, where a piece that was knocked explains as much
    UNITS_HELD_BACK = 2
    UNMARKED_SPACE = 2
    UNMARKED_FORT = 2
    COMBAT_CARD_ELSEWHERE = 3
    FORT_LEFT_STANDING = 12  # this is a fault, so almost any other story is preferred

    # Of the refused orders for a combat, the one that gets furthest, less its own costs, is quoted.
    DECLARATION, LOSSES, RETREAT, ADVANCE = 0, 8, 16, 24
    NAMES_A_STOP = 1
    FAR_FETCHED = 3
    DICE_GUESSED = 4
