"""A battle as its viewers see it."""

from collections.abc import Collection
from functools import lru_cache

from trialmaster.cards.maps import LEGEND
from trialmaster.cards.perks import shown
from trialmaster.client_sdk.protocol.views import Board, FighterView, MatchView, Pool, StatusView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.grid import Grid


@lru_cache(maxsize=128)
def board_view(grid: Grid, name: str) -> Board:
    return Board(
        name=name, width=grid.width, height=grid.height, terrain=list(grid.rows), legend=LEGEND
    )


@lru_cache(maxsize=4096)
def _pool_view(now: int, most: int, color: str) -> Pool:
    return {"now": now, "max": most, "color": color}


class BattleView:
    """Keeps each fighter's view until it changes, so that a patch can skip it at a glance."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._seen: dict[str, tuple[object, FighterView]] = {}

    def view(self, hidden: Collection[str] = ()) -> MatchView:
        battle, state, seen = self.battle, self.battle.state, self._seen
        fighters, drawn = battle.fighters, {}
        for f in fighters.values():
            if f.id not in hidden:
                kept = seen.get(f.id)
                now = f.square, f.condition, f.player, f.pools, f.extents, f.statuses
                if kept is None or kept[0] != now:
                    copies = f.pools.copy(), f.extents.copy(), f.statuses.copy()
                    kept = seen[f.id] = (*now[:3], *copies), self._draw(f)
                drawn[f.id] = kept[1]
        view: MatchView = {
            "round": state.round,
            "fighters": drawn,
            "order": [k for k in state.waiting if k in drawn and fighters[k].condition == "up"],
        }
        if battle.asked and state.turn and state.turn.fighter in drawn:
            actor = fighters[state.turn.fighter]
            view["turn"] = {"fighter": actor.id, "budget": battle.rules.budget(actor)}
        return view

    def _draw(self, fighter: Fighter) -> FighterView:
        rules, pools, statuses = self.battle.rules, {}, {}
        for pool, now in fighter.pools.items():
            pools[pool] = _pool_view(now, fighter.extents[pool], rules.chips[pool])
        for name, status in fighter.statuses.items():
            statuses[name] = StatusView(turns=max(0, status.turns), amount=status.amount)
        stats = rules.stats(fighter)
        view: FighterView = {
            "name": fighter.name,
            "team": fighter.team,
            "card": fighter.card,
            "condition": fighter.condition,
            "pools": pools,
            "stats": stats | shown(fighter.perks) if fighter.perks else stats,
            "statuses": statuses,
        }
        if fighter.player:
            view["player"] = fighter.player
        if fighter.square != OFF_BOARD:
            view["square"] = self.battle.grid.names[fighter.square]
        return view
