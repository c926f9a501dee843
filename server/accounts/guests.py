"""Finding a guest who has lost their token."""

from sqlalchemy import Connection, func, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import NamedPlayer, Time, Wallet
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.careers import characters
from trialmaster.server.store.schema.core import players, results


class Guest(NamedPlayer):
    created: Time
    matches: int
    last_match: Time | None
    wallet: Wallet
    characters: list[str]


def named(connection: Connection, name: str) -> list[Guest]:
    """The guests with this name, and what could tell them apart."""
    guests = connection.execute(select(players).filter_by(guest=True).order_by("created"))
    login, found = registry.login_of(name), []
    for guest in [row for row in guests if registry.login_of(row.name) == login]:
        played = select(func.count(), func.max(results.c.ended)).filter_by(player=guest.id)
        matches, last = connection.execute(played).one()
        own = select(characters.c.name).filter_by(player=guest.id).order_by("created")
        found.append(
            Guest(
                player=guest.id,
                name=guest.name,
                created=guest.created,
                matches=matches,
                last_match=last,
                wallet=ledger.wallet(connection, guest.id),
                characters=list(connection.scalars(own)),
            )
        )
    return found


def find(connection: Connection, who: str) -> Player:
    """By id, or by a name that only one guest has."""
    ids = [guest["player"] for guest in named(connection, who)]
    if len(ids) > 1:
        fix = "`trialmaster account guests NAME` lists their ids."
        raise Refused("bad_request", f"{len(ids)} guests are named {who}. {fix}")
    try:
        player = registry.find(connection, ids[0] if ids else who)
    except Refused:
        raise Refused("not_found", f"No guest has the id or name `{who}`.") from None
    if not player.guest:
        raise Refused("bad_request", f"{player.name} has an account. Use `reset-password`.")
    return player
