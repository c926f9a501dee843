"""The parts of a script, each with its path in the files."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from trialmaster.cards.problems import KeyPath
from trialmaster.cards.reader import listed, numbered
from trialmaster.modes.sole_survivor.script import (
    Branch,
    Effect,
    Episode,
    Passage,
    Pick,
    Scene,
    Season,
    Text,
    paragraphs,
)

CLOCK = "the doom clock"


class Jump(NamedTuple):
    path: KeyPath
    to: str
    label: str = ""
    when: str = ""


def scenes(season: Season) -> Iterator[tuple[KeyPath, Episode, Scene]]:
    for key, episode in season.episodes.items():
        for name, scene in episode.scenes.items():
            yield ("episodes", key, "scenes", name), episode, scene


def _ways(scene: Scene) -> Iterator[tuple[KeyPath, str | Branch]]:
    if scene.check:
        yield ("check", "pass"), scene.check.pass_
        yield ("check", "fail"), scene.check.fail
    if scene.fight:
        yield ("fight", "won"), scene.fight.won
        if scene.fight.lost:
            yield ("fight", "lost"), scene.fight.lost


def _picks(scene: Scene) -> Iterator[tuple[KeyPath, Pick]]:
    for section in ("hazards", "each", "vote"):
        yield from numbered(getattr(scene, section), section)


def _parts(scene: Scene) -> Iterator[tuple[KeyPath, Scene | Pick | Branch]]:
    yield (), scene
    yield from _picks(scene)
    yield from ((path, way) for path, way in _ways(scene) if isinstance(way, Branch))


def jumps(scene: Scene) -> Iterator[Jump]:
    for index, route in enumerate(scene.routes):
        yield Jump(("go", index, "go"), route.go, route.when, route.when)
    for index, choice in enumerate(scene.vote):
        yield Jump(("vote", index, "go"), choice.go, choice.say, choice.needs)
    for path, way in _ways(scene):
        yield Jump((*path, "go"), way if isinstance(way, str) else way.go, str(path[-1]))


def effects(scene: Scene) -> Iterator[tuple[KeyPath, Effect]]:
    for path, part in _parts(scene):
        yield from numbered(part.do, *path, "do")
    if scene.death:
        yield from numbered(scene.death.do, "death", "do")


def passages(text: Text, *path: str | int) -> Iterator[tuple[KeyPath, Passage]]:
    for index, passage in enumerate(paragraphs(text)):
        yield (*path, index), passage


def prose(scene: Scene) -> Iterator[tuple[KeyPath, Passage]]:
    yield from passages(scene.title or "", "title")
    for path, part in _parts(scene):
        yield from passages(part.text, *path, "text")
    for path, pick in _picks(scene):
        yield from passages(pick.say, *path, "say")
    if scene.fight:
        yield from passages(scene.fight.death, "fight", "death")
    if scene.death:
        yield from passages(scene.death.text, "death", "text")
        yield from passages(scene.death.ask or "", "death", "ask")


def framing(season: Season) -> Iterator[tuple[KeyPath, Passage]]:
    """The prose that is outside every scene."""
    for key, episode in season.episodes.items():
        yield from passages(episode.text, "episodes", key, "text")
        yield from passages(episode.doom.text, "episodes", key, "doom", "text")
    for key, ending in season.endings.items():
        yield from passages(ending.title, "endings", key, "title")
        yield from passages(ending.text, "endings", key, "text")


def labels(season: Season) -> Iterator[tuple[KeyPath, str]]:
    """The text that stays on show while the story moves on, and so has no names filled in."""
    yield from ((("title",), season.title), (("text",), season.text))
    for key, episode in season.episodes.items():
        yield ("episodes", key, "title"), episode.title
    sections = {"unlocks": season.unlocks, "maps": season.maps, **season.book}
    yield from _texts(msgspec.to_builtins(sections), ())


def _texts(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list | tuple):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(part, (*path, key))


def conditions(scene: Scene) -> Iterator[tuple[KeyPath, str]]:
    routes = ((("go", index), route) for index, route in enumerate(scene.routes))
    for group in (routes, _picks(scene), effects(scene), prose(scene)):
        yield from (((*path, "when"), part.when) for path, part in group if part.when)
    for index, choice in enumerate(scene.vote):
        if choice.quest:
            yield ("vote", index, "quest"), f"has {choice.quest}"


def written(*effects: Effect) -> set[str]:
    """The facts that these can change."""
    facts = {name for effect in effects for name in (*effect.set, *effect.add)}
    facts |= {f"has {key}" for e in effects for key in (*listed(e.give), *listed(e.take))}
    return facts | {CLOCK for effect in effects if effect.doom}


def granted(episode: Episode) -> set[str]:
    every = (effect for scene in episode.scenes.values() for _, effect in effects(scene))
    return {key for effect in every for key in listed(effect.give)}


def onward(episode: Episode, start: str) -> set[str]:
    """The scenes that can follow this one, whatever the conditions."""
    found: set[str] = set()
    edge = [start]
    while edge:
        for jump in jumps(episode.scenes[edge.pop()]):
            if jump.to not in found and jump.to in episode.scenes:
                found.add(jump.to)
                edge.append(jump.to)
    return found
