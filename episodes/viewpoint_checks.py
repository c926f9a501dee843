"""Questions about one player, asked where there is no one player to answer for."""

from collections.abc import Iterator
from contextlib import suppress

from trialmaster.cards.problems import Flaw
from trialmaster.episodes import outline
from trialmaster.modes.sole_survivor.conditions import BadCondition, Fact, facts_in
from trialmaster.modes.sole_survivor.script import Scene, Season
from trialmaster.modes.sole_survivor.template import Conditional, tags_in, template_of


def unanswerable(season: Season, scene: Scene) -> Iterator[Flaw]:
    """Of a scene outside the escape, where the actor is the whole party."""
    asked = [(path, text) for path, text in outline.conditions(scene) if path[-1] == "when"]
    for path, passage in outline.prose(scene):
        if passage.to is None:
            tags = tags_in(template_of(passage.text))
            asked += [(path, tag.when) for tag in tags if isinstance(tag, Conditional)]
            asked.append(((*path, "when"), passage.when))
    roles = {Fact("has", key) for key, unlock in season.unlocks.items() if unlock.kind == "role"}
    for path, text in asked:
        if path[0] not in ("each", "hazards"):
            for role in sorted(roles & _facts(text, season)):
                message = f"`has {role.name}` never holds here, since a role is not the party's."
                fix = f"Write `anybody has {role.name}`, or ask one player with `only` or `to`."
                yield Flaw(path, "bad-condition", message, fix)
    check = scene.check
    voted = _facts(str(check.difs), season) if check and check.who == "chosen" else set()
    if any(fact.who in ("actor", "player") for fact in voted):
        message = "This DIFS asks about one player, but is set before the party chooses who tries."
        yield Flaw(("check", "difs"), "bad-condition", message, "Add `who: actor`.")


def _facts(text: str, season: Season) -> set[Fact]:
    """None, of a text that cannot be read. Another check says why."""
    with suppress(BadCondition):
        return set(facts_in(text, season))
    return set()
