"""Statements, grants and reversals."""

import secrets
from itertools import chain

from sqlalchemy import Connection, select

from trialmaster.cards.house import PayNumbers
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Currency, PlayerId
from trialmaster.client_sdk.protocol.economy import DailyCut, Line, Reversal, Statement
from trialmaster.server import ledger
from trialmaster.server.careers.holdings import Thing
from trialmaster.server.clock import DAY
from trialmaster.server.ledger import CURRENCIES, DEBT, MINT, REPAID, Transfer
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import entries, transfers

REVERSED = "reverse:"


def statement(
    connection: Connection, numbers: PayNumbers, player: PlayerId, before: int | None, limit: int
) -> Statement:
    """Newest first. `next` is the `before` of the following page."""
    query = (
        select(transfers, entries.c.account, entries.c.amount, entries.c.balance)
        .join(entries)
        .order_by(entries.c.transfer.desc())
        .limit(limit + 1)
    )
    if before is not None:
        query = query.where(entries.c.transfer < before)
    # An account at a time, or the database would sort all of a player's entries.
    found = (connection.execute(query.filter_by(account=a)) for a in (player, DEBT + player))
    rows = sorted(chain.from_iterable(found), key=lambda row: -row.id)
    wallet, debts = ledger.wallet(connection, player), ledger.wallet(connection, DEBT + player)
    lines = [
        Line(
            row.id, row.at, row.currency, row.amount, row.cause, row.account != player, row.balance
        )
        for row in rows[:limit]
    ]
    following = rows[limit - 1].id if len(rows) > limit else None
    return Statement(lines, following, wallet, debts, _daily_cuts(connection, numbers, player))


def _daily_cuts(connection: Connection, numbers: PayNumbers, player: PlayerId) -> list[DailyCut]:
    since, cuts = now(connection) - DAY, []
    for currency in CURRENCIES:
        earned = int(statements.points_earned(connection, [player], currency, since).get(player, 0))
        cuts.append(DailyCut(currency, earned, numbers.daily_percent(earned), numbers.taper_every))
    return cuts


def grant(connection: Connection, account: str, currency: Currency, amount: int, cause: str) -> int:
    """Returns the transfer's number."""
    key = f"grant:{secrets.token_hex(12)}"
    ledger.post(connection, Transfer(key, MINT, account, currency, amount, cause))
    number: int = connection.execute(select(transfers.c.id).filter_by(key=key)).scalar_one()
    return number


def key_of_transfer(connection: Connection, number: int) -> str:
    key: str | None = connection.scalar(select(transfers.c.key).filter_by(id=number))
    if key is None:
        raise Refused("not_found", f"There is no transfer {number}.")
    return key


def reverse(connection: Connection, key: str, cause: str) -> Reversal:
    """Makes a transfer's source whole. What its sink has spent becomes a debt.

    Reversing a purchase also hands the goods back to the vendor.
    """
    sides = connection.execute(
        select(entries.c.account, entries.c.amount, transfers.c.currency)
        .join(transfers)
        .where(transfers.c.key == key)
        .order_by(entries.c.amount)
    ).all()
    if not sides:
        raise Refused("not_found", "There is no such transfer.")
    if key.startswith((REVERSED, REPAID)):
        raise Refused("bad_request", "A correction cannot be reversed. Grant the points instead.")
    (source, _, _), (sink, amount, _) = sides
    currency: Currency = sides[0].currency
    back, owed, advanced = (f"{REVERSED}{part}:{key}" for part in ("back", "owed", "advanced"))
    if connection.scalar(select(transfers.c.id).where(transfers.c.key.in_((back, owed)))):
        raise Refused("bad_request", "That transfer has already been reversed.")
    for thing in Thing.where(connection, bought=key):
        thing.check_idle()
        thing.state = "returned"
        thing.save(connection)
    taken = amount if sink == MINT else min(amount, ledger.wallet(connection, sink)[currency])
    if taken:
        ledger.post(connection, Transfer(back, sink, source, currency, taken, cause))
    if debt := amount - taken:
        ledger.post(connection, Transfer(owed, MINT, DEBT + sink, currency, debt, cause))
        if source != MINT:
            ledger.post(connection, Transfer(advanced, MINT, source, currency, debt, cause))
    return {"currency": currency, "returned": taken, "debt": debt}
