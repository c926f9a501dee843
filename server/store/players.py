"""Players and their tokens. Only a token's hash is stored."""

import hashlib
import secrets
from collections.abc import Collection

from attrs import frozen
from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId, Role
from trialmaster.server.clock import DAY
from trialmaster.server.store.database import now
from trialmaster.server.store.name_rules import clean_name
from trialmaster.server.store.schema.core import players, tokens


@frozen
class Player:
    id: PlayerId
    name: str
    role: Role
    guest: bool


def add_player(
    connection: Connection,
    name: str,
    role: Role = "player",
    *,
    guest: bool = True,
    disposable: bool = False,
) -> Player:
    player = Player(PlayerId(f"p_{secrets.token_hex(8)}"), clean_name(name), role, guest)
    row = {
        "id": player.id,
        "name": player.name,
        "role": role,
        "guest": guest,
        "created": now(connection),
        "seen": now(connection),
        "disposable": disposable,
    }
    connection.execute(players.insert(), row)
    return player


def keep_players(connection: Connection, ids: Collection[PlayerId]) -> None:
    """They are never deleted, however long they stay away."""
    if ids:
        connection.execute(players.update().where(players.c.id.in_(ids)), {"disposable": False})


def was_seen_today(connection: Connection, player: PlayerId) -> bool:
    seen: int = connection.execute(select(players.c.seen).filter_by(id=player)).scalar_one()
    return seen > now(connection) - DAY


def note_seen(connection: Connection, *ids: PlayerId) -> None:
    connection.execute(players.update().where(players.c.id.in_(ids)), {"seen": now(connection)})


def issue_token(connection: Connection, player: PlayerId) -> str:
    token = f"t_{secrets.token_urlsafe(30)}"
    connection.execute(
        tokens.insert(), {"hash": _hash(token), "player": player, "created": now(connection)}
    )
    return token


def revoke_token(connection: Connection, token: str) -> None:
    connection.execute(tokens.delete().filter_by(hash=_hash(token)))


def revoke_tokens(connection: Connection, player: PlayerId, keep: str | None = None) -> None:
    kept = _hash(keep) if keep else ""
    connection.execute(tokens.delete().where(tokens.c.player == player, tokens.c.hash != kept))


def player_of(connection: Connection, token: str) -> Player | None:
    query = select(players).join(tokens).where(tokens.c.hash == _hash(token))
    row = connection.execute(query).one_or_none()
    return None if row is None else Player(row.id, row.name, row.role, row.guest)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
