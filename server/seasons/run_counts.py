"""How far a season's runs get, and which options they take. No player is kept with these."""

from collections import Counter

from sqlalchemy import Connection, select

from trialmaster.client_sdk.protocol.seasons import (
    EpisodeCount,
    OptionCount,
    SceneCount,
    SeasonStats,
)
from trialmaster.modes.sole_survivor.script import Scene, Season, season_of
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.store import statements
from trialmaster.server.store.schema.seasons import run_counts


def count_run(connection: Connection, finished: FinishedMatch) -> None:
    season = season_of(finished.library.seasons[finished.settings.choices["season"]])
    statements.count_run(connection, season.id, season.version, ("run", *finished.outcome.trail))


def stats_of(connection: Connection, season: Season) -> SeasonStats:
    query = select(run_counts).filter_by(season=season.id, version=season.version)
    counts = Counter({row.mark: row.runs for row in connection.execute(query)})
    episodes = [
        EpisodeCount(
            episode=key,
            title=episode.title,
            runs=counts[f"episode {key}"],
            scenes=[_scene(counts, key, name, scene) for name, scene in episode.scenes.items()],
        )
        for key in season.bill(season.party.most)
        for episode in [season.episodes[key]]
    ]
    endings = Counter[str]()
    for key, ending in season.endings.items():
        endings[ending.title] += counts[f"ending {key}"]
    return {
        "version": season.version,
        "runs": counts["run"],
        "episodes": episodes,
        "endings": {**endings},
    }


def _scene(counts: Counter[str], episode: str, name: str, scene: Scene) -> SceneCount:
    place = f"{episode}.{name}"
    return SceneCount(
        scene=name,
        title=scene.title or name,
        runs=counts[f"scene {place}"],
        deaths=counts[f"death {place}"],
        stopped=counts[f"stopped {place}"],
        options=[
            OptionCount(say=pick.say, kind=kind, runs=counts[f"option {place}.{kind}.{index}"])
            for kind in ("hazards", "each", "vote")
            for index, pick in enumerate(getattr(scene, kind))
        ],
    )
