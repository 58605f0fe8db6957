"""marshmallow fields that read a whole value in one call, and read it as people write it.

marshmallow's own `List`, `Dict` and `Nested` spend microseconds on every member, which a board or a record of
thousands of orders cannot afford. These fields hand their members to each other's `read`, and try exact names
first. `shape` is the field's JSON Schema for `openapi.yaml`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, missing

from engine.model.errors import InputError, TooLargeError
from importers.json.limits import MAX_ENTRIES, MAX_TEXT
from importers.json.spelling import Names, fold, kind_of
from importers.json.text import quoted

Json = dict[str, Any]
Refer = Callable[[Any], Json]
"""Gives the JSON Schema of a field, a schema class or a table of names."""

_NUMERAL = re.compile(r"[+-]?\d{1,20}(\.\d{1,20})?")
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Titled(NamedTuple):
    """In a reply's `Annotated` type, the name under which the API's description lists the shape once."""

    title: str
    tagged: bool = False  # it is one of several objects, which one field tells apart


def within(place: str, error: InputError) -> InputError:
    """Returns the same error as seen from the object or list that holds its field."""
    inner = error.field or ""
    return type(error)(error.message, f"{place}.{inner}" if inner and inner[0] != "[" else place + inner)


def is_empty(value: object) -> bool:
    """Says whether this is an empty list or an empty object, which some languages cannot tell apart."""
    return isinstance(value, list | dict) and not value


class Quick(fields.Field[Any], ABC):
    """The base of our fields, each of which reads its whole value in one call."""

    def __init__(self, doc: str = "", *, key: str | None = None, required: bool = False, null: bool = False) -> None:
        super().__init__(data_key=key, required=required, allow_none=null, metadata={"description": doc} if doc else {})

    @abstractmethod
    def read(self, value: Any) -> Any:
        """Returns the engine's value, or raises an `InputError`."""

    @abstractmethod
    def shape(self, refer: Refer) -> Json:
        """Returns the JSON Schema of what `read` accepts."""

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **kwargs: Any) -> Any:
        """Gives marshmallow what `read` returns. That has checked everything, so no validators are run."""
        if value is missing and not self.required:
            return value
        if value is missing or value is None:
            self._validate_missing(value)
            return value
        try:
            return self.read(value)
        except TooLargeError as error:
            raise within(self.data_key or self.name or "", error) from None
        except InputError as error:
            raise ValidationError({error.field or "": error.message}) from None


def _number(value: object) -> int | float | None:
    if isinstance(value, str) and _NUMERAL.fullmatch(text := value.strip().replace("\u2212", "-")):
        return float(text) if "." in text else int(text)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


class Whole(Quick):
    def __init__(self, least: int, most: int, doc: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        self.least, self.most = least, most

    def read(self, value: Any) -> int:
        if type(value) is int and self.least <= value <= self.most:
            return value
        number = _number(value)
        if number is None or not self.least <= number <= self.most or number % 1:
            wrong = f", not {kind_of(value)}" if number is None else ""
            raise InputError(f"This must be a whole number from {self.least} to {self.most}{wrong}.")
        return int(number)

    def shape(self, refer: Refer) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Halves(Quick):
    """Replacement points, which come in halves."""

    MOST = 999

    def read(self, value: Any) -> float:
        number = _number(value)
        if number is None or not 0 <= number <= self.MOST or number * 2 % 1:
            raise InputError(f"This must be a number from 0 to {self.MOST}, in steps of 0.5.")
        return number

    def shape(self, refer: Refer) -> Json:
        return {"type": "number", "minimum": 0, "maximum": self.MOST, "multipleOf": 0.5}


class Flag(Quick):
    def read(self, value: Any) -> bool:
        if isinstance(value, int | float) and value in (0, 1):
            return bool(value)
        if isinstance(value, str) and (truth := _TRUTHS.get(value.strip().lower())) is not None:
            return truth
        raise InputError(f"This must be true or false, not {kind_of(value)}.")

    def shape(self, refer: Refer) -> Json:
        return {"type": "boolean"}


class Text(Quick):
    """Text that is taken as it is."""

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise InputError(f"This must be text, not {kind_of(value)}.")
        if len(value) > MAX_TEXT:
            raise InputError(f"This may have at most {MAX_TEXT:,} characters.")
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "string", "maxLength": MAX_TEXT}


class Ignored(Quick):
    """A value that is there for people or for other programs, and is never read."""

    def __init__(self, doc: str, *, text: bool = True, key: str | None = None) -> None:
        super().__init__(doc, key=key)
        self.text = text

    def read(self, value: Any) -> bool:
        return True

    def shape(self, refer: Refer) -> Json:
        return {"type": "string"} if self.text else {}


class Name(Quick):
    def __init__(self, names: Names[Any], doc: str = "", *, example: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        if example:  # for a name in a route's path
            self.metadata = {**self.metadata, "example": example}
        self.names, self.exact = names, names.exact

    def read(self, value: Any) -> Any:
        try:
            return self.exact[value]
        except (KeyError, TypeError):
            return self.find(value)

    def find(self, value: Any) -> Any:
        return self.names.find(value)

    def shape(self, refer: Refer) -> Json:
        return refer(self.names)


class Many(Quick):
    """A list, as a tuple. Names may also come as one string with commas, as they must in a query."""

    def __init__(self, item: Quick, doc: str = "", *, least: int = 0, most: int = MAX_ENTRIES, **options: Any) -> None:
        super().__init__(doc, **options)
        self.item, self.least, self.most = item, least, most
        self.exact = item.exact.__getitem__ if isinstance(item, Name) else None

    def read(self, value: Any) -> Any:
        if type(value) is not list or not self.least <= len(value) <= self.most:
            value = self.as_list(value)
        if self.exact:
            try:
                return tuple(map(self.exact, value))
            except (KeyError, TypeError):
                pass
        read = self.item.read
        members: list[Any] = []
        try:
            for member in value:
                members.append(read(member))
        except InputError as error:
            raise within(f"[{len(members)}]", error) from None
        return tuple(members)

    def as_list(self, value: Any) -> list[Any]:
        if isinstance(value, str) and self.exact:
            value = [name for name in value.split(",", self.most) if name.strip()]
        if not isinstance(value, list | tuple) and not is_empty(value):
            raise InputError(f"This must be a list, not {kind_of(value)}.")
        if len(value) < self.least:
            raise InputError("This list must not be empty.")
        if len(value) > self.most:
            raise InputError(f"This list may have at most {self.most} entries.")
        return list(value)

    def shape(self, refer: Refer) -> Json:
        least = {"minItems": self.least} if self.least else {}
        return {"type": "array", "items": refer(self.item), **least, "maxItems": self.most}


class ByName(Quick):
    """An object whose keys are names. One name under two spellings is refused, so that nothing is lost."""

    def __init__(self, keys: Names[Any], values: Any, doc: str = "", *, least: int = 0, **options: Any) -> None:
        super().__init__(doc, **options)
        self.keys, self.values, self.least = keys, values, least

    def read(self, value: Any) -> dict[Any, Any]:
        if not isinstance(value, dict) and not is_empty(value):
            raise InputError(f"This must be an object, not {kind_of(value)}.")
        if not value:
            if self.least:
                raise InputError("This must not be empty.")
            return {}
        read = self.values.exact.__getitem__ if type(self.values) is Name else self.values.read
        try:
            return dict(zip(map(self.keys.exact.__getitem__, value), map(read, value.values()), strict=False))
        except (KeyError, TypeError, InputError):
            return self._read_as_typed(value)

    def _read_as_typed(self, value: Json) -> dict[Any, Any]:
        table = {}
        spelt: dict[Any, str] = {}
        for key, member in value.items():
            thing = self.keys.find(key)
            if thing in spelt:
                raise InputError(f"{quoted(spelt[thing])} and {quoted(key)} are the same; put their values together.")
            spelt[thing] = key
            try:
                table[thing] = self.values.read(member)
            except InputError as error:
                raise within(key if key in self.keys.exact else fold(key), error) from None
        return table

    def shape(self, refer: Refer) -> Json:
        least = {"minProperties": self.least} if self.least else {}
        return {
            "type": "object",
            "propertyNames": refer(self.keys),
            "additionalProperties": refer(self.values),
            **least,
        }
