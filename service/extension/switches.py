"""Reminds a player of a switch that he turned off earlier, since the referee's silence otherwise means legal play."""

from service.extension.signs import ChatLine, Tone

CHECKING_IS_OFF = ChatLine(
    Tone.DOUBT, "Checking is off for this game, so no fault will be told. Check each step, in the menu, turns it on."
)
