"""All that a match's end changes outside its room. It commits with the last input."""

from collections.abc import Container

from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import Settlement
from trialmaster.server.matches.gains import Gains
from trialmaster.server.matches.match_weight import WIN_PERCENT, Credit, credit_all
from trialmaster.server.matches.pay import Pay, pay_out
from trialmaster.server.matches.rating_changes import rate
from trialmaster.server.matches.rewards import settle_careers
from trialmaster.server.matches.story_xp import settle_story
from trialmaster.server.progress import daily
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.seasons.discoveries import keep_discoveries
from trialmaster.server.seasons.run_counts import count_run
from trialmaster.server.standings import leaderboards
from trialmaster.server.standings.history import remember
from trialmaster.server.store import statements


def end_room(connection: Connection, engine: RoomEngine, ended: int) -> Settlement | None:
    """An `EndHook`. A room that ends with no result only gives back what it held."""
    state, report = engine.state, None
    if engine.match and (outcome := engine.match.outcome):
        about = state.room, engine.mode, state.settings, state.seats
        finished = FinishedMatch(*about, outcome, engine.library, ended, state.game_master)
        report = settle(connection, finished)
    elif state.settings.daily and state.settings.daily.scored:
        daily.give_back(connection, state.opener, state.settings.daily.day)
    statements.release_holdings(connection, state.room)
    return report


def settle(connection: Connection, finished: FinishedMatch) -> Settlement:
    """Returns what the `ended` event gains."""
    credit = credit_all(connection, finished)
    pays, currency = pay_out(connection, finished, credit), finished.mode.currency
    points, winners = {player: pay.points for player, pay in pays.items()}, finished.outcome.winners
    match = finished.room, finished.mode.id, finished.settings.ruleset, finished.ended, currency
    rows = [
        (*match, p, p in winners, points.get(p, 0), not credit[p].no_pay_reason) for p in credit
    ]
    # So that their history leads to the replay. A row for a season would count as a run played.
    if finished.game_master and not finished.mode.story:
        rows.append((*match, finished.game_master, False, 0, False))
    statements.add_results(connection, rows)
    tallies = [(p, finished.mode.id, 1, int(won), int(won and ok)) for *_, p, won, _, ok in rows]
    statements.add_to_tallies(connection, tallies)
    keep_discoveries(connection, finished)
    if finished.mode.story and finished.people:
        count_run(connection, finished)
    ratings = rate(connection, finished, credit)
    wins = [p for p in credit if p in winners and credit[p].for_boards >= WIN_PERCENT]
    earned = {player: pay.for_board for player, pay in pays.items()}
    leaderboards.score(
        connection, finished, [] if finished.settings.rehearsal else wins, earned, ratings
    )
    remember(connection, finished, ratings)
    notes = {p: _note(finished, p, credit[p], pay, ratings) for p, pay in pays.items()}
    left = {p for p, seat in finished.seats.items() if seat.conceded or seat.idled}
    awarded = (p for p in pays if points[p] or p not in left)
    awards = {p: {currency: points[p]} for p in awarded if currency}
    if finished.mode.story:
        careers, notes = settle_story(connection, finished, credit)
    else:
        careers = settle_careers(connection, finished, credit, pays)
    gains = {player: Gains(connection, finished, player, credit[player]) for player in credit}
    for player, each in gains.items():
        for paid_in, prize in each.prizes.items():
            awards[player][paid_in] = awards.setdefault(player, {}).get(paid_in, 0) + prize
    return {
        "ratings": ratings,
        "awards": awards,
        "notes": {player: note for player, note in notes.items() if note},
        "careers": careers,
        "gains": {player: each.shown for player, each in gains.items() if each.shown},
    }


def _note(
    finished: FinishedMatch,
    player: PlayerId,
    credit: Credit,
    pay: Pay,
    ratings: Container[PlayerId],
) -> str:
    """Why the match counts for less than it could."""
    if credit.no_pay_reason or finished.settings.opponent:
        return pay.note
    said = [pay.note]
    if player in finished.outcome.winners and credit.for_boards < WIN_PERCENT:
        said.append("That is too little for a win on the leaderboard.")
    if credit.for_rating and not finished.settings.ordinary_clock:
        said.append("It is not rated, because its clock was shorter than usual.")
    elif unrated := _why_unrated(finished):
        said.append(f"It is not rated, because {unrated}.")
    elif player in ratings and credit.for_rating < 100:
        said.append(f"It counts {credit.for_rating}% for your rating.")
    return " ".join(filter(None, said))


def _why_unrated(finished: FinishedMatch) -> str:
    """Empty also for a mode that is never rated, where nobody expects it."""
    if len(finished.mode.teams) < 2:
        return ""
    if len({finished.seats[player].team for player in finished.people}) < 2:
        return "you played against bots alone"
    return "the room was private" if finished.settings.private else ""
