"""The dice-pool ruleset, as the combat core calls it."""

from random import Random
from typing import cast

from trialmaster.cards.book import Book
from trialmaster.cards.dice_pool import traits
from trialmaster.cards.dice_pool.book import DicePoolBook
from trialmaster.cards.dice_pool.sheets import DicePoolCard
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Budget, Stats
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.combat.rules import Goal, Reach, Rules, without_zeros
from trialmaster.modes.combat.ruleset import Ruleset
from trialmaster.modes.match import Answer, Cost, Prompt
from trialmaster.modes.rulesets.dice_pool import actions, attempts, movement, vitality
from trialmaster.modes.rulesets.dice_pool.fight import Fight, pool_of
from trialmaster.modes.rulesets.dice_pool.glossary import GLOSSARY
from trialmaster.modes.rulesets.dice_pool.pool import AP_PER_EVEN
from trialmaster.modes.rulesets.dice_pool.tactics import Tactician

FRIGHT_TURNS = 2
STAMINA_WORTH = 0.008
"""What a bot thinks a point is worth, where full HP is 1."""


class DicePoolRules(Rules):
    chips = vitality.POOLS
    health_label = vitality.HEALTH.label
    statuses = vitality.HEALTH.statuses
    concealed = ("pack", "augs")

    def __init__(self, battle: Battle, book: Book) -> None:
        self.battle = battle
        self.fight = Fight(battle, cast(DicePoolBook, book))

    def enlist(self, fighter: Fighter) -> None:
        sheet = self.fight.sheet(fighter)
        fighter.extents = {
            "hp": traits.HIT_POINTS[sheet.card.rank("health")],
            "stamina": traits.STAMINA[sheet.card.rank("endurance")],
            **without_zeros({"natural armor": sheet.natural_armor, "worn armor": sheet.worn_armor}),
        }
        fighter.pools = dict(fighter.extents)

    def initiative(self, fighter: Fighter) -> int:
        return sum(self.fight.pool(fighter, "initiative").roll(self.battle.dice).values())

    def begin_turn(self, fighter: Fighter) -> None:
        vitality.refill_armor(fighter)
        vitality.HEALTH.tick(self.fight, fighter)

    def end_turn(self, fighter: Fighter) -> None:
        """Grit and a run are statuses of one turn, which the battle lifts."""

    def end_round(self) -> None:
        """Nothing comes back by the round."""

    def options(self, fighter: Fighter) -> list[Option]:
        return actions.options(self.fight, fighter)

    def act(self, fighter: Fighter, answer: Answer) -> None:
        actions.act(self.fight, fighter, answer)

    def preview(self, fighter: Fighter, answer: Answer) -> Preview:
        return actions.preview(self.fight, fighter, answer)

    def suggest(self, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random) -> Answer:
        return Tactician(self.fight, fighter, prompt, goal, rng).decide()

    def objective_cost(self, fighter: Fighter, *, small: bool = False) -> Cost | None:
        return None if "main" in self.battle.turn.spent else Cost("main action", {"Main action": 1})

    def pay_for_objective(self, fighter: Fighter, *, small: bool = False) -> None:
        self.battle.turn.spent["main"] = 1

    def health(self, fighter: Fighter) -> tuple[int, int]:
        return fighter.pools["hp"], fighter.extents["hp"]

    def reach(self, fighter: Fighter) -> Reach:
        walk = movement.stride(self.fight, fighter, "walk").steps
        return Reach(self.fight.sheet(fighter).weapon.range, walk)

    def vigour(self, fighter: Fighter) -> float:
        spent = STAMINA_WORTH * (fighter.extents["stamina"] - fighter.pools["stamina"])
        return fighter.pools["hp"] / fighter.extents["hp"] * (1 - spent)

    def harm(self, fighter: Fighter, amount: int, cause: str) -> None:
        vitality.HEALTH.suffer(self.fight, fighter, amount, cause, None)

    def wound(
        self, fighter: Fighter, amount: int, cause: str, by: Fighter, pool: str | None
    ) -> None:
        vitality.HEALTH.suffer(self.fight, fighter, amount, cause, by, pool)

    def heal(self, fighter: Fighter, amount: int, cause: str) -> None:
        vitality.HEALTH.heal(self.fight, fighter, amount, cause, fighter)

    def set_health(self, fighter: Fighter, health: int) -> None:
        vitality.HEALTH.set(self.fight, fighter, health)

    def settle(self, fighter: Fighter) -> None:
        vitality.HEALTH.settle_and_emit(self.fight, fighter)

    def rest(self, fighter: Fighter) -> None:
        self.enlist(fighter)
        vitality.HEALTH.set(self.fight, fighter, fighter.extents["hp"])
        fighter.statuses.clear()
        fighter.counters.clear()

    def recover(self, fighter: Fighter, hours: int, *, tended: bool = False) -> None:
        vitality.sleep(self.fight, fighter, hours, tended=tended)

    def margin(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        purpose = f"pass a test of {skill.title()}"
        pool = self.fight.pool(fighter, skill, Bonus=bonus)
        return self.fight.check(fighter, skill, pool, difficulty, purpose)

    def chance(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        return self.fight.pool(fighter, skill, Bonus=bonus).percent(difficulty)

    def boost_option(self, fighter: Fighter) -> Option | None:
        return actions.grit_option(self.fight, fighter)

    def boost(self, fighter: Fighter) -> None:
        actions.use_grit(self.fight, fighter)

    def face(self, fighter: Fighter, difficulty: int, cause: str) -> None:
        if not self.fight.passes(fighter, "resolve", difficulty, f"face {cause}"):
            self.unnerve(fighter, difficulty)

    def unnerve(self, fighter: Fighter, difficulty: int) -> None:
        rattled = Status(FRIGHT_TURNS, self.fight.numbers.fright_ap)
        attempts.give(self.fight, fighter, "rattled", rattled)

    def avoids_trap(self, fighter: Fighter) -> bool:
        number = self.fight.numbers.trap_number
        return self.fight.passes(fighter, "perception", number, "notice a trap")

    def stats(self, fighter: Fighter) -> Stats:
        sheet = self.fight.sheet(fighter)
        return {
            "Card": sheet.card.name,
            "Attack": str(self.fight.pool(fighter, sheet.weapon.tested or "attack")),
            "Grit": sheet.grit,
            "Walk": f"{traits.WALK_METRES[sheet.card.rank('speed')]:g} m",
            "Weapon": f"{sheet.weapon.name} {sheet.weapon.damage}",
            "Range": sheet.weapon.range,
        }

    def usual_attack(self, fighter: Fighter, foe: Fighter) -> tuple[int, float]:
        shown = attempts.aim(self.fight, fighter, self.fight.sheet(fighter).weapon, foe).describe()
        return shown.get("odds", {"hit": 100})["hit"], shown["harm"][
            "mean"
        ] if "harm" in shown else 0

    def figures(self, fighter: Fighter) -> list[Figure]:
        sheet = self.fight.sheet(fighter)
        return [
            Figure("Armor", sheet.natural_armor + sheet.worn_armor),
            Figure("Speed", traits.WALK_METRES[sheet.card.rank("speed")], " m"),
            Figure("Range", sheet.weapon.range),
        ]

    def budget(self, fighter: Fighter) -> Budget:
        spent = self.battle.turn.spent
        slots = {"Move": "move", "Main action": "main", "Quick action": "quick"}
        return {label: {"now": int(slot not in spent), "max": 1} for label, slot in slots.items()}


def _check_totals(book: DicePoolBook, card: DicePoolCard, skill: str) -> tuple[int, int]:
    pool = pool_of(card, skill)
    grit = traits.GRIT_AP[card.rank("grit")] if card.rank("endurance") else 0
    return pool.bonus, pool.bonus + AP_PER_EVEN * pool.dice + grit


RULESET = Ruleset(
    id="dice-pool",
    name="Dice Pool",
    text="Roll a die for each rank and count the evens, against armour that refills every turn.",
    glossary=GLOSSARY,
    difficulties={"Easy": 7, "Middling": 11, "Hard": 15},
    rules=DicePoolRules,
    check_totals=_check_totals,
    critical_margin=2,
)
