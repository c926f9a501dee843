"""Each player's rating in each ruleset."""

from collections.abc import Collection, Mapping

from openskill.models import PlackettLuce, PlackettLuceRating
from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.standings import Rating
from trialmaster.server.store import statements
from trialmaster.server.store.schema.standings import ratings

SCALE = 40

MODEL = PlackettLuce()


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
    statements.set_ratings(connection, rows)


def load(
    connection: Connection, players: Collection[PlayerId], ruleset: str
) -> dict[PlayerId, PlackettLuceRating]:
    rows = statements.ratings(connection, list(players), ruleset)
    known = {player: MODEL.rating(mu, sigma, player) for player, mu, sigma in rows}
    return {player: known.get(player) or MODEL.rating(name=player) for player in players}


def shown(rating: PlackettLuceRating) -> int:
    return round(1000 + SCALE * rating.ordinal())
