"""What anybody may know about a player."""

from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.standings import Fact, Profile, Tally
from trialmaster.server.standings import ratings
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import players
from trialmaster.server.store.schema.standings import mode_tallies


def profile(
    connection: Connection, player: Player, facts: dict[str, str], *, online: bool
) -> Profile:
    modes = connection.execute(select(mode_tallies).filter_by(player=player.id))
    return Profile(
        player=player.id,
        name=player.name,
        role=player.role,
        guest=player.guest,
        created=connection.execute(select(players.c.created).filter_by(id=player.id)).scalar_one(),
        online=online,
        ratings=ratings.of_player(connection, player.id),
        modes={row.mode: Tally(played=row.played, won=row.counted_wins) for row in modes},
        facts=tuple(Fact(label=label, text=text) for label, text in facts.items()),
    )
