"""The game's facts as readable files. Private: the only public Python is `pog_referee`."""
