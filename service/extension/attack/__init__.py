"""Attack, in the Referee menu: a window that plans an attack, declares it, and leads the player through its combat."""
