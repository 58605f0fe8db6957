"""Opens the bookmarks and games in a JSON value so that a test can change what they hold, and packs them again."""

import json
import re

from importers.json.limits import MAX_JSON_BYTES
from importers.json.packing import packed, unpacked


def opened(value):
    if isinstance(value, str) and (found := re.fullmatch(r"((?:bookmark|table|game)\d+)\.(.+)", value)):
        return {"$label": found[1], "$packed": opened(unpacked(found[2], MAX_JSON_BYTES))}
    if isinstance(value, str) and value.startswith('{"'):
        return {"$text": json.loads(value)}
    if isinstance(value, dict):
        return {key: opened(member) for key, member in value.items()}
    return list(map(opened, value)) if isinstance(value, list) else value


def closed(value):
    """The inner texts are spaced differently from the referee's own, so it reads them as if it had never seen them."""
    if isinstance(value, dict):
        members = {key: closed(member) for key, member in value.items()}
        if "$packed" in members:
            return f"{members.get('$label')}.{packed(members['$packed'])}"
        return json.dumps(members["$text"]) if "$text" in members else members
    return list(map(closed, value)) if isinstance(value, list) else value
