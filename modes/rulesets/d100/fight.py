"""A battle seen through the d100 rules: profiles, the D100 itself, and checks."""

from functools import cache, partial

from trialmaster.cards.book import Throw
from trialmaster.cards.d100.book import D100Book
from trialmaster.cards.d100.sheets import D100Card
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.d100.profile import Profile, house_profile

LUCK_RECHARGE = 51
SECOND_CHANCE_LUCK = 10
WORST_PANIC = 5


def is_half(fighter: Fighter, pool: str) -> bool:
    return 2 * fighter.pools[pool] <= fighter.extents[pool]


def panic_penalty(fighter: Fighter) -> int:
    level = fighter.amount_of("panic")
    return -level if level < WORST_PANIC else 0


def _profile(battle: Battle, book: D100Book, fighter: Fighter) -> Profile:
    if fighter.sheet is None:
        return house_profile(book, fighter.card)
    return Profile(book, battle.card_of(fighter, D100Card))


class Fight:
    def __init__(self, battle: Battle, book: D100Book) -> None:
        self.battle = battle
        self.book = book
        self.numbers = book.numbers
        self.dice = battle.dice
        self.emit = battle.emit_about
        self.profile = cache(partial(_profile, battle, book))

    def trait(self, fighter: Fighter, trait: str) -> int:
        return self.profile(fighter).traits[trait]

    def d100(self, fighter: Fighter, *, with_luck: bool = True) -> tuple[int, int]:
        """The natural roll, and what Luck adds to it."""
        roll = self.dice.roll(100)
        if with_luck and "lucky" in fighter.statuses:
            del fighter.statuses["lucky"]
            luck = self.trait(fighter, "luck")
            fighter.counters["luck"] = LUCK_RECHARGE - luck
            return roll, self.dice.throw(Throw(luck, 4))
        if fighter.counters.get("luck"):
            fighter.counters["luck"] -= 1
        return roll, 0

    def check(
        self,
        fighter: Fighter,
        skill: str,
        difs: int,
        purpose: str,
        extra: dict[str, int] | None = None,
        *,
        action: bool = False,
        with_luck: bool = True,
    ) -> bool:
        """Rolls against a DIFS and emits it. `purpose` completes "fails to"."""
        how = {"action": action, "with_luck": with_luck}
        return self.margin(fighter, skill, difs, purpose, extra, **how) >= 0

    def margin(
        self,
        fighter: Fighter,
        skill: str,
        difs: int,
        purpose: str,
        extra: dict[str, int] | None = None,
        *,
        action: bool = False,
        with_luck: bool = True,
    ) -> int:
        """Makes a `check`, and returns by how much it beat its DIFS."""
        terms = self._terms(fighter, skill, extra)
        halved = self._is_halved(fighter, skill)
        second_chance = not action and self.trait(fighter, "luck") >= SECOND_CHANCE_LUCK
        for attempt in range(1 + second_chance):
            roll, luck = self.d100(fighter, with_luck=with_luck)
            total = (roll + luck + sum(terms.values())) // (1 + halved)
            passed = total >= difs
            lead = f"On a second chance, {fighter.name}" if attempt else fighter.name
            text = f"{lead} {'manages' if passed else 'fails'} to {purpose}"
            text += f" ({total} against DIFS {difs})."
            sums = {"Total": without_zeros({"D100": roll, "Luck": luck, **terms})}
            rolled = {"skill": skill, "roll": roll, "total": total, "difs": difs}
            self.emit("check", fighter, text, **rolled, passed=passed, halved=halved, sums=sums)
            if passed:
                break
        return total - difs

    def chance(
        self, fighter: Fighter, skill: str, difs: int, extra: dict[str, int] | None = None
    ) -> int:
        """How many of the hundred faces pass a check, before Luck."""
        needed = difs * (1 + self._is_halved(fighter, skill))
        needed -= sum(self._terms(fighter, skill, extra).values())
        return max(0, min(100, 101 - needed))

    def _terms(self, fighter: Fighter, skill: str, extra: dict[str, int] | None) -> dict[str, int]:
        own = {skill.title(): self.profile(fighter).bonus(skill), "Panic": panic_penalty(fighter)}
        return own | (extra or {})

    def _is_halved(self, fighter: Fighter, skill: str) -> bool:
        physical = skill == "dexterity" or self.profile(fighter).attribute_of(skill) == "physique"
        return physical and is_half(fighter, "stamina")
