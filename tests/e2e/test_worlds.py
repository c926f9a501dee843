"""Serving another world at the same address loses nobody."""

import asyncio
import hashlib
import signal

from support.careers import endow
from support.servers import Process, command
from support.terminal import terminal


async def test_serve_says_when_it_makes_a_new_world(tmp_path):
    process, said = Process(tmp_path / "data"), []
    for _ in range(2):
        await process.start()
        while b"world" not in (line := await process.child.stdout.readline()):
            assert line
        said.append(line.decode().strip())
        await process.kill(signal.SIGTERM)
    file = tmp_path / "data" / "trialmaster.db"
    assert said == [f"Made a new world in {file}.", f"Its world is in {file}."]


async def test_the_terminal_keeps_a_guest_for_each_world(process, tmp_path):
    first = process.data

    async def play_in(data):
        await process.kill()
        process.data = data
        await process.start()
        async with terminal(process.url, tmp_path) as screen:
            return await screen.expect("What now")

    await play_in(first)
    assert "the earlier Ash is kept" in await play_in(tmp_path / "other")
    assert "new guest" not in await play_in(first)
    listed = await asyncio.to_thread(command, "account", "guests", "Ash", "--data", first)
    assert len(listed.stdout.splitlines()) == 1


async def test_a_token_that_0_1_0_saved_outlives_a_world_that_does_not_know_it(server, tmp_path):
    ash = await server.guest()
    await endow(server, ash, valor=70)
    folder = tmp_path / "trialmaster" / "tokens-1"
    folder.mkdir(parents=True)
    for name, token in (("ash", ash.token), ("bo", "t_of_another_world")):
        (folder / hashlib.sha256(f"{server.url}\n{name}".encode()).hexdigest()[:24]).write_text(
            token
        )
    for name, shown in (("Ash", "70 Valor"), ("Bo", "the earlier Bo is kept")):
        async with terminal(server.url, tmp_path, name) as screen:
            assert shown in await screen.expect("What now")
    assert {file.read_text() for file in folder.iterdir()} == {ash.token, "t_of_another_world"}
