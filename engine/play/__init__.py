"""Playing at a table: gestures become orders as they are made, one decision at a time.

It holds no rule. `playing.py` is the way in, and `docs/architecture.md` follows a drag through the other files.
"""
