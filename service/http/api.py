"""Routes as plain functions. They know nothing of Flask, so the `pog` command calls the very same ones."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from importers.json.fields import Json
from service.http.picking import chosen, outline_of_answer, picked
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
        """Returns the whole reply, as the command needs it, even if a record that it reads has `fields`."""
        args = self.takes.read(sent)
        args.pop("wanted", None)
        return dict(self.answer(args))

    def reply(self, sent: Sent) -> Json:
        """Returns the part of the reply that `fields` picks. That field of an uploaded file picks nothing."""
        args = self.takes.read(sent)
        paths = args.pop("wanted", ())
        if not paths or (sent.names and "fields" not in sent.fields):
            return dict(self.answer(args))
        offered = outline_of_answer(self.answer) or {name: {} for name in self.answer(args)}  # a schema has no type
        wanted = chosen(paths, offered)
        return dict(picked(self.answer(args | {"wanted": wanted}), wanted))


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
