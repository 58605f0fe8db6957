"""Collections that nobody can change, for the facts and for whatever else all callers share."""

from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A dict that cannot be changed.

    Unlike a `MappingProxyType`, it can be pickled and written as JSON, and it is copied as quickly as a dict.
    """

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("this mapping is shared, and cannot be changed: make a new one")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, tuple[dict[K, V]]]:
        return FrozenDict, (dict(self),)


def frozen(value: Any) -> Any:
    """Returns the value with every dict in it made a `FrozenDict`, and every list a tuple."""
    if type(value) is dict:
        return FrozenDict({key: frozen(member) for key, member in value.items()})
    return tuple(map(frozen, value)) if type(value) is list else value
