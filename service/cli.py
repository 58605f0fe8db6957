"""The `pog` command."""

import click


@click.group()
def main() -> None:
    """An unofficial rules referee for Paths of Glory."""


@main.command()
@click.option("--host", default="127.0.0.1")
@click.option("--port", default=8000)
@click.option("--workers", type=int)
@click.option("--cors-origin", "origins", multiple=True)
@click.option("--quiet", is_flag=True)
def serve(host: str, port: int, workers: int | None, origins: tuple[str, ...], quiet: bool) -> None:
    """Answer over HTTP."""
    from service import serve as server
    from service.app import create_app

    app, listener = create_app(cors_origins=origins), server.listen(host, port)
    click.echo(f"Serving on {server.url_of(listener)}", err=True)
    server.serve(app, listener, workers=workers, quiet=quiet)
