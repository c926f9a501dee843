"""`trialmaster serve`."""

from ipaddress import ip_network
from typing import Annotated

import structlog
import typer

from trialmaster.cards.problems import ContentError
from trialmaster.client_sdk.errors import Refused
from trialmaster.server.app import running
from trialmaster.server.cli import tuning
from trialmaster.server.cli.common import DEFAULTS, Content, Data, Database, fail, place_of
from trialmaster.server.cli.lan_invitation import EVERY_INTERFACE, lan_host, print_invitation
from trialmaster.server.cli.organizer_hint import print_organizer_hint
from trialmaster.server.logs import configure_logging
from trialmaster.server.settings import Network, Settings
from trialmaster.server.store.errors import StoreError

log = structlog.get_logger()


def serve(
    host: Annotated[
        str, typer.Option(envvar="TRIALMASTER_HOST", help="The address to listen on.")
    ] = DEFAULTS.host,
    port: Annotated[
        int, typer.Option(envvar="TRIALMASTER_PORT", min=0, max=65535, help="0 takes a free one.")
    ] = DEFAULTS.port,
    data: Data = DEFAULTS.data,
    database: Database = None,
    nats: Annotated[
        str | None,
        typer.Option(
            envvar="TRIALMASTER_NATS",
            help="Be one node of a cluster, as in nats://host:4222. It needs PostgreSQL.",
        ),
    ] = None,
    content: Content = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(
            envvar="TRIALMASTER_ORIGIN",
            help="Another site whose pages may connect, as https://example.org. Can be repeated.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="TRIALMASTER_TRUSTED_PROXY",
            help="An address or network whose X-Forwarded-For is believed. Can be repeated.",
        ),
    ] = None,
    metrics_token: Annotated[
        str | None,
        typer.Option(
            envvar="TRIALMASTER_METRICS_TOKEN",
            help="The bearer token that opens /metrics. Without one, it is for loopback alone.",
        ),
    ] = None,
    keep_replays: Annotated[
        int | None,
        typer.Option(
            envvar="TRIALMASTER_KEEP_REPLAYS",
            min=1,
            metavar="DAYS",
            help="Delete each replay so many days after its match. By default all are kept.",
        ),
    ] = None,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="TRIALMASTER_NO_RATE_LIMITS", help="For load tests."
        ),
    ] = False,
) -> None:
    """Run the server."""
    settings = Settings(
        host=host,
        port=port,
        data=data,
        database=database,
        nats=nats,
        content=content,
        rate_limits=not no_rate_limits,
        origins=tuple(origin or ()),
        trusted_proxies=tuple(map(_network, trusted_proxy or ())),
        metrics_token=metrics_token,
        keep_replays=keep_replays,
    )
    configure_logging()
    try:
        tuning.run(_serve(settings))
    except (ContentError, StoreError) as error:
        fail(error)
    except Refused:
        fail("The database failed while the server was starting. The log above has the cause.")
    except OSError as error:
        fail(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --host or --port.")


def _network(typed: str) -> Network:
    try:
        return ip_network(typed.strip(), strict=False)
    except ValueError as error:
        wanted = f"{typed!r} is not an address or a network, such as 127.0.0.1 or 10.0.0.0/8."
        raise typer.BadParameter(wanted, param_hint="--trusted-proxy") from error


async def _serve(settings: Settings) -> None:
    stop = tuning.stop_signal()
    async with running(settings) as server:
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        address = f"http://{host}:{server.port}"
        world, new = server.identity
        log.info("serving", address=address, world=world, rooms=len(server.manager.rooms))
        typer.echo(f"Trialmaster is at {address}")
        if settings.host == EVERY_INTERFACE:
            print_invitation(lan_host(), server.port)
        await print_organizer_hint(server.store, settings)
        place = place_of(settings.data, settings.database)
        if new:
            typer.echo(f"Made a new world in {place}.")
            typer.echo("To go on with an earlier one, stop and name it with --data or --database.")
        else:
            typer.echo(f"Its world is in {place}.")
        collecting = tuning.collect_fully_when(
            lambda: not (server.listener.sockets or server.manager.rooms)
        )
        await stop.wait()
        collecting.cancel()
    log.info("stopped")
