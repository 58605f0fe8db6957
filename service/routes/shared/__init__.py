"""What several groups of routes need: a question about a position, and the common parts of replies."""
