"""How a bot plays the story. It goes by its prompt, and by what its seat can see."""

from random import Random

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Answer, Prompt
from trialmaster.modes.sole_survivor import asides
from trialmaster.modes.sole_survivor.story import Story

VOLUNTEER_CHANCE = 0.3
REVEAL_CHANCE = 0.25
UNLOCKED_WEIGHT = 3.0
"""How much a bot prefers a way that something has opened."""
SEEN_WEIGHT = 0.15
_POLLS = {"choice", "quest", "compass", "send", "ballot", "hazard", "favour", "steer"}


def suggest(story: Story, player: PlayerId, prompt: Prompt, rng: Random) -> Answer:
    kinds = {option.kind: option for option in prompt.options}
    # A bot that stands in for a person gives away neither their life nor their secrets.
    own = story.match.seats[player].bot
    if player in story.match.away and kinds.keys() & _POLLS and story.state.stage != "each":
        # It leaves the party's decisions to the others, unless none of them is there to vote.
        state = story.state
        voters = {*state.living, *([] if story.escaping else story.people(state.dead))}
        if player in state.dead or voters - {*story.match.away, *state.left}:
            return Answer("abstain")
    if "use" in kinds:
        now, most = story.combat.rules.health(story.combat.party[player])
        if 2 * now <= most:
            return Answer(kinds["use"].key)
    if own and kinds.keys() >= {"boost", "roll"}:
        return Answer(kinds["boost"].key)
    for kind in ("reveal", "mark"):
        if kind in kinds and own and rng.random() < REVEAL_CHANCE:
            return Answer(kinds[kind].key)
    if "volunteer" in kinds:
        return Answer("volunteer" if own and rng.random() < VOLUNTEER_CHANCE else "abstain")
    options = [option for option in prompt.options if option.kind not in (*asides.KINDS, "abstain")]
    option = rng.choices(options, [_appeal(story, option) for option in options])[0]
    targets = list(option.targets)
    if option.kind == "send" and (check := story.scene.check):
        aids = {each: story.aid(PlayerId(each), check.skill, player) for each in targets}
        targets = [each for each in targets if aids[each] == max(aids.values())]
    return Answer(option.key, rng.choice(targets) if targets else None)


def _appeal(story: Story, option: Option) -> float:
    if option.kind == "compass":
        there = story.episode.scenes[option.key.removeprefix("compass:")].vote
        quest = any(
            c.quest and c.go not in story.state.seen and story.allows(c.needs) for c in there
        )
        return UNLOCKED_WEIGHT if quest else SEEN_WEIGHT
    if story.state.stage != "vote":
        return 1
    choice = story.scene.vote[int(option.key)]
    if choice.only:  # It would overrule the people who vote.
        return SEEN_WEIGHT
    if choice.go in story.state.seen:
        return SEEN_WEIGHT
    return UNLOCKED_WEIGHT if choice.needs and not choice.needs.startswith("not ") else 1
