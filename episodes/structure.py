"""What the shape of a story shows to be wrong, with no search."""

from collections.abc import Iterator

from trialmaster.cards.problems import Flaw
from trialmaster.cards.reader import listed
from trialmaster.episodes import outline
from trialmaster.episodes.formula_checks import facts_in_text
from trialmaster.modes.sole_survivor.conditions import Fact, facts_in, holds
from trialmaster.modes.sole_survivor.script import Episode, Scene, Season, Unlock


def structure_flaws(season: Season, *, sound: bool) -> Iterator[Flaw]:
    """`sound` says that every reference and condition is good, which some findings rest on."""
    broken = [
        flaw.under("episodes", key)
        for key, episode in season.episodes.items()
        for flaw in _paths(season, key, episode)
    ]
    yield from broken
    yield from _idle(season)
    if sound:
        yield from _without_effect(season)
    if sound and not broken:
        yield from _skipped_clues(season)


def _closes(scene: Scene) -> bool:
    return bool(scene.death or scene.ending or scene.return_ or scene.end)


def _paths(season: Season, key: str, episode: Episode) -> Iterator[Flaw]:
    if key not in season.bill(season.party.most):
        yield Flaw((), "unreachable", "No party plays this episode.", "Add it to `order`.")
    starts = {episode.opening, *listed(episode.aftermath)}
    targets = {jump.to for scene in episode.scenes.values() for jump in outline.jumps(scene)}
    if not targets | starts <= episode.scenes.keys():
        return  # One misspelt jump would cut off every scene behind it.
    reached = starts.union(*(outline.onward(episode, start) for start in starts))
    goal = "an ending" if key == season.escape else "a death"
    leads = {name: outline.onward(episode, name) for name in episode.scenes}
    for name in episode.scenes:
        if name not in reached:
            fix = (
                f"Lead to it with `go: {name}`, or remove it. An episode opens on its first scene."
            )
            yield Flaw(("scenes", name), "unreachable", "No scene leads to this one.", fix)
        elif name in leads[name] and not any(_closes(episode.scenes[s]) for s in leads[name]):
            message = f"From here the scenes go round, and never come to {goal}."
            yield Flaw(("scenes", name), "dead-end", message, "Add a way out of the loop.")
    yield from (flaw.under("scenes") for flaw in (*_calls(episode), *_one_death(episode)))


def _after_deaths(episode: Episode) -> set[str]:
    own = (scene.death.go for scene in episode.scenes.values() if scene.death)
    return {name for name in (*own, episode.aftermath) if name}


def _calls(episode: Episode) -> Iterator[Flaw]:
    for start in {episode.opening} | _after_deaths(episode):
        for name in (name for name in episode.ahead(start) if episode.scenes[name].return_):
            message = "The story can come here with no caller to return to."
            yield Flaw((name, "return"), "misplaced", message, "Lead here with `call`, not `go`.")
    returning = set(filter(episode.can_return, episode.scenes))
    for name, scene in episode.scenes.items():
        if scene.call and scene.call not in returning:
            fix = "End that scene with `return: true`, or use `go`."
            yield Flaw((name, "call"), "dead-end", f"`{scene.call}` never returns.", fix)
        elif scene.call and name in _while_called(episode, scene.call, returning):
            message = "This call can come back to itself before it returns."
            yield Flaw((name, "call"), "misplaced", message, "Make the loop with `go`.")
        if scene.place and name in returning:
            message = "The Compass cannot lead back into a scene that is called."
            yield Flaw((name, "place"), "misplaced", message, "Remove `place`.")


def _while_called(episode: Episode, start: str, returning: set[str]) -> list[str]:
    found = [start]
    for name in found:
        scene = episode.scenes[name]
        found += ({*scene.next_scenes, *listed(scene.call)} & returning).difference(found)
    return found


def _one_death(episode: Episode) -> Iterator[Flaw]:
    for name in outline.before_death(episode):
        if episode.scenes[name].end:
            message = "The story can come here before anybody has died."
            fix = "Only the scenes after a death have `end`. Lead here from a death's `go`."
            yield Flaw((name, "end"), "misplaced", message, fix)
    for name in outline.with_calls(episode, _after_deaths(episode)):
        scene = episode.scenes[name]
        if scene.death or (scene.fight and scene.fight.deadly):
            message = "The story can come here after a death, and an episode has only one."
            fix = "Finish with `end: true`. A fight after the death needs `deadly: false`."
            yield Flaw((name, "death" if scene.death else "fight"), "misplaced", message, fix)


def _idle(season: Season) -> Iterator[Flaw]:
    scenes = [scene for _, _, scene in outline.scenes(season)]
    effects = [effect for scene in scenes for _, effect in outline.effects(scene)]
    written = {name for effect in effects for name in (*effect.set, *effect.add)}
    given = {key for episode in season.episodes.values() for key in outline.granted(episode)}
    for section in ("variables", "player_variables"):
        for name in getattr(season, section).keys() - written:
            fix = f"Set it somewhere with `do: {{set: {{{name}: …}}}}`, or remove it."
            yield Flaw((section, name), "never-set", f"Nothing ever changes `{name}`.", fix)
    for name, shared in season.scenes.items():
        if not any(shared is scene for scene in scenes):
            fix = f"Lead to it with `call: {name}`, or remove it."
            yield Flaw(("scenes", name), "unreachable", "No episode uses this scene.", fix)
    for key in season.unlocks:
        if key not in given:
            fix = f"Grant it somewhere with `do: {{give: {key}}}`, or remove it."
            yield Flaw(("unlocks", key), "never-granted", f"No scene gives `{key}`.", fix)
    escape = season.episodes[season.escape]
    used = {escape.doom.ending, *(scene.ending for scene in escape.scenes.values())}
    for key in season.endings.keys() - used:
        fix = f"End a scene of the escape with `ending: {key}`, or remove it."
        yield Flaw(("endings", key), "unreachable", "No scene leads to this ending.", fix)


def _without_effect(season: Season) -> Iterator[Flaw]:
    scenes = [scene for _, _, scene in outline.scenes(season)]
    asked = [text for scene in scenes for text in outline.formulas(season, scene)]
    prose = [*outline.framing(season), *(each for s in scenes for each in outline.prose(s))]
    read = {fact.name for text in asked for fact in facts_in(text, season)}
    read |= {fact.name for _, passage in prose for fact in facts_in_text(passage, season)}
    for key, unlock in season.unlocks.items():
        if key not in read and not _acts(unlock):
            fix = f"Ask for it with `when: has {key}`, or give it a `bonus`."
            yield Flaw(("unlocks", key), "no-effect", f"`{key}` changes nothing in play.", fix)


def _acts(unlock: Unlock) -> bool:
    return bool(unlock.bonus or unlock.card or unlock.heals) or unlock.kind in (
        "compass",
        "upgrade",
    )


def _skipped_clues(season: Season) -> Iterator[Flaw]:
    """A way on that some party cannot take, because what it asks for lies in a skipped episode."""
    grants = {key: outline.granted(episode) for key, episode in season.episodes.items()}
    told = set()
    for size in season.sizes:
        bill = season.bill(size)
        for number, key in enumerate(bill):
            found = {unlock for played in bill[: number + 1] for unlock in grants[played]}
            skipped = {
                unlock: other
                for other in season.order
                if other not in bill
                for unlock in grants[other] - found
            }
            for name, jump in _barred(season, key, skipped):
                path = ("episodes", key, "scenes", name, *jump.path[:-1], "when")
                fact = min({each.name for each in facts_in(jump.when, season)} & skipped.keys())
                if path not in told:
                    told.add(path)
                    message = (
                        f"The way on needs `{fact}`, which lies in"
                        f" `{skipped[fact]}`. A party of {size} skips that episode."
                    )
                    fix = "Give it in an episode that they play too, or add another way."
                    yield Flaw(path, "skipped-clue", message, fix)


def _barred(season: Season, key: str, absent: dict[str, str]) -> list[tuple[str, outline.Jump]]:
    """The jumps that these facts close, if the episode cannot be finished without them."""
    episode = season.episodes[key]

    def facts(fact: Fact) -> int | None:
        return 0 if fact.kind == "has" and fact.name in absent else None

    reached, edge, closed = {episode.opening}, [episode.opening], []
    while edge:
        name = edge.pop()
        ways = list(outline.jumps(episode.scenes[name]))
        asking = [way for way in ways if {f.name for f in facts_in(way.when, season)} & {*absent}]
        shut = [way for way in asking if holds(way.when, season, facts) is False]
        if shut and len(shut) == len(ways):
            return [(name, way) for way in shut]
        closed += [(name, way) for way in shut]
        fresh = {way.to for way in ways if way not in shut} - reached
        reached |= fresh
        edge += sorted(fresh)
    ends = [episode.scenes[name] for name in reached]
    endings = [season.endings[end.ending] for end in ends if end.ending]
    done = any(end.death for end in ends) or any(e.escaped or e.intended for e in endings)
    return [] if done else closed
