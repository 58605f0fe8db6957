"""The base of every schema that reads JSON: forgiving about how a field is spelt, exact about which there are."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError

from engine.model.errors import InputError
from importers.json.fields import Json, Quick, Refer, is_empty, within
from importers.json.limits import MAX_NAME
from importers.json.spelling import Names, fold, kind_of
from importers.json.text import quoted

MISSING = "This field is required."
_MARSHMALLOW_WORDS = {"Missing data for required field.": MISSING}
_FAULTS_NAMED = 5


class Form(Schema):
    """An object with fixed fields. A null is a field left out, unless the field gives it a meaning by `null=True`."""

    @staticmethod
    def build(values: Json) -> Any:
        """Returns the value that the loaded fields stand for."""
        return values


@cache
def instance(schema: type[Schema]) -> Schema:
    """Returns the one instance of a schema. Loading keeps no state in it, so it serves every thread."""
    return schema()


@cache
def field_names(schema: type[Schema]) -> Names[str]:
    keys = [field.data_key or name for name, field in schema._declared_fields.items()]
    return Names("a field here", {key: key for key in keys})


@cache
def _nullable(schema: type[Schema]) -> frozenset[str]:
    return frozenset(field.data_key or name for name, field in instance(schema).fields.items() if field.allow_none)


def respelt(document: Any, names: Names[str]) -> Json:
    """Returns the object with its keys as the schema spells them."""
    if not isinstance(document, dict):
        if is_empty(document):
            return {}
        raise InputError(f"This must be a JSON object, not {kind_of(document)}.")
    if document.keys() <= names.exact.keys():
        return document
    tidy = {}
    for key, value in document.items():
        name = names.find(key)
        if name in tidy:
            raise InputError(f"This is given twice, once as {quoted(key)}.", name)
        tidy[name] = value
    return tidy


def load(schema: type[Form], document: Any) -> Any:
    """Returns the value that a document stands for, or raises one `InputError` that names each faulty field."""
    given = respelt(document, field_names(schema))
    if None in given.values():
        given = {key: value for key, value in given.items() if value is not None or key in _nullable(schema)}
    try:
        values = instance(schema).load(given)
    except ValidationError as error:
        error.__traceback__ = None  # marshmallow's frame holds the error, and that cycle would keep the whole request
        first, *others = list(_faults(error.messages))[:_FAULTS_NAMED]
        raise InputError(" Also ".join([first.message, *map(str, others)]), first.field) from None
    return schema.build(values)


def _faults(messages: Any) -> Iterator[InputError]:
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            place = f"[{key}]" if isinstance(key, int) else key if key.isprintable() and len(key) < 200 else quoted(key)
            yield from (fault if key in ("", "_schema") else within(place, fault) for fault in _faults(inner))
    elif isinstance(messages, list):
        yield from _faults(messages[0])
    else:
        yield InputError(_MARSHMALLOW_WORDS.get(messages, str(messages)))


@cache
def reader(form: type[Form]) -> Callable[[Any], Any]:
    """Returns the function with which a field reads a form inside it, such as each order of a list.

    A record has thousands of these, and a `load` for each would make a replay about two fifths slower.
    """
    declared = {name: field for name, field in form._declared_fields.items() if isinstance(field, Quick)}
    by_key = {field.data_key or name: (name, field) for name, field in declared.items()}
    required = [(name, field.data_key or name) for name, field in declared.items() if field.required]
    names = field_names(form)

    def read(document: Any) -> Any:
        values = {}
        for key, value in respelt(document, names).items():
            name, field = by_key[key]
            try:
                if value is not None or field.allow_none:
                    values[name] = None if value is None else field.read(value)
            except InputError as error:
                raise within(key, error) from None
        for name, key in required:
            if name not in values:
                raise InputError(MISSING, key)
        return form.build(values)

    return read


class Part(Quick):
    """A form within another."""

    def __init__(self, form: type[Form], doc: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        self.form = form
        self._read = reader(form)

    def read(self, value: Any) -> Any:
        return self._read(value)

    def shape(self, refer: Refer) -> Json:
        return refer(self.form)


class OneOf(Quick):
    """A form of one of several kinds, which its field `do` tells apart."""

    def __init__(self, noun: str, forms: Mapping[str, type[Form]], doc: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        self.forms = forms
        self._readers = Names(noun, {verb: reader(form) for verb, form in forms.items()})

    def read(self, value: Any) -> Any:
        try:
            read = self._readers.exact[value["do"]]
        except (KeyError, TypeError):
            read = self._reader_for(value)
        return read(value)

    def _reader_for(self, value: Any) -> Callable[[Any], Any]:
        if not isinstance(value, dict):
            raise InputError(f"{self._readers.noun.capitalize()} must be a JSON object, not {kind_of(value)}.")
        verbs = [verb for key, verb in value.items() if fold(key[:MAX_NAME]) == "do"]
        if not verbs:
            raise InputError(MISSING, "do")
        try:
            return self._readers.find(verbs[0])
        except InputError as error:
            raise within("do", error) from None

    def shape(self, refer: Refer) -> Json:
        return {"oneOf": list(map(refer, self.forms.values()))}
