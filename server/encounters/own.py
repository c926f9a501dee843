"""Each player's library of encounters."""

import secrets

import msgspec
from sqlalchemy import Connection, func, select

from trialmaster.cards.encounter_checks import house_encounter_flaws, rulesets_of
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.cards.problems import nearest
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.encounters import EncounterListing
from trialmaster.server.store.database import now
from trialmaster.server.store.formats import readable
from trialmaster.server.store.schema.encounters import encounters

FORMAT = 1
MAX_OWN = 100
PREFIX = "own:"
"""It begins their ids. No id in a content file can hold a colon."""


class StoredEncounter(msgspec.Struct):
    format: int
    encounter: Encounter


def _read(stored: bytes) -> Encounter:
    document = readable(stored, FORMAT, "encounter")
    return msgspec.msgpack.decode(document, type=StoredEncounter).encounter


def listings(connection: Connection, player: PlayerId, library: Library) -> list[EncounterListing]:
    query = select(encounters).filter_by(player=player).order_by(encounters.c.saved.desc())
    found = ((row, _read(row.document)) for row in connection.execute(query))
    return [
        EncounterListing(
            encounter=row.id,
            name=each.name or "",
            rulesets=rulesets_of(each, library.books),
            saved=row.saved,
        )
        for row, each in found
    ]


def find(connection: Connection, player: PlayerId, key: str, library: Library) -> Encounter:
    """One of the house's, or one of this player's own."""
    if shipped := library.house.encounters.get(key):
        return shipped
    stored = connection.scalar(select(encounters.c.document).filter_by(id=key, player=player))
    if stored is None:
        hint = "" if key.startswith(PREFIX) else nearest(key, library.house.encounters)
        raise Refused("not_found", f"You have no encounter `{key}`. {hint}".strip(), "encounter")
    return _read(stored)


def playable(connection: Connection, player: PlayerId, key: str, library: Library) -> Encounter:
    """The operator may have taken one of its monsters away since it was saved."""
    encounter = find(connection, player, key, library)
    for flaw in house_encounter_flaws(encounter, library.house.maps, library.books):
        raise Refused("bad_request", f"That encounter needs mending. {flaw.message}", "encounter")
    return encounter


def save(connection: Connection, player: PlayerId, key: str | None, encounter: Encounter) -> str:
    document = msgspec.msgpack.encode(StoredEncounter(FORMAT, encounter))
    row = {"document": document, "saved": now(connection)}
    if key is not None:
        if not connection.execute(
            encounters.update().filter_by(id=key, player=player), row
        ).rowcount:
            raise Refused("not_found", f"You have no encounter `{key}`.", "encounter")
        return key
    count = select(func.count()).select_from(encounters).filter_by(player=player)
    if connection.execute(count).scalar_one() >= MAX_OWN:
        message = f"Your library holds {MAX_OWN} encounters, which is the limit. Delete one."
        raise Refused("conflict", message)
    key = PREFIX + secrets.token_hex(8)
    connection.execute(encounters.insert(), {"id": key, "player": player, **row})
    return key


def delete(connection: Connection, player: PlayerId, key: str) -> None:
    connection.execute(encounters.delete().filter_by(id=key, player=player))
