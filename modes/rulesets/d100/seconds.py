"""The six-second turn: what an action costs, and what going past the budget costs more."""

from functools import lru_cache
from typing import NamedTuple

from trialmaster.cards.d100.statuses import STATUSES
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.match import Cost
from trialmaster.modes.rulesets.d100 import attacks, statuses, vitality
from trialmaster.modes.rulesets.d100.fight import Fight, is_half

TURN = 6
FULL = 4
HALF = 2
LATER_MOVE = 3
MAX_MOVES = 3
MAX_HALF_ACTIONS = 6
SAFE_ACTIONS = 2
SPEED_FOR_SEVENTH = 3
PANIC_BARS_ACTIONS = 3


class Price(NamedTuple):
    seconds: int
    stamina: int
    """For the time alone."""
    overextends: bool
    provokes: bool
    endurance: int
    """If it is an action."""


def load_percent(fight: Fight, fighter: Fighter) -> int:
    """What its load takes from its speed and adds to the cost of a move."""
    profile = fight.profile(fighter)
    if not profile.laden_percent or profile.weights.keys().isdisjoint(fighter.tally):
        return profile.laden_percent
    used = sum(weight * fighter.tally.get(deed, 0) for deed, weight in profile.weights.items())
    return profile.load_percent(profile.load - used)


def speed(fight: Fight, fighter: Fighter) -> int:
    """The squares of one walk."""
    profile = fight.profile(fighter)
    squares = profile.pace
    if fighter.statuses:
        squares += STATUSES.total("speed", fighter.statuses)
    if profile.laden_percent:
        squares = squares * (100 - load_percent(fight, fighter)) // 100
    return max(1, squares // 2 if is_half(fighter, "life") else squares)


def budget(fight: Fight, fighter: Fighter) -> int:
    if "hasted" not in fighter.statuses:
        return TURN
    return TURN + (speed(fight, fighter) >= fight.profile(fighter).base_speed + SPEED_FOR_SEVENTH)


def price_of_time(fight: Fight, fighter: Fighter, seconds: int) -> Price:
    before, limit = fight.battle.turn.spent.get("seconds", 0), budget(fight, fighter)
    return _price(seconds, before, limit, _rates(fight), False)


def prices_of_actions(fight: Fight, fighter: Fighter) -> tuple[Price | None, Price | None]:
    """The prices of a FULL and of a HALF action, each None if the fighter cannot take one."""
    spent, pools = fight.battle.turn.spent, fighter.pools
    if pools["endurance"] <= 0 or "calmed" in spent:
        return None, None
    if fighter.statuses and (
        fighter.amount_of("panic") >= PANIC_BARS_ACTIONS or statuses.is_held(fighter)
    ):
        return None, None
    before, limit = spent.get("seconds", 0), budget(fight, fighter)
    rate, provokes = _rates(fight), spent.get("actions", 0) >= SAFE_ACTIONS
    full = _price(FULL, before, limit, rate, provokes)
    half = _price(HALF, before, limit, rate, provokes)
    left = (MAX_HALF_ACTIONS - spent.get("halves", 0)) * HALF
    return (
        full if left >= FULL and full.stamina <= pools["stamina"] else None,
        half if left >= HALF and half.stamina <= pools["stamina"] else None,
    )


def price_of_action(fight: Fight, fighter: Fighter, seconds: int) -> Price | None:
    full, half = prices_of_actions(fight, fighter)
    return full if seconds == FULL else half


def _rates(fight: Fight) -> tuple[int, int]:
    """The Stamina and the Endurance for each second over."""
    return fight.numbers.overextend_stamina, fight.numbers.overextend_endurance


@lru_cache(maxsize=1024)
def _price(seconds: int, before: int, limit: int, rates: tuple[int, int], provokes: bool) -> Price:
    after = before + seconds
    over = max(0, after - limit) - max(0, before - limit)
    seventh = before <= TURN < after and limit > TURN
    stamina, endurance = rates[0] * over + seventh, 1 + rates[1] * over
    return Price(seconds, stamina, over > 0, provokes or over > 0, endurance)


def earlier_attacks(fight: Fight, price: Price) -> int:
    """The attacks that count against one at this price."""
    return fight.battle.turn.spent.get("attacks", 0) if price.overextends else 0


def note(fight: Fight, what: str, amount: int = 1) -> None:
    spent = fight.battle.turn.spent
    spent[what] = spent.get(what, 0) + amount


def pay_for_time(fight: Fight, fighter: Fighter, price: Price) -> None:
    note(fight, "seconds", price.seconds)
    vitality.spend_stamina(fighter, price.stamina)
    if price.overextends:
        text = f"{fighter.name} overextends for {price.stamina} Stamina."
        fight.emit("overextended", fighter, text, stamina=price.stamina)


def pay_for_action(fight: Fight, fighter: Fighter, price: Price) -> bool:
    """Pays, and lets enemies react. False means that they stopped the action."""
    pay_for_time(fight, fighter, price)
    note(fight, "halves", price.seconds // HALF)
    note(fight, "actions")
    fighter.pools["endurance"] -= min(fighter.pools["endurance"], price.endurance)
    for foe in provoked(fight, fighter, price):
        # Luck that was called on for the action is kept for it.
        attacks.slip_past(fight, fighter, foe, with_luck=False)
        if is_stopped(fighter):
            return False
    return True


def provoked(fight: Fight, fighter: Fighter, price: Price) -> list[Fighter]:
    if not price.provokes:
        return []
    return [f for f in fight.battle.foes(fighter) if attacks.threatens(fight, f, fighter.square)]


def is_stopped(fighter: Fighter) -> bool:
    return fighter.condition != "up" or statuses.is_held(fighter)


@lru_cache(maxsize=1024)
def cost_text(price: Price, stamina: int = 0, mana: int = 0) -> str:
    parts = [f"{price.seconds} s"] if price.seconds else []
    if stamina + price.stamina:
        parts.append(f"{stamina + price.stamina} Stamina")
    if mana:
        parts.append(f"{mana} Mana")
    return (", ".join(parts) or "free") + (", overextends" if price.overextends else "")


@lru_cache(maxsize=1024)
def action_cost(price: Price, stamina: int = 0, mana: int = 0) -> Cost:
    pools = {"stamina": stamina + price.stamina, "mana": mana, "endurance": price.endurance}
    return Cost(cost_text(price, stamina, mana), {"Seconds": price.seconds, **without_zeros(pools)})


@lru_cache(maxsize=256)
def move_cost(price: Price) -> Cost:
    """Before the Stamina for the distance."""
    spends = {"Moves": 1, "Seconds": price.seconds, "stamina": price.stamina}
    return Cost(cost_text(price), without_zeros(spends))
