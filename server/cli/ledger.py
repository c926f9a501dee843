"""`trialmaster ledger`."""

import typer
from attrs import asdict

from trialmaster.server import ledger
from trialmaster.server.cli.common import DEFAULTS, AsJson, Data, Database, database_at, print_json
from trialmaster.server.store.database import reading

app = typer.Typer(help="Honor, Valor and Auctorati.", no_args_is_help=True)


@app.command()
def audit(data: Data = DEFAULTS.data, database: Database = None, as_json: AsJson = False) -> None:
    """Recompute every balance from the entries. It works while the server runs."""
    with database_at(data, database) as engine, reading(engine) as connection:
        found = ledger.audit(connection)
    if as_json:
        print_json(asdict(found))
    else:
        sound = f"The ledger is sound: {found.transfers} transfers, {found.balances} balances."
        typer.echo("\n".join(found.faults) or sound)
    if found.faults:
        raise typer.Exit(1)
