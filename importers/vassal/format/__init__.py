"""What is true of any VASSAL file: the container, sequences, commands, pieces and board geometry."""
