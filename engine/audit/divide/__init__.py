"""Dividing a table's steps into episodes, each of which is one action or the end of a turn."""
