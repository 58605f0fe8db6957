"""What the pieces, places and variables of the Paths of Glory module mean."""
