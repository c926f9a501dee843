"""Small writes and reads for the store's own tests."""

from trialmaster.server import ledger


def post(store, key, source, sink, amount, currency="valor"):
    transfer = ledger.Transfer(key, source, sink, currency, amount, "test")
    return store.write(lambda connection: ledger.post(connection, transfer))


def wallet(store, account):
    return store.read(lambda connection: ledger.wallet(connection, account))
