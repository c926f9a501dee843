"""Parties: friends who queue together. The member of longest standing leads."""

import secrets

from attrs import frozen
from sqlalchemy import Connection, bindparam, func, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.server.codes import code_in, new_code
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.social import parties
from trialmaster.server.store.schema.social import party_members as members

MAX_MEMBERS = 8
CODE_LENGTH = 8

_OWN = select(members.c.party).filter_by(player=bindparam("member")).scalar_subquery()
_PARTY = (
    select(parties, members.c.player, players.c.name)
    .select_from(parties.join(members).join(players))
    .where(parties.c.id == _OWN.correlate(None))
    .order_by(members.c.position)
)


@frozen
class Party:
    id: str
    code: str
    names: dict[PlayerId, str]
    """Of its members, by id, the leader first."""

    @property
    def leader(self) -> PlayerId:
        return next(iter(self.names))


def party_of(connection: Connection, player: PlayerId) -> Party | None:
    rows = connection.execute(_PARTY, {"member": player}).all()
    return Party(rows[0].id, rows[0].code, {r.player: r.name for r in rows}) if rows else None


def create(connection: Connection, player: PlayerId) -> None:
    party = f"y_{secrets.token_hex(8)}"
    connection.execute(parties.insert(), {"id": party, "code": new_code(CODE_LENGTH)})
    add(connection, party, player)


def with_code(connection: Connection, typed: str) -> Party | None:
    query = select(members.c.player).join(parties).where(parties.c.code == code_in(typed))
    member = connection.scalar(query)
    return party_of(connection, member) if member else None


def by_code(connection: Connection, typed: str) -> str:
    if (party := with_code(connection, typed)) is None:
        raise Refused("not_found", "No party has that code.")
    return party.id


def add(connection: Connection, party: str, player: PlayerId) -> None:
    query = select(func.count(), func.max(members.c.position)).filter_by(party=party)
    size, last = connection.execute(query).one()
    if size >= MAX_MEMBERS:
        raise Refused("room_full", f"That party is full, with {MAX_MEMBERS}.")
    row = {"player": player, "party": party, "position": (last or 0) + 1}
    connection.execute(members.insert(), row)


def remove(connection: Connection, party: Party, player: PlayerId) -> None:
    connection.execute(members.delete().filter_by(player=player))
    if len(party.names) == 1:
        connection.execute(parties.delete().filter_by(id=party.id))


def change_code(connection: Connection, party: Party) -> None:
    connection.execute(parties.update().filter_by(id=party.id), {"code": new_code(CODE_LENGTH)})
