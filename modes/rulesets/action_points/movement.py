"""Moving: 1 AP a square by primary movement, 2 by secondary, and half of that at a run."""

from functools import cache

from trialmaster.cards.action_points.sheets import Movement
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import Terrain
from trialmaster.modes.combat.fighter import Fighter
from trialmaster.modes.combat.paths import MoveLimits, Prices, Route
from trialmaster.modes.rulesets.action_points.fight import Fight

PRIMARY, SECONDARY = 1, 2
GAITS = ("walk", "run")

_CROSSED_BY: dict[Terrain, Movement | None] = {
    "floor": "walk",
    "cover": "walk",
    "rough": None,
    "water": "swim",
    "climb": "climb",
}


@cache
def _prices(primary: Movement) -> Prices:
    crossings = _CROSSED_BY.items()
    return Prices({kind: PRIMARY if way == primary else SECONDARY for kind, way in crossings})


def stride(fight: Fight, fighter: Fighter, gait: str, ap: int, end: int) -> MoveLimits:
    budget = ap if gait == "walk" else min(2 * ap, end)
    return MoveLimits(budget, _prices(fight.sheet(fighter).card.movement), budget)


def _longest(fight: Fight, fighter: Fighter, gait: str) -> MoveLimits:
    """Nobody runs until they drop."""
    return stride(fight, fighter, gait, fight.ap, fighter.pools["end"] - 1)


def cost(gait: str, price: int) -> tuple[int, int]:
    """AP and END."""
    return (price, 0) if gait == "walk" else (-(-price // 2), price)


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    battle, offered = fight.battle, []
    for gait, price in zip(GAITS, ("1 AP a square", "1 AP and 2 END for 2 squares"), strict=True):
        if squares := battle.move_start(fighter).reach(_longest(fight, fighter, gait)):
            offered.append(
                Option(
                    "move",
                    gait,
                    gait.title(),
                    battle.grid.named(squares),
                    price,
                    spends(*cost(gait, PRIMARY)),
                )
            )
    return offered


def _plan(fight: Fight, fighter: Fighter, gait: str, target: str) -> Route:
    end = fight.battle.grid.square[target]
    return fight.battle.move_start(fighter).route(end, _longest(fight, fighter, gait))


def move(fight: Fight, fighter: Fighter, gait: str, target: str) -> None:
    battle, prices = fight.battle, _prices(fight.sheet(fighter).card.movement).of
    entered = battle.walk(fighter, _plan(fight, fighter, gait, target).squares, f"{gait}s")
    # A move that is stopped at once still costs, so that it cannot be tried for ever.
    ap, end = cost(gait, sum(prices[battle.grid.terrain[each]] for each in entered) or PRIMARY)
    fight.pay(ap)
    fighter.pools["end"] -= min(end, max(0, fighter.pools["end"] - 1))
    battle.turn.spent["moves"] = battle.turn.spent.get("moves", 0) + 1


def preview(fight: Fight, fighter: Fighter, gait: str, target: str) -> Preview:
    route = _plan(fight, fighter, gait, target)
    path, (ap, end) = [fight.battle.grid.names[s] for s in route.squares], cost(gait, route.price)
    text = f"{gait.title()} by {', '.join(path)}: {cost_text(ap, end)}, leaving {fight.ap - ap} AP."
    return {"text": text, "path": path, "cost": {"ap": ap, "end": end}, "spends": spends(ap, end)}


def cost_text(ap: int, end: int) -> str:
    return f"{ap} AP, {end} END" if end else f"{ap} AP"


def spends(ap: int, end: int = 0) -> dict[str, int]:
    return {"AP": ap, "end": end} if end else {"AP": ap}
