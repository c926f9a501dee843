"""Each player's rating in each ruleset."""

from collections.abc import Collection, Mapping

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import Rating
from trialmaster.server.store import sql
from trialmaster.server.store.schema.lobby import ratings

SCALE = 40

MODEL = PlackettLuce()
_RATINGS = "SELECT player, mu, sigma FROM ratings WHERE ruleset = ? AND player IN "
_AGAIN = (
    "ON CONFLICT (player, ruleset)"
    " DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, matches = ratings.matches + 1"
)


def skills(
    connection: Connection, players: Collection[PlayerId], ruleset: str
) -> dict[PlayerId, int]:
    """The best guess at each one's strength. A newcomer's is 1000."""
    return {p: round(SCALE * r.mu) for p, r in load(connection, players, ruleset).items()}


def of_player(connection: Connection, player: PlayerId) -> dict[str, Rating]:
    return {
        row.ruleset: Rating(rating=shown(MODEL.rating(row.mu, row.sigma)), matches=row.matches)
        for row in connection.execute(select(ratings).filter_by(player=player))
    }


def save(connection: Connection, ruleset: str, new: Mapping[PlayerId, PlackettLuceRating]) -> None:
    rows = [(player, ruleset, rating.mu, rating.sigma, 1) for player, rating in new.items()]
    sql.insert(connection, "ratings (player, ruleset, mu, sigma, matches)", rows, _AGAIN)


def load(
    connection: Connection, players: Collection[PlayerId], ruleset: str
) -> dict[PlayerId, PlackettLuceRating]:
    ids = list(players)
    rows = sql.fetch(connection, _RATINGS + sql.marks(ids), ruleset, *ids) if ids else ()
    known = {player: MODEL.rating(mu, sigma, player) for player, mu, sigma in rows}
    return {player: known.get(player) or MODEL.rating(name=player) for player in players}


def shown(rating: PlackettLuceRating) -> int:
    return round(1000 + SCALE * rating.ordinal())
