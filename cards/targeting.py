"""What weapons, powers and devices share when each is simply aimed at somebody."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from trialmaster.cards.maps import Distance
from trialmaster.cards.problems import Flaw
from trialmaster.cards.reader import Count, Name


@frozen(kw_only=True)
class Aimed:
    """Its distances are in squares."""

    name: Name
    text: str = ""
    target: Literal["enemy", "ally", "self", "around"] = "enemy"
    """`around` is every enemy within `radius` of the user."""
    range: Distance = 1
    radius: Distance = 0
    slam: Count = 0
    """Damage that no armour stops, if its push ends against something or on bad ground."""
    push: Distance = 0

    @property
    def hostile(self) -> bool:
        return self.target in ("enemy", "around")

    def aim_flaws(self, *, harms: bool, helps: bool, lingers: bool) -> Iterator[Flaw]:
        harms = harms or self.push > 0
        if not (harms or helps or lingers):
            yield Flaw(
                (), "bad-value", f"{self.name} does nothing.", "Give it damage or an effect."
            )
        if harms and not self.hostile:
            yield Flaw(("target",), "bad-value", "What harms must aim at enemies.")
        if helps and self.hostile:
            yield Flaw(("target",), "bad-value", "What heals needs `target: ally` or `self`.")
        if self.target == "around" and not self.radius:
            yield Flaw(("target",), "bad-value", "`around` needs a `radius`.")
        if self.target == "enemy" and not self.range:
            yield Flaw(("range",), "bad-value", "An enemy is at least 1 square away.")
