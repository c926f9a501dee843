"""Tag Team: a Duel for two partners, with one of them in the ring at a time."""

from random import Random

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.coliseum.base import GLADIATORS, coliseum_mode
from trialmaster.modes.coliseum.duel import Duel
from trialmaster.modes.combat.battle import END_TURN
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.monsters import free_square, share
from trialmaster.modes.match import Answer

TAG = "tag"


class TagTeam(Duel):
    def place_fighters(self) -> None:
        first, *waiting = self.playing()
        self.enter(first, self._start)
        for player in waiting:
            self.enter(player, OFF_BOARD)
        monster = self.release(self.numbers.tag_team_health_percent)
        monster.attack_steps = self.numbers.tag_team_attack_steps

    def judge(self) -> None:
        super().judge()
        if self.outcome is None and not any(f.player for f in self.battle.standing()):
            fallen, fresh = sorted(self.gladiators(), key=lambda f: f.condition == "up")
            self._swap(fallen, fresh, f"{fresh.name} leaps in for {fallen.name}.")

    def round_begins(self) -> None:
        """The partners share one place in the order, so a tag neither gains nor loses a turn."""
        ranking = self.state.battle.ranking
        first, *others = (gladiator.id for gladiator in self.gladiators())
        for key in others:
            ranking.remove(key)
            ranking.insert(ranking.index(first), key)

    def round_ends(self) -> None:
        rules = self.battle.rules
        if resting := self._benched():
            now, most = rules.health(resting)
            gain = min(most - now, share(self.battle, resting, self.numbers.bench_recovery_percent))
            if gain:
                rules.set_health(resting, now + gain)
                text = f"{resting.name} recovers {gain} outside the ring."
                self.battle.emit_about("heal", resting, text, amount=gain)
        super().round_ends()

    def objective_options(self, fighter: Fighter) -> list[Option]:
        if not fighter.player or (partner := self._benched()) is None:
            return []
        text = f"{partner.name} takes your square, and you recover outside the ring."
        left = {name: gauge["now"] for name, gauge in self.battle.rules.budget(fighter).items()}
        return [Option("deed", TAG, f"Tag {partner.name}", [], "ends your turn", left, text)]

    def do(self, fighter: Fighter, answer: Answer) -> None:
        if partner := self._benched():
            self.battle.turn.over = True
            self._swap(fighter, partner, f"{fighter.name} tags {partner.name} in.")

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        """A bot ends its turn with a tag when its partner is the fresher."""
        answer, partner = super().suggest(player, rng), self._benched()
        if answer.key != END_TURN.key or partner is None:
            return answer
        fighter = self.battle.fighters[self.battle.turn.fighter]
        return Answer(TAG) if self._freshness(partner) > self._freshness(fighter) else answer

    @property
    def _start(self) -> int:
        return self.grid.square[self.map.starts[GLADIATORS][0]]

    def _benched(self) -> Fighter | None:
        waiting = (f for f in self.gladiators() if f.square == OFF_BOARD and f.condition == "up")
        return next(waiting, None)

    def _freshness(self, fighter: Fighter) -> float:
        now, most = self.battle.rules.health(fighter)
        return now / most

    def _swap(self, leaving: Fighter, coming: Fighter, text: str) -> None:
        """A Companion goes in and out with its owner."""
        battle = self.battle
        square = self._start if leaving.square == OFF_BOARD else leaving.square
        for fighter in filter(None, (leaving, self.companion(leaving))):
            fighter.square = OFF_BOARD
        for fighter in filter(None, (coming, self.companion(coming))):
            if fighter.condition == "up":
                fighter.square = free_square(battle, square)
        left = (key for key in battle.state.waiting if key != coming.id)
        battle.state.waiting = [coming.id if key == leaving.id else key for key in left]
        battle.emit_about("tagged", coming, text)


TAG_TEAM = coliseum_mode(
    "tag-team",
    "Tag Team",
    "Two partners against a monster, one in the ring at a time. The one tagged out recovers.",
    TagTeam,
    (2,),
)
