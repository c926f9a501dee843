"""Prizes on the ledger. They go from an organizer's budget to the event, and on to the players."""

from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.economy import ledger
from trialmaster.server.economy.corrections import reverse
from trialmaster.server.tournaments.event import Event
from trialmaster.server.tournaments.prizes import prize_fund, prizes_owed


def budget_of(organizer: str) -> str:
    return f"budget:{organizer}"


def settle(connection: Connection, event: Event) -> list[str]:
    """Makes the ledger agree with the event, and says what it did. Store the event with it."""
    owed, name, currency = prizes_owed(event), event.settings.name, event.settings.currency
    done = []
    for player, (key, amount) in list(event.paid.items()):
        if owed.get(player) != amount:
            reverse(connection, key, f"Prize reversed: {name}")
            del event.paid[player]
            who = event.names.get(player, "a player who has left")
            done.append(f"Took back {amount} {currency.title()} from {who}.")
    unpaid = {player: amount for player, amount in owed.items() if player not in event.paid}
    fund = sum(unpaid.values())
    if event.status in ("open", "running"):
        fund = max(fund, prize_fund(event) - sum(amount for _, amount in event.paid.values()))
    _hold(connection, event, fund)
    for player, amount in unpaid.items():
        key, cause = _next_key(event), f"Prize: {name}"
        ledger.post(connection, ledger.Transfer(key, _of(event), player, currency, amount, cause))
        event.paid[player] = key, amount
        done.append(f"Paid {amount} {currency.title()} to {event.names[player]}.")
    return done


def _hold(connection: Connection, event: Event, fund: int) -> None:
    """Moves points from or to the budget until the event holds exactly this fund."""
    budget, cause = budget_of(event.owner), f"Prize fund: {event.settings.name}"
    for currency, held in ledger.wallet(connection, _of(event)).items():
        lack = (fund if currency == event.settings.currency else 0) - held
        if lack > 0 and (left := ledger.wallet(connection, budget)[currency]) < lack:
            raise Refused(
                "insufficient_points",
                f"The prizes need {lack} {currency.title()} from the organizer's budget, which"
                f" holds {left}. An admin adds to it with `trialmaster event grant`.",
            )
        if lack:
            source, sink = (budget, _of(event)) if lack > 0 else (_of(event), budget)
            transfer = ledger.Transfer(_next_key(event), source, sink, currency, abs(lack), cause)
            ledger.post(connection, transfer)


def _of(event: Event) -> str:
    return f"event:{event.id}"


def _next_key(event: Event) -> str:
    return f"{_of(event)}:{event.next_serial()}"
