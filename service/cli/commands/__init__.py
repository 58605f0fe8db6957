"""Each file here is the subcommand of its name: a click command called `command`, and the text that it prints."""
