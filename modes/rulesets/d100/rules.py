"""The d100 ruleset, as the combat core calls it."""

from functools import lru_cache
from random import Random
from typing import cast

from trialmaster.cards.book import Book
from trialmaster.cards.d100.book import D100Book
from trialmaster.cards.d100.sheets import D100Card
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Budget, Stats
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.combat.rules import Goal, Reach, Rules
from trialmaster.modes.combat.ruleset import Ruleset
from trialmaster.modes.match import Answer, Cost, Prompt
from trialmaster.modes.rulesets.d100 import actions, attacks, panic, seconds, statuses, vitality
from trialmaster.modes.rulesets.d100.fight import SECOND_CHANCE_LUCK, Fight
from trialmaster.modes.rulesets.d100.glossary import GLOSSARY
from trialmaster.modes.rulesets.d100.profile import BASE_FEET, POINTS_A_KNACK, Profile
from trialmaster.modes.rulesets.d100.tactics import Tactician

_RESERVES = {"stamina": 0.2, "mana": 0.08}
"""What each full pool is worth to a bot, where full Life is 1."""


class D100Rules(Rules):
    chips = vitality.POOLS
    health_label = vitality.HEALTH.label
    statuses = vitality.HEALTH.statuses
    concealed = (
        "pack", "abilities", "rolls", "attributes", "traits", "talents", "resists", "off_hand",
        "bracers",
    )  # fmt: skip

    def __init__(self, battle: Battle, book: Book) -> None:
        self.battle = battle
        self.fight = Fight(battle, cast(D100Book, book))

    def enlist(self, fighter: Fighter) -> None:
        profile = self.fight.profile(fighter)
        fighter.extents = {pool: profile.extent(pool) for pool in vitality.POOLS}
        fighter.pools = dict(fighter.extents)

    def initiative(self, fighter: Fighter) -> int:
        profile = self.fight.profile(fighter)
        traits = sum(profile.traits[trait] for trait in ("agility", "vigilance", "luck"))
        return BASE_FEET[profile.card.size] + traits

    def begin_turn(self, fighter: Fighter) -> None:
        if fighter.counters.pop("winded", 0):
            statuses.give(self.fight, fighter, "winded", Status(1))
        if not fighter.statuses:
            return
        vitality.HEALTH.tick(self.fight, fighter)
        if statuses.loses_turn(self.fight, fighter):
            self.battle.turn.over = True
        elif "panic" in fighter.statuses:
            panic.begin_turn(self.fight, fighter)

    def end_turn(self, fighter: Fighter) -> None:
        for each in self.battle.fighters.values():
            each.statuses.pop("off balance", None)

    def end_round(self) -> None:
        for fighter in self.battle.fighters.values():
            fighter.counters.pop("reacted", None)
            if fighter.condition == "up":
                vitality.regain(self.fight, fighter)

    def options(self, fighter: Fighter) -> list[Option]:
        return actions.options(self.fight, fighter)

    def act(self, fighter: Fighter, answer: Answer) -> None:
        actions.act(self.fight, fighter, answer)

    def preview(self, fighter: Fighter, answer: Answer) -> Preview:
        return actions.preview(self.fight, fighter, answer)

    def suggest(self, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random) -> Answer:
        return Tactician(self.fight, fighter, prompt, goal, rng).decide()

    def objective_cost(self, fighter: Fighter, *, small: bool = False) -> Cost | None:
        price = seconds.price_of_action(self.fight, fighter, seconds.FULL)
        return seconds.action_cost(price) if price else None

    def pay_for_objective(self, fighter: Fighter, *, small: bool = False) -> None:
        if price := seconds.price_of_action(self.fight, fighter, seconds.FULL):
            seconds.pay_for_action(self.fight, fighter, price)

    def health(self, fighter: Fighter) -> tuple[int, int]:
        return fighter.pools["life"], fighter.extents["life"]

    def reach(self, fighter: Fighter) -> Reach:
        return Reach(self.fight.profile(fighter).main.range, seconds.speed(self.fight, fighter))

    def vigour(self, fighter: Fighter) -> float:
        pools, extents = fighter.pools, fighter.extents
        spent = sum(share * (1 - pools[pool] / extents[pool]) for pool, share in _RESERVES.items())
        return pools["life"] / extents["life"] * (1 - spent)

    def harm(self, fighter: Fighter, amount: int, cause: str) -> None:
        amount = max(1, amount - self.fight.trait(fighter, "vigilance"))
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
        vitality.rest(self.fight, fighter)

    def margin(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        purpose = f"pass the {skill.title()} check"
        return self.fight.margin(fighter, skill, difficulty, purpose, {"Bonus": bonus})

    def chance(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        once = self.fight.chance(fighter, skill, difficulty, {"Bonus": bonus})
        # A d4 is taken as its mean.
        luck = {"Bonus": bonus, "Luck": 5 * fighter.amount_of("lucky") // 2}
        first = self.fight.chance(fighter, skill, difficulty, luck)
        twice = self.fight.trait(fighter, "luck") >= SECOND_CHANCE_LUCK
        return 100 - round((100 - first) * (100 - once) / 100) if twice else first

    def boost_option(self, fighter: Fighter) -> Option | None:
        return actions.LUCK if actions.has_luck(self.fight, fighter) else None

    def boost(self, fighter: Fighter) -> None:
        actions.call_on_luck(self.fight, fighter)

    def face(self, fighter: Fighter, difficulty: int, cause: str) -> None:
        panic.frighten(self.fight, fighter, difficulty, cause)

    def unnerve(self, fighter: Fighter, difficulty: int) -> None:
        panic.worsen(self.fight, fighter, difficulty)

    def avoids_trap(self, fighter: Fighter) -> bool:
        wits = {t.title(): self.fight.trait(fighter, t) for t in ("intuition", "wit", "dexterity")}
        wits["Skill"] = POINTS_A_KNACK * self.fight.profile(fighter).knack("traps")
        difs = self.fight.numbers.contest_difs
        return self.fight.check(fighter, "vigilance", difs, "avoid a trap", wits)

    def stats(self, fighter: Fighter) -> Stats:
        profile = self.fight.profile(fighter)
        prots = profile.usual_prots
        if fighter.statuses or fighter.defence_steps:
            prots = sum(attacks.protection(self.fight, fighter).values())
        return profile.stats(prots, seconds.speed(self.fight, fighter))

    def usual_attack(self, fighter: Fighter, foe: Fighter) -> tuple[int, float]:
        swing = attacks.aim(self.fight, fighter, foe, self.fight.profile(fighter).main)
        return swing.odds()["hit"] + swing.odds()["critical"], swing.harm(self.fight)["mean"]

    def figures(self, fighter: Fighter) -> list[Figure]:
        return [
            Figure("PROTS", sum(attacks.protection(self.fight, fighter).values())),
            Figure("Speed", seconds.speed(self.fight, fighter), " squares"),
            Figure("Range", self.fight.profile(fighter).main.range),
        ]

    def budget(self, fighter: Fighter) -> Budget:
        most, spent = seconds.budget(self.fight, fighter), self.battle.turn.spent
        return _budget_view(most, spent.get("seconds", 0), spent.get("moves", 0))


@lru_cache(maxsize=256)
def _budget_view(most: int, taken: int, moves: int) -> Budget:
    return {
        "Seconds": {"now": most - taken, "max": most},
        "Moves": {"now": seconds.MAX_MOVES - moves, "max": seconds.MAX_MOVES},
    }


def _check_totals(book: D100Book, card: D100Card, skill: str) -> tuple[int, int]:
    bonus = Profile(book, card).bonus(skill)
    return 1 + bonus, 100 + bonus + 4 * card.traits.get("luck", 0)


RULESET = Ruleset(
    id="d100",
    name="D100",
    text="The rules of Slayers of Rings & Crowns: a D100 against PROTS, in six-second turns.",
    glossary=GLOSSARY,
    difficulties={"Easy": 30, "Middling": 50, "Hard": 70},
    rules=D100Rules,
    check_totals=_check_totals,
    critical_margin=40,
)
