"""The chores that the extension does on a player's word, each with its sentence and its acts."""
