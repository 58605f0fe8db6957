"""`python -m service.openapi` rewrites the checkout's `openapi.yaml`, and the client's types, from the routes."""

from pathlib import Path

from service.client_types import with_types
from service.http.openapi import as_yaml, describe
from service.routes import every_api

ROOT = Path(__file__).resolve().parents[1]


def generated() -> dict[Path, str]:
    client = ROOT / "pog_referee.py"
    return {
        ROOT / "openapi.yaml": as_yaml(every_api()),
        client: with_types(client.read_text(encoding="utf-8"), describe(every_api())),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
