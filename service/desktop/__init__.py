"""The referee on a player's own computer: `pog serve --open`, and the Windows program that starts it."""
