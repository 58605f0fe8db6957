"""`python -m service.openapi` rewrites the checkout's `openapi.yaml` from the routes."""

from pathlib import Path

from service.http.openapi import as_yaml
from service.routes import every_api

if __name__ == "__main__":
    path = Path(__file__).resolve().parents[1] / "openapi.yaml"
    path.write_text(as_yaml(every_api()), encoding="utf-8", newline="\n")
