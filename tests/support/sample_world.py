"""A server with something of every kind in it, and a well-formed request of every type."""

import sqlite3
from contextlib import asynccontextmanager, closing

from support.accounts import account, beat
from support.battles import shipped
from support.careers import adopt, endow
from support.chance_and_clock import seeded_chance
from support.encounters import AMBUSH
from support.seasons import draft
from support.servers import Served
from trialmaster.server.app import running
from trialmaster.server.settings import Settings
from trialmaster.server.store.database import FILE_NAME

SEASON = {name: data.decode() for name, data in draft().items()}


class SampleWorld:
    """All of it belongs to `owner`, an admin, and `rival`. Nothing in it moves by itself."""

    def __init__(self, server, database):
        self.server = server
        self._database = database
        self._version = self._rows = None

    async def furnish(self):
        owner = self.owner = await account(self.server, "Owner", "admin")
        rival = self.rival = await account(self.server, "Rival")
        await account(self.server, "Bystander", control=True)
        await endow(self.server, owner, valor=10_000)
        self.character = await adopt(owner)
        await owner.ok("season.publish", files=SEASON)
        await beat(self.server, owner, rival, private=True)
        self.ended = owner.room
        self.waiting = await self._room(seats=4, private=True)
        self.playing = await self._room(seats=2)
        self.prompt = (await owner.until(lambda: owner.prompt))["id"]
        self.encounter = (await owner.ok("encounter.save", text=AMBUSH))["encounter"]
        self.event = (await owner.ok("event.create", name="Cup", format="swiss"))["event"]
        for peer in (owner, rival):
            await peer.ok("event.register", event=self.event)
        await rival.ok("party.join", code=(await owner.ok("party.create"))["party"]["code"])

    async def _room(self, **terms):
        opened = await self.owner.ok("room.create", mode="arena", **terms)
        await self.rival.ok("room.join", code=opened["code"])
        return opened["room"]

    def stored(self):
        """Every row, but for clocks and what a refusal keeps: a wrong guess, and rolled dice."""
        ask = self._database.execute
        if (version := ask("PRAGMA data_version").fetchone()) != self._version:
            names = ask("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            self._rows = {
                (name, *row)
                for (name,) in names
                if name not in ("password_attempts", "level_dice", "room_times")
                for row in ask(f'SELECT * FROM "{name}"')
            }
            self._version = version
        return self._rows

    def requests(self):
        """The fields of each type of request. Those that name something name the owner's."""
        owner, rival, event = self.owner.player, self.rival.player, {"event": self.event}
        character, bystander = {"character": self.character}, {"player": "Bystander"}
        act = {"room": self.playing, "prompt": self.prompt, "option": 0}
        return {
            **{name: {} for name in BARE.split()},
            **{f"event.{name}": event for name in ABOUT_AN_EVENT.split()},
            **{f"gm.{name}": {"room": self.playing, **more} for name, more in RULINGS.items()},
            "encounter.get": {"encounter": self.encounter},
            "encounter.delete": {"encounter": self.encounter},
            "encounter.check": {"text": AMBUSH},
            "encounter.save": {"text": AMBUSH, "encounter": self.encounter},
            "encounter.measure": {"text": "format: 1", "ruleset": "d100", "seats": 1},
            "encounter.parts": {"ruleset": "d100"},
            "hello": {"name": "Ash"},
            "room.create": {"mode": "arena", "auto_start": False},
            "room.join": {"room": self.waiting},
            "room.watch": {"room": self.waiting},
            "room.start": {"room": self.waiting},
            "room.kick": {"room": self.waiting, "player": rival},
            "room.team": {"room": self.waiting, "team": "blue"},
            "room.bots": {"room": self.waiting, "team": "blue", "bots": 0},
            "invitation.get": {"code": "NOSUCH"},
            "chat.history": {"room": self.playing},
            "character.rename": {**character, "name": "Anew"},
            "character.retire": character,
            "vendor.return": {"thing": "nothing"},
            "room.leave": {"room": self.playing},
            "room.rematch": {"room": self.ended},
            "room.pause": {"room": self.playing},
            "room.resume": {"room": self.playing},
            "act": act,
            "preview": act,
            "replay.share": {"room": self.ended},
            "season.publish": {"files": SEASON},
            "season.add_picture": {"data": "bm8="},
            "season.mine": {},
            "season.stats": {"season": "tale"},
            "profile.pronouns": {"pronouns": "they"},
            "season.withdraw": {"season": "tale", "version": 1},
            "account.register": {"name": "Unheard of", "password": "short"},
            "account.sign_in": {"name": "Owner", "password": "a wrong guess"},
            "account.password": {"password": "short"},
            "admin.kick": {**bystander, "reason": "Rude"},
            "admin.ban": {**bystander, "reason": "Rude"},
            "admin.silence": {**bystander, "reason": "Rude"},
            "admin.pardon": bystander,
            "admin.role": {**bystander, "role": "author"},
            "queue.join": {"mode": "arena", "seats": 10, "bots": False},
            "party.join": {"code": "NOSUCH"},
            "party.kick": {"player": rival},
            "profile.title": {"achievement": "first-blood"},
            "progress.get": {},
            "progress.save_for": {"item": "flail"},
            "profile.get": {"player": owner},
            "history.list": {"player": owner},
            "chat.send": {"room": self.playing, "text": "Psst"},
            "chat.mute": {"player": rival},
            "chat.unmute": {"player": rival},
            "character.get": character,
            "character.adopt": {"card": "cardsharp"},
            "character.roll": character,
            "character.build": {"name": "Twin", "like": "cardsharp"},
            "character.level": character,
            "character.equip": {**character, "loadout": {}},
            "character.bond": character,
            "vendor.buy": {"item": "nothing"},
            "boneyard.recover": {"entry": self.character, "way": "pay"},
            "statement": {"player": owner},
            "ledger.grant": {**bystander, "currency": "valor", "amount": 1, "reason": "A gift"},
            "ledger.reverse": {"transfer": 1, "reason": "A mistake"},
            "event.claim": {"code": "NOSUCH"},
            "event.read_claim": {"code": "NOSUCH"},
            "event.read_roster": {**event, "csv": "name\nNewcomer\n"},
            "event.standing": {**event, "entrant": rival},
            "event.apply": {**event, "entrant": rival},
            "event.approve": {**event, "player": "Bystander"},
            "event.copy": event,
            "event.renew_claim": {**event, "entrant": rival},
            "league.list": {},
            "league.get": {"league": "l_none"},
            "league.create": {"name": "Winter"},
            "league.update": {"league": "l_none", "others": 2},
            "player.report": {"player": rival, "reason": "Rude"},
            "admin.reports": {},
            "admin.close_report": {"report": 1, "outcome": "Seen"},
            "admin.players": {},
            "admin.seasons": {},
            "event.check_in": {**event, "entrant": rival},
            "event.withdraw": {**event, "entrant": rival},
            "event.substitute": {**event, "leaving": rival, "entering": "Bystander"},
            "event.create": {"name": "Plate", "format": "swiss"},
            "event.update": {**event, "settings": {"name": "Bowl"}},
            "event.import": {**event, "csv": "name\nNewcomer\n"},
            "event.seed": {**event, "entrants": [rival, owner]},
            "event.add_bots": {**event, "count": 1},
            "event.add_time": {**event, "seconds": 60},
            "event.announce": {**event, "text": "Hear ye"},
            "event.disqualify": {**event, "entrant": rival},
            "event.correct": {**event, "match": "R1-1", "winner": rival},
            "event.replay": {**event, "match": "R1-1"},
            "event.grant": {"organizer": owner, "amount": 1},
        }


BARE = """ping world catalog wallet room.list season.discoveries account.sign_out admin.sanctions
    queue.leave queue.get party.get party.create party.leave leaderboard.list leaderboard.get
    chat.muted character.list inventory master.list vendor.list boneyard.list event.list
    event.budget room.mine encounter.list"""
RULINGS = {
    **{name: {"fighter": "f1"} for name in ("hide", "reveal", "remove")},
    "narrate": {"text": "Hark"},
    "roll": {"dice": "2d6"},
    "adjust": {"fighter": "f1", "pool": "life", "amount": -1},
    "status": {"fighter": "f1", "status": "prone"},
    "add": {"monster": "cur", "square": "a1"},
    "move": {"fighter": "f1", "square": "a1"},
    "check": {"skill": "wit", "difs": 50},
    "panic": {"difs": 50},
    "play": {"by_hand": True},
    "door": {"door": "gate", "open": True},
    "clock": {"on": False},
    "stand_in": {"player": "p_nobody"},
    "end_fight": {"won": True},
    "next": {"encounter": next(iter(shipped().house.encounters))},
}
ABOUT_AN_EVENT = (
    "get export register status actions controls claims log start cancel advance pause resume"
)


@asynccontextmanager
async def furnished(data):
    async with running(
        Settings(port=0, data=data, rate_limits=False), chance=seeded_chance()
    ) as started:
        with closing(sqlite3.connect(data / FILE_NAME)) as database:
            scene = SampleWorld(Served(started.port, started), database)
            await scene.furnish()
            yield scene
            await scene.server.hang_up()
