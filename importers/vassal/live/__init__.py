"""A game that is open in VASSAL, followed gesture by gesture through the extension's looks at the pieces."""
