"""A battle seen through the action-points rules: sheets, what is in hand, and checks."""

from trialmaster.cards.action_points.book import ActionPointsBook
from trialmaster.cards.action_points.sheets import Action, ActionPointsCard, Power
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.combat.rules import without_zeros

SIDEARM = "sidearm drawn"
EMPTY_HANDED = "empty-handed"


class Sheet:
    """What follows from a Card and never changes in a fight."""

    def __init__(self, book: ActionPointsBook, card: ActionPointsCard) -> None:
        self.card = card
        self.figures = book.figures(card)
        self.scores: dict[str, int] = dict(card.scores.items())
        self.actions: dict[str, Action] = {
            **{f"ability:{key}": book.powers[key] for key in card.powers},
            **{f"item:{key}": book.items[key] for key in card.pack},
            "shove": book.numbers.shove,
        }

    def score(self, name: str | None) -> int:
        return self.scores.get(name or "", 0)


class Fight:
    def __init__(self, battle: Battle, book: ActionPointsBook) -> None:
        self.battle = battle
        self.book = book
        self.numbers = book.numbers
        self._sheets: dict[str, Sheet] = {}

    def sheet(self, fighter: Fighter) -> Sheet:
        if fighter.id not in self._sheets:
            card = self.battle.card_of(fighter, ActionPointsCard)
            self._sheets[fighter.id] = Sheet(self.book, card)
        return self._sheets[fighter.id]

    def in_hand(self, fighter: Fighter) -> str | None:
        if EMPTY_HANDED in fighter.statuses:
            return None
        card = self.sheet(fighter).card
        return card.sidearm if SIDEARM in fighter.statuses else card.weapon

    def weapon(self, fighter: Fighter) -> Power:
        key = self.in_hand(fighter)
        return self.book.weapons[key] if key else self.numbers.fists

    def action(self, fighter: Fighter, key: str) -> Action:
        return self.weapon(fighter) if key == "attack" else self.sheet(fighter).actions[key]

    @property
    def ap(self) -> int:
        """What is left of the turn."""
        return self.battle.turn.spent["left"]

    def pay(self, ap: int) -> None:
        self.battle.turn.spent["left"] -= ap

    def debit(self, fighter: Fighter, ap: int) -> None:
        """Charges AP to the fighter's next turn, which is all that it can owe."""
        owed = min(fighter.amount_of("debit") + ap, self.sheet(fighter).figures["ap"])
        fighter.statuses["debit"] = Status(UNTIL_LIFTED, owed)

    def check(
        self, fighter: Fighter, score: str, difficulty: int, purpose: str, bonus: int
    ) -> bool:
        return self.margin(fighter, score, difficulty, purpose, bonus) >= 0

    def margin(
        self, fighter: Fighter, score: str, difficulty: int, purpose: str, bonus: int
    ) -> int:
        """Rolls a d20 and emits it. `purpose` completes "fails to"."""
        roll = self.battle.dice.roll(20)
        terms = {"d20": roll, score.title(): self.sheet(fighter).score(score), "Bonus": bonus}
        total = sum(terms.values())
        passed = total >= difficulty
        text = f"{fighter.name} {'manages' if passed else 'fails'} to {purpose}"
        self.battle.emit_about(
            "check",
            fighter,
            f"{text} ({total} against {difficulty}).",
            skill=score,
            roll=roll,
            total=total,
            against=difficulty,
            passed=passed,
            sums={"Total": without_zeros(terms)},
        )
        return total - difficulty
