"""Attack rolls, and the debit actions with which a defender answers them out of turn."""

from attrs import define

from trialmaster.cards.action_points.sheets import Action, Debit, Effect
from trialmaster.cards.action_points.statuses import STATUSES
from trialmaster.cards.book import Throw, throw_of
from trialmaster.client_sdk.protocol.events import AttackEvent
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import UNTIL_NEXT_TURN, Fighter, Status
from trialmaster.modes.combat.forecast import harm_of
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.match import Cost, Prompt
from trialmaster.modes.rulesets.action_points import vitality
from trialmaster.modes.rulesets.action_points.fight import Fight

MELEE_REACH = 2
BASE_MD = 10
DEFEND, TAKE, STAND_FAST = "defend", "take", "stand_fast"


@define
class Attack:
    attacker: Fighter
    target: Fighter
    action: Action
    offense: dict[str, int]
    defense: dict[str, int]
    damage: Throw | None
    surprise: bool

    @property
    def against(self) -> str:
        return "MD" if self.action.mental else "PD"

    def percent(self, defended: int = 0) -> int:
        """A 20 always hits, and a 1 never."""
        needed = sum(self.defense.values()) + defended - sum(self.offense.values())
        return 5 * max(1, min(19, 21 - needed))

    def describe(self) -> Preview:
        text = f"{self.action.name} at {self.target.name}: {self.percent()}% to hit"
        text += f" (d20{sum(self.offense.values()):+} against {self.against}"
        text += f" {sum(self.defense.values())}{', by surprise' if self.surprise else ''})"
        shown: Preview = {
            "text": text,
            "odds": {"hit": self.percent(), "miss": 100 - self.percent()},
        }
        shown["sums"] = {"Attack": self.offense, self.against: self.defense}
        if self.damage:
            text += f", for {self.damage} {self.action.harms.upper()}"
            shown["damage"] = str(self.damage)
            landings = (
                (max(0, n), each * self.percent() / 100) for n, each in self.damage.chances()
            )
            shown["harm"] = harm_of(self.action.harms, landings)
        return {**shown, "text": f"{text}."}


def offense(fight: Fight, fighter: Fighter) -> dict[str, int]:
    own = fight.sheet(fighter).figures["off"] + fighter.attack_steps
    return {"OFF": own, **STATUSES.terms("off", fighter.statuses)}


def mental_defense(fight: Fight, fighter: Fighter) -> dict[str, int]:
    return {"Base": BASE_MD + fighter.defence_steps, "Ego": fight.sheet(fighter).score("ego")}


def physical_defense(fight: Fight, fighter: Fighter, *, surprised: bool) -> dict[str, int]:
    sheet = fight.sheet(fighter)
    bought = sheet.card.bought.get("def", 0)
    base = {"Base DEF": sheet.figures["def"] - bought + fighter.defence_steps}
    alert = {"DEF": bought, **STATUSES.terms("def", fighter.statuses), "Dex": sheet.score("dex")}
    # Base DEF is the least that a defence can be, however clumsy its owner.
    return base if surprised or sum(alert.values()) < 0 else base | alert


def is_surprised(fight: Fight, attacker: Fighter, target: Fighter) -> bool:
    battle = fight.battle
    if "surprised" in target.statuses or attacker.id in battle.referee.hidden_from(target):
        return True
    lurked = battle.turn.spent.get("lurked")
    return lurked is not None and not battle.grid.sees(target.square, lurked)


def aim(fight: Fight, attacker: Fighter, key: str, target: Fighter) -> Attack:
    battle, sheet, action = fight.battle, fight.sheet(attacker), fight.action(attacker, key)
    terms = offense(fight, attacker) | {action.name: action.off}
    if key == "attack" and fight.in_hand(attacker) in sheet.card.untrained:
        terms["Untrained"] = fight.numbers.untrained_off
    surprise = is_surprised(fight, attacker, target)
    if action.mental:
        defense = mental_defense(fight, target)
    else:
        defense = physical_defense(fight, target, surprised=surprise)
        if battle.grid.has_cover(target.square, attacker.square):
            defense["Cover"] = fight.numbers.cover_def
        if action.range > MELEE_REACH and battle.near(attacker.square, 1, battle.foes(attacker)):
            terms["Crowded"] = fight.numbers.crowded_off
    damage = throw_of(action.damage).plus(sheet.score(action.adds)) if action.damage else None
    terms, defense = without_zeros(terms), without_zeros(defense)
    return Attack(attacker, target, action, terms, defense, damage, surprise)


def launch(fight: Fight, attacker: Fighter, key: str, targets: list[Fighter]) -> None:
    """Rolls against each target in turn, and waits at one who may answer."""
    for index, target in enumerate(targets):
        if not attacker.stands:
            break
        if not target.stands:
            continue
        attack = aim(fight, attacker, key, target)
        if _may_defend(fight, attack):
            waiting = [each.id for each in targets[index:]]
            fight.battle.state.pending = {"attacker": attacker.id, "key": key, "targets": waiting}
            return
        _strike(fight, attack)
    fight.battle.turn.spent.pop("lurked", None)


def held(fight: Fight) -> Attack | None:
    """The attack that waits for its target's answer. It is dropped if either has left."""
    state = fight.battle.state
    if not state.pending:
        return None
    attacker = state.fighters[state.pending["attacker"]]
    target = state.fighters[state.pending["targets"][0]]
    if attacker.stands and target.stands:
        return aim(fight, attacker, state.pending["key"], target)
    state.pending = {}
    return None


def debit_action(fight: Fight, attack: Attack) -> tuple[str, Debit]:
    numbers = fight.numbers
    return ("Steel yourself", numbers.steel) if attack.action.mental else ("Dodge", numbers.dodge)


def _may_defend(fight: Fight, attack: Attack) -> bool:
    target, (_, debit) = attack.target, debit_action(fight, attack)
    return (
        not attack.surprise
        and "standing fast" not in target.statuses
        and target.amount_of("debit") + debit.ap <= fight.sheet(target).figures["ap"]
    )


def prompt(fight: Fight, attack: Attack) -> Prompt:
    name, debit = debit_action(fight, attack)
    text = f"{attack.attacker.name} attacks you with {attack.action.name}"
    text += f" ({attack.damage} {attack.action.harms.upper()})" if attack.damage else ""
    left = fight.sheet(attack.target).figures["ap"] - attack.target.amount_of("debit")
    text += f". You have {left} AP for your next turn"
    odds = f"+{debit.bonus} {attack.against}: it hits {attack.percent(debit.bonus)}% of the time."
    cost = Cost(f"{debit.ap} AP of your next turn", {"AP": debit.ap})
    options = [
        Option("defend", DEFEND, name, [], *cost, odds),
        Option("decline", TAKE, "Keep your AP", text=f"It hits {attack.percent()}% of the time."),
        Option("decline", STAND_FAST, "Stand fast", text="Nobody asks again until your next turn."),
    ]
    # The default stops the asking, so that an absent player holds up one attack and not each.
    return Prompt(text, options, "defence", default=2, brief=True)


def preview_answer(fight: Fight, attack: Attack, key: str) -> Preview:
    name, debit = debit_action(fight, attack)
    if key != DEFEND:
        return attack.describe()
    attack.defense[name] = debit.bonus
    shown = attack.describe()
    text = f"{shown['text']} Costs {debit.ap} AP of your next turn."
    return {**shown, "text": text, "cost": {"ap": debit.ap}}


def answer(fight: Fight, attack: Attack, key: str) -> None:
    state, target = fight.battle.state, attack.target
    pending, state.pending = state.pending, {}
    if key == DEFEND:
        name, debit = debit_action(fight, attack)
        attack.defense[name] = debit.bonus
        fight.debit(target, debit.ap)
        text = f"{target.name} {'resists' if attack.action.mental else 'dodges'}"
        text += f", and owes {target.amount_of('debit')} AP."
        fight.battle.emit_about("defended", target, text, ap=debit.ap)
    elif key == STAND_FAST:
        target.statuses["standing fast"] = Status(UNTIL_NEXT_TURN)
    _strike(fight, attack)
    rest = [state.fighters[each] for each in pending["targets"][1:]]
    launch(fight, attack.attacker, pending["key"], rest)


def _strike(fight: Fight, attack: Attack) -> None:
    battle, action = fight.battle, attack.action
    attacker, target = attack.attacker, attack.target
    roll = battle.dice.roll(20)
    total, defense = roll + sum(attack.offense.values()), sum(attack.defense.values())
    hit = 5 * (21 - roll) <= attack.percent()
    damage = max(0, battle.dice.throw(attack.damage)) if hit and attack.damage else 0
    text = f"{'Surprise! ' if attack.surprise else ''}{attacker.name}"
    text += f" {'hits' if hit else 'misses'} {target.name} with {action.name}"
    text += f" for {damage} {action.harms.upper()}" if damage else ""
    event: AttackEvent = {
        "type": "attack",
        "text": f"{text} ({total} against {attack.against} {defense}).",
        "attacker": attacker.id,
        "target": target.id,
        "roll": roll,
        "total": total,
        "against": defense,
        "damage": damage,
        "pool": action.harms,
        "result": "hit" if hit else "miss",
        "sums": {"Attack": {"d20": roll, **attack.offense}, attack.against: attack.defense},
    }
    battle.emit(event, attacker, target)
    attacker.count("attacks")
    target.statuses.pop("surprised", None)
    vitality.HEALTH.wound(fight, target, damage, attacker, action.harms)
    if hit and target.condition == "up":
        if action.staggers:
            fight.debit(target, action.staggers)
            text = f"{target.name} staggers, and owes {target.amount_of('debit')} AP."
            battle.emit_about("status", target, text, status="debit")
        if action.effect:
            inflict(fight, target, action.effect, attacker.id)
        if action.push:
            battle.push(target, attacker.square, action.push)


def inflict(fight: Fight, fighter: Fighter, effect: Effect, source: str = "") -> None:
    fighter.statuses[effect.status] = Status(effect.turns, effect.amount, source)
    text = f"{fighter.name} is {effect.status}."
    fight.battle.emit_about("status", fighter, text, status=effect.status)
