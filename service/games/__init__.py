"""A game in files: its recordings and settings, and the one report on it that the command and the page give."""
