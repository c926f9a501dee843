"""Attacks as actions: the weapon, the off hand, the fists, LST and combos."""

from trialmaster.cards.d100.sheets import BodyPart
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.grid import Grid
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.rulesets.d100 import attacks, seconds
from trialmaster.modes.rulesets.d100.attacks import Swing
from trialmaster.modes.rulesets.d100.fight import Fight
from trialmaster.modes.rulesets.d100.seconds import FULL, HALF, Price

CALLED: dict[str, BodyPart] = {"called:head": "head", "called:arm": "arm", "called:leg": "leg"}
SECONDS = {"attack": FULL, "unarmed": FULL, "improvised": FULL, "off_hand": HALF, "combo": HALF}
SECONDS |= dict.fromkeys(CALLED, FULL)

_CALLED_TEXT = {
    "head": "Hard to hit, and hurts much more.",
    "arm": "Harder to hit, and weakens the target's attacks.",
    "leg": "Harder to hit, and opens a combo.",
}


def options(
    fight: Fight, fighter: Fighter, foes: list[Fighter], full: Price | None, half: Price | None
) -> list[Option]:
    if "panic" in fighter.statuses:
        return []
    battle, profile = fight.battle, fight.profile(fighter)
    near = battle.near(fighter.square, profile.main.range, foes)
    offered, name, spent = [], profile.main.name, battle.turn.spent
    reeling = [foe.id for foe in near if "off balance" in foe.statuses and "combo" not in spent]
    if half and reeling:
        text = "An attack in half the time, on a target that is off balance."
        cost = seconds.action_cost(half)
        offered.append(Option("attack", "combo", f"Combo: {name}", reeling, *cost, text))
    if full and (steady := [foe.id for foe in near if foe.id not in reeling]):
        offered.append(Option("attack", "attack", name, steady, *seconds.action_cost(full)))
    off = None if "arm severed" in fighter.statuses else profile.off
    if half and off and (close := battle.near(fighter.square, off.range, foes)):
        label, targets = f"Off hand: {off.name}", [foe.id for foe in close]
        offered.append(Option("attack", "off_hand", label, targets, *seconds.action_cost(half)))
    if full and near:
        cost, targets = seconds.action_cost(full), [foe.id for foe in near]
        for key, part in CALLED.items():
            if part in fight.numbers.called_shots:
                label = f"Aim for the {part}"
                offered.append(
                    Option("called_shot", key, label, targets, *cost, _CALLED_TEXT[part])
                )
        if profile.main is not profile.unarmed and (close := battle.near(fighter.square, 1, near)):
            offered.append(Option("unarmed", "unarmed", "Punch", [foe.id for foe in close], *cost))
    found = profile.improvised if not near and _has_debris(battle.grid, fighter) else None
    if full and found and (close := battle.near(fighter.square, found.range, foes)):
        cost, text = seconds.action_cost(full), "Snatched up from the rubble."
        offered.append(
            Option("unarmed", "improvised", found.name, [f.id for f in close], *cost, text)
        )
    return offered


def _has_debris(grid: Grid, fighter: Fighter) -> bool:
    return bool(
        grid.within(fighter.square, 1) & (grid.of_terrain["rough"] | grid.of_terrain["cover"])
    )


def swing_of(fight: Fight, fighter: Fighter, key: str, target: Fighter, price: Price) -> Swing:
    profile = fight.profile(fighter)
    others = {"off_hand": profile.off, "unarmed": profile.unarmed, "improvised": profile.improvised}
    blow = others.get(key) or profile.main
    earlier = seconds.earlier_attacks(fight, price)
    swing = attacks.aim(fight, fighter, target, blow, CALLED.get(key), earlier)
    return as_combo(fight, swing) if key == "combo" else swing


def as_combo(fight: Fight, swing: Swing) -> Swing:
    swing.atts |= without_zeros({"Combo": fight.numbers.combo_atts})
    swing.damage = swing.damage.plus(fight.numbers.combo_damage)
    return swing


def act(fight: Fight, fighter: Fighter, key: str, target: Fighter, price: Price) -> None:
    swing = swing_of(fight, fighter, key, target, price)
    if key == "combo":
        seconds.note(fight, "combo")
    if seconds.pay_for_action(fight, fighter, price):
        seconds.note(fight, "attacks")
        attacks.strike(fight, swing, "combo" if key == "combo" else None)


def describe(fight: Fight, swing: Swing) -> Preview:
    odds = swing.odds()
    text = f"{swing.blow.name} at {swing.target.name}: {odds['hit'] + odds['critical']}% to hit"
    if odds["graze"]:
        text += f", {odds['graze']}% to graze"
    text += f" (D100{sum(swing.atts.values()):+} against PROTS {sum(swing.prots.values())}),"
    text += f" for {swing.damage}{', halved' if swing.halved else ''}."
    sums = {"ATTS": swing.atts, "PROTS": swing.prots}
    return {
        "text": text,
        "odds": odds,
        "damage": str(swing.damage),
        "harm": swing.harm(fight),
        "sums": sums,
    }
