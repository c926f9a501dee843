"""`playtest`: seeded bots play a season on the real engine."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypedDict

from attrs import Factory, define

from trialmaster.cards.library import Library, load_library
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.episodes.shipped import with_only
from trialmaster.modes.simulate import MAX_ANSWERS, new_match
from trialmaster.modes.sole_survivor.run import SOLE_SURVIVOR
from trialmaster.modes.sole_survivor.script import Season


@define
class Played:
    party: int
    seed: int
    events: list[GameEvent] = Factory(list)
    failure: str = ""


def play_runs(
    season: Season, runs: int, seed: int, party: int | None = None, library: Library | None = None
) -> Iterator[Played]:
    """Run n has the seed `seed + n`, which with its party size plays it again."""
    library = with_only(library or load_library(), season)
    for number in range(seed, seed + runs):
        played = Played(party or season.sizes[number % len(season.sizes)], number)
        try:
            _play(season, library, played)
        except Exception as error:
            played.failure = f"{type(error).__name__}: {error}"
        yield played


def _play(season: Season, library: Library, played: Played) -> None:
    rng = Random(f"{played.seed}:{played.party}")
    match = new_match(library, SOLE_SURVIVOR, season.ruleset, played.party, rng)
    for _ in range(MAX_ANSWERS):
        played.events += (told.event for told in match.take_events())
        if match.outcome:
            break
        player = next(iter(match.prompts))
        match.answer(player, match.suggest(player, rng))
    else:
        played.failure = f"It had not ended after {MAX_ANSWERS:,} answers."
    dead = [event["dead"] for event in played.events if event["type"] == "episode_ended"]
    if not played.failure and not len(dead) == len(set(dead)) == played.party - 1:
        played.failure = f"{len(dead)} died before the escape."


class Difficulty(TypedDict):
    rating: int
    played: int
    checks_failed: float
    fights_lost: float
    rounds: float
    deaths: dict[str, int]


class Failure(TypedDict):
    seed: int
    party: int
    why: str


class PlaytestSummary(TypedDict):
    season: str
    runs: int
    finished: int
    escape_rate: float
    parties: dict[str, dict[str, int]]
    scenes: dict[str, int]
    unlocks: dict[str, int]
    endings: dict[str, int]
    cards: dict[str, dict[str, int]]
    episodes: dict[str, Difficulty]
    failures: list[Failure]


def playtest(
    season: Season,
    runs: int = 200,
    seed: int = 1,
    party: int | None = None,
    library: Library | None = None,
) -> PlaytestSummary:
    return summarize(season, play_runs(season, runs, seed, party, library))


def summarize(season: Season, runs: Iterable[Played]) -> PlaytestSummary:
    tally = _Tally()
    for played in runs:
        tally.add(played)
    scenes = [f"{key}/{name}" for key, e in season.episodes.items() for name in e.scenes]
    total = sum(size["runs"] for size in tally.parties.values())
    return {
        "season": season.id,
        "runs": total,
        "finished": total - len(tally.failures),
        "escape_rate": _share(sum(size["escapes"] for size in tally.parties.values()), total),
        "parties": {str(size): dict(tally.parties[size]) for size in sorted(tally.parties)},
        "scenes": {key: tally.scenes[key] for key in scenes},
        "unlocks": {key: tally.unlocks[key] for key in season.unlocks},
        "endings": {key: tally.endings[key] for key in season.endings},
        "cards": {key: dict(tally.cards[key]) for key in sorted(tally.cards)},
        "episodes": {
            key: _difficulty(season.episodes[key].rating, tally.episodes[key], tally.deaths[key])
            for key in season.bill(season.party.most)
        },
        "failures": tally.failures,
    }


def _share(part: int, whole: int) -> float:
    return round(part / whole, 3) if whole else 0


def _difficulty(rating: int, counts: Counter[str], deaths: Counter[str]) -> Difficulty:
    return {
        "rating": rating,
        "played": counts["played"],
        "checks_failed": _share(counts["failed"], counts["checks"]),
        "fights_lost": _share(counts["lost"], counts["fights"]),
        "rounds": _share(counts["rounds"], counts["fights"]),
        "deaths": dict(deaths),
    }


class _Tally:
    def __init__(self) -> None:
        self.parties = defaultdict[int, Counter[str]](lambda: Counter(runs=0, escapes=0))
        self.cards = defaultdict[str, Counter[str]](lambda: Counter(played=0, died=0))
        self.episodes = defaultdict[str, Counter[str]](Counter)
        self.deaths = defaultdict[str, Counter[str]](Counter)
        self.scenes, self.unlocks, self.endings = Counter[str](), Counter[str](), Counter[str]()
        self.failures: list[Failure] = []

    def add(self, played: Played) -> None:
        self.parties[played.party]["runs"] += 1
        if played.failure:
            self.failures.append(
                {"seed": played.seed, "party": played.party, "why": played.failure}
            )
        events, episode, card, fighting = played.events, Counter[str](), "", False
        self.scenes.update({f"{e['episode']}/{e['scene']}" for e in events if e["type"] == "scene"})
        self.unlocks.update({e["unlock"] for e in events if e["type"] == "unlocked"})
        for event in events:
            match event["type"]:
                case "episode_began":
                    episode = self.episodes[event["episode"]]
                    episode["played"] += 1
                case "drafted":
                    card = event["card"]
                    self.cards[card]["played"] += 1
                case "check" if not fighting:
                    episode.update(checks=1, failed=int(not event.get("passed")))
                case "fight_began":
                    fighting = True
                case "round":
                    episode["rounds"] += 1
                case "fight_ended":
                    fighting = False
                    episode.update(fights=1, lost=int(not event["won"]))
                case "episode_ended":
                    self.cards[event["card"]]["died"] += 1
                    self.deaths[event["episode"]][event["by"]] += 1
                case "ending":
                    self.endings[event["ending"]] += 1
                    self.parties[played.party]["escapes"] += event["escaped"]
                    self.cards[card]["died"] += not event["escaped"]
