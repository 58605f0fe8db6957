"""The stated limits. A real file has 2 MB, 28 MB unpacked, and 1,100 pieces; a step of a log adds up to 3 and 40 kB."""

from engine.model.errors import TooLargeError

MB = 1_000_000

FILE_BYTES = 64 * MB
UNPACKED_BYTES = 1_000 * MB  # never held at once
XZ_DECODER_BYTES = 70 * MB  # enough for the strongest of the XZ presets
MODULE_BYTES = 256 * MB  # a module is mostly images, which are never unpacked
BUILD_FILE_BYTES = 16 * MB
METADATA_BYTES = 1 * MB
ZIP_ENTRIES = 20_000
COMMAND_BYTES = 2 * MB
STEP_BYTES = 64 * MB  # Refresh Counters makes every piece anew in one step
CHAT_BYTES = 4 * MB
KEPT_BYTES = 100 * MB  # an estimate of the memory for the pieces, and for what the steps do to them
COMMANDS = 500_000
PIECES = 30_000
FIELDS = 20_000_000  # traits and listed ids, over the whole file
STEPS = 20_000
ZONES = 200
CORNERS = 5_000  # over all the zones of a board
REGIONS = 5_000

FILES = 24
AUDITED_PIECES = 2_000  # a game has about 500 that matter


def check(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise TooLargeError(f"The file is past the limit of {limit:,} {what}.")


class Allowance:
    """A limit on a total that is spent a little at a time."""

    def __init__(self, limit: int, what: str) -> None:
        self.limit, self.what, self.spent = limit, what, 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            check(self.spent, self.limit, self.what)
