"""Bots for tests that must not hang on what a bot rolls."""

from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.match import Answer


def restrain_bots(monkeypatch, allowed):
    """In this process, a bot or a monster passes unless `allowed(round, option)`."""
    fierce = Battle.suggest

    def suggest(battle, rng, without=()):
        answer, (_, prompt) = fierce(battle, rng, without), battle.asked
        if allowed(battle.state.round, prompt.option(answer.key)):
            return answer
        return Answer(prompt.options[prompt.default].key)

    monkeypatch.setattr(Battle, "suggest", suggest)
