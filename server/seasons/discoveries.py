"""What a profile keeps of Sole Survivor: escapes, endings and what was discovered."""

from sqlalchemy import Connection, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.seasons import Discoveries, SeasonFinds
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store.schema.core import results
from trialmaster.server.store.schema.seasons import discoveries


def keep_discoveries(connection: Connection, finished: FinishedMatch) -> None:
    for player in finished.outcome.discoveries.keys() & finished.people:
        kept = finished.outcome.discoveries[player]
        whose = {"player": player, "season": kept["season"]}
        query = select(discoveries.c.kind, discoveries.c.key).filter_by(**whose)
        known = {tuple(row) for row in connection.execute(query)}
        rows = [
            {**whose, "kind": kind, "key": key, "name": name, "title": kept["title"]}
            for kind, found in kept["found"].items()
            for key, name in found.items()
            if (kind, key) not in known
        ]
        if rows:
            connection.execute(discoveries.insert(), rows)


def record_of(connection: Connection, player: PlayerId) -> Discoveries:
    query = select(results.c.won).filter_by(player=player, mode=SOLE_SURVIVOR.id)
    runs = list(connection.scalars(query))
    seasons: dict[str, SeasonFinds] = {}
    for row in connection.execute(select(discoveries).filter_by(player=player).order_by("name")):
        season = seasons.setdefault(row.season, {"title": row.title, "found": {}})
        season["found"].setdefault(row.kind, {})[row.key] = row.name
    return {"runs": len(runs), "escapes": sum(runs), "seasons": seasons}


def profile_facts(connection: Connection, library: Library, player: PlayerId) -> dict[str, str]:
    """Counts only, since anybody may read a profile and the names would spoil the story."""
    record = record_of(connection, player)
    if not record["runs"]:
        return {}
    facts = {"Escapes": f"{record['escapes']} of {record['runs']}"}
    for season in record["seasons"].values():
        counts = {kind: len(found) for kind, found in season["found"].items()}
        endings = counts.pop("ending", 0)
        facts[season["title"]] = f"Endings: {endings}. Discoveries: {sum(counts.values())}."
    return facts
