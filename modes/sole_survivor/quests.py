"""When a Lore Quest counts as done."""

from attrs import define

from trialmaster.modes.sole_survivor.script import Episode


@define
class Quest:
    """The one that the party is on."""

    lore: str
    scenes: list[str]
    """Those that only a quest leads to."""
    goals: list[str]
    """With no check, fight or death in it: the scenes that it is for."""
    won: bool = False
    """The party has passed a check, won a fight or come to a goal."""

    @classmethod
    def begun(cls, episode: Episode, lore: str, first: str) -> "Quest":
        outside = _depths(episode, episode.opening).keys() - {first}
        own = {key: depth for key, depth in _depths(episode, first).items() if key not in outside}
        scenes = {key: episode.scenes[key] for key in own}
        if any(scene.check or scene.fight or scene.death for scene in scenes.values()):
            return cls(lore, sorted(own), [])
        rewarding = [key for key, scene in scenes.items() if scene.do and key != first]
        deepest = [key for key, depth in own.items() if depth == max(own.values())]
        return cls(lore, sorted(own), rewarding or deepest)


def _depths(episode: Episode, start: str) -> dict[str, int]:
    """The steps to each scene that is reached without taking an option that opens a quest."""
    depths, queue = {start: 0}, [start]
    for key in queue:
        scene = episode.scenes[key]
        plain = {choice.go for choice in scene.vote if not choice.quest}
        for onward in sorted((plain if scene.vote else scene.next_scenes) - depths.keys()):
            depths[onward] = depths[key] + 1
            queue.append(onward)
    return depths
