"""The turn's one move: a walk, a run, a sprint or a leap, measured in metres."""

from attrs import frozen

from trialmaster.cards.dice_pool import traits
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat.fighter import Fighter, Status
from trialmaster.modes.combat.paths import MoveLimits, Prices, Route
from trialmaster.modes.rulesets.dice_pool.fight import Fight

# Prices are in half metres, so that they are whole.
SQUARE = 3
_ON_FOOT = Prices(
    {
        "floor": SQUARE,
        "cover": SQUARE,
        "rough": 2 * SQUARE,
        "water": 2 * SQUARE,
        "climb": 3 * SQUARE,
    }
)
_LEAPING = Prices(dict.fromkeys(_ON_FOOT.of, SQUARE))


@frozen
class Gait:
    metres: tuple[float, ...]
    prices: Prices
    text: str = ""


GAITS = {
    "walk": Gait(traits.WALK_METRES, _ON_FOOT),
    "run": Gait(traits.RUN_METRES, _ON_FOOT, "This turn's tests have less AP."),
    "sprint": Gait(traits.SPRINT_METRES, _ON_FOOT, "Takes the whole turn."),
    "leap": Gait(traits.WALK_METRES, _LEAPING, "Clears bad ground."),
}


def stride(fight: Fight, fighter: Fighter, gait: str) -> MoveLimits:
    budget = int(2 * GAITS[gait].metres[fight.sheet(fighter).card.rank("speed")])
    return MoveLimits(budget // SQUARE, GAITS[gait].prices, budget)


def stamina_for(fight: Fight, gait: str) -> int:
    return {"sprint": fight.numbers.sprint_stamina, "leap": fight.numbers.leap_stamina}.get(gait, 0)


def options(fight: Fight, fighter: Fighter) -> list[Option]:
    """A harder gait is offered only for the squares that the easier ones do not reach."""
    battle, spent = fight.battle, fight.battle.turn.spent
    if "move" in spent:
        return []
    hasty = "main" not in spent and "quick" not in spent
    offered, walked, run = [], 0, 0
    for gait in GAITS if hasty else ("walk", "leap"):
        stamina = stamina_for(fight, gait)
        if stamina > fighter.pools["stamina"]:
            continue
        squares = battle.move_start(fighter).reach(stride(fight, fighter, gait))
        fresh = squares & ~(run if gait == "sprint" else walked)
        if gait == "walk":
            walked = squares
        elif gait == "run":
            run = squares
        if fresh:
            cost = f"move, {stamina} Stamina" if stamina else "move"
            targets = battle.grid.named(fresh)
            spends = {"Move": 1, "stamina": stamina} if stamina else {"Move": 1}
            if gait == "sprint":
                spends |= {"Main action": 1, "Quick action": 1}
            offered.append(
                Option("move", gait, gait.title(), targets, cost, spends, GAITS[gait].text)
            )
    return offered


def _plan(fight: Fight, fighter: Fighter, gait: str, target: str) -> Route:
    end = fight.battle.grid.square[target]
    return fight.battle.move_start(fighter).route(end, stride(fight, fighter, gait))


def move(fight: Fight, fighter: Fighter, gait: str, target: str) -> None:
    spent = fight.battle.turn.spent
    spent["move"] = 1
    fighter.pools["stamina"] -= stamina_for(fight, gait)
    if gait == "run":
        fighter.statuses["running"] = Status(1)
    elif gait == "sprint":
        spent["main"] = spent["quick"] = 1
    fight.battle.walk(fighter, _plan(fight, fighter, gait, target).squares, f"{gait}s")


def preview(fight: Fight, fighter: Fighter, gait: str, target: str) -> Preview:
    route, stamina = _plan(fight, fighter, gait, target), stamina_for(fight, gait)
    path = [fight.battle.grid.names[square] for square in route.squares]
    text = f"{gait.title()} by {', '.join(path)}: {route.price / 2:g} m"
    text += f", {stamina} Stamina." if stamina else "."
    cost = {"metres": route.price / 2, "stamina": stamina}
    return {"text": f"{text} {GAITS[gait].text}".strip(), "path": path, "cost": cost}
