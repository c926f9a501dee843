"""The Game Master. Each ruling is stored like a move, and its `key` makes it count once.

Before the start there is only narration to all. In a season there are only `gm.narrate`,
`gm.roll`, `gm.play`, `gm.clock` and `gm.stand_in`. `room.pause` puts a table away, and
`room.leave` closes it.
"""

import re
from contextlib import suppress

import msgspec
from attrs import frozen

from trialmaster.cards.book import Throw
from trialmaster.cards.encounters import Placement
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol import game_master as requests
from trialmaster.client_sdk.protocol.basics import RoomId
from trialmaster.client_sdk.terminal.text import printable
from trialmaster.modes import rulings
from trialmaster.server.accounts import sanctions
from trialmaster.server.api.routes import at_owner, route
from trialmaster.server.encounters import own
from trialmaster.server.limits import Limits
from trialmaster.server.rooms import inputs
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.room import Ended
from trialmaster.server.rooms.routing import RoomClient, RoomRouter
from trialmaster.server.social.chat import clean_text
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session

MAX_DICE = 100
MAX_SIDES = 1000
_DICE = re.compile(r"(?:^|\+)([0-9]{0,3})d([0-9]{1,4}|%)|([+-][0-9]{1,4})(?![0-9d])")


@frozen
class _Rule:
    """A ruling on its way to the node that owns the room."""

    room: RoomId
    ruling: inputs.RoomRuling
    key: str | None


@frozen
class GameMasterApi:
    store: Store
    manager: RoomManager
    router: RoomRouter
    limits: Limits

    @route("gm.narrate")
    async def narrate(self, session: Session, request: requests.Narrate) -> None:
        """Speaks to all, or whispers to one. It gives a `narration`."""
        clean_text(request.text)
        await self.store.read(lambda c: sanctions.check(c, session.player.id, "silence"))
        text = printable(request.text.replace("\r\n", "\n")).strip()
        await self._send(session, request, rulings.Narrate(text, request.to))

    @route("gm.roll")
    async def roll(self, session: Session, request: requests.RollDice) -> None:
        """Rolls the match's own dice. It gives a `roll`. Only the replay shows a secret one."""
        await self._send(session, request, rulings.Roll(_throws(request.dice), request.secret))

    @route("gm.adjust")
    async def adjust(self, session: Session, request: requests.AdjustPool) -> None:
        """Adds to a pool, or takes from it. The fighter falls or rises as it should."""
        await self._send(
            session, request, rulings.Adjust(request.fighter, request.pool, request.amount)
        )

    @route("gm.status")
    async def status(self, session: Session, request: requests.ChangeStatus) -> None:
        """Gives a status with no roll, or lifts one."""
        given = request.status, request.turns, request.amount, request.lift
        await self._send(session, request, rulings.SetStatus(request.fighter, *given))

    @route("gm.add")
    async def add(self, session: Session, request: requests.AddFighter) -> None:
        """Brings in a monster or an ally, whose first turn comes at the end of this round."""
        placed = Placement(
            kind=request.monster,
            at=request.square,
            name=request.name and clean_text(request.name, "name"),
            health=request.health,
            attack=request.attack,
            defence=request.defence,
            hidden=request.hidden,
        )
        try:  # Journals and other nodes read it as strictly as a file is read.
            msgspec.convert(msgspec.to_builtins(placed), Placement)
        except msgspec.ValidationError as error:
            message = "Give a monster by its id, as `cur`, and a square as `c4`."
            raise Refused("bad_request", message) from error
        await self._send(session, request, rulings.Add(placed, request.ally))

    @route("gm.move")
    async def move(self, session: Session, request: requests.MoveFighter) -> None:
        """Puts a fighter on a free square, at no cost and with no reaction."""
        await self._send(session, request, rulings.Move(request.fighter, request.square))

    @route("gm.hide")
    async def hide(self, session: Session, request: requests.AboutFighter) -> None:
        """Takes a monster or an ally out of all other views. It has no turns while it is hidden."""
        await self._send(session, request, rulings.Hide(request.fighter))

    @route("gm.reveal")
    async def reveal(self, session: Session, request: requests.AboutFighter) -> None:
        """Shows a hidden fighter. One that nobody has seen before gets a new id."""
        await self._send(session, request, rulings.Reveal(request.fighter))

    @route("gm.remove")
    async def remove(self, session: Session, request: requests.AboutFighter) -> None:
        """Takes a fighter out of this fight. A player's is back in the next."""
        await self._send(session, request, rulings.Remove(request.fighter))

    @route("gm.check")
    async def check(self, session: Session, request: requests.CallCheck) -> None:
        """Calls a check, and rolls it."""
        await self._send(
            session, request, rulings.CallCheck(request.fighter, request.skill, request.difs)
        )

    @route("gm.panic")
    async def panic(self, session: Session, request: requests.CallPanicCheck) -> None:
        """Calls a Panic Check, or what the ruleset has in its place."""
        await self._send(session, request, rulings.CallCheck(request.fighter, None, request.difs))

    @route("gm.play")
    async def play(self, session: Session, request: requests.PlayMonster) -> None:
        """Takes monsters from their bots, or gives them back. Their prompts have no clock."""
        await self._send(session, request, rulings.PlayMonster(request.fighter, request.by_hand))

    @route("gm.door")
    async def door(self, session: Session, request: requests.SetDoor) -> None:
        """Opens or shuts any door."""
        await self._send(session, request, rulings.SetDoor(request.door, request.open))

    @route("gm.clock")
    async def clock(self, session: Session, request: requests.SetClock) -> None:
        """Times the players' turns, or stops timing them."""
        await self._send(session, request, inputs.SetClock(request.on))

    @route("gm.stand_in")
    async def stand_in(self, session: Session, request: requests.StandIn) -> None:
        """Lets a bot play for one who has wandered off, until they return."""
        await self._send(session, request, inputs.StandIn(request.player))

    @route("gm.end_fight")
    async def end_fight(self, session: Session, request: requests.EndFight) -> None:
        """Ends the fight. The table stays open."""
        await self._send(session, request, rulings.EndFight(request.won))

    @route("gm.next")
    async def next_fight(self, session: Session, request: requests.NextFight) -> None:
        """After a fight, begins another with the same party and its wounds."""
        player, library = session.player.id, self.manager.library
        found = await self.store.read(lambda c: own.playable(c, player, request.encounter, library))
        await self._send(session, request, rulings.NextFight(found))

    async def _send(
        self, session: Session, request: requests.Ruling, ruling: inputs.RoomRuling
    ) -> None:
        if self.limits.rate_limited and not session.rulings.spend():
            most = self.limits.rulings.per_second
            raise Refused("rate_limited", f"The limit is {most} rulings a second.")
        await self._rule(session, _Rule(request.room, ruling, request.key))

    @at_owner("rule")
    async def _rule(self, client: RoomClient, request: _Rule) -> None:
        if room := self.manager.rooms.get(request.room):
            with suppress(Ended):
                return await room.rule(inputs.Rule(client.player.id, request.ruling, request.key))
        await self.manager.record(request.room)
        raise Refused("bad_request", "That match has ended.")


def _throws(typed: str) -> list[Throw]:
    text = "".join(typed.lower().replace("\N{MINUS SIGN}", "-").split())
    terms = list(_DICE.finditer(text))
    throws = [Throw(int(t[1] or 1), int(t[2].replace("%", "100"))) for t in terms if t[2]]
    if not throws or "".join(term[0] for term in terms) != text:
        raise Refused("bad_request", "Write dice as 2d6+1, d20 or 1d8+2d6-3.", "dice")
    if sum(t.dice for t in throws) > MAX_DICE or not all(
        t.dice and 2 <= t.sides <= MAX_SIDES for t in throws
    ):
        message = f"A roll has 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES:,} sides."
        raise Refused("bad_request", message, "dice")
    return [*throws[:-1], throws[-1].plus(sum(int(term[3]) for term in terms if term[3]))]
