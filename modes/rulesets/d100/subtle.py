"""Subtle actions: half an action each, and they need no Trait."""

from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.health import refill
from trialmaster.modes.rulesets.d100 import seconds
from trialmaster.modes.rulesets.d100.fight import Fight, is_half
from trialmaster.modes.rulesets.d100.manoeuvres import EARSHOT
from trialmaster.modes.rulesets.d100.seconds import Price

SIGH, SNAP = ACTIONS = "sigh", "snap"
_DISTRACTIONS = ("confused", "taunted")


def options(fight: Fight, fighter: Fighter, half: Price | None) -> list[Option]:
    if half is None:
        return []
    battle, offered = fight.battle, []
    if fight.numbers.sigh_stamina and is_half(fighter, "stamina") and SIGH not in battle.turn.spent:
        text = describe(fight, SIGH)["text"]
        offered.append(Option("subtle", SIGH, "Sigh", [], *seconds.action_cost(half), text))
    distracted = [
        friend
        for friend in battle.friends(fighter)
        if friend.statuses and friend is not fighter
        if not friend.statuses.keys().isdisjoint(_DISTRACTIONS)
    ]
    if distracted and (heard := [f.id for f in battle.near(fighter.square, EARSHOT, distracted)]):
        cost, text = seconds.action_cost(half), describe(fight, SNAP)["text"]
        offered.append(Option("subtle", SNAP, "Snap your fingers", heard, *cost, text))
    return offered


def act(fight: Fight, fighter: Fighter, key: str, friend: Fighter | None, price: Price) -> None:
    seconds.note(fight, key)
    if not seconds.pay_for_action(fight, fighter, price):
        return
    if friend is None:
        gained = refill(fighter, "stamina", fight.numbers.sigh_stamina)
        text = f"{fighter.name} sighs, and regains {gained} Stamina."
        fight.emit("heal", fighter, text, amount=gained, pool="stamina")
        return
    for name in _DISTRACTIONS:
        friend.statuses.pop(name, None)
    text = f"{fighter.name} snaps their fingers, and {friend.name} comes to their senses."
    fight.emit("resisted", friend, text)


def describe(fight: Fight, key: str) -> Preview:
    if key == SIGH:
        return {"text": f"Regain {fight.numbers.sigh_stamina} Stamina."}
    return {"text": "A friend is no longer confused or taunted."}
