"""What to do next."""

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.progress import Progress, ReadProgress, SaveFor
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.server.api.routes import route
from trialmaster.server.careers.holdings import Character
from trialmaster.server.economy import vendors
from trialmaster.server.progress import daily, goals, ladder, milestones, preferences
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class ProgressApi:
    store: Store
    library: Library

    @route("progress.get")
    async def progress(self, session: Session, request: ReadProgress) -> Progress:
        """The ladders, today's Trial, the Gauntlet, and what one is saving for."""
        library, player = self.library, session.player.id

        def read(connection: Connection) -> Progress:
            own = Character.where(connection, player=player)
            named = [each for each in own if each.uid == request.character]
            character = (named or own)[-1] if own else None
            ruleset = character.ruleset if character else DEFAULT_RULESET
            ladders = ladder.opponents(connection, library, player, ruleset)
            shown: Progress = {
                "opponents": [each for row in ladders for each in row],
                "daily": daily.view(connection, library, player),
                "gauntlet": {
                    "won": milestones.gauntlet_tiers_won(connection, player),
                    "tiers": len(library.house.numbers.gauntlet.tiers),
                },
            }
            if opponent := ladder.next_of(ladders):
                shown["next"] = opponent
            if goal := goals.goal_of(connection, library, player, character):
                shown["goal"] = goal
            return shown

        return await self.store.read(read)

    @route("progress.save_for")
    async def save_for(self, session: Session, request: SaveFor) -> None:
        """Chooses the offer to save for, until one owns it."""
        player, item = session.player.id, request.item
        if item is not None:
            vendors.on_sale(self.library, item)
        await self.store.write(lambda c: preferences.choose(c, player, "goal", item))
