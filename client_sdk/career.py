"""Characters, vendors, the Boneyard and statements, as `client.career`."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import convert

from trialmaster.client_sdk.connection import Request
from trialmaster.client_sdk.protocol.careers import (
    Character,
    Choice,
    Companion,
    Field,
    Flaw,
    Plan,
    Slot,
)
from trialmaster.client_sdk.protocol.economy import (
    Line,
    Master,
    Offer,
    Remains,
    Statement,
    Thing,
    Trial,
    Way,
)

__all__ = [
    "Career",
    "Character",
    "Choice",
    "Companion",
    "Field",
    "Flaw",
    "Line",
    "Master",
    "Offer",
    "Plan",
    "Remains",
    "Slot",
    "Statement",
    "Thing",
    "Trial",
    "Way",
]

T = TypeVar("T")
Picks = Mapping[str, int | str]


class Career:
    """Each method raises Refused if the server turns it down, and never pays twice."""

    def __init__(self, request: Request) -> None:
        self._request = request

    async def characters(self) -> list[Character]:
        return await self._ask("character.list", "characters", list[Character])

    async def character(self, uid: str) -> Character:
        return await self._character("get", character=uid)

    async def adopt(
        self, card: str, *, name: str | None = None, ruleset: str | None = None
    ) -> Character:
        return await self._character("adopt", card=card, name=name, ruleset=ruleset)

    async def roll(
        self,
        uid: str | None = None,
        *,
        ruleset: str | None = None,
        like: str | None = None,
        picks: Picks | None = None,
    ) -> Plan:
        """The plan for a character's next level, or for a new one's first. It spends nothing."""
        asked = {"character": uid, "ruleset": ruleset, "like": like, "picks": dict(picks or {})}
        return convert(await self._request("character.roll", **asked), Plan)

    async def build(
        self,
        name: str,
        *,
        ruleset: str | None = None,
        like: str | None = None,
        picks: Picks | None = None,
    ) -> Character:
        asked = {"name": name, "ruleset": ruleset, "like": like, "picks": dict(picks or {})}
        return await self._character("build", **asked)

    async def level_up(
        self, uid: str, *, like: str | None = None, picks: Picks | None = None
    ) -> Character:
        return await self._character("level", character=uid, like=like, picks=dict(picks or {}))

    async def equip(self, uid: str, loadout: Mapping[str, Sequence[str]]) -> Character:
        """Slots that are not named stay as they are."""
        return await self._character("equip", character=uid, loadout=dict(loadout))

    async def bond(self, uid: str, companion: str | None) -> Character:
        return await self._character("bond", character=uid, companion=companion)

    async def rename(self, uid: str, name: str) -> Character:
        return await self._character("rename", character=uid, name=name)

    async def retire(self, uid: str) -> None:
        await self._request("character.retire", character=uid)

    async def masters(self) -> list[Master]:
        return await self._ask("master.list", "masters", list[Master])

    async def offers(
        self, *, master: str | None = None, ruleset: str | None = None, character: str | None = None
    ) -> list[Offer]:
        """With a character's UID, each has a `fit`."""
        asked = {"master": master, "ruleset": ruleset, "character": character}
        return await self._ask("vendor.list", "offers", list[Offer], **asked)

    async def give_back(self, thing: str) -> dict[str, int]:
        """Returns the unused purchase that a thing came with, and gives the wallet."""
        return await self._ask("vendor.return", "wallet", dict[str, int], thing=thing)

    async def buy(self, item: str) -> list[Thing]:
        return await self._ask("vendor.buy", "things", list[Thing], item=item)

    async def inventory(self) -> list[Thing]:
        return await self._ask("inventory", "things", list[Thing])

    async def boneyard(self) -> list[Remains]:
        return await self._ask("boneyard.list", "entries", list[Remains])

    async def recover(
        self, entry: str, way: str, *, character: str | None = None
    ) -> dict[str, int]:
        asked = {"entry": entry, "way": way, "character": character}
        return await self._ask("boneyard.recover", "wallet", dict[str, int], **asked)

    async def statement(
        self, *, before: int | None = None, limit: int | None = None, player: str | None = None
    ) -> Statement:
        reply = await self._request("statement", before=before, limit=limit, player=player)
        return convert(reply, Statement)

    async def grant(self, player: str, currency: str, amount: int, reason: str) -> int:
        """Returns the transfer's number."""
        asked = {"player": player, "currency": currency, "amount": amount, "reason": reason}
        return await self._ask("ledger.grant", "transfer", int, **asked)

    async def reverse(self, transfer: int, reason: str) -> int:
        """Returns how much of it became a debt."""
        return await self._ask("ledger.reverse", "debt", int, transfer=transfer, reason=reason)

    async def _character(self, verb: str, /, **fields: Any) -> Character:
        return await self._ask(f"character.{verb}", "character", Character, **fields)

    async def _ask(self, kind: str, part: str, shape: type[T], /, **fields: Any) -> T:
        return convert((await self._request(kind, **fields))[part], shape)
