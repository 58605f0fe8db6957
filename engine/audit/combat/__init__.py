"""Finding the attacks that explain an action's losses, retreats and advances."""
