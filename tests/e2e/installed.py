"""Plays a match on whichever Trialmaster this Python has installed. CI runs it on the wheel."""

import asyncio
import sys
import tempfile
from pathlib import Path

from trialmaster.client_sdk import connect


def attack_or_close_in(prompt, room, player):
    for option in prompt.options:
        if option.kind == "attack":
            return option, option.targets[0]
    for option in prompt.options:
        if option.kind == "move" and room.events[-1]["type"] != "move":
            (foe,) = (f["square"] for f in room.view["fighters"].values() if f["player"] != player)
            return option, min(option.targets, key=lambda square: apart(square, foe))
    return prompt.default, None


def apart(a, b):
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))


async def main(data):
    command = Path(sys.executable).with_name("trialmaster"), "serve", "--port", "0", "--data", data
    server = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        address = (await server.stdout.readline()).split()[-1].decode()
        async with connect(address, name="Ash") as client:
            room = await client.create_room("arena", bots=1)
            async for prompt in room.prompts():
                await room.act(prompt, *attack_or_close_in(prompt, room, client.player))
            assert (await client.wallet())["valor"] > 0
            print(room.result["text"])
    finally:
        server.terminate()
        await server.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(asyncio.wait_for(main(folder), 120))
