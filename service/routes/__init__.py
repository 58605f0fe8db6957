"""The API. Each file here is a group of routes, with their request and reply types; `shared/` is what they share."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from service.http.api import Api


@cache
def every_api() -> tuple[Api, ...]:
    """The `api` of each file in this folder."""
    return tuple(import_module(f"{__name__}.{file.name}").api for file in iter_modules(__path__) if not file.ispkg)
