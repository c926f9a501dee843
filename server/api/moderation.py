"""Moderation. None of it can be aimed at an admin."""

import structlog
from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.accounts import (
    AboutPlayer,
    GiveRole,
    Kick,
    Sanction,
    SanctionKind,
    SanctionList,
)
from trialmaster.client_sdk.protocol.basics import Paged
from trialmaster.server.accounts import registry, sanctions
from trialmaster.server.accounts.revocation import Revocation
from trialmaster.server.api.parties import PartiesApi
from trialmaster.server.api.routes import route
from trialmaster.server.matchmaking.matchmaker import Matchmaker
from trialmaster.server.paging import by_offset
from trialmaster.server.rooms import directory, inputs
from trialmaster.server.rooms.routing import RoomRouter
from trialmaster.server.social import chat_history
from trialmaster.server.social.chat import clean_text
from trialmaster.server.store.players import Player
from trialmaster.server.store.store import Store
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session

log = structlog.get_logger()


@frozen
class ModerationApi:
    store: Store
    router: RoomRouter
    presence: Presence
    revocation: Revocation
    matchmaker: Matchmaker
    parties: PartiesApi

    @route("admin.kick", "admin")
    async def kick(self, session: Session, request: Kick) -> None:
        """Takes a player out of their queue, party and rooms, and closes their connections."""
        player, reason = await self._target(request.player), clean_text(request.reason, "reason")
        log.info("kick", player=player.id, by=session.player.id, reason=reason)
        self.presence.expel(player.id, f"An admin removed you: {reason}")
        await self._unseat(player)

    @route("admin.ban", "admin")
    async def ban(self, session: Session, request: Sanction) -> None:
        """Kicks a player, hides them from leaderboards, and refuses their `hello`."""
        player = await self._impose(session, "ban", request)
        await self.revocation.review([player.id])
        await self._unseat(player)

    @route("admin.silence", "admin")
    async def silence(self, session: Session, request: Sanction) -> None:
        """Refuses a player's chat, and deletes their recent lines."""
        await self._impose(session, "silence", request)

    @route("admin.pardon", "admin")
    async def pardon(self, session: Session, request: AboutPlayer) -> None:
        """Lifts a ban and a silence."""
        player = await self.store.read(lambda c: registry.find(c, request.player))
        await self.store.write(lambda connection: sanctions.pardon(connection, player.id))
        log.info("pardon", player=player.id, by=session.player.id)

    @route("admin.sanctions", "admin")
    async def list_sanctions(self, session: Session, request: Paged) -> SanctionList:
        """The bans and silences that are in force."""
        found, following = await self.store.read(
            lambda c: by_offset(request, lambda offset, limit: sanctions.listing(c, offset, limit))
        )
        return {"sanctions": found, "next": following}

    @route("admin.role", "admin")
    async def give_role(self, session: Session, request: GiveRole) -> None:
        """Gives an account a role."""
        player = await self._target(request.player, unless=request.role)
        await self.store.write(lambda c: registry.set_role(c, player, request.role))
        log.info("role", player=player.id, by=session.player.id, role=request.role)
        await self.revocation.review([player.id])

    async def _target(self, who: str, unless: str = "") -> Player:
        player = await self.store.read(lambda connection: registry.find(connection, who))
        if player.role == "admin" != unless:
            raise Refused(
                "forbidden", f"{player.name} is an admin. Only the operator can change that."
            )
        return player

    async def _impose(self, session: Session, kind: SanctionKind, request: Sanction) -> Player:
        player, reason = await self._target(request.player), clean_text(request.reason, "reason")
        admin, minutes = session.player.id, request.minutes

        def impose(connection: Connection) -> None:
            sanctions.impose(connection, player.id, kind, reason, admin, minutes)
            chat_history.forget_speaker(connection, player.id)

        await self.store.write(impose)
        log.info(kind, player=player.id, by=admin, reason=reason, minutes=minutes)
        return player

    async def _unseat(self, player: Player) -> None:
        await self.parties.remove(player)
        await self.matchmaker.withdraw(player.id, f"{player.name} was removed.")
        for place in await self.store.read(
            lambda connection: directory.places(connection, player.id)
        ):
            await self.router.submit(place.room, inputs.Leave(player.id))
