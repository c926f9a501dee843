"""All that a match's end changes outside its room. It commits with the last input."""

from sqlalchemy import Connection

from trialmaster.client_sdk.wire import Json
from trialmaster.server.careers.aftermath import settle_careers
from trialmaster.server.economy.credit import WIN_PERCENT, Credit, credit_all
from trialmaster.server.economy.pay import Pay, pay_out
from trialmaster.server.lobby import boards
from trialmaster.server.lobby.history import remember
from trialmaster.server.lobby.ratings import rate
from trialmaster.server.rooms.verdict import Verdict
from trialmaster.server.seasons.discoveries import keep_discoveries
from trialmaster.server.store import sql


def settle(connection: Connection, verdict: Verdict) -> Json:
    """Returns what the `ended` event gains."""
    credit = credit_all(connection, verdict)
    pays, currency = pay_out(connection, verdict, credit), verdict.mode.currency
    points, winners = {player: pay.points for player, pay in pays.items()}, verdict.outcome.winners
    match = verdict.room, verdict.mode.id, verdict.terms.ruleset, verdict.ended, currency
    rows = [(*match, p, p in winners, points.get(p, 0), not credit[p].nothing) for p in credit]
    into = "results (room, mode, ruleset, ended, currency, player, won, points, counted)"
    sql.insert(connection, into, rows)
    keep_discoveries(connection, verdict)
    ratings = rate(connection, verdict, credit)
    wins = [p for p in credit if p in winners and credit[p].for_boards >= WIN_PERCENT]
    earned = {player: pay.for_board for player, pay in pays.items()}
    boards.score(connection, verdict, [] if verdict.terms.rehearsal else wins, earned, ratings)
    remember(connection, verdict, ratings)
    notes = {p: _note(verdict, p, credit[p], pay, ratings) for p, pay in pays.items()}
    left = {player for player, seat in verdict.seats.items() if seat.conceded or seat.idled}
    return {
        "ratings": ratings,
        "awards": {p: {currency: pay.points} for p, pay in pays.items() if p not in left},
        "notes": {player: note for player, note in notes.items() if note},
        "careers": settle_careers(connection, verdict, credit, pays),
    }


def _note(verdict: Verdict, player: str, credit: Credit, pay: Pay, ratings: Json) -> str:
    """Why the match counts for less than it could."""
    if credit.nothing:
        return pay.note
    said = [pay.note]
    if player in verdict.outcome.winners and credit.for_boards < WIN_PERCENT:
        said.append("That is too little for a win on the leaderboard.")
    if credit.for_rating and not verdict.terms.ordinary_clock:
        said.append("It is not rated, because its clock was shorter than usual.")
    elif player in ratings and credit.for_rating < 100:
        said.append(f"It counts {credit.for_rating}% for your rating.")
    return " ".join(filter(None, said))
