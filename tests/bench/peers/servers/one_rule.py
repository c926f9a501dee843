"""The `trialmaster` command, with the game of `fight.js` as one more mode."""

from attrs import Factory, define

from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Answer, Match, Mode, Outcome, Prompt
from trialmaster.modes.registry import MODES

ATTACK = [Option("attack", "attack", "Attack")]


@define
class State:
    fighters: list[dict[str, int]] = Factory(list)
    attacks: int = 0


class OneRule(Match):
    State = State

    def _open(self):
        self.players = list(self.seats)
        self.state.fighters = self.state.fighters or [
            {"hp": 100, "stamina": 100, "x": x, "y": 0} for x in range(len(self.players))
        ]

    def _advance(self):
        turn = self.state.attacks
        return {self.players[turn % len(self.players)]: Prompt("Your turn", ATTACK, str(turn))}

    def _answer(self, player, answer):
        fighters, die = self.state.fighters, self.dice.roll
        actor, target = self.state.attacks % len(fighters), (self.state.attacks + 1) % len(fighters)
        roll, dice = die(100), die(6) + die(6)
        damage = dice if roll <= 70 else 0
        hp, stamina = fighters[target]["hp"] - damage, fighters[actor]["stamina"] - 1
        fighters[target] = {**fighters[target], "hp": hp if hp > 0 else 100}
        fighters[actor] = {**fighters[actor], "stamina": stamina or 100}
        self.state.attacks += 1
        self.emit({"type": "attacked", "actor": actor, "target": target, "damage": damage})

    def view(self, audience):
        return {"fighters": dict(zip(self.players, self.state.fighters, strict=True))}

    def suggest(self, player, rng):
        return Answer("attack")

    def _concede(self, player):
        self._call_time()

    def _call_time(self):
        self.outcome = Outcome((), "The game is over.", "time_cap", 0)

    def _preview(self, player, answer):
        return None

    def close(self):
        pass


ONE_RULE = Mode(
    id="one-rule",
    name="One rule",
    section="Benchmark",
    text="Each attacks the next, for ever.",
    match=OneRule,
    seats=tuple(range(2, 11)),
    usual_seats=2,
    teams=("all",),
    currency=None,
    choices=lambda library: {},
    flaws=lambda house: (),
    practice=True,
)

if __name__ == "__main__":
    MODES[ONE_RULE.id] = ONE_RULE
    from trialmaster.server.cli import main

    main()
