"""The register of accounts. An account is a player with a name that is theirs alone."""

import unicodedata
from typing import Any, get_args

from sqlalchemy import Connection, Row, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, Role
from trialmaster.server.store.database import now
from trialmaster.server.store.name_rules import clean_name, looks_of
from trialmaster.server.store.players import Player, add_player, keep_players, revoke_tokens
from trialmaster.server.store.schema.accounts import access_changes, accounts
from trialmaster.server.store.schema.core import players

CHANGES_KEPT = 3_600_000
_ROLES = [role for role in get_args(Role) if role != "player"]


def login_of(name: str) -> str:
    """What is left of a name without its case, its width and its invisible joiners."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(s for s in plain if unicodedata.category(s) != "Cf").split())


def named(connection: Connection, name: str) -> Row[Any] | None:
    """The player's row, with the account's `password`."""
    query = select(players, accounts.c.password).join(accounts)
    return connection.execute(query.where(accounts.c.login == login_of(name))).one_or_none()


def find(connection: Connection, who: str) -> Player:
    """By id, or by an account's name."""
    row = connection.execute(select(players).filter_by(id=who)).first() or named(connection, who)
    if row is None:
        raise Refused("not_found", f"No player has the id or account name `{who}`.")
    return Player(row.id, row.name, row.role, row.guest)


def search(connection: Connection, typed: str, offset: int, limit: int) -> list[Row[Any]]:
    """By id or by a part of the name. With nothing typed, those who have a role."""
    typed = typed.strip()
    if by_id := connection.execute(select(players).filter_by(id=typed)).all():
        return list(by_id[offset:])
    alike = players.c.name.icontains(typed, autoescape=True)
    query = select(players).where(alike if typed else players.c.role.in_(_ROLES))
    query = query.order_by(players.c.guest, players.c.name, players.c.id)
    return list(connection.execute(query.offset(offset).limit(limit)))


def password_of(connection: Connection, player: PlayerId) -> str | None:
    hashed: str | None = connection.scalar(select(accounts.c.password).filter_by(player=player))
    return hashed


def create(connection: Connection, name: str, role: Role) -> Player:
    player = add_player(connection, name, role, guest=False)
    _claim(connection, player.id, player.name, None)
    return player


def adopt(connection: Connection, guest: PlayerId, name: str, hashed: str) -> None:
    """Gives a guest an account."""
    if not find(connection, guest).guest:
        raise Refused("bad_request", "You already have an account.")
    _claim(connection, guest, name, hashed)
    connection.execute(players.update().filter_by(id=guest), {"name": name, "guest": False})
    keep_players(connection, [guest])
    note_change(connection, guest)


def _claim(connection: Connection, player: PlayerId, name: str, hashed: str | None) -> None:
    check_free(connection, name)
    row = {"player": player, "login": login_of(name), "password": hashed}
    connection.execute(accounts.insert(), row | looks_of(name)._asdict())


def check_free(connection: Connection, name: str) -> None:
    if named(connection, name):
        raise Refused(
            "name_taken", f"There is already an account named {clean_name(name)}.", "name"
        )
    look, caseless = looks_of(name)
    alike = (accounts.c.look == look) | (accounts.c.caseless_look == caseless)
    if other := connection.scalar(select(players.c.name).join(accounts).where(alike).limit(1)):
        raise Refused("name_taken", f"That looks too much like the account {other}.", "name")


def set_password(
    connection: Connection, player: PlayerId, hashed: str, keep: str | None = None
) -> None:
    """Revokes every token but the one to keep."""
    connection.execute(accounts.update().filter_by(player=player), {"password": hashed})
    revoke_tokens(connection, player, keep=keep)
    note_change(connection, player)


def set_role(connection: Connection, player: Player, role: Role) -> None:
    if player.guest:
        raise Refused("bad_request", f"{player.name} is a guest, and a role needs an account.")
    connection.execute(players.update().filter_by(id=player.id), {"role": role})
    note_change(connection, player.id)


def note_change(connection: Connection, player: PlayerId) -> None:
    """Makes every running server check this player's open sessions again."""
    connection.execute(
        access_changes.delete().where(access_changes.c.at < now(connection) - CHANGES_KEPT)
    )
    connection.execute(access_changes.insert(), {"player": player, "at": now(connection)})
