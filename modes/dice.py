"""Provably fair dice. docs/rules/dice.md states the algorithm and its test vectors."""

import hashlib
import hmac
from itertools import count

from attrs import Factory, define

from trialmaster.cards.book import Throw
from trialmaster.client_sdk.protocol.basics import PlayerId

_RANGE = 2**32


def commitment_of(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


@define
class DiceState:
    seed: str
    """32 secret bytes, in hex."""
    nonces: dict[PlayerId, str] = Factory(dict)
    rolled: int = 0
    earlier: list[str] = Factory(list)
    """The seeds that it had before this one, in order."""


class Dice:
    def __init__(self, state: DiceState) -> None:
        self.state = state
        self.unshown: list[tuple[int, int]] = []
        """The sides and face of each die that no event has shown yet."""
        self._keyed: hmac.HMAC | None = None

    def mix(self, player: PlayerId, nonce: str) -> None:
        """Adds a player's nonce. The first roll seals the key, and later nonces do not count."""
        if not self.state.rolled:
            self.state.nonces.setdefault(player, nonce)

    def reseed(self, seed: str) -> None:
        """The nonces stay, and the dice are numbered on."""
        self.state.earlier.append(self.state.seed)
        self.state.seed, self._keyed = seed, None

    def roll(self, sides: int) -> int:
        face = self._draw(sides)
        self.state.rolled += 1
        self.unshown.append((sides, face))
        return face

    def throw(self, throw: Throw) -> int:
        return sum(self.roll(throw.sides) for _ in range(throw.dice)) + throw.bonus

    def _draw(self, sides: int) -> int:
        if self._keyed is None:
            lines = "".join(f"{who}={nonce}\n" for who, nonce in sorted(self.state.nonces.items()))
            key = hmac.digest(bytes.fromhex(self.state.seed), lines.encode(), "sha256")
            self._keyed = hmac.new(key, digestmod="sha256")
        fair = _RANGE - _RANGE % sides
        for attempt in count():
            mac = self._keyed.copy()
            mac.update(b"%d:%d" % (self.state.rolled, attempt))
            if (number := int.from_bytes(mac.digest()[:4])) < fair:
                break
        return number % sides + 1
