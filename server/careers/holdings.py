"""The characters and things that a player owns, as they are stored."""

import secrets
from typing import Any, ClassVar, Final, Self

import msgspec
from attrs import Factory, asdict, define, evolve
from sqlalchemy import Connection, Table, select

from trialmaster.cards.card import Card
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import CharacterId, Currency, Json, PlayerId, RoomId
from trialmaster.client_sdk.protocol.careers import HoldingState
from trialmaster.client_sdk.protocol.economy import ThingKind
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.schema.careers import characters, things

FORMAT = 1
COMPANION: Final = "companion"
GONE: tuple[HoldingState, ...] = "returned", "retired"
"""The row stays, but it is no longer its player's. The rest, but for `ready`, are the Boneyard."""


@define(kw_only=True)
class Holding:
    table: ClassVar[Table]

    player: PlayerId
    ruleset: str
    name: str
    state: HoldingState = "ready"
    until: int = 0
    """When the dead come back by themselves."""
    currency: Currency | None = None
    """What the way back is paid in: the one that bought it, or that of the Trial it died in."""
    room: RoomId | None = None
    created: int = 0

    @classmethod
    def where(cls, connection: Connection, **equal: Any) -> list[Self]:
        order = cls.table.c.created, *cls.table.primary_key
        rows = connection.execute(select(cls.table).filter_by(**equal).order_by(*order))
        found = [held for row in rows.mappings() if (held := cls(**row)).state not in GONE]
        for held in found:
            if held.state == "dead" and held.until <= now(connection):
                held.state = "ready"
        return found

    def add(self, connection: Connection) -> None:
        self.created = now(connection)
        connection.execute(self.table.insert(), asdict(self))

    def save(self, connection: Connection) -> None:
        (key,) = self.table.primary_key
        connection.execute(self.table.update().where(key == getattr(self, key.name)), asdict(self))

    def check_idle(self) -> None:
        if self.room is not None:
            raise Refused("in_match", f"{self.name} is in a match until it ends.")


@define(kw_only=True)
class Character(Holding):
    table = characters

    uid: CharacterId = Factory(lambda: CharacterId(str(10**14 + secrets.randbelow(9 * 10**14))))
    level: int = 0
    sheet: bytes = b""
    model: str
    """The house Card that suggestions take after."""
    xp: int = 0
    rp: int = 0
    companion: str | None = None
    endurance: int = 0
    """The percentage that its last Trial left over."""
    crafted: int = 0

    @property
    def plain_sheet(self) -> Json:
        sheet: Json = msgspec.msgpack.decode(readable(self.sheet, FORMAT, "character"))["card"]
        return sheet

    def become(self, card: Card) -> None:
        self.level = card.level
        self.sheet = msgspec.msgpack.encode(
            {"format": FORMAT, "card": evolve(card, name=self.name)}
        )


@define(kw_only=True)
class Thing(Holding):
    """A piece of gear, an item or a Companion. Any of its owner's characters may take it along."""

    table = things

    id: str = Factory(lambda: f"g_{secrets.token_hex(8)}")
    gear: str
    kind: ThingKind
    price: int = 0
    bought: str | None = None
    """The key of the transfer that paid for it."""
    wear: int = 0
    durability: int = 0
    """0 for what does not wear."""
    used: bool = False
    """It has been taken into a match, and so cannot be returned."""


def character_of(connection: Connection, player: PlayerId, uid: CharacterId) -> Character:
    found = Character.where(connection, player=player, uid=uid)
    if not found:
        raise Refused("not_found", f"You have no character with the UID {uid}.")
    return found[0]
