"""What the service is made of. One line here adds a part."""

from flask import Blueprint

from service import page, teams
from service.api import Api
from service.routes import companion, facts, files, play, questions, supply

APIS: list[Api] = [
    files.api,
    supply.api,
    questions.api,
    play.api,
    companion.api,
    teams.api,
    facts.api,
]
"""JSON routes, which `openapi.yaml` describes. Run `python -m service.openapi` after changing one."""

BLUEPRINTS: list[Blueprint] = [page.blueprint]
"""Pages and anything else that is not part of the API."""
