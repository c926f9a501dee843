"""Walking, dashing, sneaking and crawling, and what they cost in Stamina."""

from functools import cache, lru_cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from attrs import frozen

from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Terrain
from trialmaster.modes.combat.fighter import UNTIL_NEXT_TURN, Fighter, Status
from trialmaster.modes.combat.grid import Squares, together
from trialmaster.modes.combat.paths import MoveLimits, Prices, Route
from trialmaster.modes.combat.rules import without_zeros
from trialmaster.modes.match import Cost
from trialmaster.modes.rulesets.d100 import attacks, seconds, statuses, vitality
from trialmaster.modes.rulesets.d100.fight import WORST_PANIC, Fight
from trialmaster.modes.rulesets.d100.seconds import Price

# Prices are in quarters of a Chip, times the load in percent, so that every sum is exact.
_UNIT = 400
_WALKING: dict[Terrain, int] = {"floor": 4, "cover": 4, "rough": 6, "water": 10, "climb": 16}
_DASHING: dict[Terrain, int] = {terrain: 2 * price for terrain, price in _WALKING.items()}
_SNEAKING: dict[Terrain, int] = {terrain: price * 3 // 2 for terrain, price in _WALKING.items()}


@frozen(eq=False)
class Gait:
    label: str
    verb: str
    prices: dict[Terrain, int]
    text: str = ""
    speeds: int = 1
    """How many times its speed one goes. With 0 it is a single square."""

    def stride(self, speed: int, load_percent: int, budget: int) -> MoveLimits:
        return MoveLimits(speed * self.speeds or 1, _loaded(self, load_percent), budget)


GAITS = {
    "walk": Gait("Walk", "walks", _WALKING),
    "dash": Gait("Dash", "dashes", _DASHING, "Twice as far, for twice the Stamina a square.", 2),
    "sneak": Gait("Sneak", "sneaks", _SNEAKING, "Slip past enemies, and be harder to shoot."),
    "crawl": Gait("Crawl", "crawls", _WALKING, speeds=0),
}
STAND = "stand"


def price_of_move(fight: Fight, fighter: Fighter) -> Price | None:
    spent = fight.battle.turn.spent
    moves = spent.get("moves", 0)
    if moves >= seconds.MAX_MOVES or statuses.is_held(fighter):
        return None
    if moves and ("calmed" in spent or fighter.amount_of("panic") == WORST_PANIC):
        return None
    price = seconds.price_of_time(fight, fighter, seconds.LATER_MOVE if moves else 0)
    return price if price.stamina <= fighter.pools["stamina"] else None


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    price = price_of_move(fight, fighter)
    if price is None:
        return []
    panic, offered = fighter.amount_of("panic"), []
    if "prone" in fighter.statuses and panic < WORST_PANIC:
        offered.append(Option("stand", STAND, "Stand up", [], *seconds.move_cost(price)))
    move_start, speed = fight.battle.move_start(fighter), seconds.speed(fight, fighter)
    load, budget = seconds.load_percent(fight, fighter), _budget(fighter, price)
    for key in _gaits(fight, fighter, panic):
        gait = GAITS[key]
        if squares := move_start.reach(gait.stride(speed, load, budget)):
            targets = move_start.grid.named(squares)
            offered.append(
                Option("move", key, gait.label, targets, *_cost(gait, price, load), gait.text)
            )
    return offered


@lru_cache(maxsize=1024)
def _cost(gait: Gait, price: Price, load_percent: int) -> Cost:
    """On plain floor, which is the cheapest ground."""
    square, time = _loaded(gait, load_percent).of["floor"], seconds.move_cost(price)
    text = f"{square / _UNIT:.2g} Stamina a square"
    spends = time.spends | {"stamina": price.stamina + stamina_for(square)}
    return Cost(f"{time.text}, {text}" if price.seconds else text, spends)


def _gaits(fight: Fight, fighter: Fighter, panic: int) -> tuple[str, ...]:
    if "winded" in fighter.statuses:
        return ()
    if "prone" in fighter.statuses:
        return ("crawl",)
    if panic >= seconds.PANIC_BARS_ACTIONS:
        return ("walk",) if "calmed" in fight.battle.turn.spent else ()
    lame = panic > 1 or "leg severed" in fighter.statuses
    return ("walk", "sneak") if lame else ("walk", "dash", "sneak")


def stride(fight: Fight, fighter: Fighter, gait: str, price: Price) -> MoveLimits:
    speed, load = seconds.speed(fight, fighter), seconds.load_percent(fight, fighter)
    return GAITS[gait].stride(speed, load, _budget(fighter, price))


def _budget(fighter: Fighter, price: Price) -> int:
    return (fighter.pools["stamina"] - price.stamina) * _UNIT


@cache
def _loaded(gait: Gait, load_percent: int) -> Prices:
    return Prices({terrain: price * (100 + load_percent) for terrain, price in gait.prices.items()})


def stamina_for(price: int) -> int:
    return -(-price // _UNIT)


class Plan(NamedTuple):
    route: Route
    risks: list[Fighter]
    """The enemies that the move gives an opening to."""


def plan(fight: Fight, fighter: Fighter, key: str, target: str | None, price: Price) -> Plan:
    battle, risks = fight.battle, []
    threats = {foe: attacks.threat(fight, foe) for foe in battle.foes(fighter)}
    route = Route([], 0)
    if target:
        end, threatened = battle.grid.square[target], reduce(or_, threats.values(), 0)
        route = battle.move_start(fighter).route(
            end, stride(fight, fighter, key, price), threatened
        )
    path = [fighter.square, *route.squares]
    trodden = together(path)
    for foe, threat in threats.items():
        if threat & trodden and (
            (price.provokes and threat >> fighter.square & 1)
            or any(_leaves(threat, *step) for step in pairwise(path))
        ):
            risks.append(foe)
    return Plan(route, risks)


def _leaves(threat: Squares, square: int, to: int) -> bool:
    return bool(threat >> square & 1 and not threat >> to & 1)


def move(fight: Fight, fighter: Fighter, key: str, target: str | None, price: Price) -> None:
    """Goes along the route, with one roll against each enemy that gets an opening."""
    route, watching = plan(fight, fighter, key, target, price)
    seconds.pay_for_time(fight, fighter, price)
    seconds.note(fight, "moves")
    was_prone = "prone" in fighter.statuses

    def gets_past(foes: list[Fighter]) -> bool:
        for foe in foes:
            watching.remove(foe)
            attacks.slip_past(fight, fighter, foe, sneaking=key == "sneak")
            if seconds.is_stopped(fighter) or ("prone" in fighter.statuses) > was_prone:
                return False
        return True

    def before_step(square: int) -> bool:
        return not watching or gets_past(
            [foe for foe in watching if _leaves(attacks.threat(fight, foe), fighter.square, square)]
        )

    if not gets_past(seconds.provoked(fight, fighter, price)):
        return
    if key == STAND:
        del fighter.statuses["prone"]
        fight.emit("stood", fighter, f"{fighter.name} stands up.")
        return
    prices = _loaded(GAITS[key], seconds.load_percent(fight, fighter)).of
    entered = fight.battle.walk(fighter, route.squares, GAITS[key].verb, before_step)
    terrain = fight.battle.grid.terrain
    vitality.spend_stamina(fighter, stamina_for(sum(prices[terrain[each]] for each in entered)))
    vitality.release_grapples(fight, fighter)
    statuses.end_on(fighter, "move")
    if key == "sneak" and fighter.condition == "up":
        fighter.statuses["stealthy"] = Status(UNTIL_NEXT_TURN)


def preview(fight: Fight, fighter: Fighter, key: str, target: str | None, price: Price) -> Preview:
    route, risks = plan(fight, fighter, key, target, price)
    stamina = stamina_for(route.price)
    path = [fight.battle.grid.names[square] for square in route.squares]
    what = f"{GAITS[key].label} by {', '.join(path)}" if target else "Stand up"
    return {
        "text": f"{what}: {seconds.cost_text(price, stamina)}.",
        "path": path,
        "cost": {"seconds": price.seconds, "stamina": price.stamina + stamina},
        "spends": seconds.move_cost(price).spends
        | without_zeros({"stamina": price.stamina + stamina}),
        "risks": [foe.id for foe in risks],
    }
