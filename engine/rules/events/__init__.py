"""9.5: cards played as events. An event that only changes some other rule is consulted there, in `position.events`."""
