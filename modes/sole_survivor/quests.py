"""When a Lore Quest counts as done."""

from attrs import define

from trialmaster.modes.sole_survivor.script import Episode


@define
class Quest:
    """The one that the party is on."""

    lore: str
    scenes: list[str]
    """Those that only a quest leads to."""
    won: bool = False
    """The party has passed a check or won a fight in it."""

    @classmethod
    def begun(cls, episode: Episode, lore: str, first: str) -> "Quest":
        own = _reached(episode, first) - _reached(episode, episode.opening)
        return cls(lore, sorted({first, *own}))

    def is_done_on_leaving(self, episode: Episode, last: str) -> bool:
        """A quest with no check or fight must be followed to where it goes no deeper."""
        scenes = [episode.scenes[key] for key in self.scenes]
        if any(scene.check or scene.fight or scene.death for scene in scenes):
            return self.won
        return episode.scenes[last].next_scenes.isdisjoint(self.scenes)


def _reached(episode: Episode, start: str) -> set[str]:
    """Without taking an option that opens a quest."""
    found, edge = {start}, [start]
    while edge:
        scene = episode.scenes[edge.pop()]
        plain = {choice.go for choice in scene.vote if not choice.quest}
        fresh = (plain if scene.vote else scene.next_scenes) - found
        found |= fresh
        edge += fresh
    return found
