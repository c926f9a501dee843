"""What a profile keeps of Sole Survivor: escapes, endings and what was discovered."""

from functools import lru_cache

from sqlalchemy import Connection, select

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.seasons import Discoveries, SeasonFinds
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR
from trialmaster.modes.sole_survivor.script import Season, season_of
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store.schema.seasons import discoveries
from trialmaster.server.store.schema.standings import mode_tallies


def keep_discoveries(connection: Connection, finished: FinishedMatch) -> None:
    for player in finished.outcome.discoveries.keys() & finished.people:
        kept = finished.outcome.discoveries[player]
        whose = {"player": player, "season": kept["season"]}
        query = select(discoveries).filter_by(**whose)
        known = {(row.kind, row.key): row.text for row in connection.execute(query)}
        for kind, found in kept["found"].items():
            for key, name in found.items():
                row, text = {**whose, "kind": kind, "key": key}, {"text": kept["texts"][kind][key]}
                if (kind, key) not in known:
                    about = {"name": name, "title": kept["title"], **text}
                    connection.execute(discoveries.insert(), {**row, **about})
                elif known[kind, key] is None:
                    connection.execute(discoveries.update().filter_by(**row), text)


def record_of(connection: Connection, library: Library, player: PlayerId) -> Discoveries:
    query = select(mode_tallies.c.played, mode_tallies.c.won)
    tally = connection.execute(query.filter_by(player=player, mode=SOLE_SURVIVOR.id)).first()
    runs, escapes = tally or (0, 0)
    seasons: dict[str, SeasonFinds] = {}
    for row in connection.execute(select(discoveries).filter_by(player=player).order_by("name")):
        season = seasons.setdefault(row.season, {"title": row.title, "found": {}, "texts": {}})
        season["found"].setdefault(row.kind, {})[row.key] = row.name
        text = row.text
        if text is None and row.kind != "ending" and row.season in library.seasons:
            unlock = season_of(library.seasons[row.season]).unlocks.get(row.key)
            text = unlock.text if unlock and unlock.name == row.name else None
        season["texts"].setdefault(row.kind, {})[row.key] = text or ""
    for key in seasons.keys() & library.seasons.keys():
        found = seasons[key]["found"]
        seasons[key]["unfound"] = {
            kind: len(keys - found.get(kind, {}).keys())
            for kind, keys in _findable(season_of(library.seasons[key])).items()
        }
    return {"runs": runs, "escapes": escapes, "seasons": seasons}


@lru_cache(maxsize=64)
def _findable(season: Season) -> dict[str, set[str]]:
    kinds: dict[str, set[str]] = {"ending": set(season.endings)}
    for key, unlock in season.unlocks.items():
        kinds.setdefault(unlock.kind, set()).add(key)
    scenes = (scene for episode in season.episodes.values() for scene in episode.scenes.values())
    if quests := {choice.quest for scene in scenes for choice in scene.vote if choice.quest}:
        kinds["quest"] = quests
    return kinds


def profile_facts(connection: Connection, library: Library, player: PlayerId) -> dict[str, str]:
    """Counts only, since anybody may read a profile and the names would spoil the story."""
    record = record_of(connection, library, player)
    if not record["runs"]:
        return {}
    facts = {"Escapes": f"{record['escapes']} of {record['runs']}"}
    for season in record["seasons"].values():
        counts = {kind: len(found) for kind, found in season["found"].items()}
        endings = counts.pop("ending", 0)
        facts[season["title"]] = f"Endings: {endings}. Discoveries: {sum(counts.values())}."
    return facts
