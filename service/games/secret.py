"""The secret under which a bookmark seals a hand. Services that share it give the same answers to that bookmark."""

import os
import secrets
from contextlib import suppress
from functools import cache, partial

from service.games.keeping import folder


@cache
def secret() -> bytes:
    """Returns `POG_SECRET`, or else the one in the user's data folder, which is made when it is first needed.

    Where that folder cannot be written, the secret lasts only as long as the process.
    """
    if given := os.environ.get("POG_SECRET"):
        return os.fsencode(given)
    path, made = folder().with_name("secret"), secrets.token_bytes(32)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError), open(path, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(made)
        return path.read_bytes() or made
    return made
