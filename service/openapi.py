"""`python -m service.openapi` rewrites the checkout's `openapi.yaml`, and the client's types, from the routes."""

from pathlib import Path

from service.app import every_api
from service.client_types import client_types
from service.http.openapi import as_yaml, describe

ROOT = Path(__file__).resolve().parents[1]


def generated() -> dict[Path, str]:
    return {
        ROOT / "openapi.yaml": as_yaml(every_api()),
        ROOT / "pog_referee" / "_types.py": client_types(describe(every_api(), private=False)),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
