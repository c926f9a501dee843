"""Characters."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Plain
from trialmaster.client_sdk.protocol.careers import (
    AboutCharacter,
    Adopt,
    Bond,
    Build,
    CharacterList,
    Equip,
    LevelUp,
    OneCharacter,
    Plan,
    Rename,
    Retire,
    Roll,
)
from trialmaster.client_sdk.protocol.economy import Inventory
from trialmaster.server.api.routes import route
from trialmaster.server.careers import building, views
from trialmaster.server.careers.armoury import Armoury, armoury_of
from trialmaster.server.careers.holdings import Character, Thing, character_of
from trialmaster.server.economy.vendors import things_view
from trialmaster.server.store.idempotency import write_once
from trialmaster.server.store.store import Store
from trialmaster.server.transport.session import Session


@frozen
class CareersApi:
    store: Store
    library: Library
    lots: Random

    @route("character.list")
    async def list_characters(self, session: Session, request: Plain) -> CharacterList:
        """One's own characters."""
        player, most = session.player.id, self.library.house.numbers.career.most_characters

        def read(connection: Connection) -> CharacterList:
            found, full = views.listing(connection, self.library, player), ""
            if refusal := building.why_no_room(connection, most, player):
                full = refusal.message
            return {"characters": found, "limit": most, "full": full}

        return await self.store.read(read)

    @route("character.get")
    async def get(self, session: Session, request: AboutCharacter) -> OneCharacter:
        """One of them, in full."""
        player = session.player.id
        return await self.store.read(
            lambda c: self._shown(c, character_of(c, player, request.character))
        )

    @route("inventory")
    async def inventory(self, session: Session, request: Plain) -> Inventory:
        """The gear, items and Companions that one owns."""
        player = session.player.id
        owned = await self.store.read(lambda c: things_view(c, Thing.where(c, player=player)))
        return {"things": owned}

    @route("character.adopt")
    async def adopt(self, session: Session, request: Adopt) -> OneCharacter:
        """Makes a character from a house Card."""
        armoury, player = armoury_of(self.library, request.ruleset), session.player.id

        def work(connection: Connection) -> OneCharacter:
            character = building.adopt(connection, armoury, player, request.card, request.name)
            return self._shown(connection, character)

        return await write_once(self.store, session.player.id, request, work)

    @route("character.roll")
    async def roll(self, session: Session, request: Roll) -> Plan:
        """The form for a level, and what the picks would give. It spends nothing."""
        player, uid = session.player.id, request.character

        def work(connection: Connection) -> Plan:
            character = character_of(connection, player, uid) if uid else None
            ruleset = character.ruleset if character else request.ruleset
            armoury = armoury_of(self.library, ruleset)
            plan = building.plan(
                connection, armoury, player, character, request.like, request.picks, self.lots
            )
            return views.plan_view(self.library, armoury, plan)

        return await write_once(self.store, session.player.id, request, work)

    @route("character.build")
    async def build(self, session: Session, request: Build) -> OneCharacter:
        """Makes a character of level 1 from picks."""
        armoury, player = armoury_of(self.library, request.ruleset), session.player.id
        # A refused build undoes its write, so the dice are rolled in one of their own.
        await self.store.write(lambda c: building.dice_for(c, armoury, player, None, 1, self.lots))

        def work(connection: Connection) -> OneCharacter:
            made = building.build(
                connection, armoury, player, request.name, request.like, request.picks, self.lots
            )
            return self._shown(connection, made)

        return await write_once(self.store, session.player.id, request, work)

    @route("character.level")
    async def level(self, session: Session, request: LevelUp) -> OneCharacter:
        """Takes a character's next level."""
        with suppress(Refused):  # As for a build. A repeat finds no level left to roll for.
            await self.roll(session, Roll(character=request.character))
        asked = request.like, request.picks, self.lots
        return await self._change(
            session, request, lambda c, a, who: building.level_up(c, a, who, *asked)
        )

    @route("character.equip")
    async def equip(self, session: Session, request: Equip) -> OneCharacter:
        """Changes a character's loadout."""
        return await self._change(
            session, request, lambda c, a, who: building.equip(c, a, who, request.loadout)
        )

    @route("character.bond")
    async def bond(self, session: Session, request: Bond) -> OneCharacter:
        """Gives a character a Companion, or without `companion` none."""
        return await self._change(
            session, request, lambda c, a, who: building.bond(c, a, who, request.companion)
        )

    @route("character.rename")
    async def rename(self, session: Session, request: Rename) -> OneCharacter:
        """Gives a character another name."""
        return await self._change(
            session, request, lambda c, a, who: building.rename(c, a, who, request.name)
        )

    @route("character.retire")
    async def retire(self, session: Session, request: Retire) -> None:
        """Gives up a character for good. What it carried stays its player's."""
        player = session.player.id

        def work(connection: Connection) -> None:
            building.retire(connection, character_of(connection, player, request.character))

        await write_once(self.store, player, request, work)

    async def _change(
        self,
        session: Session,
        request: LevelUp | Equip | Bond | Rename,
        change: Callable[[Connection, Armoury, Character], None],
    ) -> OneCharacter:
        def work(connection: Connection) -> OneCharacter:
            character = character_of(connection, session.player.id, request.character)
            change(connection, armoury_of(self.library, character.ruleset), character)
            return self._shown(connection, character)

        return await write_once(self.store, session.player.id, request, work)

    def _shown(self, connection: Connection, character: Character) -> OneCharacter:
        return {"character": views.detail(connection, self.library, character)}
