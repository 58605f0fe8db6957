"""A command referee for Illusions of Glory. The caller owns the map and the cards; only who may act is judged."""
