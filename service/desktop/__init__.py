"""The referee on a player's own computer: the local mode of `pog serve --open` and `pog watch`."""
