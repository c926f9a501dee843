"""What anybody may know about a player."""

from sqlalchemy import Connection, func, select

from trialmaster.client_sdk.protocol.standings import Fact, Profile, Tally
from trialmaster.server.standings import ratings
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players, results


def profile(
    connection: Connection, player: Player, facts: dict[str, str], *, online: bool
) -> Profile:
    won = func.count().filter(results.c.won, results.c.counted)
    played = select(results.c.mode, func.count(), won)
    modes = connection.execute(played.filter_by(player=player.id).group_by(results.c.mode))
    return Profile(
        player=player.id,
        name=player.name,
        role=player.role,
        guest=player.guest,
        created=connection.execute(select(players.c.created).filter_by(id=player.id)).scalar_one(),
        online=online,
        ratings=ratings.of_player(connection, player.id),
        modes={mode: Tally(played=count, won=wins) for mode, count, wins in modes},
        facts=tuple(Fact(label=label, text=text) for label, text in facts.items()),
    )
