"""Leaderboards, profiles and match history."""

from functools import partial

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.lobby import ReadBoard, ReadHistory, ReadProfile
from trialmaster.client_sdk.messages.session import Plain
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.careers import views
from trialmaster.server.paging import by_offset
from trialmaster.server.seasons import discoveries
from trialmaster.server.standings import history, leaderboards, profiles
from trialmaster.server.store.store import Store
from trialmaster.server.transport.presence import Presence
from trialmaster.server.transport.session import Session


@frozen
class ProfilesApi:
    store: Store
    library: Library
    presence: Presence

    @route("leaderboard.list")
    async def list_boards(self, session: Session, request: Plain) -> Json:
        return {
            "boards": [{"id": board, "name": name} for board, name in leaderboards.BOARDS.items()]
        }

    @route("leaderboard.get")
    async def leaderboard(self, session: Session, request: ReadBoard) -> Json:
        board = request.board or f"rating:{DEFAULT_RULESET}"
        if board not in leaderboards.BOARDS:
            known = ", ".join(leaderboards.BOARDS)
            raise Refused("not_found", f"There is no board `{board}`. Try: {known}.")

        def read(connection: Connection) -> Json:
            entries, following = by_offset(
                request, partial(leaderboards.entries, connection, board)
            )
            me = leaderboards.entry(connection, board, session.player.id)
            return {"board": board, "entries": entries, "next": following, "me": me}

        return await self.store.read(read)

    @route("profile.get")
    async def profile(self, session: Session, request: ReadProfile) -> Json:
        who = request.player or session.player.id

        def read(connection: Connection) -> Json:
            found = profiles.profile(connection, who)
            facts = [
                {"label": label, "text": text}
                for facts_of in (views.profile_facts, discoveries.profile_facts)
                for label, text in facts_of(connection, self.library, found["player"]).items()
            ]
            online = bool(self.presence.online_among(connection, [found["player"]]))
            return {**found, "facts": facts, "online": online}

        return await self.store.read(read)

    @route("history.list")
    async def list_history(self, session: Session, request: ReadHistory) -> Json:
        def read(connection: Connection) -> Json:
            player = registry.find(connection, request.player or session.player.id).id
            return history.page(connection, player, request, private=player == session.player.id)

        return await self.store.read(read)
