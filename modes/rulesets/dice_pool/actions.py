"""A turn holds a move, a main action, a quick action and one use of Grit."""

from functools import partial

from trialmaster.cards.dice_pool.sheets import Device
from trialmaster.cards.dice_pool.statuses import STATUSES
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat import aiming
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.match import Answer, Cost
from trialmaster.modes.rulesets.dice_pool import attempts, movement
from trialmaster.modes.rulesets.dice_pool.fight import Fight

GRIT = "grit"
GRIT_STAMINA = 3


def slot_of(device: Device) -> str:
    return "quick" if device.quick else "main"


def _cost(device: Device) -> Cost:
    slot, stamina = f"{slot_of(device)} action", device.stamina
    if stamina:
        return Cost(f"{slot}, {stamina} Stamina", {slot.capitalize(): 1, "stamina": stamina})
    return Cost(slot, {slot.capitalize(): 1})


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    battle, sheet, spent = fight.battle, fight.sheet(fighter), fight.battle.turn.spent
    foes, offered, testing = battle.foes(fighter), [], False
    for key, device in sheet.devices.items():
        kind, _, name = key.partition(":")
        if slot_of(device) in spent or device.stamina > fighter.pools["stamina"]:
            continue
        if kind == "item" and not aiming.has_left(fighter, sheet.card.pack, name):
            continue
        targets = aiming.targets(battle, fighter, device, foes, partial(_helps, fight, device))
        if targets is not None:
            testing = testing or device.tested is not None
            offered.append(Option(kind, key, device.name, targets, *_cost(device), device.text))
    offered += movement.options(fight, fighter)
    if testing and GRIT not in spent and (grit := grit_option(fight, fighter, " this turn")):
        offered.append(grit)
    return offered


def grit_option(fight: Fight, fighter: Fighter, when: str = "") -> Option | None:
    grit = fight.sheet(fighter).grit
    if not grit or fighter.pools["stamina"] < GRIT_STAMINA or "gritting" in fighter.statuses:
        return None
    cost = Cost(f"{GRIT_STAMINA} Stamina", {"stamina": GRIT_STAMINA})
    return Option(GRIT, GRIT, "Grit", [], *cost, f"+{grit} AP on your next test{when}.")


def use_grit(fight: Fight, fighter: Fighter) -> None:
    fighter.pools["stamina"] -= GRIT_STAMINA
    attempts.give(fight, fighter, "gritting", Status(1, fight.sheet(fighter).grit))


def _helps(fight: Fight, device: Device, friend: Fighter) -> bool:
    if device.heal and friend.pools["hp"] < friend.extents["hp"]:
        return True
    effect, turn = device.effect, fight.battle.turn
    if effect is None or friend.condition != "up":
        return False
    too_late = friend.id == turn.fighter and "main" in turn.spent and effect.turns <= 1
    return not (STATUSES[effect.status].sign_in("attack") > 0 and too_late)


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    (key, target), battle, sheet = answer, fight.battle, fight.sheet(fighter)
    if key in movement.GAITS and target:
        movement.move(fight, fighter, key, target)
    elif key == GRIT:
        battle.turn.spent[GRIT] = 1
        use_grit(fight, fighter)
    else:
        device, (kind, _, name) = sheet.devices[key], key.partition(":")
        battle.turn.spent[slot_of(device)] = 1
        fighter.pools["stamina"] -= device.stamina
        if kind == "item":
            fighter.count(f"used:{name}")
        if kind in ("item", "ability"):
            battle.emit_about(
                kind, fighter, f"{fighter.name} uses {device.name}.", name=device.name
            )
        for each in _touched(fight, fighter, device, target):
            if fighter.condition == "up" and (each.condition == "up" or not device.hostile):
                attempts.make(fight, attempts.aim(fight, fighter, device, each))


def _touched(fight: Fight, fighter: Fighter, device: Device, target: str | None) -> list[Fighter]:
    """The one who is aimed at comes first, and so gets the test that Grit is on."""
    touched = aiming.touched(fight.battle, fighter, device, target)
    return sorted(touched, key=lambda each: each.id != target)


def preview(fight: Fight, fighter: Fighter, answer: Answer) -> Preview:
    key, target = answer
    if key in movement.GAITS and target:
        return movement.preview(fight, fighter, key, target)
    if key == GRIT:
        text = f"+{fight.sheet(fighter).grit} AP on your next test this turn."
        return {"text": f"{text} Costs {GRIT_STAMINA} Stamina.", "cost": {"stamina": GRIT_STAMINA}}
    device = fight.sheet(fighter).devices[key]
    touched = _touched(fight, fighter, device, target)
    aimed = [attempts.aim(fight, fighter, device, each) for each in touched]
    for later in aimed[1:]:
        if later.pool:
            later.pool.bonuses.pop("Grit", None)
    shown = [attempt.describe() for attempt in aimed]
    lines = [device.text, *(each["text"] for each in shown), f"Costs your {_cost(device).text}."]
    return {
        **shown[0],
        "text": " ".join(filter(None, lines)),
        "cost": {"stamina": device.stamina},
        "reaches": [each.id for each in touched],
    }
