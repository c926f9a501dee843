"""Characters, vendors, the Boneyard and statements, as `client.career`."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct, convert, field

from trialmaster.client_sdk.wire import Json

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


class Choice(Struct, frozen=True):
    id: str
    name: str
    kind: str
    text: str
    advanced: bool
    lent: bool
    owned: int
    banned: bool = False


class Slot(Struct, frozen=True):
    id: str
    label: str
    least: int
    most: int
    held: list[str]
    choices: list[Choice]


class Companion(Struct, frozen=True):
    id: str
    name: str
    text: str
    level: int


class Character(Struct, frozen=True, kw_only=True):
    uid: str
    name: str
    ruleset: str
    like: str
    race: str
    class_: str = field(name="class")
    level: int
    xp: int
    next_level_xp: int | None
    can_level: bool
    rp: int
    rank: str
    state: str
    room: str | None
    companion: str | None
    hindrances: list[str]
    sheet: dict[str, int | str] = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)
    companions: list[Companion] = field(default_factory=list)


class Field(Struct, frozen=True):
    id: str
    label: str
    kind: str
    group: str
    text: str
    least: int
    most: int
    choices: dict[str, str]


class Flaw(Struct, frozen=True):
    field: str
    message: str


class Plan(Struct, frozen=True):
    level: int
    dice: list[int]
    form: list[Field]
    like: str
    suggested: dict[str, int | str]
    flaws: list[Flaw]
    budgets: dict[str, int]
    sheet: dict[str, int | str]


class Trial(Struct, frozen=True):
    id: str
    name: str
    text: str


class Master(Struct, frozen=True):
    id: str
    name: str
    section: str
    place: str
    text: str
    currency: str
    trials: list[Trial]


class Offer(Struct, frozen=True):
    item: str
    name: str
    currency: str
    price: int
    master: str
    ruleset: str
    kind: str
    advanced: bool
    gear: list[str]
    text: str


class Thing(Struct, frozen=True):
    id: str
    ruleset: str
    gear: str
    kind: str
    name: str
    state: str
    wear: int
    durability: int
    room: str | None


class Way(Struct, frozen=True):
    way: str
    label: str
    price: int
    currency: str | None
    character: str | None


class Remains(Struct, frozen=True):
    entry: str
    name: str
    kind: str
    state: str
    seconds_left: float | None
    ways: list[Way]


class Line(Struct, frozen=True):
    transfer: int
    at: int
    currency: str
    amount: int
    cause: str
    debt: bool


class Statement(Struct, frozen=True):
    lines: list[Line]
    next: int | None
    wallet: dict[str, int]
    debts: dict[str, int]


class Career:
    """Each method raises Refused if the server turns it down, and never pays twice."""

    def __init__(self, request: Callable[..., Awaitable[Json]]) -> None:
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

    async def masters(self) -> list[Master]:
        return await self._ask("master.list", "masters", list[Master])

    async def offers(self, *, master: str | None = None, ruleset: str | None = None) -> list[Offer]:
        return await self._ask("vendor.list", "offers", list[Offer], master=master, ruleset=ruleset)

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
