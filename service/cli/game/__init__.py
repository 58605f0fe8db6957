"""Following a whole game through its files, for `pog check` and `pog watch`."""
