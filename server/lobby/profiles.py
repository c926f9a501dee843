"""What anybody may know about a player."""

from sqlalchemy import Connection, func, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.wire import Json
from trialmaster.server.accounts import register
from trialmaster.server.careers import roster
from trialmaster.server.lobby import ratings
from trialmaster.server.seasons import discoveries
from trialmaster.server.store.schema.core import players, results

FACTS = (roster.profile_facts, discoveries.profile_facts)
"""Each gives labelled lines for a profile, which clients show as they are."""


def profile(connection: Connection, library: Library, who: str) -> Json:
    player = register.find(connection, who)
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
        "facts": [
            {"label": label, "text": text}
            for facts in FACTS
            for label, text in facts(connection, library, player.id).items()
        ],
    }
