"""The values that the engine speaks in: positions, orders, effects and verdicts."""
