"""Attacks: ATTS against PROTS, damage, and the reactions that answer them."""

from attrs import define

from trialmaster.cards.book import Throw
from trialmaster.cards.d100.sheets import BodyPart, Tag
from trialmaster.cards.d100.statuses import STATUSES
from trialmaster.client_sdk.protocol.events import AttackEvent, AttackResult, Manner
from trialmaster.client_sdk.protocol.prompts import Harm
from trialmaster.modes.combat.fighter import UNTIL_NEXT_TURN, Fighter, Status
from trialmaster.modes.combat.forecast import harm_of
from trialmaster.modes.combat.grid import Squares
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.d100 import statuses, vitality
from trialmaster.modes.rulesets.d100.fight import Fight, is_half, panic_penalty
from trialmaster.modes.rulesets.d100.profile import Blow

POINTS_A_STEP = 5
GRAZE_MARGIN = 5
NATURAL_CRITICAL = 100
ATTS_PER_VIGILANCE = 2

_VERBS = {"miss": "misses", "graze": "grazes", "hit": "hits", "critical": "critically hits"}


@define
class Swing:
    """An attack with every modifier known, before the roll."""

    attacker: Fighter
    target: Fighter
    blow: Blow
    atts: dict[str, int]
    prots: dict[str, int]
    damage: Throw
    halved: bool
    called: BodyPart | None

    def result(self, roll: int, luck: int = 0) -> AttackResult:
        margin = roll + luck + sum(self.atts.values()) - sum(self.prots.values())
        if roll == NATURAL_CRITICAL:
            return "hit" if self.called else "critical"
        if margin >= 0:
            return "hit"
        return "graze" if margin >= -GRAZE_MARGIN and not self.called else "miss"

    def throw(self, fight: Fight, result: str) -> Throw:
        if result != "critical":
            return self.damage
        agility = fight.trait(self.attacker, "agility") * ("ranged" in self.blow.tags)
        return Throw(2 * self.damage.dice, self.damage.sides, self.damage.bonus + agility)

    def dealt(self, result: str, thrown: int) -> int:
        return max(0, thrown) // (1 + (result == "graze")) // (1 + self.halved)

    def harm(self, fight: Fight) -> Harm:
        return harm_of(
            "life",
            (
                (self.dealt(result, thrown), percent / 100 * chance)
                for result, percent in self.odds().items()
                if result != "miss"
                for thrown, chance in self.throw(fight, result).chances()
            ),
        )

    def expected(self) -> float:
        """Its mean damage, with the misses counted. It is quicker than `harm`, and near enough."""
        odds = self.odds()
        share = (odds["hit"] + odds["graze"] / 2 + odds["critical"] * 2) / 100
        return share * max(0, self.damage.mean) / (1 + self.halved)

    def odds(self) -> dict[str, int]:
        """How many of the hundred faces give each result, before Luck."""
        needed = sum(self.prots.values()) - sum(self.atts.values())
        hits = max(0, min(99, 100 - needed))
        if self.called:
            return {"miss": 99 - hits, "graze": 0, "hit": hits + 1, "critical": 0}
        grazes = max(0, min(99, 100 - needed + GRAZE_MARGIN)) - hits
        return {"miss": 99 - hits - grazes, "graze": grazes, "hit": hits, "critical": 1}


def protection(fight: Fight, target: Fighter, tags: tuple[Tag, ...] = ()) -> dict[str, int]:
    """The terms of PROTS against an attack with these tags."""
    has = target.statuses
    terms = fight.profile(target).protection(tags, "prone" not in has and "restrained" not in has)
    if has:
        terms.update(STATUSES.terms("prots", has))
        if "restrained" in has and fight.numbers.held_prots:
            terms["Held"] = -fight.numbers.held_prots
    if target.defence_steps:
        terms["Encounter"] = POINTS_A_STEP * target.defence_steps
    return terms


def aim(
    fight: Fight,
    attacker: Fighter,
    target: Fighter,
    blow: Blow,
    called: BodyPart | None = None,
    overextended: int = 0,
) -> Swing:
    """Works out an attack. `overextended` is how many earlier attacks count against it."""
    battle, numbers = fight.battle, fight.numbers
    atts = {**blow.atts, "Overextended": numbers.overextend_atts * overextended}
    prots, damage = protection(fight, target, blow.tags), blow.damage
    if attacker.statuses:
        atts |= _status_atts(fight, attacker, target)
        if blow.wielded:
            damage = damage.plus(STATUSES.total("damage", attacker.statuses))
    if attacker.attack_steps:
        atts["Encounter"] = POINTS_A_STEP * attacker.attack_steps
    if called:
        atts["Called shot"] = numbers.called_shots[called].atts
        damage = damage.plus(numbers.called_shots[called].damage)
    if not blow.melee:
        if blow.range > 1 and battle.near(attacker.square, 1, battle.foes(attacker)):
            atts["Crowded"] = numbers.crowded_atts
        if battle.grid.has_cover(target.square, attacker.square):
            prots["Cover"] = numbers.cover_prots
        if "stealthy" in target.statuses:
            vigilance = ATTS_PER_VIGILANCE * fight.trait(attacker, "vigilance")
            atts["Stealth"] = min(0, numbers.stealthy_atts + vigilance)
    halved = is_half(attacker, "mana" if blow.spell else "stamina")
    return Swing(attacker, target, blow, without_zeros(atts), prots, damage, halved, called)


def _status_atts(fight: Fight, attacker: Fighter, target: Fighter) -> dict[str, int]:
    has = attacker.statuses
    terms = {
        "Panic": panic_penalty(attacker),
        "Prone": fight.numbers.prone_atts * ("prone" in has),
        **STATUSES.terms("atts", has),
    }
    if "feinting" in has and has["feinting"].source == target.id:
        terms["Feint"] = has["feinting"].amount
    if "taunted" in has and has["taunted"].source != target.id:
        terms["Taunted"] = -has["taunted"].amount
    return terms


def strike(fight: Fight, swing: Swing, manner: Manner | None = None) -> AttackResult:
    """Rolls an attack and deals what follows."""
    attacker, target = swing.attacker, swing.target
    roll, luck = fight.d100(attacker)
    result = swing.result(roll, luck)
    damage = _damage(fight, swing, result)
    event = _event(swing, manner, roll, luck, result, damage)
    fight.battle.emit(event, attacker, target)
    fight.battle.note_attack(attacker, target, "life", damage, swing.expected)
    if damage and (manner or result == "critical"):
        attacker.count(manner or result)
    statuses.end_on(attacker, "attack")
    target.statuses.pop("off balance", None)
    vitality.HEALTH.wound(fight, target, damage, attacker)
    if result in ("hit", "critical"):
        _leave_effects(fight, swing, result)
    elif (
        result == "miss"
        and swing.blow.melee
        and manner not in ("counter", "opportunity")
        and event["prots"] - event["atts"] >= fight.numbers.counter_margin
        and threatens(fight, target, attacker.square)
    ):
        react(fight, target, attacker, "counter")
    return result


def _damage(fight: Fight, swing: Swing, result: str) -> int:
    if result == "miss":
        return 0
    return swing.dealt(result, fight.dice.throw(swing.throw(fight, result)))


def _leave_effects(fight: Fight, swing: Swing, result: str) -> None:
    numbers, effects = fight.numbers, [(effect, "") for effect in swing.blow.effects]
    if result == "critical":
        tagged = [numbers.criticals[tag] for tag in swing.blow.tags if tag in numbers.criticals]
        effects += [(effect, ", from the critical hit") for effect in tagged[:1]]
    if swing.called and (effect := numbers.called_shots[swing.called].effect):
        effects.append((effect, ""))
    for effect, why in effects:
        statuses.inflict(fight, swing.target, effect, swing.attacker, why)
    if result == "critical":
        _injure(fight, swing)
    if swing.called == "leg":
        unbalance(fight, swing.target)


def _injure(fight: Fight, swing: Swing) -> None:
    target, by_tag = swing.target, fight.numbers.injuries
    injuries = next((by_tag[tag] for tag in swing.blow.tags if tag in by_tag), None)
    if injuries and target.condition == "up" and is_half(target, "life"):
        injury = injuries[fight.dice.roll(len(injuries)) - 1]
        statuses.inflict(fight, target, injury, swing.attacker, ", from the critical hit")


def unbalance(fight: Fight, target: Fighter) -> None:
    if target.condition == "up":
        statuses.give(fight, target, "off balance", Status(UNTIL_NEXT_TURN))


def _event(
    swing: Swing, manner: Manner | None, roll: int, luck: int, result: AttackResult, damage: int
) -> AttackEvent:
    terms = {"D100": roll, **swing.atts}
    if luck:
        terms["Luck"] = luck
    atts, prots = sum(terms.values()), sum(swing.prots.values())
    lead = {"combo": "Combo! ", "counter": "Counter! ", "opportunity": "An opening! "}
    part = f"'s {swing.called}" if swing.called else ""
    text = lead[manner] if manner else ""
    text += f"{swing.attacker.name} {_VERBS[result]} {swing.target.name}{part}"
    text += f" with {swing.blow.name}{f' for {damage}' if result != 'miss' else ''}"
    event: AttackEvent = {
        "type": "attack",
        "text": f"{text} (ATTS {atts}, PROTS {prots}).",
        "attacker": swing.attacker.id,
        "target": swing.target.id,
        "roll": roll,
        "atts": atts,
        "prots": prots,
        "damage": damage,
        "result": result,
        "tags": list(swing.blow.tags),
        "sums": {"ATTS": terms, "PROTS": swing.prots},
    }
    if swing.called:
        event["called"] = swing.called
    if manner:
        event["manner"] = manner
    if swing.halved:
        event["halved"] = True
    return event


def threat(fight: Fight, fighter: Fighter) -> Squares:
    """The squares on which this fighter could react to an enemy now."""
    ready = fighter.condition == "up" and not fighter.counters.get("reacted")
    if not (
        ready and fighter.pools["endurance"] and statuses.NO_REACTION.isdisjoint(fighter.statuses)
    ):
        return 0
    return fight.battle.grid.within(fighter.square, fight.profile(fighter).reaction.range)


def threatens(fight: Fight, fighter: Fighter, square: int) -> bool:
    return bool(threat(fight, fighter) >> square & 1)


def react(fight: Fight, fighter: Fighter, target: Fighter, manner: Manner) -> None:
    fighter.counters["reacted"] = 1
    strike(fight, aim(fight, fighter, target, fight.profile(fighter).reaction), manner)


def slip_past(
    fight: Fight, fighter: Fighter, foe: Fighter, *, sneaking: bool = False, with_luck: bool = True
) -> None:
    """The roll to avoid an attack of opportunity, and the attack if it fails."""
    difs, extra = fight.numbers.slip_difs, slip_terms(fight, fighter, sneaking)
    if not fight.check(fighter, "dexterity", difs, f"evade {foe.name}", extra, with_luck=with_luck):
        react(fight, foe, fighter, "opportunity")


def slip_terms(fight: Fight, fighter: Fighter, sneaking: bool) -> dict[str, int]:
    return {
        "Agility": fight.trait(fighter, "agility"),
        "Sneak": fight.numbers.sneak_bonus * sneaking,
    }
