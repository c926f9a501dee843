"""A house bot's answer, at each level."""

from random import Random
from typing import get_args

from trialmaster.client_sdk.protocol.basics import BotLevel, PlayerId
from trialmaster.modes.bots import champion, novice
from trialmaster.modes.bots.position import Puzzle, puzzle_of
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.match import Answer, Match

LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def consider(match: Match, player: PlayerId, level: BotLevel, rng: Random) -> Answer | Puzzle:
    """It is quick. A champion's puzzle takes longer, and holds an answer to fall back on."""
    usual, battle = match.suggest(player, rng), match.battle_of(player)
    if level == "regular" or not isinstance(battle, Battle):
        return usual
    if level == "novice":
        return novice.decide(battle, usual, rng)
    return puzzle_of(battle, usual, rng.getrandbits(32)) or usual


def decide(match: Match, player: PlayerId, rng: Random, level: BotLevel) -> Answer:
    found = consider(match, player, level, rng)
    return champion.solve(found) if isinstance(found, Puzzle) else found
