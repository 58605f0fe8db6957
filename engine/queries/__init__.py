"""Questions about a position. Each is answered by the rules, and changes nothing."""
