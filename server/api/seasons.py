"""Seasons."""

from collections.abc import Callable
from contextlib import suppress

from attrs import frozen

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain, RoomId
from trialmaster.client_sdk.protocol.rooms import AboutRoom
from trialmaster.client_sdk.protocol.seasons import (
    AddPicture,
    Discoveries,
    OwnSeasons,
    PictureAdded,
    Published,
    PublishSeason,
    ReadSeasonStats,
    SeasonStats,
    Withdrawn,
    WithdrawSeason,
)
from trialmaster.client_sdk.protocol.views import RoomStatus
from trialmaster.server.api.routes import at_owner, route
from trialmaster.server.rooms import inputs, seating
from trialmaster.server.rooms.manager import RoomManager
from trialmaster.server.rooms.room import Ended
from trialmaster.server.rooms.routing import RoomClient, RoomRouter
from trialmaster.server.seasons.catalog import SeasonCatalog, owned, published_by
from trialmaster.server.seasons.discoveries import record_of
from trialmaster.server.seasons.run_counts import stats_of
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class SeasonsApi:
    store: Store
    manager: RoomManager
    router: RoomRouter
    catalog: SeasonCatalog

    @route("season.publish", "author")
    async def publish(self, session: Session, request: PublishSeason) -> Published:
        """Checks a season and puts it on offer. The same version again changes nothing."""
        return await self.catalog.publish(session.player, request.files, request.pictures)

    @route("season.add_picture", "author")
    async def add_picture(self, session: Session, request: AddPicture) -> PictureAdded:
        """Sends one of a season's pictures, before `season.publish`."""
        return {"picture": await self.catalog.add_picture(session.player, request.data)}

    @route("season.mine", "author")
    async def mine(self, session: Session, request: Plain) -> OwnSeasons:
        """The last 50 versions that one has published."""
        return {"seasons": await self.store.read(lambda c: published_by(c, session.player))}

    @route("season.stats", "author")
    async def stats(self, session: Session, request: ReadSeasonStats) -> SeasonStats:
        """For its author or an admin: how far a version's runs got, and what they chose."""
        which = session.player, request.season, request.version
        return await self.store.read(lambda c: stats_of(c, owned(c, *which)))

    @route("season.withdraw", "author")
    async def withdraw(self, session: Session, request: WithdrawSeason) -> Withdrawn:
        """Its author or an admin takes a version off offer."""
        return await self.catalog.withdraw(session.player, request.season, request.version)

    @route("season.discoveries")
    async def discoveries(self, session: Session, request: Plain) -> Discoveries:
        """What one has found in the runs that have ended."""
        player, library = session.player.id, self.manager.library
        return await self.store.read(lambda connection: record_of(connection, library, player))

    @route("room.pause", "can_play")
    @at_owner("pause")
    async def pause(self, client: RoomClient, request: AboutRoom) -> None:
        """Any of a run's players stops its clocks, for as long as they like.

        In a room with a Game Master, only they can.
        """
        await self._set(client, request.room, "paused", inputs.Pause, "pauses")

    @route("room.resume", "can_play")
    @at_owner("resume")
    async def resume(self, client: RoomClient, request: AboutRoom) -> None:
        """Starts a paused room's clocks again."""
        await self._set(client, request.room, "playing", inputs.Resume, "resumes")

    async def _set(
        self,
        client: RoomClient,
        room_id: RoomId,
        status: RoomStatus,
        kind: Callable[[str], inputs.Input],
        text: str,
    ) -> None:
        manager, player = self.manager, client.player
        if room := manager.rooms.get(room_id):
            engine = room.engine
            if player.id not in seating.people(engine.members):
                raise Refused("forbidden", "You have no seat in this room.")
            if engine.settings.game_master and player.id != engine.state.game_master:
                raise Refused("forbidden", "Only the Game Master pauses and resumes this room.")
            if not engine.settings.can_wait or engine.settings.tournament or engine.match is None:
                message = (
                    "Only a season, a table, a Gauntlet or a Daily Trial that has begun can pause."
                )
                raise Refused("bad_request", message)
            what = "the run" if engine.mode.waits else "the table"
            with suppress(Ended):
                if engine.members[player.id].away and status == "playing":
                    await room.submit(inputs.Return(player.id))
                if room.engine.state.status != status:
                    await room.submit(kind(f"{player.name} {text} {what}."))
                return
        await manager.record(room_id)
        raise Refused("bad_request", "That match has ended.")
