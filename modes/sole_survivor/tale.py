"""The story as it stands: its facts, its words, and the way from one scene to the next."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from trialmaster.modes.machine import Json, Match, Outcome, Showing
from trialmaster.modes.sole_survivor import effects
from trialmaster.modes.sole_survivor.compass import Bearings, Compass, compass_of
from trialmaster.modes.sole_survivor.conditions import NAME_IN_TEXT, holds
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.field import PARTY, Field
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Branch,
    Effects,
    Episode,
    Scene,
    Season,
    Text,
    Unlock,
    Value,
    book_of,
    branch_of,
    paragraphs,
)
from trialmaster.modes.sole_survivor.state import Grave, RunState, Stage

T = TypeVar("T")


class Tale:
    def __init__(self, match: Match, state: RunState, season: Season) -> None:
        self.match = match
        self.state = state
        self.season = season
        self.book = book_of(season, match.library)
        self.maps = match.library.house.maps | season.maps
        self.bill = season.bill(len(match.seats))
        self.field = Field(self)

    # What is so

    @property
    def key(self) -> str:
        return self.bill[min(len(self.state.graves), len(self.bill) - 1)]

    @property
    def episode(self) -> Episode:
        return self.season.episodes[self.key]

    @property
    def scene(self) -> Scene:
        return self.episode.scenes[self.state.scene]

    @property
    def escaping(self) -> bool:
        return self.key == self.season.escape

    def name(self, player: str) -> str:
        return self.match.seats[player].name

    def people(self, among: Iterable[str]) -> list[str]:
        """Those of them for whom a person is answering."""
        match = self.match
        return [p for p in among if not (match.seats[p].bot or p in match.away)]

    def title(self, scene: str) -> str:
        return self.words(self.episode.scenes[scene].title or scene.replace("-", " "))

    def held_by(self, player: str) -> list[Unlock]:
        """What works for this player. A secret does so only once it is revealed."""
        own = (self.season.unlocks[key] for key in self.state.holdings[player])
        shared = (self.season.unlocks[key] for key in self.state.shared)
        return [*(unlock for unlock in own if unlock.kind != "secret"), *shared]

    def compass(self) -> Compass | None:
        keys = {key for player in self.state.living for key in self.state.holdings[player]}
        return compass_of(self.season.unlocks[key] for key in keys.union(self.state.shared))

    def has(self, key: str, alone: str = "") -> bool:
        state = self.state
        if self.season.unlocks[key].kind != "secret" or self.escaping:
            return key in state.shared or any(key in state.holdings[p] for p in state.living)
        return key in state.shared or key in state.holdings.get(alone, ())

    def allows(self, condition: str, alone: str = "") -> bool:
        """`alone` is a player who is deciding in private, and whose secrets therefore count."""
        state = self.state

        def fact(name: str) -> Value:
            match name.split():
                case ["has", key]:
                    return self.has(key, alone)
                case ["lost", key]:
                    return key in state.lost
                case ["seen", key]:
                    return key in state.seen
                case ["living"]:
                    return len(state.living)
                case ["party"]:
                    return len(self.match.seats)
            return state.values[name]

        return bool(holds(condition, fact))

    def lot(self, among: Sequence[T]) -> T:
        """Tell something public next, so that the die is not shown with a secret."""
        return among[self.match.dice.roll(len(among)) - 1] if len(among) > 1 else among[0]

    def check(self, player: str, skill: str, difs: int) -> bool:
        return self.field.rules.check(
            self.field.party[player], skill, difs, self.aid(player, skill)
        )

    def aid(self, player: str, skill: str) -> int:
        return sum(unlock.bonus.get(skill, 0) for unlock in self.held_by(player))

    # Words

    def words(self, text: Text, alone: str = "") -> str:
        said = (part.text.strip() for part in paragraphs(text) if self.allows(part.when, alone))
        return NAME_IN_TEXT.sub(lambda name: self._named(name[1], alone), "\n\n".join(said))

    def _named(self, name: str, alone: str) -> str:
        state, dead = self.state, self.state.dead
        people = {
            "actor": [alone or state.actor or state.living[0]],
            "victim": dead[-1:],
            "living": state.living,
            "ghosts": dead[: len(self.bill) - 1],
        }
        if name in people:
            return self.roll_of(people[name])
        if name not in self.season.variables:  # 0.1.0 did not check titles.
            return f"{{{name}}}"
        flag = self.season.variables[name] == "flag"
        return ("no", "yes")[int(state.values[name])] if flag else str(state.values[name])

    def roll_of(self, players: Sequence[str]) -> str:
        *first, last = [self.name(player) for player in players] or ["nobody"]
        return f"{', '.join(first)} and {last}" if first else last

    def tell(self, kind: str, text: str, to: str = "", **details: object) -> None:
        self.match.tell({"type": kind, "text": text, **details}, (to,) if to else None)

    def narrate(self, text: Text, title: str = "", kind: str = "narration", **more: object) -> None:
        if words := self.words(text):
            self.state.page.append({"title": title, "text": words})
        if words or more:
            self.tell(kind, words or title, "", title=title, **more)

    # Moving on

    def turn_to(self, stage: Stage) -> None:
        self.state.stage, self.state.answers = stage, {}
        self.state.step += 1

    def open_episode(self) -> None:
        state, episode = self.state, self.episode
        state.scene, state.seen, state.drafted = "", [], []
        state.clock, state.bearings, state.quest = DoomClock(), Bearings(), None
        self.field.strike_camp()
        self.turn_to("draft")
        lead = "The escape" if self.escaping else f"Episode {len(state.graves) + 1}"
        heading = f"{lead}: {episode.title}. Challenge rating {episode.rating}."
        self.tell("episode_began", heading, episode=self.key, rating=episode.rating)
        self.narrate(episode.text, episode.title)

    def enter(self, key: str, *, by_compass: bool = False) -> None:
        state, scene = self.state, self.episode.scenes[key]
        if (quest := state.quest) and key not in quest.scenes:
            self.end_quest(quest.won)
        elif quest and key in quest.goals:
            quest.won = True
        state.clock = state.clock.entering(self.episode.doom, again=key in state.seen)
        if key in state.seen and state.clock.strikes(self.episode.doom):
            self.strike()
            return
        state.scene, state.bearings = key, state.bearings.entering(key, place=scene.place)
        title = self.words(scene.title or self.episode.title)
        self.narrate(scene.text, title, "scene", episode=self.key, scene=key)
        if not by_compass:
            self.do(scene.do)
        if key not in state.seen:
            state.seen.append(key)
        self.turn_to("hazard")

    def end_quest(self, done: bool) -> None:
        quest, self.state.quest = self.state.quest, None
        if quest and done and quest.lore not in self.state.quests:
            self.state.quests.append(quest.lore)

    def overcome(self) -> None:
        """The party has passed a check or won a fight."""
        if self.state.quest:
            self.state.quest.won = True

    def follow(self, way: str | Branch) -> None:
        branch = branch_of(way)
        self.narrate(branch.text)
        self.do(branch.do)
        self.enter(branch.go)

    def do(self, what: Effects, alone: str = "") -> None:
        effects.apply(self, what, alone)

    # Dying

    def weakest(self, among: Sequence[str]) -> str:
        least = min(map(self.field.life, among))
        return self.lot([player for player in among if self.field.life(player) == least])

    def strike(self) -> None:
        self.state.doom = self.episode.doom.length
        self.kill(self.forfeit() or self.weakest(self.state.living), "doom", self.episode.doom.text)

    def forfeit(self) -> str | None:
        """One whose player has left the run is the first to die."""
        return next((player for player in self.state.left if player in self.state.living), None)

    def kill(
        self, victim: str, by: str, text: Text, do: Effects = (), votes: Json | None = None
    ) -> None:
        """The one way out of an episode."""
        state, key, last = self.state, self.key, self.escaping
        carried = [k for k in state.holdings[victim] if self.season.unlocks[k].kind in CARRIED]
        won = state.quest is not None and state.quest.won
        self.end_quest(won or (by != "doom" and self.scene.death is not None))
        if state.melee:
            self.field.catch_breath()
        state.holdings[victim] = [k for k in state.holdings[victim] if k not in carried]
        state.lost += carried
        state.living.remove(victim)
        state.actor = self.lot(state.living) if state.living else victim
        state.dead.append(victim)
        grave = Grave(victim, state.cards[victim], key, by, self.words(text), carried, votes or {})
        self.narrate(text, f"{self.name(victim)} dies")
        if last:
            state.graves.append(grave)
            self.end(self.episode.doom.ending or "")
            return
        self.do(do)
        state.graves.append(grave)
        lost = ", ".join(self.season.unlocks[k].name for k in carried)
        told = f"{self.name(victim)} goes to the Boneyard{f', with {lost}' if lost else ''}."
        self.tell("episode_ended", told, dead=victim, card=grave.card, by=by, episode=key)
        self.open_episode()

    def end(self, key: str) -> None:
        state, ending = self.state, self.season.endings[key]
        state.ending = key
        self.end_quest(ending.escaped)
        title = self.words(ending.title)
        self.narrate(ending.text, title, "ending", ending=key, escaped=ending.escaped)
        if ending.escaped:
            self.close("objective", f"{self.name(state.actor)} escapes, the sole survivor.")
            return
        if state.living:
            grave = Grave(state.actor, state.cards[state.actor], self.key, "ending", "", [])
            state.graves.append(grave)
            state.living.clear()
        self.close("objective", "Nobody escapes.")

    def close(self, reason: str, text: str) -> None:
        state, season = self.state, self.season
        escaped = state.living if state.ending else []
        for grave in state.graves:
            self.tell("recap", self._epitaph(grave), player=grave.player)
        showings = {
            player: Showing(card, "up" if player in state.living else "dead", {})
            for player, card in state.cards.items()
        }
        endings = {key: self.words(season.endings[key].title) for key in [state.ending] if key}
        quests = {key: season.unlocks[key].name for key in state.quests}
        keepsakes: dict[str, Json] = {}
        for player, keys in state.found.items():
            found: Json = {"ending": endings, "quest": quests} if player not in state.left else {}
            for key in keys:
                found.setdefault(season.unlocks[key].kind, {})[key] = season.unlocks[key].name
            keepsakes[player] = {"season": season.id, "title": season.title, "found": found}
        winners = tuple(player for player in escaped if player not in state.left)
        side = PARTY if winners else ""
        self.match.outcome = Outcome(
            winners, text, reason, state.rounds, side, showings, keepsakes=keepsakes
        )

    def _epitaph(self, grave: Grave) -> str:
        against = [voter for voter, named in grave.votes.items() if named == grave.player]
        where = self.season.episodes[grave.episode].title
        how = {
            "fight": "in a fight",
            "ballot": f"by ballot, named by {self.roll_of(against)}",
            "sacrifice": "as a volunteer",
            "ordeal": "in an ordeal",
            "doom": "by the doom clock",
            "ending": "at the last",
            "left": "having left the run",
        }[grave.by]
        card = self.book.cards[grave.card].name
        return f"{self.name(grave.player)}, as {card}, fell in {where}, {how}."
