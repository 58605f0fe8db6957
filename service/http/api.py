"""Routes as plain functions. They know nothing of Flask, so the `pog` command calls the very same ones."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from importers.json.fields import Json
from service.http.request import Request, Sent

Answer = Callable[[Json], Mapping[str, Any]]


class Route(NamedTuple):
    """Both the route and its entry in `openapi.yaml`, which is made from the answer's docstring and return type."""

    method: str
    path: str  # `{name}` in it is a field of the request
    takes: type[Request]
    answer: Answer
    example: Json | None  # a body to try from `/docs`; the tests send it. None if the route takes only files

    def ask(self, sent: Sent) -> Json:
        return dict(self.answer(self.takes.read(sent)))


class Api:
    """A group of routes. Each file in `service/routes` has one, named `api`."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.routes: list[Route] = []

    def get(self, path: str, *, takes: type[Request] = Request) -> Callable[[Answer], Route]:
        return lambda answer: self._add(Route("GET", path, takes, answer, None))

    def post(self, path: str, *, takes: type[Request], example: Json | None) -> Callable[[Answer], Route]:
        return lambda answer: self._add(Route("POST", path, takes, answer, example))

    def _add(self, route: Route) -> Route:
        self.routes.append(route)
        return route
