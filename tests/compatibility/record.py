"""Records what this release stores and says, for every later release to be held to.

    PYTHONPATH=tests .venv/bin/python tests/compatibility/record.py

Run it when releasing. It writes the folder named for the version, and a folder whose version has
been released must never be written again.
"""

import asyncio
import json
import lzma
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from support.conversations import Recorder
from support.worlds import PASSWORD, populate, serving
from trialmaster.episodes import api
from trialmaster.server.maintenance.backup import back_up


async def converse(server, notes):
    talk = Recorder(server)
    say = talk.say
    await say("ash", "wallet")
    await say("ash", "account.sign_in", name="Ash", password=PASSWORD)
    await say("ash", "hello", token=notes["tokens"]["Ash"])
    await say("ash", "wallet", stored=True)
    await say("ash", "vendor.buy", item="field-dressing", key="once", stored=True)
    await say("ash", "statement", stored=True)
    await say("ash", "history.list", stored=True)
    await say("ash", "chat.muted", stored=True)
    await say("ash", "character.get", character=notes["character"])
    for kind in ("catalog", "inventory", "party.get", "profile.get", "leaderboard.get"):
        await say("ash", kind)
    await say("ash", "event.get", event=notes["event"])

    await say("cy", "hello", name="Cy")
    created = await say("ash", "room.create", mode="arena", seats=2, choices={"map": "ford"})
    room = created["room"]
    await say("cy", "room.list")
    await say("cy", "room.join", code=created["code"])
    await say("cy", "chat.send", room=room, text="Well met")
    pick = {"room": room, "prompt": talk.peers["ash"].prompt["id"]}
    await say("ash", "act", **pick, option=9999)
    await say("ash", "act", **pick, option=0, nonce="salt")
    await say("ash", "act", **pick, option=1)
    await say("cy", "room.leave", room=room)
    await say("ash", "replay.share", room=room)
    return talk.lines


async def record(folder, scratch):
    async with serving(scratch / "data") as server:
        notes = await populate(server)
        _, replay = await server.get(f"/api/replays/{notes['finished']['d100']}")
    back_up(scratch / "data" / "trialmaster.db", scratch / "world.db")
    async with serving(scratch / "data") as server:
        lines = await converse(server, notes)
    api.new(scratch / "packed")
    pack = api.pack(api.check(scratch / "packed"), scratch)

    folder.mkdir(exist_ok=True)
    shutil.copy(pack, folder / "pack.season")
    (folder / "world.db.xz").write_bytes(lzma.compress((scratch / "world.db").read_bytes()))
    (folder / "notes.json").write_text(f"{json.dumps(notes)}\n")
    (folder / "replay.json").write_bytes(replay)
    (folder / "conversation.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(Path(__file__).with_name(version("trialmaster")), Path(scratch)))
