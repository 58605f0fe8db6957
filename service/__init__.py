"""The HTTP routes and the `pog` command. Private: the only public Python is `pog_referee`."""

API_VERSION = "1"
