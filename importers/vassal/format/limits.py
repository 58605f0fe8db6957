"""The stated limits. Each leaves room for ten times a real file: 2 MB, 28 MB unpacked, 1,100 pieces."""

from importers.errors import TooLargeError

MB = 1_000_000

FILE_BYTES = 32 * MB
UNPACKED_BYTES = 320 * MB
MODULE_BYTES = 256 * MB  # a module is mostly images, which are never unpacked
BUILD_FILE_BYTES = 16 * MB
METADATA_BYTES = 1 * MB
ZIP_ENTRIES = 20_000
COMMAND_BYTES = 2 * MB
COMMANDS = 500_000
PIECES = 30_000
FIELDS = 6_000_000  # traits and listed ids, over the whole file
STEPS = 20_000
ZONES = 200
CORNERS = 5_000  # over all the zones of a board
REGIONS = 5_000

FILES = 24
ACTIONS = 600
AUDITED_PIECES = 2_000  # a game has about 500 that matter
ACTION_EFFORT = 20_000  # questions to the engine; past these two, play is left unchecked
AUDIT_EFFORT = 120_000
EPISODE_EFFORT = 10  # what it costs to look at an episode at all


def check(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise TooLargeError(f"The file is past the limit of {limit:,} {what}.")


class Budget:
    """A limit on a total that is spent a little at a time."""

    def __init__(self, limit: int, what: str) -> None:
        self.limit, self.what, self.spent = limit, what, 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            check(self.spent, self.limit, self.what)
