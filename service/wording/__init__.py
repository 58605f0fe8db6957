"""The sentences that the command, the extension and the page share.

Each is made from the fields of a reply, so a reply from a server reads the same. The message of a single finding or
debt is written by the engine, where the rule is known. It is quoted here, and never taken apart.
"""
