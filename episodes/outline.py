"""The parts of a script, each with its path in the files."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

import msgspec

from trialmaster.cards.problems import KeyPath
from trialmaster.cards.reader import listed, numbered
from trialmaster.modes.sole_survivor.script import (
    Branch,
    Chance,
    Effect,
    Episode,
    Image,
    Passage,
    Pick,
    Scene,
    Season,
    Text,
    branch_of,
    paragraphs,
    value_of,
)

T = TypeVar("T")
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


def _indexed(parts: tuple[T, ...], key: str) -> Iterator[tuple[KeyPath, T]]:
    return (((key, index), part) for index, part in enumerate(parts))


def _ways(scene: Scene) -> Iterator[tuple[KeyPath, str | Branch]]:
    yield from _indexed(scene.random, "random")
    if scene.check:
        yield from ((("check", result), way) for result, way in scene.check.ways.items())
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
    """With its call, and the scene after its death."""
    if scene.call:
        yield Jump(("call",), scene.call, "call")
    if scene.otherwise:
        yield Jump(("otherwise",), scene.otherwise, "otherwise")
    if scene.death and scene.death.go:
        yield Jump(("death", "go"), scene.death.go, "after the death")
    for index, route in enumerate(scene.routes):
        yield Jump(("go", index, "go"), route.go, route.when, route.when)
    for index, choice in enumerate(scene.vote):
        yield Jump(("vote", index, "go"), choice.go, choice.say, choice.needs)
    for path, way in _ways(scene):
        if isinstance(way, Chance):
            yield Jump((*path, "go"), way.go, f"weight {way.weight}", way.when)
        else:
            yield Jump((*path, "go"), branch_of(way).go, str(path[-1]))


def effects(scene: Scene) -> Iterator[tuple[KeyPath, Effect]]:
    for path, part in _parts(scene):
        yield from numbered(part.do, *path, "do")
    if scene.death:
        yield from numbered(scene.death.do, "death", "do")


def passages(text: Text, *path: str | int) -> Iterator[tuple[KeyPath, Passage]]:
    for index, passage in enumerate(paragraphs(text)):
        yield (*path, index), passage
        if passage.speaker:
            yield (*path, index, "speaker"), Passage(text=passage.speaker)


def prose(scene: Scene) -> Iterator[tuple[KeyPath, Passage]]:
    yield from passages(scene.title or "", "title")
    for path, part in _parts(scene):
        yield from passages(part.text, *path, "text")
    for path, pick in _picks(scene):
        yield from passages(pick.say, *path, "say")
    for path, own in _indexed(scene.each, "each"):
        yield from passages(own.missed, *path, "missed")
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
    """Those that decide what happens. Its prose has more."""
    ways = _indexed(scene.routes, "go"), _indexed(scene.random, "random")
    for group in (*ways, _picks(scene), effects(scene)):
        yield from (((*path, "when"), part.when) for path, part in group if part.when)
    for some in (_indexed(scene.vote, "vote"), effects(scene)):
        yield from (((*path, "only"), part.only) for path, part in some if part.only)
    for index, choice in enumerate(scene.vote):
        if choice.quest:
            yield ("vote", index, "quest"), f"has {choice.quest}"
    if scene.death and scene.death.who not in ("", "actor"):
        yield ("death", "who"), scene.death.who


def amounts(effect: Effect) -> Iterator[tuple[KeyPath, str]]:
    """Those that are formulas."""
    every: dict[KeyPath, int | str] = {("add", name): each for name, each in effect.add.items()}
    every |= {(key,): getattr(effect, key) for key in ("heal", "harm", "panic", "doom")}
    return ((path, each) for path, each in every.items() if isinstance(each, str))


def assigned(season: Season, effect: Effect) -> Iterator[tuple[str, str]]:
    """Each variable that is set to a formula, and not to a plain value."""
    variables = season.all_variables
    for name, text in effect.set.items():
        if name in variables and value_of(variables[name], text) is None:
            yield name, text


def difficulties(scene: Scene) -> Iterator[tuple[KeyPath, str]]:
    for key, test in (("check", scene.check), ("death", scene.death)):
        if test and isinstance(test.difs, str):
            yield (key, "difs"), test.difs


def formulas(season: Season, scene: Scene) -> Iterator[str]:
    """All that is worked out in playing it, but for its prose."""
    yield from (text for _, text in (*conditions(scene), *difficulties(scene)))
    for _, effect in effects(scene):
        yield from (text for _, text in (*amounts(effect), *assigned(season, effect)))


def images(season: Season) -> Iterator[tuple[KeyPath, str | Image]]:
    every: list[tuple[KeyPath, str | Image | None]] = [(("cover",), season.cover)]
    every += [((*path, "image"), scene.image) for path, _, scene in scenes(season)]
    every += [(("endings", key, "image"), each.image) for key, each in season.endings.items()]
    every += [(("cards", key, "image"), image) for key, image in season.card_images.items()]
    return ((path, image) for path, image in every if image)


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


def with_calls(episode: Episode, starts: set[str]) -> set[str]:
    """All that can follow these, short of a death."""
    found: set[str] = set()
    while starts := starts - found:
        found = found.union(*map(episode.ahead, starts))
        starts = {call for name in found if (call := episode.scenes[name].call)}
    return found


def before_death(episode: Episode) -> set[str]:
    return with_calls(episode, {episode.opening})
