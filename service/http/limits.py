"""The bounds on a request. Those on what it holds are in `importers`."""

MAX_UPLOAD_MB = 64  # a whole request, unless the operator says otherwise
MAX_SECONDS = 20  # of processor time for one answer, unless the operator says otherwise
MAX_FILES = 24  # logs in one request
MAX_FIELDS = 100  # form or query fields
MAX_SEED = 2**63 - 1
MAX_BOUNDARY = 200  # characters; the standard says 70, which some libraries overstep
MAX_PART_HEADERS = 64 * 1024
QUICK_BYTES = 256 * 1024  # a request with a larger body is a long one
QUICK_MILLISECONDS = 250  # and so is one that has used more processor time than this
LONG_AT_ONCE = 4  # in one process
LONG_WAITING = 20
WAIT_SECONDS = 20  # for a place among those at work
RETRY_SECONDS = 5
THREADS = LONG_AT_ONCE + LONG_WAITING + 8
CONNECTIONS = 500  # below the 512 sockets that Windows can watch
GRACE_SECONDS = 30  # for the requests in flight at a SIGTERM
