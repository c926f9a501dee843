"""A battle: fighters on a grid, taking turns under a ruleset, for a referee."""

from collections.abc import Callable, Collection, Iterator
from itertools import groupby
from random import Random
from typing import Any, Protocol, TypeVar, cast

import msgspec

from trialmaster.cards.book import Book
from trialmaster.cards.card import Card
from trialmaster.cards.gauntlet import Change
from trialmaster.cards.perks import added, name_of
from trialmaster.client_sdk.protocol.basics import FighterId, PlayerId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.modes.combat import perks
from trialmaster.modes.combat.fighter import (
    OFF_BOARD,
    UNTIL_NEXT_TURN,
    BattleState,
    Fighter,
    Turn,
)
from trialmaster.modes.combat.grid import Grid, Squares
from trialmaster.modes.combat.paths import MoveStart
from trialmaster.modes.combat.rules import Goal, Referee, Rules
from trialmaster.modes.dice import Dice
from trialmaster.modes.match import Answer, Prompt

C = TypeVar("C", bound=Card)
T = TypeVar("T")

UNSEEN = "hidden-"
"""Begins the id of a fighter that has never been seen, so that no gap in the ids betrays it."""
END_TURN = Option("end_turn", "end_turn", "End turn")


class Host(Protocol):
    """What a battle needs of its match."""

    @property
    def dice(self) -> Dice: ...

    def emit(self, event: GameEvent, audiences: Collection[str] | None = None) -> None: ...


class Battle:
    def __init__(
        self,
        state: BattleState,
        grid: Grid,
        rules: Callable[["Battle", Any], Rules],
        book: Book,
        match: Host,
        referee: Referee,
    ) -> None:
        self.state = state
        self.fighters = state.fighters
        self.grid = grid
        self.book = book
        self.match = match
        self.dice = match.dice
        self.referee = referee
        self.rules = rules(self, book)
        self.asked: tuple[Fighter, Prompt] | None = None
        self._objective_options: list[Option] = []
        self._blows: list[perks.Blow] = []

    def close(self) -> None:
        del self.match, self.referee, self.rules

    # Who is here

    def enlist(
        self,
        key: str,
        card: Card,
        name: str,
        player: PlayerId,
        team: str,
        at: int,
        *,
        hidden: bool = False,
    ) -> Fighter:
        """Adds a fighter. One that comes after the start takes its turns last."""
        sheet = None
        if self.book.cards.get(key) is not card:
            # By way of JSON, so that it holds lists, as it will once it is saved and restored.
            sheet = msgspec.json.decode(msgspec.json.encode(card))
        new_id = FighterId(f"{UNSEEN}{len(self.fighters) + 1}") if hidden else self._next_id()
        fighter = self.fighters[new_id] = Fighter(new_id, name, player, team, key, at, sheet)
        self.rules.enlist(fighter)
        fighter.perks = self.book.perks_of(card)
        if hidden:
            self.hide(fighter)
        elif self.state.ranking:
            self.state.ranking.append(fighter.id)
        return fighter

    def change(self, fighter: Fighter, change: Change) -> None:
        """For one that has just been enlisted."""
        if change.health:
            health = self.rules.health(fighter)[1] * (100 + change.health) // 100
            self.rules.set_full_health(fighter, max(1, health))
        fighter.attack_steps += change.attack
        fighter.defence_steps += change.defence
        fighter.perks = added([fighter.perks, change.perks])

    def _next_id(self) -> FighterId:
        return FighterId(f"f{1 + sum(not key.startswith(UNSEEN) for key in self.fighters)}")

    def hide(self, fighter: Fighter) -> None:
        fighter.hidden_at, fighter.square = fighter.square, OFF_BOARD

    def reveal(self, fighter: Fighter, square: int) -> None:
        """One that was never seen gets its id only now, and a turn at the end of this round."""
        fighter.hidden_at, fighter.square = None, square
        if fighter.id.startswith(UNSEEN):
            del self.fighters[fighter.id]
            fighter.id = self._next_id()
            self.fighters[fighter.id] = fighter
        if self.state.ranking and fighter.id not in self.state.ranking:
            self.state.ranking.append(fighter.id)
            self.state.waiting.append(fighter.id)

    def card_of(self, fighter: Fighter, kind: type[C]) -> C:
        sheet = self.book.cards[fighter.card] if fighter.sheet is None else fighter.sheet
        return sheet if isinstance(sheet, kind) else msgspec.convert(sheet, kind)

    def withdraw(self, fighter: Fighter) -> None:
        fighter.count(f"left:{fighter.condition}")  # Conceding does not undo a death.
        fighter.condition, fighter.square = "gone", OFF_BOARD
        fighter.statuses.clear()

    def standing(self) -> list[Fighter]:
        return [f for f in self.fighters.values() if f.condition == "up" and f.square != OFF_BOARD]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        """The standing enemies that this fighter knows of."""
        team, hidden = fighter.team, self.referee.hidden_from(fighter)
        return [
            f
            for f in self.fighters.values()
            if f.team != team and f.condition == "up" and f.square != OFF_BOARD
            if f.id not in hidden
        ]

    def friends(self, fighter: Fighter) -> list[Fighter]:
        """Its team on the board, itself and the incapacitated included."""
        return [
            f
            for f in self.fighters.values()
            if f.team == fighter.team and f.square != OFF_BOARD and f.condition != "dead"
        ]

    def near(self, square: int, distance: int, among: list[Fighter]) -> list[Fighter]:
        within = self.grid.within(square, distance)
        return [fighter for fighter in among if within >> fighter.square & 1]

    def occupied(self) -> Squares:
        squares = 0
        for fighter in self.fighters.values():
            if fighter.square != OFF_BOARD:
                squares |= 1 << fighter.square
        return squares

    # Moving

    def move_start(self, fighter: Fighter) -> MoveStart:
        """Friends and the fallen can be passed, but not stood on. The unseen do not count."""
        team, hidden = fighter.team, self.referee.hidden_from(fighter)
        blocked = taken = 0
        for other in self.fighters.values():
            if other.square != OFF_BOARD and other.id not in hidden:
                taken |= 1 << other.square
                if other.team != team and other.condition == "up":
                    blocked |= 1 << other.square
        return MoveStart(self.grid, fighter.square, blocked, taken)

    def walk(
        self,
        fighter: Fighter,
        squares: list[int],
        verb: str,
        before_step: Callable[[int], bool] = lambda square: True,
    ) -> list[int]:
        """Moves along a route until something stops it, and returns the squares entered.

        `before_step` is where a ruleset lets enemies react. False from it ends the move.
        """
        taken = self.occupied() & ~(1 << fighter.square)
        entered: list[int] = []
        start = fighter.square
        for square in squares:
            if not before_step(square):
                break
            fighter.square = square
            entered.append(square)
            if self.referee.entered(fighter) or fighter.condition != "up":
                break
        if fighter.square == OFF_BOARD:
            return entered
        # One who is stopped while passing a friend falls back to the last free square.
        while entered and taken >> entered[-1] & 1:
            entered.pop()
        fighter.square = entered[-1] if entered else start
        if entered:
            path = [self.grid.names[square] for square in (start, *entered)]
            text = f"{fighter.name} {verb} to {path[-1]}."
            self.emit({"type": "move", "text": text, "fighter": fighter.id, "path": path}, fighter)
        return entered

    def pushed_through(self, square: int, away_from: int, distance: int) -> tuple[list[int], bool]:
        """The squares of a push, and whether it slams: is stopped short, or ends on bad ground."""
        (x, y), (from_x, from_y) = self.grid.places[square], self.grid.places[away_from]
        way = (x > from_x) - (x < from_x), (y > from_y) - (y < from_y)
        squares, taken = [square], self.occupied()
        for _ in range(distance):
            ahead = self.grid.step(squares[-1], *way)
            if ahead is None or taken >> ahead & 1:
                return squares[1:], True
            squares.append(ahead)
        return squares[1:], self.grid.terrain[squares[-1]] != "floor"

    def slams(self, fighter: Fighter, by: Fighter, distance: int) -> bool:
        return distance > 0 and self.pushed_through(fighter.square, by.square, distance)[1]

    def push(self, fighter: Fighter, away_from: int, distance: int) -> bool:
        """Returns whether it is slammed, and still there to feel it."""
        squares, slammed = self.pushed_through(fighter.square, away_from, distance)
        self.walk(fighter, squares, "is pushed")
        return slammed and fighter.stands

    # Events

    def emit(self, event: GameEvent, *about: Fighter) -> None:
        self.match.emit(event, self.referee.witnesses(about))

    def emit_about(self, kind: str, fighter: Fighter, text: str, **details: object) -> None:
        event = {"type": kind, "text": text, "fighter": fighter.id, **details}
        self.emit(cast(GameEvent, event), fighter)

    def note_attack(
        self, by: Fighter, target: Fighter, pool: str, damage: int, mean: Callable[[], float]
    ) -> None:
        """A ruleset calls it for each attack, before the damage is taken."""
        by.count("attacks")
        if damage and (by.perks or target.perks):
            self._blows.append(perks.blow_of(self, by, target, pool, damage))
        self.referee.attacked(target, pool, damage, mean)

    def note_wound(self, fighter: Fighter, amount: int, by: Fighter | None) -> None:
        """Keeps the tallies. A ruleset calls it once the damage is taken."""
        fighter.count("wounds", amount)
        if by is not None:
            by.count("damage", amount)
            if fighter.condition != "up":
                by.count("felled")
        self.referee.wounded(fighter, amount, by)

    # Taking turns

    @property
    def turn(self) -> Turn:
        if self.state.turn is None:
            raise LookupError("It is nobody's turn.")
        return self.state.turn

    def advance(self, *, stepwise: bool = False) -> dict[PlayerId, Prompt]:
        """Plays on until a player must decide, or the referee has decided.

        Stepwise, it also stops with no prompt when one that has no player is `asked`.
        """
        while not self._is_decided():
            self.asked = self.rules.interruption() or self._turn_prompt()
            if self.asked is None:
                self._pass_turn()
            elif self.asked[0].player:
                return {self.asked[0].player: self.asked[1]}
            elif game_master := self.referee.played_by(self.asked[0]):
                fighter, prompt = self.asked
                text = f"{fighter.name}: {prompt.text}" if prompt.brief else f"Play {fighter.name}"
                return {game_master: msgspec.structs.replace(prompt, text=text)}
            elif stepwise:
                return {}
            else:
                self.answer(self.own_move())
        self.asked = None
        return {}

    def _is_decided(self) -> bool:
        """Perks act first, since one can fell a fighter or raise it."""
        while self._blows:
            perks.follow_up(self, self._blows.pop(0))
        for fighter in self.fighters.values():
            if "last-stand" in fighter.perks:
                perks.make_last_stand(self, fighter)
        return self.referee.decided()

    def own_move(self) -> Answer:
        """Monsters and Companions leave wrestling to the gladiators."""
        return self.suggest(Random(self.state.turns), ("shove", "grapple"))

    def answer(self, answer: Answer) -> None:
        fighter, _ = self.question()
        if answer.key == END_TURN.key:
            self.turn.over = True
        elif self.is_objective_option(answer):
            self.referee.do(fighter, answer)
        else:
            self.rules.act(fighter, answer)

    def preview(self, answer: Answer) -> Preview | None:
        if answer.key == END_TURN.key or self.is_objective_option(answer):
            return None
        fighter = self.question()[0]
        shown = self.rules.preview(fighter, answer)
        if fighter.perks and "harm" in shown and (target := self.fighters.get(answer.target or "")):
            blow = shown["harm"]["pool"], shown["harm"]["mean"]
            for perk in perks.strengthening(self, fighter, target, *blow):
                shown["text"] += f" {name_of(perk)} adds {fighter.perks[perk]}%."
        return shown

    def suggest(self, rng: Random, without: Collection[str] = ()) -> Answer:
        """The regular bot's answer. It overlooks the kinds of option that are named `without`."""
        fighter, prompt = self.question()
        if without and not prompt.brief:
            options = [option for option in prompt.options if option.kind not in without]
            prompt = Prompt(prompt.text, options, prompt.clock)
        advice = Goal() if prompt.brief else self.referee.advise(fighter, prompt)
        if isinstance(advice, Answer):
            return advice
        return self.rules.suggest(fighter, prompt, advice, rng)

    def question(self) -> tuple[Fighter, Prompt]:
        if self.asked is None:
            raise LookupError("Nobody is being asked.")
        return self.asked

    def is_objective_option(self, answer: Answer) -> bool:
        return bool(self._objective_options) and any(
            option.key == answer.key for option in self._objective_options
        )

    def _turn_prompt(self) -> tuple[Fighter, Prompt] | None:
        turn = self.state.turn
        if turn is None or turn.over:
            return None
        fighter = self.fighters[turn.fighter]
        if fighter.condition != "up" or fighter.square == OFF_BOARD:
            return None
        self._objective_options = self.referee.objective_options(fighter)
        options = self._objective_options + self._sparing(fighter, self.rules.options(fighter))
        if not options:
            return None
        clock = f"turn {self.state.turns}"
        return fighter, Prompt("Your turn", [*options, END_TURN], clock, default=len(options))

    def _sparing(self, fighter: Fighter, options: list[Option]) -> list[Option]:
        spared = {each.id for each in self.referee.spared() if each.team != fighter.team}
        if not spared or len(spared) == len(self.foes(fighter)):
            return options
        return [
            msgspec.structs.replace(option, targets=left)
            for option in options
            # A square can have the name of a fighter, as f2 does.
            for left in [
                [key for key in option.targets if option.kind == "move" or key not in spared]
            ]
            if left or not option.targets
        ]

    def _pass_turn(self) -> None:
        """One small step, so that the referee can end the battle between any two."""
        state = self.state
        if state.turn is not None:
            self._end_turn(self.fighters[state.turn.fighter])
            state.turn = None
        elif state.waiting:
            self._begin_turn(self.fighters[state.waiting.pop(0)])
        else:
            if state.round:
                self.rules.end_round()
                self.referee.round_ends()
            if not self.referee.decided():
                self._begin_round()

    def _begin_round(self) -> None:
        state = self.state
        if not state.ranking:
            seen = (fighter for fighter in self.fighters.values() if fighter.hidden_at is None)
            scores = {fighter: self.rules.initiative(fighter) for fighter in seen}
            ranked = sorted(self.ranked(scores), key=lambda f: "first-strike" not in f.perks)
            state.ranking = [fighter.id for fighter in ranked]
            text = f"Initiative: {', '.join(f'{f.name} ({scores[f]})' for f in ranked)}."
            self.emit({"type": "initiative", "text": text}, *ranked)
        state.round += 1
        self.emit({"type": "round", "text": f"Round {state.round}.", "round": state.round})
        self.referee.round_begins()
        ranked = [self.fighters[key] for key in state.ranking]
        state.waiting = [fighter.id for fighter in self.rules.turn_order(ranked)]

    def ranked(self, scores: dict[T, int]) -> Iterator[T]:
        """The highest first. Ties are rolled."""
        highest_first = sorted(scores, key=lambda fighter: -scores[fighter])
        for _, group in groupby(highest_first, scores.get):
            tied = list(group)
            if len(tied) == 1:
                yield tied[0]
            else:
                yield from self.ranked({fighter: self.dice.roll(100) for fighter in tied})

    def _begin_turn(self, fighter: Fighter) -> None:
        if fighter.condition != "up" or fighter.square == OFF_BOARD:
            return
        self.state.turns += 1
        self.state.turn = Turn(fighter.id, start=fighter.square)
        for name, status in list(fighter.statuses.items()):
            if status.turns == UNTIL_NEXT_TURN:
                del fighter.statuses[name]
        self.emit_about("turn", fighter, f"{fighter.name}'s turn.")
        self.rules.begin_turn(fighter)
        if fighter.perks:
            perks.turn_begins(self, fighter)
        self.referee.turn_begins(fighter)

    def _end_turn(self, fighter: Fighter) -> None:
        self.rules.end_turn(fighter)
        if fighter.perks:
            perks.turn_ends(fighter, self.turn.start)
        for name, status in list(fighter.statuses.items()):
            if status.turns == 1:
                del fighter.statuses[name]
            elif status.turns > 1:
                fighter.statuses[name] = status._replace(turns=status.turns - 1)
        self.referee.turn_ends(fighter)
