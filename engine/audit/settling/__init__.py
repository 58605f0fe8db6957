"""How a slip ends: it is put right, its action is taken back, or the players agree that it stands."""
