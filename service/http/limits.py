"""The bounds on a request. Those on what it holds are in `importers`."""

MAX_UPLOAD_MB = 64  # a whole request, unless the operator says otherwise
MAX_SECONDS = 20  # for one answer, unless the operator says otherwise
MAX_FILES = 24  # logs in one request
MAX_FIELDS = 100  # form or query fields
MAX_SEED = 2**63 - 1
THREADS = 4  # requests that one process answers at once
CONNECTIONS = 500  # below the 512 sockets that Windows can watch
GRACE_SECONDS = 30  # for the requests in flight at a SIGTERM
