"""Leaderboards, profiles and history."""

from attrs import evolve, frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.standings import (
    BoardList,
    ChoosePronouns,
    ChooseTitle,
    History,
    Leaderboard,
    Profile,
    ReadBoard,
    ReadHistory,
    ReadProfile,
)
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.server.accounts import registry
from trialmaster.server.api.routes import route
from trialmaster.server.careers import views
from trialmaster.server.clock import Clock
from trialmaster.server.progress import achievements, daily, milestones, preferences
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
    clock: Clock

    @route("leaderboard.list")
    async def list_boards(self, session: Session, request: Plain) -> BoardList:
        """The boards that there are."""
        boards = leaderboards.BOARDS | daily.boards(self.clock.now())
        return {"boards": [{"id": board, "name": name} for board, name in boards.items()]}

    @route("leaderboard.get")
    async def leaderboard(self, session: Session, request: ReadBoard) -> Leaderboard:
        """A page of a board, and one's own entry."""
        board = request.board or f"rating:{DEFAULT_RULESET}"
        if day := daily.day_of_board(board, self.clock.now()):
            board = f"{daily.BOARD}:{day}"
        elif board not in leaderboards.BOARDS:
            known = ", ".join([*leaderboards.BOARDS, daily.BOARD])
            raise Refused("not_found", f"There is no board `{board}`. Try: {known}.", "board")

        def read(connection: Connection) -> Leaderboard:
            entries, following = leaderboards.page(connection, board, request)
            me = leaderboards.entry(connection, board, session.player.id)
            if day:
                entries = daily.with_replays(connection, entries, session.player.id, day)
                me = next((entry for entry in entries if me and entry.player == me.player), me)
            return Leaderboard(board=board, entries=tuple(entries), next=following, me=me)

        return await self.store.read(read)

    @route("profile.get")
    async def profile(self, session: Session, request: ReadProfile) -> Profile:
        """What anybody may know of a player, by default oneself."""
        who = request.player or session.player.id

        def read(connection: Connection) -> Profile:
            player = registry.find(connection, who)
            facts = views.profile_facts(connection, self.library, player.id)
            facts |= discoveries.profile_facts(connection, self.library, player.id)
            online = bool(self.presence.online_among(connection, [player.id]))
            if tiers := milestones.gauntlet_tiers_won(connection, player.id):
                facts["Gauntlet"] = f"Tier {tiers} won"
            title, earned = achievements.of_player(connection, self.library, player.id)
            profile = profiles.profile(connection, player, facts, online=online)
            own = player.id == session.player.id
            pronouns = preferences.pronouns_of(connection, player.id) if own else None
            return evolve(profile, title=title, achievements=earned, pronouns=pronouns)

        return await self.store.read(read)

    @route("profile.title")
    async def choose_title(self, session: Session, request: ChooseTitle) -> None:
        """Bears the title of an achievement that one has earned."""
        player = session.player.id
        await self.store.write(lambda c: achievements.choose_title(c, player, request.achievement))

    @route("profile.pronouns")
    async def choose_pronouns(self, session: Session, request: ChoosePronouns) -> None:
        """Those that stories use for one's character, from the next run on."""
        player = session.player.id
        await self.store.write(
            lambda c: preferences.choose(c, player, "pronouns", request.pronouns)
        )

    @route("history.list")
    async def list_history(self, session: Session, request: ReadHistory) -> History:
        """A player's matches, newest first. Only they see their private ones and their seasons."""

        def read(connection: Connection) -> History:
            player = registry.find(connection, request.player or session.player.id).id
            return history.page(connection, player, request, private=player == session.player.id)

        return await self.store.read(read)
