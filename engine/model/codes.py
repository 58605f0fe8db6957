"""The code of every violation and warning, with its meaning. docs/violations.md is made from this file."""

from enum import StrEnum


class Code(StrEnum):
    """A code keeps its meaning in every release."""

    meaning: str

    def __new__(cls, value: str, meaning: str = "") -> "Code":
        code = str.__new__(cls, value)
        code._value_, code.meaning = value, meaning
        return code

    # The sequence of play
    WRONG_PHASE = "wrong-phase", "This cannot be done in this phase."
    NOT_YOUR_TURN = "not-your-turn", "The side has already had its turn."
    GAME_OVER = "game-over", "The game has ended."
    NO_ACTION = "no-action", "No action is under way."
    ACTION_UNDER_WAY = "action-under-way", "One action must end before the next begins."
    NO_ACTIONS_LEFT = "no-actions-left", "The side has taken all six actions."
    OUT_OF_SEQUENCE = "out-of-sequence", "Moves, entrenching and attacks come in that order."
    NOT_A_FREE_ORDER = "not-a-free-order", "This order cannot be judged without its card."
    BEYOND_ANY_CARD = "beyond-any-card", "Orders with no card cost more points than any card gives."

    # Beginning an action
    CARD_NEEDED = "card-needed", "This use takes a card, or takes none."
    CARD_NOT_HELD = "card-not-held", "The card is not in the hand."
    MUST_OPEN_WITH_GUNS = "must-open-with-guns", "The scenario opens with Guns of August."
    SR_TWICE_RUNNING = "sr-twice-running", "The side's last action was SR too."
    RP_TWICE_RUNNING = "rp-twice-running", "The side's last action was RPs too."
    EVENT_ONLY = "event-only", "The card must be played as its event."
    INFLUENZA = "influenza", "Influenza forbids RP plays this turn."
    NO_PEACE_TERMS = "no-peace-terms", "Peace may not be offered in this game."
    PEACE_OUT_OF_RANGE = "peace-out-of-range", "The VP total does not allow a peace offer."

    # Events
    PREREQUISITE_UNMET = "prerequisite-unmet", "The event's condition is not met."
    COMBAT_CARD_AS_EVENT = "combat-card-as-event", "A combat card is played only in a combat."
    ALREADY_AT_WAR = "already-at-war", "The nation has already entered."
    SECOND_NEUTRAL_ENTRY = "second-neutral-entry", "Only one neutral enters in a turn."
    REINFORCEMENT_ON_TURN_1 = "reinforcement-on-turn-1", "No reinforcements come on turn 1."
    SECOND_REINFORCEMENT = "second-reinforcement", "A nation gets one reinforcement card a turn."
    NOWHERE_TO_PLACE = "nowhere-to-place", "The card's units have nowhere to go."
    NOTHING_TO_PLACE = "nothing-to-place", "The action brings no such unit."
    UNIT_NOT_PLACED = "unit-not-placed", "A new unit has yet to be placed."
    WRONG_PLACE = "wrong-place", "The unit or trench cannot go there."
    WRONG_UNIT = "wrong-unit", "The event does not apply to that unit."
    NO_FREE_TRENCH = "no-free-trench", "No event gives a trench now."
    EVENT_USED_UP = "event-used-up", "The event has too little left."
    EVENT_UNFINISHED = "event-unfinished", "The event's instructions are not all carried out."

    # Activation
    NOT_OPERATIONS = "not-operations", "The action has no OPS for this."
    ACTIVATION_TOO_LATE = "activation-too-late", "Activations come before any move or attack."
    NOTHING_TO_ACTIVATE = "nothing-to-activate", "The side has no units there."
    ALREADY_ACTIVATED = "already-activated", "The space is already activated."
    TOO_FEW_OPS = "too-few-ops", "The activation costs more OPS than are left."
    NEAR_EAST_ACTIVATION = "near-east-activation", "Only one Near East space may be activated to attack."
    DESERT_IN_SUMMER = "desert-in-summer", "No attack goes into or out of the desert in summer."

    # The unit named
    UNIT_NOT_THERE = "unit-not-there", "The unit is not in that space."
    ENEMY_UNIT = "enemy-unit", "The unit is the other side's."
    NEUTRAL_UNIT = "neutral-unit", "The unit's nation is not at war."
    NOT_ACTIVATED = "not-activated", "The unit's space is not activated for this."
    ALREADY_ACTED = "already-acted", "The unit has already acted in this action."
    OUT_OF_SUPPLY = "out-of-supply", "The unit is out of supply."

    # Closed spaces and lines
    NOT_ADJACENT = "not-adjacent", "No line joins the spaces."
    DASHED_LINE = "dashed-line", "The line is closed to this nation."
    CAUCASUS_CROSSING = "caucasus-crossing", "One corps a turn crosses the Caucasus."
    NEUTRAL_SPACE = "neutral-space", "The space is neutral."
    CLOSED_BEACH = "closed-beach", "The beach is closed to this unit."
    NEAR_EAST_BARRED = "near-east-barred", "The army may not enter the Near East."
    BEF_ABROAD = "bef-abroad", "The BEF may not go to that country."
    ARMY_IN_ITALY = "army-in-italy", "The army may not enter Italy yet."
    GERMAN_ARMY_ON_ITALIAN_BORDER = "german-army-on-italian-border", "A German army may not stand by Italy yet."
    CHANNEL_PORT = "channel-port", "The Channel ports are still closed to German armies."
    GERMAN_FORT_ON_TURN_1 = "german-fort-on-turn-1", "German forts are closed to Russians on turn 1."
    TREATY_BORDERS = "treaty-borders", "Brest-Litovsk keeps Russian units out of there."
    TREATY_STACKING = "treaty-stacking", "After Brest-Litovsk, Russians do not stack with their allies."

    # Movement
    EMPTY_MOVE = "empty-move", "A move needs a unit and a space to enter."
    STACK_FINISHED_MOVING = "stack-finished-moving", "Another stack has begun to move since."
    MOVE_TOO_FAR = "move-too-far", "The path is longer than the unit's movement."
    ENEMY_IN_THE_WAY = "enemy-in-the-way", "Enemy units hold a space on the path."
    PAST_A_FORT = "past-a-fort", "A unit must stop at an unbesieged enemy fort."
    ENDS_UNDER_ATTACK_MARKER = "ends-under-attack-marker", "A move may not end in a space activated to attack."

    # Stacking and sieges
    OVERSTACKED = "overstacked", "The space holds too many units."
    NOT_OVERSTACKED = "not-overstacked", "There is no overstack to clear."
    OVERSTACKED_ON_PURPOSE = "overstacked-on-purpose", "The action made the overstack, and must move a unit out."
    TOO_FEW_BESIEGERS = "too-few-besiegers", "Too few units stand at an enemy fort."
    NO_SIEGE = "no-siege", "No fort is besieged there."
    SIEGE_ROLLED_TWICE = "siege-rolled-twice", "The siege has been rolled this turn."
    SIEGE_NOT_ROLLED = "siege-not-rolled", "A siege has yet to be rolled."

    # Entrenching
    ENTRENCH_TOO_SOON = "entrench-too-soon", "No Entrench event has been played."
    CORPS_CANNOT_ENTRENCH = "corps-cannot-entrench", "Only an army entrenches."
    ENTRENCHED_TWICE = "entrenched-twice", "One army a space may try in an action."
    TRENCH_AT_LIMIT = "trench-at-limit", "The trench is already at level 2."

    # Declaring an attack
    NO_ATTACKERS = "no-attackers", "The attack names no units."
    NOTHING_TO_ATTACK = "nothing-to-attack", "No enemy unit or fort is there."
    SPACE_ATTACKED_TWICE = "space-attacked-twice", "The space has been attacked in this action."
    ONLY_RETREATED_UNITS = "only-retreated-units", "The only defenders have just retreated there."
    NO_COMMON_SPACE = "no-common-space", "Several nations attack, but no one space holds them all."
    LONDON_ALONE = "london-alone", "London attacks only together with the Continent."
    BESIEGED_FROM_OUTSIDE = "besieged-from-outside", "Only its besiegers may attack a besieged fort."
    BESIEGERS_NEEDED = "besiegers-needed", "The attack would leave too few units to keep the siege."
    RUSSIAN_FORT_TOO_SOON = "russian-fort-too-soon", "Germans may not attack Russian forts yet."
    TREATY_ATTACK = "treaty-attack", "Brest-Litovsk forbids the attack."
    ATTACK_FORBIDDEN = "attack-forbidden", "An event forbids the attack."
    NO_FLANK = "no-flank", "No flank attack is possible here."
    WRONG_PIN = "wrong-pin", "The pinning space is not an attacking one."

    # Combat cards
    NOT_A_COMBAT_CARD = "not-a-combat-card", "The card is not played in a combat."
    CARD_CONDITIONS = "card-conditions", "The combat does not meet the card's conditions."
    CARD_FOR_A_FORT = "card-for-a-fort", "A fort alone cannot use the card."
    CARD_OUT_OF_SUPPLY = "card-out-of-supply", "Unsupplied units cannot use the card."
    CARD_OUT_OF_STEP = "card-out-of-step", "The card is played on the wrong side of the flank roll."
    CARD_USED_THIS_ROUND = "card-used-this-round", "The card has been used in this Action Round."
    OFFENSIVE_NOT_AVAILABLE = "offensive-not-available", "The offensive's bonus is not there to be used."

    # Losses
    LOSSES_TOO_LOW = "losses-too-low", "More of the Loss Number can be taken."
    LOSSES_TOO_HIGH = "losses-too-high", "The losses exceed the Loss Number."
    LOSS_PRIORITY = "loss-priority", "Another unit must take the first loss."
    ARMY_MUST_FALL = "army-must-fall", "An army with no corps to replace it must be eliminated."
    WRONG_REPLACEMENT = "wrong-replacement", "That corps does not replace the army."
    WITHDRAWAL_CORPS_FIRST = "withdrawal-corps-first", "Under Withdrawal, corps take the losses where they can."
    WRONG_RESTORE = "wrong-restore", "Withdrawal does not give that step back."
    NOT_IN_THE_COMBAT = "not-in-the-combat", "The unit has no part in the combat."

    # Retreat and advance
    CANNOT_HOLD = "cannot-hold", "The defenders cannot stand fast."
    MUST_RETREAT = "must-retreat", "A unit has yet to retreat."
    CANNOT_RETREAT = "cannot-retreat", "The unit never retreats."
    RETREAT_LENGTH = "retreat-length", "The retreat is too short or too long."
    RETREAT_BLOCKED = "retreat-blocked", "The unit may not retreat into that space."
    RETREAT_PRIORITY = "retreat-priority", "A better space is open to the retreat."
    RETREAT_POSSIBLE = "retreat-possible", "The unit is eliminated although it could retreat."
    CANNOT_ADVANCE = "cannot-advance", "The unit may not advance there."
    ADVANCE_TOO_FAR = "advance-too-far", "The advance goes further than the combat allows."
    CHOICE_NOT_OFFERED = "choice-not-offered", "The attack gives a choice that the combat never came to."

    # Strategic Redeployment
    NOT_AN_SR_ACTION = "not-an-sr-action", "The card was not played for SR."
    TOO_FEW_SR_POINTS = "too-few-sr-points", "The SR costs more points than are left."
    SR_TWICE = "sr-twice", "The unit has already redeployed in this action."
    NO_SR_ROUTE = "no-sr-route", "No route leads there."
    SR_TO_ENEMY_SPACE = "sr-to-enemy-space", "The enemy holds the space."
    SR_OUT_OF_SUPPLY = "sr-out-of-supply", "The SR begins or ends out of supply."
    SR_LIFTS_SIEGE = "sr-lifts-siege", "The unit is needed for a siege."
    ARMY_BY_SEA = "army-by-sea", "Only corps go by sea."
    ARMY_TO_RESERVE = "army-to-reserve", "Only corps go to the Reserve Box."
    NO_PLACE_FROM_RESERVE = "no-place-from-reserve", "The corps cannot come there from the Reserve Box."
    RUSSIAN_SR_ABROAD = "russian-sr-abroad", "Russian units redeploy only within Russia."
    NEAR_EAST_SR = "near-east-sr", "The limits on SR to and from the Near East forbid it."
    SALONIKA_SR = "salonika-sr", "The Salonika event does not allow this SR."

    # Replacements
    TOO_FEW_RPS = "too-few-rps", "The nation has too few RPs left."
    ALREADY_FULL = "already-full", "The unit is at full strength."
    NOT_ELIMINATED = "not-eliminated", "The unit is not in the eliminated box."
    GONE_FOR_GOOD = "gone-for-good", "The unit can never be rebuilt."
    IRREPLACEABLE = "irreplaceable", "The unit takes no replacements."
    CAPITAL_LOST = "capital-lost", "The nation's capital is lost or besieged."
    ALLYS_SUPPLY_SOURCE = "allys-supply-source", "The unit's supply source gives it no replacements."

    # The draw
    NOT_DISCARDABLE = "not-discardable", "Only combat cards may be discarded."
    CARD_NOT_IN_PILE = "card-not-in-pile", "The card is not in the draw pile."
    WRONG_DRAW = "wrong-draw", "The wrong number of cards is drawn."
    EARLY_RESHUFFLE = "early-reshuffle", "The discards are reshuffled before the pile has run out."

    # Positions that cannot be
    ENEMIES_TOGETHER = "enemies-together", "Both sides have units in one space."
    TOO_MANY_COUNTERS = "too-many-counters", "More of a counter are in play than the game has."
    CARD_MISPLACED = "card-misplaced", "A card is in two places, or in one where it can never be."
    HAND_TOO_LARGE = "hand-too-large", "A hand is over the limit."
    OPTIONS_CLASH = "options-clash", "Two options exclude each other."

    # Warnings about a position or an order
    CONTROL_MARKER = "control-marker", "A control marker disagrees with the units, which the referee goes by."
    SIEGE_MARKER = "siege-marker", "A siege marker disagrees with the units, which the referee goes by."
    TRENCH_MARKER = "trench-marker", "A trench marker does not fit the rest of the position."
    VP_MARKER = "vp-marker", "The VP marker does not fit the board."
    WAR_STATUS_MARKER = "war-status-marker", "A war status marker does not fit the rest of the position."
    ACTION_CHART = "action-chart", "The action chart shows a run of actions that the rules forbid."
    SIEGE_LAPSED = "siege-lapsed", "Too few units stand at an enemy fort, which is legal only after losses."
    CARD_NOT_IN_DECK = "card-not-in-deck", "A pile holds a card that the commitment level and options do not give."
    CARD_FROM_DISCARDS = "card-from-discards", "A card was played from the discards, and the hand is unknown."
    OPTION_IGNORED = "option-ignored", "An option is set in a scenario where it changes nothing."
    OPTIONS_CLEARED = "options-cleared", "A blank `options` field has taken the place of the file's own options."
    FIELDS_PASSED_OVER = "fields-passed-over", "A saved reply's position has fields from a later release."
    ORDERS_PASSED_OVER = "orders-passed-over", "A saved reply stands for its last position, and not for its orders."
    ORDERS_NOT_JUDGED = "orders-not-judged", "The orders after an illegal or unfinished one were not judged."
    ORDER_UNFINISHED = "order-unfinished", "The last order awaits a choice or a die."

    # Playing at a table
    CHOICE_OWED = "choice-owed", "A combat or another order must be finished first."
    NOT_ASKED = "not-asked", "The gesture means nothing at this moment."
    NO_SUCH_OPTION = "no-such-option", "The option is not among those that are offered now."
    ALREADY_DECIDED = "already-decided", "An order that is sent again changes a choice or a die that stands."
    NOTHING_TO_UNDO = "nothing-to-undo", "No gesture is within the reach of undo."
    SEED_ROLLS = "seed-rolls", "A gesture brings a die or a draw to a game that has a seed."
    AHEAD_OF_THE_ROLL = "ahead-of-the-roll", "Under a seed, a request goes on past a roll or a draw."
    NOT_UNDERSTOOD = "not-understood", "A typed order cannot be read, or can be read in several ways."

    # Alerts
    ATTRITION_UNITS = "attrition-units", "Attrition would take these units if it came now."
    ATTRITION_SPACES = "attrition-spaces", "Attrition would take these spaces if it came now."
    MANDATE_UNMET = "mandate-unmet", "A mandated offensive is still owed."
    FRENCH_MUTINY = "french-mutiny", "A French attack would cost a VP this turn."
    NO_REPLACEMENT_CORPS = "no-replacement-corps", "The Reserve Box has no corps to replace these armies."
    VICTORY_WITHIN_REACH = "victory-within-reach", "The VP total is near an automatic victory."

    # Teams
    NO_SUCH_SEAT = "no-such-seat", "The game has no such seat."
    SEAT_NEEDED = "seat-needed", "The order must say which seat gives it."
    WRONG_SIDE = "wrong-side", "The seat is on the other side."
    NOT_YOUR_ROUND = "not-your-round", "The round is the partner's."
    NOT_YOUR_UNIT = "not-your-unit", "The unit is the partner's."
    NOT_YOUR_COMMAND = "not-your-command", "The partner gives the orders for the unit."
    STACKED_COMMAND = "stacked-command", "The stack that the unit is in decides who commands it."
    NOT_YOUR_CARD = "not-your-card", "The card is the partner's."
    NOT_YOUR_POOL = "not-your-pool", "The RPs are the partner's."
    NOT_YOUR_UPRISING = "not-your-uprising", "The uprising is another seat's."
    NOT_THE_DEALER = "not-the-dealer", "The partner makes the pile and deals."
    CARDS_NOT_CEDED = "cards-not-ceded", "The Russian seat has kept its cards."
    CANNOT_CEDE = "cannot-cede", "The cards cannot be handed over now, or by this seat."
    HAND_UNKNOWN = "hand-unknown", "A hand is not given, so it was not checked."
    MIXED_STACK = "mixed-stack", "Partners' units share a space where they may not."
    PICK_NEEDED = "pick-needed", "The opening card has yet to be picked."
    WRONG_PICK = "wrong-pick", "That card cannot be the opening pick."
    TOO_FEW_CARDS = "too-few-cards", "The pile is too small for the deal."
    CARDS_MISSING = "cards-missing", "A card that the deal calls for is not in the pile."

    # Reading a saved file
    ASSUMED_SCENARIO = "assumed-scenario", "The file does not name its scenario."
    ASSUMED_OPTIONS = "assumed-options", "Only the options that show are taken to be in use."
    ASSUMED_PHASE = "assumed-phase", "The phase and the side to act are read from the action chart."
    ASSUMED_ACTION_OVER = (
        "assumed-action-over",
        "Activation markers are taken as left over from an action that has ended.",
    )
    ASSUMED_CARDS_ELSEWHERE = (
        "assumed-cards-elsewhere",
        "The cards seem to be dealt outside the file, so the hand is unknown.",
    )
    ASSUMED_WAR_STATUS = "assumed-war-status", "The markers do not yet show the War Status Phase, so it is added."
    ASSUMED_EVENT_TURNS = "assumed-event-turns", "An event with no date is taken as played last turn."
    UNIT_OFF_CENTRE = "unit-off-centre", "A unit lies far from any space, and is taken to be in the nearest."
    UNIT_ASTRAY = "unit-astray", "A unit is in no space or box, and is left out."
    MARKER_ASTRAY = "marker-astray", "A marker is in no space, and is left out."
    UNKNOWN_UNIT = "unknown-unit", "A unit is not one of the game's, and is left out."
    UNREADABLE_PIECES = "unreadable-pieces", "A piece, or a change to it, cannot be read."
    STALE_CONTROL_MARKER = "stale-control-marker", "A control marker disagrees with the units or the fort."
    STALE_SIEGE_MARKER = "stale-siege-marker", "A siege marker disagrees with the units or the fort."
    TWO_CONTROL_MARKERS = "two-control-markers", "A space has a control marker of each side."
    TWO_TRENCHES = "two-trenches", "A space has more than one trench marker."
    MARKER_WITHOUT_FORT = "marker-without-fort", "A fort marker lies where there is no fort."
    TRACK_DISAGREES = "track-disagrees", "A marker is not where the module's own count is."
    EARLY_BLOCKADE = "early-blockade", "The Blockade's VP was taken early, and is given back until it is due."
    UNKNOWN_VERSION = "unknown-version", "The file is from an untried version of the module."
    MODULE_MISMATCH = "module-mismatch", "The module that was sent is not the one that wrote the file."
    MODULE_EXTENSION = "module-extension", "The game uses an extension whose pieces and rules are not known."
    SPACES_MISSING = "spaces-missing", "The module's board has no place for some spaces."
    FILE_UNFINISHED = "file-unfinished", "The file is still being written, or was cut short."
    LOG_DAMAGED = "log-damaged", "The log is cut short or corrupt."
    LOGS_DO_NOT_JOIN = "logs-do-not-join", "A log does not begin where the one before it ends."

    # Play on the table that no order explains
    UNEXPLAINED_CHANGE = "unexplained-change", "A unit moves, flips or falls, and nothing that was played lets it."
    LOSS_WITHOUT_COMBAT = "loss-without-combat", "A unit loses a step outside any combat."
    NO_ATTACKER = "no-attacker", "No activated unit could have made the attack."
    ARMY_NOT_REPLACED = "army-not-replaced", "An eliminated army's corps was not put on the map."
    FORT_STANDS = "fort-stands", "A fort that was destroyed is not marked so."
    RETREATED_UNITS = "retreated-units", "Units that had already retreated outlive a second defeat."
    WRONG_RESULT = "wrong-result", "The board does not show the combat's result."
    CARD_NOT_APPLIED = "card-not-applied", "A combat card is played, and the results ignore it."
    TRENCH_FORGOTTEN = "trench-forgotten", "A trench's column shifts were left out of a combat."
    NOBODY_TO_ENTRENCH = "nobody-to-entrench", "A trench is dug with no army to dig it."
    TRENCH_ROLL_FAILED = "trench-roll-failed", "A trench is dug although the roll failed."
    SIEGE_ROLL_FAILED = "siege-roll-failed", "A fort falls although the siege roll failed."
    ATTRITION_SKIPPED = "attrition-skipped", "An unsupplied unit outlives the turn."

    # Warnings about play on the table
    ATTACK_NOT_SHOWN = "attack-not-shown", "A change is legal only as the result of an attack that nothing shows."
    UNITS_HELD_BACK = "units-held-back", "The result fits only if some activated units did not attack."
    DICE_COLOURS = "dice-colours", "The result fits only if the dice are read for the other sides."
    DICE_UNUSED = "dice-unused", "Dice were rolled that nothing in the play calls for."
    DIE_UNDONE = "die-undone", "A die was rolled and then taken back."
    ACTIONS_OVERLAP = "actions-overlap", "An action begins before the one before it is finished."
    EVENT_NOT_SHOWN = "event-not-shown", "The play is legal only after an event that the table does not show."
    OUT_OF_TURN = "out-of-turn", "An action seems to be missing before this one."
    CARD_WITHOUT_EFFECT = "card-without-effect", "A combat card is played, and no attack uses it."
    SPARE_ACTIVATION = "spare-activation", "An activation marker is more than the action can use."
    WRONG_ACTIVATION_MARKER = "wrong-activation-marker", "The marker says move for an attack, or attack for a move."
    MARKER_UNEXPLAINED = "marker-unexplained", "A marker changed for no reason that shows."
    TURN_MARKER = "turn-marker", "The turn marker does not show what the play gives."
    WRONG_BOX = "wrong-box", "A unit that is gone for good lies with those that can be rebuilt."

    # Slips that are settled
    PUT_RIGHT = "put-right", "A slip was brought to what legal play would have left."
    AGREED = "agreed", "The players have agreed that the play so far stands."
    AGREEMENT_LAPSED = "agreement-lapsed", "The file after which the players agreed is no longer part of the game."

    # Play on the table that was not checked
    CARD_NOT_SHOWN = "card-not-shown", "The action's card is not shown, so the most favourable is assumed."
    CARDS_NOT_SHOWN = "cards-not-shown", "The combat cards are not shown, so the most favourable are assumed."
    DICE_NOT_SHOWN = "dice-not-shown", "The dice are not shown, so the most favourable are assumed."
    RPS_NOT_SHOWN = "rps-not-shown", "The RPs are not shown, so there are taken to be enough."
    SEATS_NOT_SHOWN = "seats-not-shown", "The table does not show which partner played."
    TARGET_NOT_SHOWN = "target-not-shown", "The table does not show which space was attacked."
    ASSUMED_RETRY = "assumed-retry", "The army is taken to have the bonus for a second try at a trench."
    COMBAT_UNFINISHED = "combat-unfinished", "The play ends in the middle of a combat."
    NOT_YET_MENDED = "not-yet-mended", "The play ends with a fault that the action could still put right."
    NO_RESULT = "no-result", "An attack left no mark on the board."
    ACTIONS_MISCOUNTED = "actions-miscounted", "An action or a turn is missing, or there is an action too many."
    NOT_JUDGED = "not-judged", "These steps were not judged."
