"""Outside forms to engine values and back. Private: the only public Python is `pog_referee`."""
