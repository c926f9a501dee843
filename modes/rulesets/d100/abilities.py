"""Abilities, and the items that perform them."""

from trialmaster.cards.book import Throw, throw_of
from trialmaster.cards.d100.sheets import Ability
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.rulesets.d100 import attacks, panic, seconds, statuses, strikes, vitality
from trialmaster.modes.rulesets.d100.attacks import Swing
from trialmaster.modes.rulesets.d100.fight import Fight, is_half
from trialmaster.modes.rulesets.d100.profile import Power
from trialmaster.modes.rulesets.d100.seconds import FULL, HALF, Price


def seconds_of(ability: Ability) -> int:
    return FULL if ability.action == "full" else HALF


def options(
    fight: Fight, fighter: Fighter, foes: list[Fighter], full: Price | None, half: Price | None
) -> list[Option]:
    battle, offered = fight.battle, []
    for power in fight.profile(fighter).powers:
        key, kind, _, ability, enemy_range = power
        price = full if ability.action == "full" else half
        if price is None or not _is_ready(fight, fighter, power, price):
            continue
        targets: list[Fighter] = []
        if ability.target == "enemy":
            targets = battle.near(fighter.square, enemy_range, foes)
        elif ability.target == "ally":
            friends = battle.near(fighter.square, ability.range, battle.friends(fighter))
            targets = [friend for friend in friends if _would_help(ability, friend)]
        elif not touched(fight, fighter, ability, None):
            continue
        if targets or ability.target in ("self", "around"):
            cost = seconds.action_cost(price, ability.stamina, ability.mana)
            ids = [target.id for target in targets]
            offered.append(Option(kind, key, ability.name, ids, *cost, ability.text))
    return offered


def _is_ready(fight: Fight, fighter: Fighter, power: Power, price: Price) -> bool:
    key, kind, name, ability, _ = power
    if "panic" in fighter.statuses and ability.hostile:
        return False
    if kind == "item":
        return fighter.tally.get(f"used:{name}", 0) < fight.profile(fighter).card.pack.count(name)
    return (
        "confused" not in fighter.statuses
        and fighter.counters.get(key, 0) <= fight.battle.state.round
        and fighter.pools["mana"] >= (ability.mana or "magic" in ability.tags)
        and fighter.pools["stamina"] >= ability.stamina + price.stamina
    )


def _would_help(ability: Ability, friend: Fighter) -> bool:
    if ability.heal and friend.pools["life"] < friend.extents["life"]:
        return True
    return bool(ability.effects) and friend.condition == "up"


def touched(
    fight: Fight, fighter: Fighter, ability: Ability, target: Fighter | None
) -> list[Fighter]:
    """Everyone that a use reaches. An area spares the user's own team, or else its enemies."""
    battle, centre = fight.battle, target or fighter
    if ability.hostile:
        return battle.near(centre.square, ability.radius, battle.foes(fighter))
    friends = battle.near(centre.square, ability.radius, battle.friends(fighter))
    return [friend for friend in friends if _would_help(ability, friend)]


def swings(
    fight: Fight, fighter: Fighter, key: str, target: Fighter | None, price: Price
) -> list[Swing]:
    profile, earlier = fight.profile(fighter), seconds.earlier_attacks(fight, price)
    blow = profile.blows[key]
    if blow is None:
        return []
    targets = touched(fight, fighter, profile.abilities[key], target)
    return [attacks.aim(fight, fighter, each, blow, None, earlier) for each in targets]


def healing(fight: Fight, fighter: Fighter, ability: Ability) -> tuple[Throw, bool]:
    """The dice of an ability that heals, and whether low Mana halves them."""
    spell = "magic" in ability.tags
    bonus = ability.bonus + fight.profile(fighter).spell_power * spell
    bonus += fight.profile(fighter).knack("healing")
    throw = throw_of(ability.heal).plus(bonus) if ability.heal else Throw(0, 6)
    return fight.profile(fighter).hampered(throw, ability.made_for), spell and is_half(
        fighter, "mana"
    )


def act(fight: Fight, fighter: Fighter, key: str, target: Fighter | None, price: Price) -> None:
    ability, (kind, _, name) = fight.profile(fighter).abilities[key], key.partition(":")
    # Its power is that of the moment before it is paid for.
    aimed = {swing.target: swing for swing in swings(fight, fighter, key, target, price)}
    cure, halved = healing(fight, fighter, ability)
    reached = touched(fight, fighter, ability, target)
    if not seconds.pay_for_action(fight, fighter, price):
        return
    fighter.pools["mana"] -= ability.mana
    vitality.spend_stamina(fighter, ability.stamina)
    if kind == "item":
        fighter.count(f"used:{name}")
    else:
        fighter.counters[key] = fight.battle.state.round + ability.cooldown
    fight.emit(kind, fighter, f"{fighter.name} uses {ability.name}.", name=ability.name)
    if aimed:
        seconds.note(fight, "attacks")
    for each in reached:
        if seconds.is_stopped(fighter):
            break
        if each in aimed:
            if attacks.strike(fight, aimed[each]) not in ("hit", "critical"):
                continue
        else:
            if ability.heal:
                amount = max(0, fight.dice.throw(cure)) // (1 + halved)
                vitality.HEALTH.heal(fight, each, amount, ability.name, fighter)
            for effect in ability.effects:
                statuses.inflict(fight, each, effect, fighter)
        if ability.fear:
            panic.frighten(fight, each, ability.fear, ability.name)
        if ability.push and each.condition == "up":
            fight.battle.push(each, fighter.square, ability.push)


def describe(
    fight: Fight, fighter: Fighter, key: str, target: Fighter | None, price: Price
) -> Preview:
    ability = fight.profile(fighter).abilities[key]
    reached = touched(fight, fighter, ability, target)
    aimed = swings(fight, fighter, key, target, price)
    lines = [ability.text, *(strikes.describe(fight, swing)["text"] for swing in aimed)]
    if ability.heal:
        cure, halved = healing(fight, fighter, ability)
        lines.append(f"Heals {cure}{', halved' if halved else ''}.")
    first = next((swing for swing in aimed if swing.target is target), aimed[0] if aimed else None)
    return {
        **(strikes.describe(fight, first) if first else Preview(text="")),
        "text": " ".join(filter(None, lines)) or f"{ability.name}.",
        "reaches": [each.id for each in reached],
    }
