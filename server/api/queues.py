"""Queues."""

import secrets
from typing import cast

import msgspec
from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain, PlayerId, RoomId
from trialmaster.client_sdk.protocol.queues import JoinQueue, QueuePush, QueueState
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.modes.registry import MODES
from trialmaster.server.api.routes import route
from trialmaster.server.careers.views import strength_of
from trialmaster.server.matchmaking import tickets
from trialmaster.server.matchmaking.matching import Queue, Ticket
from trialmaster.server.matchmaking.matchmaker import Matchmaker
from trialmaster.server.rooms import directory
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.settings import settings_for
from trialmaster.server.social.parties import party_of
from trialmaster.server.standings import ratings
from trialmaster.server.store.database import now
from trialmaster.server.store.idempotency import first_reply, key_of, once
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session


@frozen
class QueuesApi:
    store: Store
    manager: RoomManager
    presence: Presence
    matchmaker: Matchmaker

    @route("queue.join", "can_play")
    async def join(self, session: Session, request: JoinQueue) -> QueueState:
        """Takes a ticket. In a party, the leader queues for all.

        It replaces an earlier ticket, and keeps its place if the queue is the same.
        """
        me = session.player
        key = key_of(me.id, request.key, request)
        if key and (first := await self.store.read(lambda c: first_reply(c, key))):
            return cast(QueueState, first)

        def check(connection: Connection) -> tuple[dict[PlayerId, str], Queue, RoomId | None]:
            names = _party_names(connection, me)
            queue = _queue_for(request, len(names), self.manager.library)
            online, busy = (
                self.presence.online_among(connection, names),
                directory.in_matches(connection, names),
            )
            for player, name in names.items():
                if player not in online:
                    message = f"{name} is offline. Wait, or remove them from the party."
                    raise Refused("bad_request", message)
                if player in busy:
                    message = f"{name} is in a match, and must finish or leave it first."
                    raise Refused("bad_request", message)
            return names, queue, tickets.live_room(connection, me.id)

        names, queue, last_room = await self.store.read(check)
        bots = (request.seats is None and queue.seats > 2) if request.bots is None else request.bots

        def take_ticket(connection: Connection) -> QueueState:
            if _party_names(connection, me).keys() != names.keys():
                raise Refused("unavailable", "The party has just changed. Send that again.")
            old = tickets.held_by(connection, me.id)
            if tickets.live_room(connection, me.id) not in (None, last_room):
                raise Refused("bad_request", "Your last ticket has just been matched.")
            ticket = Ticket(
                id=f"q_{secrets.token_hex(8)}",
                queue=queue,
                names=names,
                bots=bots,
                skill=sum(ratings.skills(connection, names, queue.ruleset).values()) // len(names),
                level=max(
                    strength_of(connection, self.manager.library, p, queue.ruleset) for p in names
                ),
                joined=old.joined if old and old.queue == queue else now(connection),
            )
            tickets.put(connection, ticket)
            return {"ticket": tickets.view(ticket, now(connection))}

        reply = await self.store.write(lambda c: once(c, key, lambda: take_ticket(c)))
        push = QueuePush(type="queue", ticket=reply["ticket"])
        text = f"{me.name} has queued the party for {MODES[queue.mode].title(queue.seats)}."
        for player in names:
            self.presence.notify(player, push if player == me.id else {**push, "text": text})
        self.matchmaker.wake()
        return reply

    @route("queue.leave", "can_play")
    async def leave(self, session: Session, request: Plain) -> None:
        """Withdraws the ticket, for the whole party."""
        await self.matchmaker.withdraw(session.player.id, f"{session.player.name} left it.")

    @route("queue.get")
    async def get(self, session: Session, request: Plain) -> QueueState:
        """One's own ticket."""

        def read(connection: Connection) -> QueueState:
            if ticket := tickets.held_by(connection, session.player.id):
                return {"ticket": tickets.view(ticket, now(connection))}
            room = tickets.live_room(connection, session.player.id)
            if room and session.player.id in directory.people(connection, room):
                return {"ticket": None, "room": room}
            return {"ticket": None}

        return await self.store.read(read)


def _party_names(connection: Connection, player: Player) -> dict[PlayerId, str]:
    """The names of all for whom this player queues."""
    party = party_of(connection, player.id)
    if party and party.leader != player.id:
        leader = party.names[party.leader]
        raise Refused("forbidden", f"{leader} queues for your party. Leave it to queue alone.")
    return party.names if party else {player.id: player.name}


def _queue_for(request: JoinQueue, party: int, library: Library) -> Queue:
    asked = CreateRoom(
        request.mode,
        request.seats,
        ruleset=request.ruleset,
        choices=request.choices,
        season=request.season,
    )
    settings = settings_for(asked, library)
    mode = MODES[settings.mode]
    offered = mode.fit(library, settings.choices).seats if mode.fit else mode.seats
    sizes = offered if request.seats is None else [request.seats]
    team_sizes = {seats: seats // len(mode.teams[:seats]) for seats in sizes}
    fitting = [seats for seats, size in team_sizes.items() if size >= party]
    if not fitting:
        most = max(team_sizes.values())
        raise Refused("bad_request", f"A team there holds {most}, and your party is {party}.")
    # What is left to chance is drawn when the room opens, so that it does not split the queue.
    choices = {
        name: settings.choices[name]
        for name, choice in mode.choices(library).items()
        if choice.default or name in request.choices or (name == "season" and request.season)
    }
    settled = msgspec.json.encode(choices, order="sorted").decode()
    return Queue(mode.id, settings.ruleset, min(fitting), settled)
