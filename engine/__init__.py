"""The rules, as functions of a position and an order. Private: the only public Python is `pog_referee`."""
