"""What anybody may know about a player."""

from sqlalchemy import Connection, func, select

from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import registry
from trialmaster.server.standings import ratings
from trialmaster.server.store.schema.core import players, results


def profile(connection: Connection, who: str) -> Json:
    player = registry.find(connection, who)
    won = func.count().filter(results.c.won, results.c.counted)
    played = select(results.c.mode, func.count(), won)
    modes = connection.execute(played.filter_by(player=player.id).group_by(results.c.mode))
    return {
        "player": player.id,
        "name": player.name,
        "role": player.role,
        "guest": player.guest,
        "created": connection.scalar(select(players.c.created).filter_by(id=player.id)),
        "ratings": ratings.of_player(connection, player.id),
        "modes": {mode: {"played": count, "won": wins} for mode, count, wins in modes},
    }
