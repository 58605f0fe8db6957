"""The rulebook, about a chapter to a file."""
