"""The parts of a load in which something is hidden, or play can wait: tables, runs and seasons.

Each secret says whom it is for, so that the model can tell where it should not be.
"""

import asyncio

from support.seasons import BALLOT, draft, texts

TABLE_RULINGS = 12


def season_files():
    def scenes():
        search = {"say": "Search", "text": "Only {actor} may read this.", "private": True}
        check = {"skill": "agility", "difs": 50, "pass": "end", "fail": "end"}
        look = {"each": [search], "must_pick": True, "go": "climb"}
        return {"look": look, "climb": {"check": check}, "end": BALLOT}

    return texts(draft(scenes(), scenes()))


async def season(load, part, host, guest):
    terms = {"mode": "sole-survivor", "season": "tale", "seats": 3, "bots": 1}
    await load.play_together(part, terms, host, guest)


async def gauntlet(load, part, runner):
    room = (await runner.ask("room.create", mode="gauntlet", seats=1, key=load.new_key()))["room"]
    await load.play(part, runner, room, wanders=True)


async def table(load, part, master, *players):
    terms = {"mode": "encounter", "seats": len(players), "pace": "untimed", "game_master": True}
    room = (await master.ask("room.create", key=load.new_key(), **terms))["room"]
    async with asyncio.TaskGroup() as playing:
        for witness in players:
            playing.create_task(load.play(part, witness, room, concessions=0))
        await master.sit(room)
        await master.until(lambda peer: peer.view.get("status") not in (None, "waiting"))
        for _ in range(0 if load.closing else TABLE_RULINGS):
            await asyncio.sleep(master.random.uniform(0, 0.5))
            kind, fields = _ruling(master.random, players, key := load.new_key())
            # The table may have ended, or its fight not have begun.
            await master.ask(kind, may="bad_request", room=room, key=key, **fields)
            load.note_progress(part)
        master.room = None
        await master.ask("room.leave", room=room)


def _ruling(random, players, key):
    hearer = random.choice(players)
    whisper = {"text": f"Only {hearer.name} may read {key}.", "to": hearer.player}
    hidden = {"monster": "cur", "square": "a1", "hidden": True, "name": "Only the GM may read this"}
    return random.choice(
        [
            ("gm.narrate", whisper),
            ("gm.narrate", {"text": f"All may read {key}."}),
            ("gm.roll", {"dice": "2d6", "secret": random.random() < 0.5}),
            ("gm.add", hidden),
        ]
    )
