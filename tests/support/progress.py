"""Worlds in which the next step is easy to take, and a player who takes it well."""

import json
from datetime import UTC, datetime
from random import Random

from support.servers import eventually
from trialmaster.server.store.schema.core import world

EASY = {
    "format": 1,
    "numbers": {
        "gauntlet": {"path": ["early", "middle", "champion"], "health_percent": {"d100": [1] * 4}},
        "stories": {"paying": {"tale": 1}},
    },
    "opponents": {
        key: {
            "name": name,
            "says": "Come on, then.",
            "beaten": "Well fought.",
            "master": "arena",
            "mode": "arena",
            "seats": 2,
            "plays": {"d100": "lamplighter"},
            "health": -90,
            "attack": -20,
            "prize": prize,
        }
        for key, name, prize in [("pip", "Pip", 30), ("goodwife-brack", "Brack", 45)]
    },
}
"""It replaces the Arena's first two opponents, and shortens the Gauntlet."""


def easy_content(folder):
    file = folder / "easy.yaml"
    file.write_text(json.dumps(EASY))
    return file


def bots_answer(server, room, player, rng):
    """The position and target that the regular bot would give, or None if nothing is asked."""
    engine = server.app.manager.rooms[room].engine if room in server.app.manager.rooms else None
    if engine is None or player not in engine.prompts:
        return None
    key, target = engine.match.suggest(player, rng)
    option = [each.key for each in engine.prompts[player].options].index(key)
    return {"prompt": engine.prompt_id(player), "option": option, "target": target}


async def play_well(server, peer, until=lambda: False):
    """Answers as the regular bot would. Returns the `ended` event, or None if it stopped sooner."""
    rng = Random(1)
    while await peer.until(lambda: peer.prompt or peer.ended) and not (peer.ended or until()):
        answer = bots_answer(server, peer.room, peer.player, rng)
        if answer is None or answer["prompt"] != peer.prompt["id"]:
            await eventually(lambda seen=peer.seq: peer.seq != seen)
            continue
        reply = await peer.ask("act", room=peer.room, **answer)
        assert reply["type"] == "ok" or reply["code"] == "stale_prompt", reply
        await peer.until(lambda a=answer: not peer.prompt or peer.prompt["id"] != a["prompt"])
    return peer.events_of("ended")[-1] if peer.ended else None


def gains(ended, peer, kind):
    return [g["text"] for g in ended["gains"].get(peer.player, ()) if g["kind"] == kind]


async def fix_the_day(server):
    """The Daily Trial is drawn from the world's id and the date, so a test needs both fixed."""
    await server.app.store.write(lambda c: c.execute(world.update().values(id="w_test")))
    server.app.clock.set(
        datetime(2041, 1, 1, 1, tzinfo=UTC).timestamp() - server.app.clock.now() / 1000
    )
