"""Each player's rating in each ruleset."""

from collections.abc import Collection, Mapping

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import Connection, select

from trialmaster.client_sdk.wire import Json
from trialmaster.server.economy.credit import Credit
from trialmaster.server.rooms.verdict import Verdict
from trialmaster.server.store import sql
from trialmaster.server.store.schema.lobby import ratings

SCALE = 40

_model = PlackettLuce()
_RATINGS = "SELECT player, mu, sigma FROM ratings WHERE ruleset = ? AND player IN "
_AGAIN = (
    "ON CONFLICT (player, ruleset)"
    " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, matches = ratings.matches + 1"
)


def skills(connection: Connection, players: Collection[str], ruleset: str) -> dict[str, int]:
    """The best guess at each one's strength. A newcomer's is 1000."""
    return {p: round(SCALE * r.mu) for p, r in _load(connection, players, ruleset).items()}


def of_player(connection: Connection, player: str) -> Json:
    return {
        row.ruleset: {"rating": _shown(_model.rating(row.mu, row.sigma)), "matches": row.matches}
        for row in connection.execute(select(ratings).filter_by(player=player))
    }


def rate(connection: Connection, verdict: Verdict, credit: Mapping[str, Credit]) -> Json:
    """Returns each person's `before` and `after`, which are equal if it did not count for them."""
    seats, ruleset = verdict.seats, verdict.terms.ruleset
    if not verdict.terms.rated or len({seats[p].team for p in verdict.people}) < 2:
        return {}
    before = _load(connection, seats, ruleset)
    teams: dict[str, list[str]] = {}
    for player, sitter in seats.items():
        teams.setdefault(sitter.team, []).append(player)

    def after_ranks(ranks: dict[str, int]) -> dict[str, PlackettLuceRating]:
        sides = [[before[player] for player in team] for team in teams.values()]
        rated = _model.rate(sides, ranks=[ranks[team] for team in teams])
        return {str(rating.name): rating for side in rated for rating in side}

    winning = {seats[player].team for player in verdict.outcome.winners}
    ranks = {team: int(team not in winning) for team in teams}
    ranks |= {seats[p].team: place for p, place in verdict.outcome.places.items() if p in seats}
    full, after = after_ranks(ranks), {}
    for player in verdict.people:
        old, own = before[player], credit[player]
        if own.at_fault:
            # The uncertainty stays, since less of it would raise the rating that is shown.
            last = full[player]
            if not (seats[player].conceded and player in verdict.outcome.places):
                last = after_ranks({**ranks, seats[player].team: max(ranks.values()) + 1})[player]
            after[player] = _model.rating(min(old.mu, last.mu), old.sigma)
        elif own.for_rating:
            new = full[player]
            share = own.for_rating / 100 * (own.effort / 100 if new.mu > old.mu else 1)
            mu, sigma = (new.mu - old.mu) * share, (new.sigma - old.sigma) * share
            after[player] = _model.rating(old.mu + mu, old.sigma + sigma)
    rows = [(player, ruleset, new.mu, new.sigma, 1) for player, new in after.items()]
    sql.insert(connection, "ratings (player, ruleset, mu, sigma, matches)", rows, _AGAIN)
    after = before | after
    return {p: {"before": _shown(before[p]), "after": _shown(after[p])} for p in verdict.people}


def _load(
    connection: Connection, players: Collection[str], ruleset: str
) -> dict[str, PlackettLuceRating]:
    ids = list(players)
    rows = sql.fetch(connection, _RATINGS + sql.marks(ids), ruleset, *ids) if ids else ()
    known = {player: _model.rating(mu, sigma, player) for player, mu, sigma in rows}
    return {player: known.get(player) or _model.rating(name=player) for player in players}


def _shown(rating: PlackettLuceRating) -> int:
    return round(1000 + SCALE * rating.ordinal())
