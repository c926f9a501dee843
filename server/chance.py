"""The randomness that decides how a game goes. A test gives the server a seeded one."""

import secrets
from collections.abc import Callable
from random import Random, SystemRandom

from attrs import Factory, frozen


@frozen(kw_only=True)
class Chance:
    """Ids, tokens and codes do not come from here, and are never predictable."""

    dice_seed: Callable[[], str] = lambda: secrets.token_hex(32)
    bot_generator: Callable[[], Random] = Random
    """Makes the generator with which one room's bots choose."""
    lots: Random = Factory(SystemRandom)
    """Draws maps, a tournament's seeds and the dice for building a character."""
