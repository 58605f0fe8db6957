"""What a tool needs in order to do the players' chores for them: the end of a turn, and the way back from a slip."""
