"""Parties."""

from collections.abc import Callable, Iterable

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain, PlayerId
from trialmaster.client_sdk.protocol.queues import AboutMember, JoinParty, Member, Party, PartyState
from trialmaster.server.api.routes import route
from trialmaster.server.matchmaking import tickets
from trialmaster.server.matchmaking.matchmaker import Matchmaker
from trialmaster.server.social import parties
from trialmaster.server.social.parties import party_of
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session

News = dict[PlayerId, str]
"""What to tell each player whose party has changed."""


@frozen
class PartiesApi:
    store: Store
    presence: Presence
    matchmaker: Matchmaker

    @route("party.get")
    async def get(self, session: Session, request: Plain) -> PartyState:
        """One's own party."""
        return await self._own(session)

    async def _own(self, session: Session) -> PartyState:
        me = session.player.id
        return {"party": await self.store.read(lambda connection: self._view(connection, me))}

    @route("party.create", "can_play")
    async def create(self, session: Session, request: Plain) -> PartyState:
        """Forms a party, or gives the one that this player is in."""
        me = session.player.id

        def found(connection: Connection) -> None:
            if party_of(connection, me) is None:
                parties.create(connection, me)

        await self.store.write(found)
        return await self._own(session)

    @route("party.join", "can_play")
    async def join(self, session: Session, request: JoinParty) -> PartyState:
        """Joins a party, and leaves any other. A party holds 8."""
        me = session.player

        def enter(connection: Connection) -> News:
            party, old = parties.by_code(connection, request.code), party_of(connection, me.id)
            if old and old.id == party:
                return {}
            news = _leave(connection, me)
            parties.add(connection, party, me.id)
            return news | dict.fromkeys(_members(connection, me.id), f"{me.name} joins the party.")

        await self._change(enter)
        return await self._own(session)

    @route("party.leave", "can_play")
    async def leave(self, session: Session, request: Plain) -> None:
        """Leaves the party. Its longest-standing member leads."""
        await self.remove(session.player)

    async def remove(self, player: Player) -> None:
        await self._change(lambda connection: _leave(connection, player))

    @route("party.kick", "can_play")
    async def kick(self, session: Session, request: AboutMember) -> None:
        """The leader removes a member. The code changes."""
        me, other = session.player.id, request.player

        def kick_member(connection: Connection) -> News:
            party = party_of(connection, me)
            if party is None or party.leader != me:
                raise Refused("forbidden", "Only a party's leader can remove a member.")
            if other not in party.names or other == me:
                raise Refused("not_found", "No such other player is in your party.")
            parties.remove(connection, party, other)
            parties.change_code(connection, party)
            text = f"{party.names[other]} is removed from the party."
            return dict.fromkeys(party.names, text)

        await self._change(kick_member)

    async def _change(self, change: Callable[[Connection], News]) -> None:
        """A ticket is for a party as it stood, so it goes with the change."""

        def write(
            connection: Connection,
        ) -> tuple[list[PlayerId], dict[PlayerId, tuple[Party | None, str]]]:
            news = change(connection)
            withdrawn = [each for player in news for each in tickets.withdraw(connection, player)]
            return withdrawn, {p: (self._view(connection, p), text) for p, text in news.items()}

        withdrawn, news = await self.store.write(write)
        self.matchmaker.notify_withdrawn(withdrawn, "The party has changed.")
        for player, (party, text) in news.items():
            self.presence.notify(player, {"type": "party", "party": party, "text": text})

    def _view(self, connection: Connection, member: PlayerId) -> Party | None:
        if (party := party_of(connection, member)) is None:
            return None
        online = self.presence.online_among(connection, party.names)
        members = tuple(
            Member(player=player, name=name, online=player in online)
            for player, name in party.names.items()
        )
        return Party(id=party.id, code=party.code, leader=party.leader, members=members)


def _leave(connection: Connection, player: Player) -> News:
    party = party_of(connection, player.id)
    if party is None:
        return {}
    parties.remove(connection, party, player.id)
    return dict.fromkeys(party.names, f"{player.name} leaves the party.")


def _members(connection: Connection, player: PlayerId) -> Iterable[PlayerId]:
    party = party_of(connection, player)
    return party.names if party else ()
