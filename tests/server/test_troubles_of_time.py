"""A frozen process, a stepped clock and a faulty background loop cost players nothing."""

import asyncio
import signal
import time

import pytest
from structlog.testing import capture_logs

from support.accounts import pushed
from support.events import Evening
from support.servers import command, eventually
from support.worlds import serving
from trialmaster.server.accounts import door
from trialmaster.server.lobby import matching
from trialmaster.server.rooms import hall, storage
from trialmaster.server.upkeep import retention


async def test_a_freeze_is_charged_to_no_turn_cap_or_grace_time(process):
    line = "account", "create", "Host", "--role", "organizer", "--data", process.data
    token = (await asyncio.to_thread(command, *line)).stdout.split()[-1]
    cup = await Evening.of(process, await process.guest(token=token), 2, grace_seconds=4)
    await cup.do("start")
    room = await cup.sit("R1-1", cup.players[0])
    ash, _ = await process.match(turn_seconds=4, time_cap_seconds=4)
    await ash.until(lambda: ash.prompt)

    process.child.send_signal(signal.SIGSTOP)
    joining = asyncio.create_task(cup.players[1].ok("room.join", room=room))
    await asyncio.sleep(4.5)
    process.child.send_signal(signal.SIGCONT)

    await joining
    await ash.ok("act", **ash.answer(0))
    assert (ash.view["status"], ash.told("timeout")) == ("playing", [])
    assert (await cup.players[1].until(lambda: cup.players[1].prompt))["text"] == "Choose a Card"


async def test_a_clock_that_is_set_back_does_not_stall_a_queue(server, monkeypatch):
    ash = await server.guest()
    await ash.ok("queue.join", mode="arena", bots=True)
    true_time = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: true_time() - 3600 * 10**9)
    monkeypatch.setattr(matching, "BOTS_AFTER_ALONE", 0.5)
    assert await ash.until(lambda: pushed(ash, "seated"))


@pytest.mark.parametrize(
    ("module", "interval", "owner", "work"),
    [
        (door, "ROUND_SECONDS", door, "review"),
        (hall, "ROUND_SECONDS", storage, "tally_owned"),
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
