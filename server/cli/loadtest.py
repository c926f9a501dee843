"""`trialmaster loadtest`."""

from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from trialmaster.client_sdk.addresses import socket_url
from trialmaster.client_sdk.errors import Disconnected, Refused
from trialmaster.server.cli import tuning
from trialmaster.server.cli.common import AsJson, fail, print_json
from trialmaster.server.loadtest.player import TIMEOUT_SECONDS
from trialmaster.server.loadtest.runner import Advance, LoadReport, Plan, Runner

DEFAULT_PLAN = Plan(url="")
BUSY_CPU_SHARE = 0.8


def loadtest(
    url: Annotated[str, typer.Option(help="The address of a server of your own.")],
    rooms: Annotated[
        int, typer.Option(min=1, max=100_000, help="Matches at once.")
    ] = DEFAULT_PLAN.rooms,
    seats: Annotated[
        int, typer.Option(min=1, max=64, help="Players in each.")
    ] = DEFAULT_PLAN.seats,
    mode: Annotated[str, typer.Option(help="What they play.")] = DEFAULT_PLAN.mode,
    pace: Annotated[
        float, typer.Option(min=0, max=60, help="Seconds between a room's actions. 0 is flat out.")
    ] = DEFAULT_PLAN.pace,
    duration: Annotated[
        float, typer.Option(min=0.1, max=86_400, help="Seconds to measure, once all are seated.")
    ] = DEFAULT_PLAN.duration,
    head_start: Annotated[
        int,
        typer.Option(min=0, help="Each room first plays up to so many actions, unmeasured."),
    ] = DEFAULT_PLAN.head_start,
    as_json: AsJson = False,
) -> None:
    """Play real matches against a server, and show how quickly it answers.

    Its guests and matches stay in that server's database.
    """
    if not pace + duration > 0:
        raise typer.BadParameter("--pace and --duration must be numbers.")
    try:
        address = socket_url(url)
    except Disconnected as error:
        raise typer.BadParameter(str(error)) from error
    plan = Plan(
        url=address,
        rooms=rooms,
        seats=seats,
        mode=mode,
        pace=pace,
        duration=duration,
        head_start=head_start,
    )
    try:
        tuning.run(_test(plan, as_json))
    except Refused as refusal:
        if refusal.code == "bad_request":
            raise typer.BadParameter(refusal.message) from refusal
        hint = " Start it with --no-rate-limits." if refusal.code == "rate_limited" else ""
        fail(f"{refusal.message} The server refused to seat everyone.{hint}")
    except Disconnected as error:
        fail(error)
    except TimeoutError:
        fail(f"The server gave no answer in {TIMEOUT_SECONDS} seconds while seating rooms.")


async def _test(plan: Plan, as_json: bool) -> None:
    report = await _run(plan)
    if as_json:
        print_json(report)
    else:
        typer.echo("\n".join(_summary(report)))
    if report["errors"]:
        raise typer.Exit(1)


async def _run(plan: Plan) -> LoadReport:
    runner, errors = Runner(plan), Console(stderr=True)
    quiet = not errors.is_terminal
    with Progress(console=errors, transient=True, disable=quiet, refresh_per_second=2) as progress:

        def stage(title: str, total: float) -> Advance:
            if quiet:
                typer.echo(f"{title}.", err=True)
            return partial(progress.advance, progress.add_task(title, total=total))

        try:
            await runner.seat(stage(f"Seating {plan.rooms * plan.seats:,} players", plan.rooms))
            return await runner.measure(stage(f"Measuring for {plan.duration:g} s", plan.duration))
        finally:
            await runner.leave(stage("Leaving", plan.rooms))
            runner.hang_up()


def _summary(report: LoadReport) -> list[str]:
    latency = ", ".join(f"{name} {ms:g} ms" for name, ms in report["latency_ms"].items())
    errors = ", ".join(f"{count:,} {code}" for code, count in report["errors"].items())
    share, lag = report["generator"]["cpu_share"], report["generator"]["lag_ms"]
    late = f", and sent up to {lag['p99']:g} ms late (p99)" if lag else ""
    lines = [
        f"{report['players']:,} players in {report['rooms']:,} rooms, for {report['seconds']:g} s.",
        f"Actions: {report['actions']:,}, or {report['actions_per_second']:g} a second.",
        f"Matches ended and replaced: {report['matches_ended']:,}.",
        f"From act to update: {latency or 'no action was answered'}.",
        f"Errors: {errors or 'none'}.",
        f"The load test itself used {share:.0%} of a core{late}.",
    ]
    if share > BUSY_CPU_SHARE:
        lines.append("That is too busy to measure well. Share the rooms among several load tests.")
    if "rate_limited" in report["errors"]:
        lines.append("Start the server with --no-rate-limits to measure it, and not its limits.")
    return lines
