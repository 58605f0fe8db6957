"""The HTTP routes and the `pog` command. Private: the only public Python is `pog_referee`."""
