"""How a bot plays the story. It goes by its prompt, and by what its seat can see."""

from random import Random

from trialmaster.modes.machine import Answer, Option, Prompt
from trialmaster.modes.sole_survivor.effects import ASIDES
from trialmaster.modes.sole_survivor.tale import Tale

SELFLESS = 0.3
TALKATIVE = 0.25
EARNED = 3.0
"""How much a bot prefers a way that something has opened."""
TRODDEN = 0.15
_POLLS = {"choice", "quest", "compass", "send", "ballot", "hazard", "favour", "steer"}


def suggest(tale: Tale, player: str, prompt: Prompt, rng: Random) -> Answer:
    kinds = {option.kind: option for option in prompt.options}
    # A bot that stands in for a person gives away neither their life nor their secrets.
    own = tale.match.seats[player].bot
    if player in tale.match.away and kinds.keys() & _POLLS and tale.state.stage != "each":
        # It leaves the party's decisions to the others, unless none of them is there to vote.
        state = tale.state
        voters = {*state.living, *([] if tale.escaping else tale.people(state.dead))}
        if player in state.dead or voters - {*tale.match.away, *state.left}:
            return Answer("abstain")
    if "use" in kinds:
        now, most = tale.field.rules.health(tale.field.party[player])
        if 2 * now <= most:
            return Answer(kinds["use"].key)
    for kind in ("reveal", "mark"):
        if kind in kinds and own and rng.random() < TALKATIVE:
            return Answer(kinds[kind].key)
    if "volunteer" in kinds:
        return Answer("volunteer" if own and rng.random() < SELFLESS else "abstain")
    options = [option for option in prompt.options if option.kind not in (*ASIDES, "abstain")]
    option = rng.choices(options, [_appeal(tale, option) for option in options])[0]
    targets = list(option.targets)
    if option.kind == "send" and (check := tale.scene.check):
        best = max(tale.aid(each, check.skill) for each in targets)
        targets = [each for each in targets if tale.aid(each, check.skill) == best]
    return Answer(option.key, rng.choice(targets) if targets else None)


def _appeal(tale: Tale, option: Option) -> float:
    if option.kind == "compass":
        return TRODDEN
    if tale.state.stage != "vote":
        return 1
    choice = tale.scene.vote[int(option.key)]
    if choice.go in tale.state.seen:
        return TRODDEN
    return EARNED if choice.needs and not choice.needs.startswith("not ") else 1
