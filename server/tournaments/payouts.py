"""Prizes on the ledger. They go from an organizer's budget to the event, and on to the players."""

from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import Currency
from trialmaster.server import ledger
from trialmaster.server.accounts import registry
from trialmaster.server.economy.corrections import reverse
from trialmaster.server.tournaments.prizes import prize_fund, prizes_owed
from trialmaster.server.tournaments.tournament import Tournament


def budget_of(organizer: str) -> str:
    return f"budget:{organizer}"


def settle(connection: Connection, tournament: Tournament) -> list[str]:
    """Makes the ledger agree with the event, and says what it did. Store the event with it."""
    owed, name, currency = (
        prizes_owed(tournament),
        tournament.settings.name,
        tournament.settings.currency,
    )
    done = []
    for player, (key, amount) in list(tournament.paid.items()):
        if owed.get(player) != amount:
            reverse(connection, key, f"Prize reversed: {name}")
            del tournament.paid[player]
            who = tournament.name_of(player)
            done.append(f"Took back {amount} {currency.title()} from {who}.")
    unpaid = {player: amount for player, amount in owed.items() if player not in tournament.paid}
    fund = sum(unpaid.values())
    if tournament.status in ("open", "running"):
        fund = max(
            fund, prize_fund(tournament) - sum(amount for _, amount in tournament.paid.values())
        )
    _hold(connection, tournament, fund)
    for player, amount in unpaid.items():
        key, cause = _next_key(tournament), f"Prize: {name}"
        ledger.post(
            connection, ledger.Transfer(key, _of(tournament), player, currency, amount, cause)
        )
        tournament.paid[player] = key, amount
        done.append(f"Paid {amount} {currency.title()} to {tournament.name_of(player)}.")
    return done


def check(connection: Connection, tournament: Tournament) -> None:
    """Refuses what `settle` would refuse, and changes nothing."""
    currency, unfinished = tournament.settings.currency, tournament.status in ("open", "running")
    needed = max(sum(prizes_owed(tournament).values()), prize_fund(tournament) * unfinished)
    held = ledger.wallet(connection, _of(tournament))[currency]
    paid = sum(amount for _, amount in tournament.paid.values())
    _check_budget(connection, tournament, currency, needed - held - paid)


def _check_budget(
    connection: Connection, tournament: Tournament, currency: Currency, lack: int
) -> None:
    if (
        lack > 0
        and (left := ledger.wallet(connection, budget_of(tournament.owner))[currency]) < lack
    ):
        owner = registry.find(connection, tournament.owner).name
        raise Refused(
            "insufficient_points",
            f"The prizes need {lack} {currency.title()} from {owner}'s budget, which holds {left}."
            " An admin adds to it on the Admin page, or with `trialmaster event grant`.",
            "prizes",
        )


def _hold(connection: Connection, tournament: Tournament, fund: int) -> None:
    """Moves points from or to the budget until the event holds exactly this fund."""
    budget, cause = budget_of(tournament.owner), f"Prize fund: {tournament.settings.name}"
    held = ledger.wallet(connection, _of(tournament))
    for currency in ledger.CURRENCIES:
        lack = (fund if currency == tournament.settings.currency else 0) - held[currency]
        _check_budget(connection, tournament, currency, lack)
        if lack:
            source, sink = (budget, _of(tournament)) if lack > 0 else (_of(tournament), budget)
            transfer = ledger.Transfer(
                _next_key(tournament), source, sink, currency, abs(lack), cause
            )
            ledger.post(connection, transfer)


def _of(tournament: Tournament) -> str:
    return f"event:{tournament.id}"


def _next_key(tournament: Tournament) -> str:
    return f"{_of(tournament)}:{tournament.next_serial()}"
