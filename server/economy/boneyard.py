"""The Boneyard: what lies there, and the ways back."""

import secrets
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.economy import Paid, Remains, Way
from trialmaster.server import ledger
from trialmaster.server.careers.holdings import Character, Holding, Thing
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import now

CRAFT_WAIT_A_POINT = DAY // 12
LEAST_CRAFT_WAIT = DAY // 2


def entries(connection: Connection, library: Library, player: PlayerId) -> list[Remains]:
    (roster, lying), at = _lying(connection, player), now(connection)
    return [
        Remains(
            entry=entry,
            name=holding.name,
            kind=holding.kind if isinstance(holding, Thing) else "character",
            state=holding.state,
            seconds_left=(holding.until - at) / 1000 if holding.state == "dead" else None,
            ways=list(_ways(library, holding, roster, at)),
        )
        for entry, holding in lying.items()
    ]


def recover(
    connection: Connection,
    library: Library,
    player: PlayerId,
    entry: str,
    name: str,
    by: str | None,
) -> Paid:
    roster, lying = _lying(connection, player)
    if entry not in lying:
        raise Refused("not_found", "Nothing of yours by that id lies in the Boneyard.")
    holding = lying[entry]
    ways = list(_ways(library, holding, roster, now(connection)))
    way = next(
        (w for w in ways if w.way == name and w.character in (by or w.character, None)), None
    )
    if way is None:
        raise Refused("bad_request", _why_not(library, holding, name, ways))
    if way.price and way.currency:
        key, cause = f"{name}:{secrets.token_hex(12)}", f"{way.label}: {holding.name}"
        transfer = ledger.Transfer(key, player, ledger.MINT, way.currency, way.price, cause)
        ledger.post(connection, transfer)
    for crafter in roster:
        if crafter.uid == way.character:
            crafter.crafted, crafter.endurance = now(connection), 0
            crafter.save(connection)
    holding.state = "ready"
    if isinstance(holding, Thing):
        holding.wear = 0
    holding.save(connection)
    return {"wallet": ledger.wallet(connection, player)}


def _lying(connection: Connection, player: PlayerId) -> tuple[list[Character], dict[str, Holding]]:
    roster = Character.where(connection, player=player)
    held: dict[str, Holding] = {character.uid: character for character in roster}
    held |= {thing.id: thing for thing in Thing.where(connection, player=player)}
    return roster, {key: holding for key, holding in held.items() if holding.state != "ready"}


def _ways(
    library: Library, holding: Holding, roster: Sequence[Character], at: int
) -> Iterator[Way]:
    numbers = library.house.numbers.career
    if holding.state == "incapacitated":
        yield Way("resurrect", "Resurrect")
    elif holding.state == "dead":
        level = holding.level if isinstance(holding, Character) else 1
        price = numbers.rejuvenation_per_level * level
        yield Way("rejuvenate", "Rejuvenate", price, holding.currency)
    elif isinstance(holding, Thing):
        broken = holding.state == "broken"
        way = "repair" if broken else "restock"
        percent = numbers.repair_percent if broken else numbers.restock_percent
        yield Way(way, way.title(), max(1, holding.price * percent // 100), holding.currency)
        for each in roster:
            rested = each.endurance >= numbers.craft_endurance_percent
            free = each.state == "ready" and each.room is None and each.ruleset == holding.ruleset
            if rested and free and each.crafted + _craft_wait(library, each) <= at:
                yield Way("craft", f"{each.name} crafts it", character=each.uid)


def _craft_wait(library: Library, crafter: Character) -> int:
    builder = library.builders[crafter.ruleset]
    points = builder.craftsmanship(builder.read(crafter.plain_sheet))
    return max(LEAST_CRAFT_WAIT, DAY - points * CRAFT_WAIT_A_POINT)


def _why_not(library: Library, holding: Holding, name: str, ways: Sequence[Way]) -> str:
    if name == "craft" and holding.state in ("broken", "spent"):
        percent = library.house.numbers.career.craft_endurance_percent
        return (
            "A character can craft once a day, or sooner if it is deft, when it is in neither"
            f" a match nor the Boneyard and its last Trial left it {percent}% of its Endurance."
        )
    return f"{holding.name} is {holding.state}. The way back is `{ways[0].way}`."
