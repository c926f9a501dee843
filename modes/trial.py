"""What the Trials of Combat share: a secret draft, one battle on a map, and a verdict."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from random import Random
from statistics import fmean

from attrs import Factory, define

from trialmaster.cards.book import ITEM_BAN, Book, for_trials
from trialmaster.cards.card import Card
from trialmaster.cards.house import House
from trialmaster.cards.library import Library
from trialmaster.cards.maps import Map
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, Json, PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import MatchView, SceneView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.combat.effort import effort_of
from trialmaster.modes.combat.fighter import BattleState, Fighter
from trialmaster.modes.combat.grid import grid_of
from trialmaster.modes.combat.rules import Referee
from trialmaster.modes.combat.views import BattleView, board_view
from trialmaster.modes.levelling import house_level, strengthened
from trialmaster.modes.match import (
    DRAFT,
    OWN,
    Answer,
    Choice,
    Effort,
    Entrant,
    FighterResult,
    Match,
    Outcome,
    Prompt,
)
from trialmaster.modes.rulesets import RULESETS

TEAMS = ("red", "blue")
OPPONENTS_TEAM = TEAMS[-1]
"""On a ladder. Its first seat is the named one."""


@define
class TrialState:
    picks: dict[PlayerId, str] = Factory(dict)
    conceded: list[PlayerId] = Factory(list)
    battle: BattleState = Factory(BattleState)
    entrants: dict[PlayerId, Entrant] = Factory(dict)
    companions: dict[PlayerId, str] = Factory(dict)
    """The fighter that follows each player."""
    clashes: dict[PlayerId, str] = Factory(dict)
    """The Card that a player asked for, if a teammate had it."""


class Trial(Match, Referee):
    State = TrialState
    state: TrialState

    def _open(self) -> None:
        self.map = self.chosen_map()
        self.grid = grid_of(self.map)
        self.book = self.library.books[self.setup.ruleset]
        ruleset = RULESETS[self.setup.ruleset].rules
        self.battle = Battle(self.state.battle, self.grid, ruleset, self.book, self, self)
        self.scene = BattleView(self.battle)
        self.opponent = self.library.house.opponents.get(self.setup.opponent or "")

    def chosen_map(self) -> Map:
        return self.library.house.maps[self.setup.choices["map"]]

    def close(self) -> None:
        self.battle.close()

    @abstractmethod
    def judge(self) -> None:
        """Calls `end` if the Trial has been won."""

    @abstractmethod
    def break_tie(self, reason: EndReason) -> None:
        """Calls `end` for whoever is ahead."""

    @abstractmethod
    def field_view(self, audience: str) -> MatchView:
        """The battle as an audience sees it, with the mode's markers and score."""

    def decided(self) -> bool:
        if self.outcome is None:
            self.judge()
        return self.outcome is not None

    def end(self, side: str, reason: EndReason, text: str) -> None:
        winners = tuple(player for player in self.playing() if self.seats[player].team == side)
        rounds = self.state.battle.round
        self.outcome = Outcome(winners, text, reason, rounds, side, self.fighter_results())

    def fighter_results(self) -> dict[PlayerId, FighterResult]:
        fighters = self.battle.fighters
        companions = {who: _showing(fighters[key]) for who, key in self.state.companions.items()}
        return {
            fighter.player: _showing(fighter, companions.get(fighter.player))
            for fighter in fighters.values()
            if fighter.player
        }

    def end_for_leader(
        self, reason: EndReason, measures: Mapping[str, Callable[[str], float]]
    ) -> None:
        """The first measure on which the two teams differ decides, and after those the dice."""
        lead = "Time is up" if reason == "time_cap" else "The last round is over"
        for name, measure in measures.items():
            if measure(TEAMS[0]) != measure(TEAMS[1]):
                side = max(TEAMS, key=measure)
                return self.end(side, reason, f"{lead}. {side.title()} wins on {name}.")
        side = TEAMS[self.dice.roll(2) - 1]
        self.emit({"type": "tiebreak", "text": "The teams are level, so the dice decide."})
        return self.end(side, reason, f"{lead}. {side.title()} wins on the dice.")

    def playing(self) -> list[PlayerId]:
        return [player for player in self.seats if player not in self.state.conceded]

    def team(self, team: str) -> list[Fighter]:
        return [fighter for fighter in self.battle.fighters.values() if fighter.team == team]

    def damage_by(self, team: str) -> int:
        return sum(fighter.tally.get("damage", 0) for fighter in self.team(team))

    def view(self, audience: str) -> MatchView:
        board = board_view(self.battle.grid, self.map.name)
        if not self.battle.fighters:
            return {"board": board, "scene": self.opening_scene()}
        return {"board": board, **self.field_view(audience)}

    def opening_scene(self) -> SceneView:
        """What is shown during the draft."""
        if self.opponent:
            return {"title": self.opponent.name, "text": self.opponent.line(self.opponent.says)}
        return {"title": self.map.name, "text": self.map.text}

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        if self.battle.fighters:
            return self.battle.suggest(rng)
        if self.opponent and player == self._opponents_seat:
            return Answer(self.opponent.plays[self.setup.ruleset])
        taken = self._teammates_cards(player)
        return Answer(rng.choice([key for key in self.book.cards if key not in taken]))

    def effort(self, player: PlayerId, answer: Answer | None) -> Effort | None:
        if not self.battle.fighters or self.prompts[player].brief:
            return None
        return effort_of(self.battle, answer) if answer else Effort.NONE

    def awaited(self, audience: str) -> Iterable[PlayerId]:
        seeing = self.witnesses(self.battle.asked[:1]) if self.battle.asked else None
        return self.prompts if seeing is None or audience in seeing else ()

    def battle_of(self, player: PlayerId) -> Battle | None:
        return self.battle if self.battle.asked else None

    def own_move(self) -> Answer:
        return self.battle.own_move()

    def admit(self, player: PlayerId, entrant: Entrant) -> None:
        self.state.entrants[player] = entrant

    def place_fighters(self) -> None:
        """Puts the drafted Cards on their teams' starting squares."""
        starts = {team: iter(squares) for team, squares in self.map.starts.items()}
        for player in self.playing():
            self.enter(player, self.grid.square[next(starts[self.seats[player].team])])

    def enter(self, player: PlayerId, square: int) -> Fighter:
        """Enlists what a player drafted: a house Card, or a character of their own."""
        seat, key, card = self.seats[player], self.state.picks[player], self.card_of(player)
        admitted = for_trials(self.book, card)
        fighter = self.battle.enlist(key, admitted, seat.name, player, seat.team, square)
        if self.opponent and player == self._opponents_seat:
            self.battle.change(fighter, self.opponent)
        text = f"{seat.name} enters as {card.name}."
        if wanted := self.state.clashes.get(player):
            text += f" A teammate had chosen {self.book.cards[wanted].name}."
        if left := [self.book.items[item].name for item in card.pack if item not in admitted.pack]:
            text += f" Left at the gate: {', '.join(left)}. {ITEM_BAN}"
        self.battle.emit_about("entered", fighter, text, card=key)
        return fighter

    def card_of(self, player: PlayerId) -> Card:
        if entrant := self.state.entrants.get(player):
            return self._read(entrant.sheet)
        key = self.state.picks[player]
        seat, tier = self.seats[player], 0
        level = self._level_for_bots() if seat.bot else 0
        if self.opponent and seat.team == OPPONENTS_TEAM:
            level, tier = house_level(self.book) + self.opponent.levels, self.opponent.tier
        return strengthened(self.library, self.setup.ruleset, key, level, tier)

    @property
    def _opponents_seat(self) -> PlayerId | None:
        return next((p for p, seat in self.seats.items() if seat.team == OPPONENTS_TEAM), None)

    def _level_for_bots(self) -> int:
        """All share one, or a veteran's rival would have the stronger bots for teammates."""
        people = [player for player in self.playing() if not self.seats[player].bot]
        return round(fmean(self.card_of(player).level for player in people)) if people else 0

    def companion_of(self, player: PlayerId) -> Card | None:
        entrant = self.state.entrants.get(player)
        if entrant is None or entrant.companion is None:
            return None
        return for_trials(self.book, self._read(entrant.companion))

    def enter_companion(self, player: PlayerId, card: Card, square: int) -> Fighter:
        """The match plays it, on its owner's team."""
        seat = self.seats[player]
        fighter = self.battle.enlist("companion", card, card.name, NO_PLAYER, seat.team, square)
        self.state.companions[player] = fighter.id
        text = f"{card.name} follows {seat.name} in."
        self.emit({"type": "entered", "text": text, "fighter": fighter.id, "card": fighter.card})
        return fighter

    def _read(self, sheet: Json) -> Card:
        card: Card = self.library.builders[self.setup.ruleset].read(sheet)
        return card

    def _draft(self, player: PlayerId) -> Prompt:
        own = [
            Option("character", OWN + each.uid, each.name, text=each.text)
            for each in self.seats[player].characters
        ]
        return Prompt("Choose a Card", own + _house_cards(self.book), DRAFT, default=len(own))

    def _teammates_cards(self, player: PlayerId) -> dict[str, PlayerId]:
        """The house Cards that it may not share. With too few to go round, there are none."""
        team, picks = self.seats[player].team, self.state.picks
        side = [other for other in self.playing() if self.seats[other].team == team]
        if len(side) > len(self.book.cards):
            return {}
        return {picks[other]: other for other in side if picks.get(other) in self.book.cards}

    def _pick(self, player: PlayerId, key: str) -> None:
        """Picks are secret and made at once, so a clash shows only now. A bot gives way."""
        state, taken = self.state, self._teammates_cards(player)
        state.picks[player] = key
        if holder := taken.get(key):
            loser = holder if self.seats[holder].bot else player
            cards = list(self.book.cards)
            onward = cards[cards.index(key) :] + cards
            state.picks[loser] = next(card for card in onward if card not in taken)
            if not self.seats[loser].bot:
                state.clashes[loser] = key
        text = f"{self.seats[player].name} has chosen a Card."
        self.emit({"type": "drafted", "text": text, "player": player})

    def before_battle(self) -> dict[PlayerId, Prompt]:
        return {p: self._draft(p) for p in self.playing() if p not in self.state.picks}

    def _advance(self) -> dict[PlayerId, Prompt]:
        if not self.battle.fighters:
            if prompts := self.before_battle():
                return prompts
            self.place_fighters()
            if self.opponent:
                self.emit({"type": "narration", "text": self.opponent.line(self.opponent.says)})
        return self.battle.advance(stepwise=self.setup.stepwise)

    def _answer(self, player: PlayerId, answer: Answer) -> None:
        if self.battle.fighters:
            self.battle.answer(answer)
        else:
            self._pick(player, answer.key)

    def _preview(self, player: PlayerId, answer: Answer) -> Preview | None:
        if self.battle.fighters:
            return self.battle.preview(answer)
        holder = self._teammates_cards(player).get(answer.key)
        if holder is None or self.seats[holder].bot:
            return None
        name, card = self.seats[holder].name, self.book.cards[answer.key].name
        return {"text": f"{name} has chosen {card}, and a team has no Card twice.", "taken": True}

    def _concede(self, player: PlayerId) -> None:
        self.state.conceded.append(player)
        for fighter in self.battle.fighters.values():
            if fighter.player == player:
                self.battle.withdraw(fighter)
        left = {self.seats[other].team for other in self.playing()}
        if self.seats[player].team not in left and len(left) < 2:
            side = left.pop() if left else ""
            text = f"{side.title()} wins: the other side conceded." if side else "Nobody is left."
            self.end(side, "conceded", text)

    def _call_time(self) -> None:
        self.break_tie("time_cap")


@lru_cache(maxsize=64)
def _house_cards(book: Book) -> list[Option]:
    return [Option("card", key, card.name, text=card.text) for key, card in book.cards.items()]


def _showing(fighter: Fighter, companion: FighterResult | None = None) -> FighterResult:
    left = {pool: 100 * now // max(1, fighter.extents[pool]) for pool, now in fighter.pools.items()}
    return FighterResult(fighter.card, fighter.condition, fighter.tally, left, companion)


def map_choice(library: Library, mode: str) -> Choice:
    maps = library.house.maps
    return Choice({key: drawn.name for key, drawn in maps.items() if mode in drawn.modes})


def start_flaws(house: House, mode: str, starts: Mapping[str, int]) -> Iterator[Flaw]:
    """Each map of a mode needs so many starting squares for each team."""
    maps = {key: drawn for key, drawn in house.maps.items() if mode in drawn.modes}
    if not maps:
        yield Flaw(("maps",), "bad-map", f"No map lists `{mode}` among its modes.")
    for key, drawn in maps.items():
        for team, needed in starts.items():
            if len(drawn.starts.get(team, ())) < needed:
                message = f"A map for `{mode}` needs {needed} starts for `{team}`."
                yield Flaw(("maps", key, "starts"), "bad-map", message)


def place_flaws(house: House, mode: str, places: Mapping[str, int]) -> Iterator[Flaw]:
    """Each map of a mode needs so many squares under each of these names."""
    for key, drawn in house.maps.items():
        for place, needed in places.items():
            if mode in drawn.modes and len(set(drawn.places.get(place, ()))) < needed:
                message = f"A map for `{mode}` needs `{place}` in its places: {needed} or more."
                yield Flaw(("maps", key, "places"), "bad-map", message)
