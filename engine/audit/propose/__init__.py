"""Proposing the orders that would explain an episode. The engine then says whether they are legal."""
