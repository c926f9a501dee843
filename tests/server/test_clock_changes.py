"""A frozen process, a stepped clock and a faulty background loop cost players nothing."""

import asyncio
import signal

import pytest
from structlog.testing import capture_logs

from support.accounts import account, pushed
from support.servers import eventually, serving
from support.tournaments import RunningTournament
from trialmaster.server.accounts import revocation
from trialmaster.server.maintenance import retention
from trialmaster.server.rooms import manager, storage


async def test_a_freeze_is_charged_to_no_turn_cap_or_grace_time(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), 2)
    await cup.do("start")
    room = await cup.sit("R1-1", cup.players[0])
    ash, _ = await server.match(time_cap_seconds=600)
    await ash.until(lambda: ash.prompt)

    server.app.clock.freeze(3600)

    await cup.players[1].ok("room.join", room=room)
    await ash.ok("act", **ash.answer(0))
    assert (ash.view["status"], ash.events_of("timeout")) == ("playing", [])
    assert (await cup.players[1].until(lambda: cup.players[1].prompt))["text"] == "Choose a Card"


async def test_a_process_that_is_stopped_is_frozen(process):
    ash, _ = await process.match(turn_seconds=3)
    await ash.until(lambda: ash.prompt)
    process.child.send_signal(signal.SIGSTOP)
    await asyncio.sleep(3.2)
    process.child.send_signal(signal.SIGCONT)
    await ash.ok("act", **ash.answer(0))
    assert ash.events_of("timeout") == []


async def test_a_clock_that_is_set_back_does_not_stall_a_queue(server):
    ash = await server.guest()
    await ash.ok("queue.join", mode="arena", bots=True)
    await server.app.matchmaker.round()
    server.app.clock.set(-3600)
    server.app.clock.advance(16)
    assert await ash.until(lambda: pushed(ash, "seated"))


@pytest.mark.parametrize(
    ("module", "interval", "owner", "work"),
    [
        (revocation, "POLL_SECONDS", revocation.Revocation, "review"),
        (manager, "POLL_SECONDS", storage, "tally_owned"),
        (retention, "SWEEP_SECONDS", retention, "sweep_replays"),
        (retention, "SWEEP_SECONDS", retention, "sweep_contents"),
    ],
)
async def test_a_background_loop_logs_a_fault_and_goes_on(
    tmp_path, monkeypatch, module, interval, owner, work
):
    monkeypatch.setattr(module, interval, 0.01)
    monkeypatch.setattr(owner, work, lambda *_: 1 / 0)
    with capture_logs() as logs:
        async with serving(tmp_path):
            assert await eventually(lambda: sum("work" in line for line in logs) > 1)
