"""The bounds on a JSON document. Each is well above what a game can produce."""

MAX_JSON_BYTES = 8 * 1024 * 1024
MAX_CONTAINERS = 400_000  # objects and lists in one document
MAX_ORDERS = 25_000
MAX_STACK = 24  # units in one space or in one order; legal play can pile up 18 before it must spread out
MAX_ON_MAP = 400  # units; the game has fewer than half as many counters
MAX_READY = 36  # activated units that have not yet acted; 5 OPS activate 15
MAX_BOX = 250  # units in the reserve, or among the eliminated or the removed
MAX_PATH = 40
MAX_ENTRIES = 400  # of any other list or table
MAX_NAME = 80  # characters
MAX_TEXT = 4_000  # characters of a sentence that is sent back
MAX_BOOKMARK = 512 * 1024  # bytes, unpacked; those of real play stay under an eighth of that
MAX_GESTURES = 25_000
