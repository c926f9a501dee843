"""What the three Trials of the Coliseum share."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from attrs import Factory, define, evolve

from trialmaster.cards.house import House
from trialmaster.cards.library import Library
from trialmaster.cards.monsters import DIFFICULTIES, Difficulty
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.fighter import OFF_BOARD, Fighter
from trialmaster.modes.combat.monsters import Monsters, MonstersState, free_square
from trialmaster.modes.combat.rules import Goal
from trialmaster.modes.match import Choice, Mode, Prompt
from trialmaster.modes.trial import Trial, TrialState, map_choice, place_flaws, start_flaws

GLADIATORS = "gladiators"
MONSTERS = "monsters"
USUAL_RIOT_SEATS = 4
ANY_MONSTER = "any"
HARM_FOR_A_WHOLE_LOSS = 40
"""In percent of the monsters' health. Or one blow and a quick death would be the best wage."""

_DIFFICULTY = Choice({each: each.title() for each in DIFFICULTIES}, default="normal")


@define
class ColiseumState(TrialState):
    monsters: MonstersState = Factory(MonstersState)


class ColiseumTrial(Trial):
    State = ColiseumState
    state: ColiseumState

    def _open(self) -> None:
        super()._open()
        self.numbers = self.library.house.numbers.coliseum
        choices = self.setup.choices
        named = choices.get("monster", ANY_MONSTER)
        self.named = None if named == ANY_MONSTER else named
        if self.opponent:
            self.named = self.opponent.plays[self.setup.ruleset]
        own = self.book.monsters[self.named].difficulty if self.named else None
        self.difficulty = own or cast(Difficulty, choices["difficulty"])
        self.monsters = Monsters(self.battle, self.state.monsters, self.book.monsters)

    def gladiators(self) -> list[Fighter]:
        return [fighter for fighter in self.battle.fighters.values() if fighter.player]

    def companion(self, gladiator: Fighter) -> Fighter | None:
        return self.battle.fighters.get(self.state.companions.get(gladiator.player, ""))

    def enter(self, player: PlayerId, square: int) -> Fighter:
        gladiator = super().enter(player, square)
        if card := self.companion_of(player):
            beside = square if square == OFF_BOARD else free_square(self.battle, square)
            self.enter_companion(player, card, beside)
        return gladiator

    def place_fighters(self) -> None:
        for player, start in zip(self.playing(), self.map.starts[GLADIATORS], strict=False):
            self.enter(player, free_square(self.battle, self.grid.square[start]))

    def release(self, health_percent: int, name: str | None = None) -> Fighter:
        """Lets in the monster that was named, or one of the difficulty, drawn by the dice."""
        kinds = [k for k, kind in self.book.monsters.items() if kind.difficulty == self.difficulty]
        key = self.named or kinds[self.dice.roll(len(kinds)) - 1]
        gate = self.grid.square[self.map.places["gate"][0]]
        return self.monsters.enlist(key, MONSTERS, gate, health_percent, name)

    def end(self, side: str, reason: EndReason, text: str) -> None:
        super().end(side, reason, text)
        percent = self.numbers.purse_percent[self.difficulty]
        self.outcome = self.outcome and evolve(self.outcome, purse_percent=percent)

    def remove_fallen_monsters(self) -> None:
        """A beaten monster leaves at once, so it blocks no square and never gets up."""
        for monster in self.team(MONSTERS):
            if monster.condition in ("down", "dead"):
                self.battle.withdraw(monster)

    def round_ends(self) -> None:
        if not self.decided() and self.state.battle.round >= self.numbers.round_limit:
            self.break_tie("round_limit")

    def turn_begins(self, fighter: Fighter) -> None:
        self.monsters.turn_begins(fighter)

    def turn_ends(self, fighter: Fighter) -> None:
        self.monsters.turn_ends(fighter)

    def wounded(self, fighter: Fighter, amount: int, by: Fighter | None) -> None:
        self.monsters.wounded(fighter, by)

    def advise(self, fighter: Fighter, prompt: Prompt) -> Goal:
        return self.monsters.advise(fighter)

    def field_view(self, audience: str) -> MatchView:
        beaten = [monster.id for monster in self.team(MONSTERS) if monster.condition == "gone"]
        return {**self.scene.view(beaten), "markers": self.monsters.markers()}

    def _concede(self, player: PlayerId) -> None:
        if companion := self.state.companions.get(player):
            self.battle.withdraw(self.battle.fighters[companion])
        super()._concede(player)


def loss_percent(
    battle: Battle, monsters: list[Fighter], whole_at: int = HARM_FOR_A_WHOLE_LOSS
) -> int:
    """What a loss is worth, by the harm that these monsters took."""
    healths = [battle.rules.health(monster) for monster in monsters]
    taken, whole = sum(most - max(0, now) for now, most in healths), sum(m for _, m in healths)
    return min(100, 100 * 100 * taken // max(1, whole * whole_at))


@lru_cache(maxsize=4)
def _monster_choice(library: Library) -> Choice:
    labels, rulesets = {ANY_MONSTER: "Any of that difficulty"}, dict[str, list[str]]()
    for ruleset, book in library.books.items():
        for key, monster in book.monsters.items():
            if monster.difficulty and key != ANY_MONSTER:
                labels.setdefault(key, f"{monster.sheet.name} ({monster.difficulty})")
                rulesets.setdefault(key, []).append(ruleset)
    return Choice(labels, ANY_MONSTER, rulesets=rulesets)


def coliseum_mode(
    key: str,
    name: str,
    text: str,
    match: type[ColiseumTrial],
    seats: tuple[int, ...],
    teams: tuple[str, ...] = (GLADIATORS,),
) -> Mode:
    def flaws(house: House) -> Iterator[Flaw]:
        yield from start_flaws(house, key, {GLADIATORS: len(teams)})
        yield from place_flaws(house, key, {"gate": 1})

    def choices(library: Library) -> dict[str, Choice]:
        shared = {"map": map_choice(library, key), "difficulty": _DIFFICULTY}
        # A Riot's waves are many monsters.
        return shared | ({"monster": _monster_choice(library)} if len(teams) == 1 else {})

    return Mode(
        id=key,
        name=name,
        section="Coliseum",
        text=text,
        match=match,
        seats=seats,
        usual_seats=min(seats[-1], USUAL_RIOT_SEATS),
        teams=teams,
        currency="auctorati",
        choices=choices,
        flaws=flaws,
        companions=True,
    )
