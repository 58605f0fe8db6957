"""Fuzzing the readers, and the engine behind them: `python -m tests.fuzzing --help`."""
