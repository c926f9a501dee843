"""What a finished match pays each player."""

from collections.abc import Mapping

from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.house import PayNumbers, Purse
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.match import Outcome
from trialmaster.server import ledger
from trialmaster.server.clock import DAY
from trialmaster.server.matches.match_weight import Credit
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import statements

DAILY_CUT = "after the day's earnings"


@frozen
class Pay:
    points: int
    note: str = ""
    """Why it is less than the full purse."""
    for_board: int = 0
    """How many of the points the leaderboard gains."""


def pay_out(
    connection: Connection, finished: FinishedMatch, earned_by: Mapping[PlayerId, Credit]
) -> dict[PlayerId, Pay]:
    numbers, currency = finished.library.house.numbers.pay, finished.mode.currency
    purse, people = numbers.purses.get(finished.mode.id), finished.people
    if currency is None or purse is None or finished.settings.rehearsal or not people:
        return {}
    today = statements.points_earned(connection, people, currency, finished.ended - DAY)
    pays, owed = {}, []
    for player in people:
        credit, earned = earned_by[player], int(today.get(player, 0))
        full = 0 if credit.no_pay_reason else whole_purse(player, finished.outcome, purse)
        pay = pays[player] = pay_for(credit, full, numbers, earned)
        if pay.points:
            key = f"match:{finished.room}:{player}"
            won, percent = player in finished.outcome.winners, numbers.daily_percent(earned)
            cause = f"{finished.mode.name} {'win' if won else 'match'}"
            cause += f", cut to {percent}% {DAILY_CUT}" if percent < 100 else ""
            owed.append(ledger.Transfer(key, ledger.MINT, player, currency, pay.points, cause))
    ledger.post(connection, *owed)
    return pays


def pay_for(credit: Credit, full: int, numbers: PayNumbers, earned_today: int) -> Pay:
    if credit.no_pay_reason:
        return Pay(0, credit.no_pay_reason)
    cuts = [*credit.cuts, (numbers.daily_percent(earned_today), DAILY_CUT)]
    points = full
    for percent, _ in cuts:
        points = points * percent // 100
    points = max(points, min(1, full))
    notes = ", then ".join(f"to {percent}% {why}" for percent, why in cuts if percent < 100)
    for_board = min(points, full * credit.for_boards // 100)
    return Pay(points, f"The full purse of {full} is cut {notes}." if notes else "", for_board)


def whole_purse(player: PlayerId, outcome: Outcome, purse: Purse) -> int:
    return outcome.fights_of(player) * full_purse(player, outcome, purse)


def full_purse(player: PlayerId, outcome: Outcome, purse: Purse) -> int:
    """For one fight. Places are spread evenly from a win down to a loss."""
    win = max(purse.loss, purse.win * outcome.purse_percent // 100)
    if len(outcome.places) > 1:
        behind = len(outcome.places) - outcome.places[player]
        return purse.loss + (win - purse.loss) * behind // (len(outcome.places) - 1)
    return win if player in outcome.winners else purse.loss
