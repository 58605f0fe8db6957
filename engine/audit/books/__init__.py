"""The referee's own count of the game, which follows the play and not the markers."""
