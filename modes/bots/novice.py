"""The novice: it knows what the match is for, and makes a beginner's mistakes on the way."""

from random import Random

from trialmaster.modes.combat.battle import END_TURN, Battle
from trialmaster.modes.match import Answer

OVERLOOKED = frozenset(
    {"ability", "item", "trait", "called_shot", "unarmed", "shove", "grapple", "subtle"}
    | {"luck", "grit", "equip"}
)
WHIM = 0.25
"""The chance that it attacks once too often, or tries something else just to see."""


def decide(battle: Battle, usual: Answer, rng: Random) -> Answer:
    """It never defends, forgets its abilities, tires itself, and hits whoever it likes."""
    fighter, prompt = battle.question()
    if prompt.brief:
        return Answer(prompt.options[prompt.default].key)
    goal = battle.referee.advise(fighter, prompt)
    if isinstance(goal, Answer) or battle.is_objective_option(usual):
        return usual
    option = prompt.option((answer := battle.suggest(rng, OVERLOOKED)).key)
    if option.kind == "move":
        engaged = any(each.kind == "attack" for each in prompt.options)
        if engaged and not (goal.stand_on or goal.shun):
            return Answer(END_TURN.key)
        gaits = [o for o in prompt.options if o.kind == "move" and answer.target in o.targets]
        return Answer(rng.choice(gaits).key, answer.target)
    if option.key == END_TURN.key and rng.random() < WHIM:
        option = next((each for each in prompt.options if each.kind == "attack"), option)
    if option.kind != "attack":
        return answer
    if rng.random() < WHIM:
        option = rng.choice([each for each in prompt.options if each.kind != "move"])
    return Answer(option.key, rng.choice(option.targets) if option.targets else None)
