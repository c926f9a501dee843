"""A battle seen through the dice-pool rules: sheets, and the tests that fighters make."""

from trialmaster.cards.dice_pool import traits
from trialmaster.cards.dice_pool.book import DicePoolBook
from trialmaster.cards.dice_pool.sheets import Device, DicePoolCard
from trialmaster.cards.dice_pool.statuses import STATUSES
from trialmaster.client_sdk.protocol.events import CheckEvent
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.dice_pool.pool import Pool


class Sheet:
    """What follows from a Card and never changes in a fight."""

    def __init__(self, book: DicePoolBook, card: DicePoolCard) -> None:
        self.card = card
        self.weapon = book.weapons[card.weapon] if card.weapon else book.numbers.fists
        self.natural_armor = traits.NATURAL_ARMOR[card.rank("toughness")]
        self.worn_armor = book.armours[card.armour].armor if card.armour else 0
        self.grit = traits.GRIT_AP[card.rank("grit")]
        self.devices: dict[str, Device] = {
            "attack": self.weapon,
            **{f"ability:{key}": book.augs[key] for key in card.augs},
            **{f"item:{key}": book.items[key] for key in card.pack},
            **{
                key if key == "shove" else f"trait:{key}": basic
                for key, basic in book.numbers.basics.items()
            },
        }


def pool_of(card: DicePoolCard, test: str) -> Pool:
    """A test that the rules do not name, such as a season's own, gets the smallest set."""
    active, passive = traits.TESTS.get(test, (None, None))
    bonuses = {passive.title(): traits.BONUS_AP[card.rank(passive)]} if passive else {}
    return Pool(card.actives.get(active, 0) if active else min(traits.SETS), bonuses)


class Fight:
    def __init__(self, battle: Battle, book: DicePoolBook) -> None:
        self.battle = battle
        self.book = book
        self.numbers = book.numbers
        self._sheets: dict[str, Sheet] = {}

    def sheet(self, fighter: Fighter) -> Sheet:
        if fighter.id not in self._sheets:
            self._sheets[fighter.id] = Sheet(self.book, self.battle.card_of(fighter, DicePoolCard))
        return self._sheets[fighter.id]

    def pool(self, fighter: Fighter, test: str, **extra: int) -> Pool:
        plain = pool_of(self.sheet(fighter).card, test)
        bonuses = dict(plain.bonuses)
        if fighter.statuses:
            bonuses |= STATUSES.terms("test", fighter.statuses)
            bonuses["Running"] = self.numbers.running_ap * ("running" in fighter.statuses)
        return Pool(plain.dice, without_zeros(bonuses | extra))

    def roll(self, fighter: Fighter, pool: Pool) -> dict[str, int]:
        """Rolls a test, which uses up Grit."""
        fighter.statuses.pop("gritting", None)
        return pool.roll(self.battle.dice)

    def check(
        self, fighter: Fighter, test: str, pool: Pool, against: int, purpose: str, *on: Fighter
    ) -> int:
        """Rolls and emits a test, and returns its margin. `purpose` completes "fails to"."""
        terms = self.roll(fighter, pool)
        total = sum(terms.values())
        text = f"{fighter.name} {'manages' if total >= against else 'fails'} to {purpose}"
        event: CheckEvent = {
            "type": "check",
            "text": f"{text} ({total} AP against {against}).",
            "fighter": fighter.id,
            "skill": test,
            "total": total,
            "against": against,
            "passed": total >= against,
            "sums": {"AP": terms},
        }
        self.battle.emit(event, fighter, *on)
        return total - against

    def passes(self, fighter: Fighter, test: str, against: int, purpose: str) -> bool:
        return self.check(fighter, test, self.pool(fighter, test), against, purpose) >= 0
