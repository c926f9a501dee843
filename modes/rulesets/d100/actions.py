"""A turn's options, and the way from an answer to the rule that it calls on."""

from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import UNTIL_LIFTED, Fighter, Status
from trialmaster.modes.match import Answer, Cost, IllegalOption
from trialmaster.modes.rulesets.d100 import (
    abilities,
    manoeuvres,
    movement,
    seconds,
    statuses,
    strikes,
    subtle,
)
from trialmaster.modes.rulesets.d100.fight import Fight
from trialmaster.modes.rulesets.d100.seconds import Price

FREE = Cost("free", {"Seconds": 0})
LUCK = Option("luck", "luck", "Call on Luck", [], *FREE, "Adds a d4 a point to your next D100.")


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    full, half = seconds.prices_of_actions(fight, fighter)
    offered = movement.options(fight, fighter)
    if full or half:
        foes = [foe for foe in fight.battle.foes(fighter) if "playing dead" not in foe.statuses]
        offered = [
            *strikes.options(fight, fighter, foes, full, half),
            *abilities.options(fight, fighter, foes, full, half),
            *offered,
            *manoeuvres.options(fight, fighter, foes, full, half),
            *subtle.options(fight, fighter, half),
        ]
    return [*offered, LUCK] if offered and has_luck(fight, fighter) else offered


def has_luck(fight: Fight, fighter: Fighter) -> bool:
    charged = not fighter.counters.get("luck") and "lucky" not in fighter.statuses
    return charged and fight.trait(fighter, "luck") > 0


def call_on_luck(fight: Fight, fighter: Fighter) -> None:
    statuses.give(fight, fighter, "lucky", Status(UNTIL_LIFTED, fight.trait(fighter, "luck")))


def is_move(key: str) -> bool:
    return key in movement.GAITS or key == movement.STAND


def price_of(fight: Fight, fighter: Fighter, key: str) -> Price:
    if is_move(key):
        price = movement.price_of_move(fight, fighter)
    elif key in strikes.SECONDS:
        price = seconds.price_of_action(fight, fighter, strikes.SECONDS[key])
    elif key in manoeuvres.MANOEUVRES:
        price = seconds.price_of_action(fight, fighter, manoeuvres.MANOEUVRES[key].seconds)
    elif key in subtle.ACTIONS:
        price = seconds.price_of_action(fight, fighter, seconds.HALF)
    else:
        ability = fight.profile(fighter).abilities[key]
        price = seconds.price_of_action(fight, fighter, abilities.seconds_of(ability))
    if price is None:
        raise IllegalOption("There is no time or Stamina left for that.")
    return price


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    key, target = answer.key, fight.battle.fighters.get(answer.target or "")
    if key == LUCK.key:
        call_on_luck(fight, fighter)
        return
    price = price_of(fight, fighter, key)
    if is_move(key):
        movement.move(fight, fighter, key, answer.target, price)
    elif key in strikes.SECONDS and target:
        strikes.act(fight, fighter, key, target, price)
    elif key in manoeuvres.MANOEUVRES:
        manoeuvres.act(fight, fighter, key, target, price)
    elif key in subtle.ACTIONS:
        subtle.act(fight, fighter, key, target, price)
    else:
        abilities.act(fight, fighter, key, target, price)


def preview(fight: Fight, fighter: Fighter, answer: Answer) -> Preview:
    key, target = answer.key, fight.battle.fighters.get(answer.target or "")
    if key == LUCK.key:
        return {"text": f"Adds {fight.trait(fighter, 'luck')}d4 to your next D100."}
    price = price_of(fight, fighter, key)
    if is_move(key):
        shown = movement.preview(fight, fighter, key, answer.target, price)
    else:
        shown = _describe(fight, fighter, key, target, price)
        shown["risks"] = [foe.id for foe in seconds.provoked(fight, fighter, price)]
    if shown["risks"]:
        names = " and ".join(fight.battle.fighters[foe].name for foe in shown["risks"])
        shown["text"] += f" Risks an attack of opportunity from {names}."
    return shown


def _describe(
    fight: Fight, fighter: Fighter, key: str, target: Fighter | None, price: Price
) -> Preview:
    stamina = mana = 0
    if key in strikes.SECONDS and target:
        shown = strikes.describe(fight, strikes.swing_of(fight, fighter, key, target, price))
    elif key in manoeuvres.MANOEUVRES:
        shown = manoeuvres.describe(fight, fighter, key, target)
    elif key in subtle.ACTIONS:
        shown = subtle.describe(fight, key)
    else:
        shown = abilities.describe(fight, fighter, key, target, price)
        ability = fight.profile(fighter).abilities[key]
        stamina, mana = ability.stamina, ability.mana
    shown["text"] += f" Costs {seconds.cost_text(price, stamina, mana)}."
    shown["cost"] = {"seconds": price.seconds, "stamina": price.stamina + stamina, "mana": mana}
    return shown
