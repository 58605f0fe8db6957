"""Routes as plain functions. They know nothing of Flask, so the `pog` command calls the very same ones."""

from collections.abc import Callable
from typing import NamedTuple

from marshmallow import Schema

from importers.json.fields import Json
from service.inputs import Sent, arguments

Answer = Callable[[Json], Json]


class Route(NamedTuple):
    """Both the route and its entry in `openapi.yaml`, which quotes the answer's docstring."""

    method: str
    path: str  # `{name}` in it is a field of the request's schema
    takes: type[Schema]
    gives: type[Schema]
    answer: Answer

    def ask(self, sent: Sent) -> Json:
        return self.answer(arguments(self.takes, sent))


class Api:
    """A group of routes. Listing it in `service.parts` serves it and describes it."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.routes: list[Route] = []

    def get(self, path: str, *, takes: type[Schema], gives: type[Schema]) -> Callable[[Answer], Route]:
        return self._adder("GET", path, takes, gives)

    def post(self, path: str, *, takes: type[Schema], gives: type[Schema]) -> Callable[[Answer], Route]:
        return self._adder("POST", path, takes, gives)

    def _adder(self, method: str, path: str, takes: type[Schema], gives: type[Schema]) -> Callable[[Answer], Route]:
        def add(answer: Answer) -> Route:
            self.routes.append(Route(method, path, takes, gives, answer))
            return self.routes[-1]

        return add
