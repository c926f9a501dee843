"""The action-points ruleset, as the combat core calls it."""

from fractions import Fraction
from random import Random
from typing import cast

from trialmaster.cards.action_points.book import ActionPointsBook
from trialmaster.cards.action_points.sheets import TASK_AP, ActionPointsCard, Effect
from trialmaster.cards.book import Book
from trialmaster.client_sdk.protocol.careers import Figure
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Budget, Stats
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.rules import Goal, Reach, Rules
from trialmaster.modes.combat.ruleset import Ruleset
from trialmaster.modes.match import Answer, Cost, Prompt
from trialmaster.modes.rulesets.action_points import actions, attacks, debits, tactics, vitality
from trialmaster.modes.rulesets.action_points.fight import Fight, Sheet
from trialmaster.modes.rulesets.action_points.glossary import GLOSSARY

FRIGHT_TURNS = 2
END_WORTH = 0.15
"""What a bot thinks all its END is worth, where full HP is 1."""


class ActionPointsRules(Rules):
    chips = vitality.POOLS
    health_label = vitality.HEALTH.label
    statuses = vitality.HEALTH.statuses
    concealed = ("pack", "powers")

    def __init__(self, battle: Battle, book: Book) -> None:
        self.battle = battle
        self.fight = Fight(battle, cast(ActionPointsBook, book))

    def enlist(self, fighter: Fighter) -> None:
        figures = self.fight.sheet(fighter).figures
        fighter.extents = {"hp": figures["hp"], "end": figures["end"], "life": figures["life"]}
        fighter.pools = dict(fighter.extents)

    def initiative(self, fighter: Fighter) -> int:
        return self.fight.sheet(fighter).score("dex") + self.battle.dice.roll(20)

    def turn_order(self, ranked: list[Fighter]) -> list[Fighter]:
        """Each Turn falls in the middle of its share of the round. Ties keep their ranking."""
        turns = [
            (Fraction(2 * turn + 1, 2 * count), fighter)
            for fighter in ranked
            for count in [self.fight.sheet(fighter).figures["turns"]]
            for turn in range(count)
        ]
        return [fighter for _, fighter in sorted(turns, key=lambda turn: turn[0])]

    def begin_turn(self, fighter: Fighter) -> None:
        spent = self.battle.turn.spent
        spent["left"] = self.fight.sheet(fighter).figures["ap"] - fighter.amount_of("debit")
        spent["lurked"] = fighter.square
        fighter.statuses.pop("debit", None)
        vitality.HEALTH.tick(self.fight, fighter)

    def end_turn(self, fighter: Fighter) -> None:
        actions.pass_out_if_spent(self.fight, fighter)

    def end_round(self) -> None:
        for fighter in self.battle.fighters.values():
            if fighter.condition in ("up", "down") and fighter.square != OFF_BOARD:
                vitality.end_round(self.fight, fighter)

    def options(self, fighter: Fighter) -> list[Option]:
        return actions.options(self.fight, fighter)

    def interruption(self) -> tuple[Fighter, Prompt] | None:
        attack = debits.held(self.fight)
        return (attack.target, debits.prompt(self.fight, attack)) if attack else None

    def act(self, fighter: Fighter, answer: Answer) -> None:
        if attack := debits.held(self.fight):
            debits.answer(self.fight, attack, answer.key)
            actions.pass_out_if_spent(self.fight, attack.attacker)
        else:
            actions.act(self.fight, fighter, answer)

    def preview(self, fighter: Fighter, answer: Answer) -> Preview:
        if attack := debits.held(self.fight):
            return debits.preview(self.fight, attack, answer.key)
        return actions.preview(self.fight, fighter, answer)

    def suggest(self, fighter: Fighter, prompt: Prompt, goal: Goal, rng: Random) -> Answer:
        if attack := debits.held(self.fight):
            return tactics.defend(self.fight, attack)
        return tactics.Tactician(self.fight, fighter, prompt, goal, rng).decide()

    def objective_cost(self, fighter: Fighter, *, small: bool = False) -> Cost | None:
        ap = TASK_AP["medium" if small else "long"]
        return Cost(f"{ap} AP", {"AP": ap}) if self.fight.ap >= ap else None

    def pay_for_objective(self, fighter: Fighter, *, small: bool = False) -> None:
        self.fight.pay(TASK_AP["medium" if small else "long"])

    def health(self, fighter: Fighter) -> tuple[int, int]:
        return fighter.pools["hp"], fighter.extents["hp"]

    def reach(self, fighter: Fighter) -> Reach:
        weapon = self.fight.weapon(fighter)
        return Reach(weapon.range, self.fight.sheet(fighter).figures["ap"] - weapon.ap)

    def vigour(self, fighter: Fighter) -> float:
        pools, extents = fighter.pools, fighter.extents
        whole = max(extents["end"], self.fight.sheet(fighter).figures["end"])
        bruised, spent = whole - extents["end"], extents["end"] - pools["end"]
        return pools["hp"] / extents["hp"] - (bruised + END_WORTH * spent) / whole

    def harm(self, fighter: Fighter, amount: int, cause: str) -> None:
        vitality.HEALTH.suffer(self.fight, fighter, amount, cause, None)

    def wound(
        self, fighter: Fighter, amount: int, cause: str, by: Fighter, pool: str | None
    ) -> None:
        vitality.HEALTH.suffer(self.fight, fighter, amount, cause, by, pool)

    def heal(self, fighter: Fighter, amount: int, cause: str) -> None:
        vitality.HEALTH.heal(self.fight, fighter, amount, cause, fighter)

    def set_health(self, fighter: Fighter, health: int) -> None:
        vitality.set_health(self.fight, fighter, health)

    def set_full_health(self, fighter: Fighter, health: int) -> None:
        """END keeps up, or non-lethal damage would be a short cut through any monster."""
        super().set_full_health(fighter, health)
        fighter.pools["end"] = fighter.extents["end"] = max(health, fighter.extents["end"])

    def settle(self, fighter: Fighter) -> None:
        vitality.HEALTH.settle_and_emit(self.fight, fighter)

    def rest(self, fighter: Fighter) -> None:
        self.enlist(fighter)
        fighter.statuses.clear()
        fighter.counters.clear()
        vitality.HEALTH.settle(self.fight, fighter)

    def recover(self, fighter: Fighter, hours: int, *, tended: bool = False) -> None:
        vitality.recover(self.fight, fighter, hours, tended=tended)

    def margin(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        purpose = f"pass the {skill.title()} check"
        return self.fight.margin(fighter, skill, difficulty, purpose, bonus)

    def chance(self, fighter: Fighter, skill: str, difficulty: int, bonus: int = 0) -> int:
        needed = difficulty - bonus - self.fight.sheet(fighter).score(skill)
        return 5 * max(0, min(20, 21 - needed))

    def face(self, fighter: Fighter, difficulty: int, cause: str) -> None:
        if not self.fight.check(fighter, "ego", difficulty, f"face {cause}", 0):
            self.unnerve(fighter, difficulty)

    def unnerve(self, fighter: Fighter, difficulty: int) -> None:
        shaken = Effect("shaken", FRIGHT_TURNS, self.fight.numbers.shaken_off)
        attacks.inflict(self.fight, fighter, shaken)

    def avoids_trap(self, fighter: Fighter) -> bool:
        difficulty = self.fight.numbers.trap_difficulty
        return self.fight.check(fighter, "dex", difficulty, "avoid a trap", 0)

    def stats(self, fighter: Fighter) -> Stats:
        fight, surprised = self.fight, "surprised" in fighter.statuses
        sheet, weapon = fight.sheet(fighter), fight.weapon(fighter)
        return {
            "Card": sheet.card.name,
            "Size": sheet.card.size,
            "Turns": sheet.figures["turns"],
            "AP": sheet.figures["ap"],
            "OFF": sum(attacks.offense(fight, fighter).values()),
            "PD": sum(attacks.physical_defense(fight, fighter, surprised=surprised).values()),
            "MD": sum(attacks.mental_defense(fight, fighter).values()),
            "RGN": sheet.figures["rgn"],
            "Weapon": f"{weapon.name} {weapon.damage or ''}".strip(),
            "Range": weapon.range,
        }

    def usual_attack(self, fighter: Fighter, foe: Fighter) -> tuple[int, float]:
        attack = attacks.aim(self.fight, fighter, "attack", foe)
        harm = attack.describe().get("harm")
        return attack.percent(), harm["mean"] if harm else 0

    def figures(self, fighter: Fighter) -> list[Figure]:
        fight, figures = self.fight, self.fight.sheet(fighter).figures
        return [
            Figure("PD", sum(attacks.physical_defense(fight, fighter, surprised=False).values())),
            Figure("MD", sum(attacks.mental_defense(fight, fighter).values())),
            Figure("Speed", figures["ap"] * figures["turns"], " AP a round"),
            Figure("Range", fight.weapon(fighter).range),
        ]

    def budget(self, fighter: Fighter) -> Budget:
        return {"AP": {"now": self.fight.ap, "max": self.fight.sheet(fighter).figures["ap"]}}


def _check_totals(book: ActionPointsBook, card: ActionPointsCard, skill: str) -> tuple[int, int]:
    score = Sheet(book, card).score(skill)
    return 1 + score, 20 + score


RULESET = Ruleset(
    id="action-points",
    name="Action Points",
    text="Budget each turn's Action Points, and borrow from the next to dodge a d20 attack.",
    glossary=GLOSSARY,
    difficulties={"Easy": 7, "Middling": 11, "Hard": 15},
    rules=ActionPointsRules,
    check_totals=_check_totals,
    critical_margin=8,
)
