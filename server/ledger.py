"""The double-entry ledger. It is append-only: a correction is a new transfer."""

from collections import Counter
from typing import cast, get_args

from attrs import frozen
from sqlalchemy import Connection, func, or_, select

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Currency, Wallet
from trialmaster.server.store import statements
from trialmaster.server.store.database import now
from trialmaster.server.store.schema.core import balances, entries, transfers

CURRENCIES: tuple[Currency, ...] = get_args(Currency)
MINT = "mint"
"""The source and the sink of all points. It has no balance row, which every match would lock."""
DEBT = "debt:"
"""Before an account's name, it names the account whose balance is what that one owes."""
REPAID = "repaid:"


@frozen
class Transfer:
    key: str
    """Unique in the whole ledger."""
    source: str
    sink: str
    currency: Currency
    amount: int
    cause: str


def post(connection: Connection, *posted: Transfer) -> None:
    """Call it within a write, which a refusal undoes."""
    changes: Counter[tuple[str, str]] = Counter()
    for each in posted:
        if each.amount <= 0 or each.currency not in CURRENCIES:
            raise ValueError(f"Not a transfer: {each.amount} {each.currency}.")
        changes[each.source, each.currency] -= each.amount
        changes[each.sink, each.currency] += each.amount
    if not posted:
        return
    accounts = {who for who, _ in changes} - {MINT}
    held = Counter(statements.balances(connection, [*accounts, *(DEBT + who for who in accounts)]))
    _change_balances(connection, changes)
    rows = [(each.key, each.currency, each.cause, now(connection)) for each in posted]
    sides = []
    for number, each in zip(statements.add_transfers(connection, rows), posted, strict=True):
        for who, amount in ((each.source, -each.amount), (each.sink, each.amount)):
            held[who, each.currency] += amount
            sides.append((number, who, amount, None if who == MINT else held[who, each.currency]))
    statements.add_entries(connection, sides)
    _repay(connection, [each for each in posted if each.sink != MINT], held)


def _change_balances(connection: Connection, changes: Counter[tuple[str, str]]) -> None:
    held = [(who, currency, change) for (who, currency), change in changes.items() if who != MINT]
    for who, currency, change in held:
        if change < 0 and not statements.take_from_balance(connection, who, currency, -change):
            message = f"That takes {-change} {currency.title()}, which is more than there is."
            raise Refused("insufficient_points", message)
    gains = [(who, currency, change) for who, currency, change in held if change > 0]
    statements.add_to_balances(connection, gains)


def _repay(connection: Connection, incomes: list[Transfer], held: Counter[tuple[str, str]]) -> None:
    for income in incomes:
        account = DEBT + income.sink
        if amount := min(held[account, income.currency], income.amount):
            held[account, income.currency] -= amount
            for source in (income.sink, account):
                key = f"{REPAID}{source}:{income.key}"
                repaid = Transfer(key, source, MINT, income.currency, amount, "Debt repaid")
                post(connection, repaid)


def wallet(connection: Connection, account: str) -> Wallet:
    rows = connection.execute(select(balances).filter_by(account=account))
    return cast(Wallet, dict.fromkeys(CURRENCIES, 0) | {row.currency: row.amount for row in rows})


@frozen
class Audit:
    transfers: int
    balances: int
    faults: list[str]


def audit(connection: Connection) -> Audit:
    """Recomputes every balance from the entries."""
    total = func.coalesce(func.sum(entries.c.amount), 0)
    lopsided = (
        select(transfers.c.key, total, func.count(entries.c.account))
        .outerjoin(entries)
        .group_by(transfers.c.key)
        .having(or_(total != 0, func.count(entries.c.account) < 2))
    )
    faults = [
        f"Transfer {key} has {count} entries that sum to {amount}."
        for key, amount, count in connection.execute(lopsided)
    ]
    sums = (
        select(entries.c.account, transfers.c.currency, total)
        .join(transfers)
        .where(entries.c.account != MINT)
        .group_by(entries.c.account, transfers.c.currency)
    )
    owed = {(account, currency): amount for account, currency, amount in connection.execute(sums)}
    held = {(r.account, r.currency): r.amount for r in connection.execute(select(balances))}
    for key in sorted(owed.keys() | held.keys()):
        if owed.get(key, 0) != held.get(key, 0):
            (account, currency), has, should = key, held.get(key, 0), owed.get(key, 0)
            faults.append(f"{account} holds {has} {currency}, but its entries sum to {should}.")
    count = connection.execute(select(func.count()).select_from(transfers)).scalar_one()
    return Audit(count, len(held), faults)
