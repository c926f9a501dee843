"""`trialmaster protocol`: the wire protocol, for those who write clients."""

import json
from importlib import import_module

import typer

from trialmaster.server.api.routes import ROUTES
from trialmaster.server.api.schema import protocol_schema

app = typer.Typer(help="Describe the wire protocol.", no_args_is_help=True)


@app.command()
def schema() -> None:
    """Print the protocol's JSON Schema."""
    import_module("trialmaster.server.app")  # It brings in every route.
    typer.echo(json.dumps(protocol_schema(ROUTES.values()), indent=1))
