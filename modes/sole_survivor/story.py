"""The way from one scene to the next, and from one death to the end."""

from collections.abc import Sequence

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.story import DeathCause, Stage
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import FighterResult, Finds, Match, Outcome
from trialmaster.modes.sole_survivor import effects
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.facts import StoryFacts
from trialmaster.modes.sole_survivor.party_combat import PartyCombat
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Branch,
    Effects,
    Season,
    Text,
    branch_of,
)
from trialmaster.modes.sole_survivor.state import Grave, RunState


class Story(StoryFacts):
    def __init__(self, match: Match, state: RunState, season: Season) -> None:
        super().__init__(match, state, season)
        self.combat = PartyCombat(self)

    def check(self, player: PlayerId, skill: str, difs: int) -> bool:
        return self.combat.rules.check(
            self.combat.party[player], skill, difs, self.aid(player, skill)
        )

    def chance(self, player: PlayerId, skill: str, difs: int) -> int:
        fighter, bonus = self.combat.party[player], self.aid(player, skill)
        return self.combat.rules.chance(fighter, skill, difs, bonus)

    def turn_to(self, stage: Stage) -> None:
        self.state.stage, self.state.answers = stage, {}
        self.state.step += 1

    def open_episode(self) -> None:
        state, episode = self.state, self.episode
        state.scene, state.seen, state.drafted = "", [], []
        state.clock, state.bearings, state.quest = DoomClock(), Bearings(), None
        self.combat.clear_party()
        self.turn_to("draft")
        lead = "The escape" if self.escaping else f"Episode {len(state.graves) + 1}"
        heading = f"{lead}: {episode.title}. Challenge rating {episode.rating}."
        self.emit("episode_began", heading, episode=self.key, rating=episode.rating)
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

    def do(self, what: Effects, alone: PlayerId = NO_PLAYER) -> None:
        effects.apply(self, self.combat, what, alone)

    # Dying

    def weakest(self, among: Sequence[PlayerId], taker: str) -> PlayerId:
        """It says why that one is taken."""
        least = min(map(self.combat.life, among))
        tied = [player for player in among if self.combat.life(player) == least]
        victim = self.lot(tied)
        if len(among) > 1:
            text = f"{taker} takes the one with the least {self.combat.rules.health_label}"
            lot = f". {self.names_of(tied)} are level, and the dice pick" if tied[1:] else ":"
            self.emit("verdict", f"{text}{lot} {self.name(victim)}.")
        return victim

    def strike(self) -> None:
        self.state.doom = self.episode.doom.length
        victim = self.take_leaver() or self.weakest(self.state.living, "Doom")
        self.kill(victim, "doom", self.episode.doom.text)

    def take_leaver(self) -> PlayerId | None:
        if leaver := self.forfeit():
            self.emit("verdict", f"{self.name(leaver)} has left the run, and so is the one to die.")
        return leaver

    def forfeit(self) -> PlayerId | None:
        """One whose player has left the run is the first to die."""
        return next((player for player in self.state.left if player in self.state.living), None)

    def kill(
        self,
        victim: PlayerId,
        by: DeathCause,
        text: Text,
        do: Effects = (),
        votes: dict[PlayerId, PlayerId] | None = None,
    ) -> None:
        """The one way out of an episode."""
        state, key, last = self.state, self.key, self.escaping
        carried = [k for k in state.holdings[victim] if self.season.unlocks[k].kind in CARRIED]
        won = state.quest is not None and state.quest.won
        self.end_quest(won or (by != "doom" and self.scene.death is not None))
        if state.melee:
            self.combat.recover_after_fight()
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
        emitted = f"{self.name(victim)} is dead for this run."
        emitted += f" Lost with them: {lost}." if lost else ""
        self.emit("episode_ended", emitted, dead=victim, card=grave.card, by=by, episode=key)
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

    def close(self, reason: EndReason, text: str) -> None:
        state = self.state
        escaped = state.living if state.ending else []
        for grave in state.graves:
            self.emit("recap", self._epitaph(grave), player=grave.player)
        fighter_results = {
            player: FighterResult(card, "up" if player in state.living else "dead", {})
            for player, card in state.cards.items()
        }
        discoveries = {player: self._finds(player) for player in state.found}
        winners = tuple(player for player in escaped if player not in state.left)
        side = PARTY if winners else ""
        self.match.outcome = Outcome(
            winners,
            text,
            reason,
            state.rounds,
            side,
            fighter_results,
            discoveries=discoveries,
            fights=len(state.graves) + len(escaped),
            xp_for=state.xp_for,
            ways=state.ways,
        )

    def _finds(self, player: PlayerId) -> Finds:
        state, season = self.state, self.season
        each = [(season.unlocks[key].kind, key) for key in state.found[player]]
        entries: list[tuple[str, str, str, str]] = [
            (kind, key, season.unlocks[key].name, season.unlocks[key].text) for kind, key in each
        ]
        if player not in state.left:
            quests = {key: season.unlocks[key] for key in state.quests}
            entries += [("quest", key, lore.name, lore.text) for key, lore in quests.items()]
            if ending := season.endings.get(state.ending):
                said = self.words(ending.title), self.words(ending.text)
                entries.append(("ending", state.ending, *said))
        finds = Finds(season=season.id, title=season.title, found={}, texts={})
        for kind, key, name, text in entries:
            finds["found"].setdefault(kind, {})[key] = name
            finds["texts"].setdefault(kind, {})[key] = text
        return finds

    def _epitaph(self, grave: Grave) -> str:
        against = [voter for voter, named in grave.votes.items() if named == grave.player]
        where = self.season.episodes[grave.episode].title
        how = {
            "fight": "in a fight",
            "ballot": f"by ballot, named by {self.names_of(against)}",
            "sacrifice": "as a volunteer",
            "ordeal": "in an ordeal",
            "doom": "by the doom clock",
            "ending": "at the last",
            "left": "having left the run",
        }[grave.by]
        card = self.book.cards[grave.card].name
        return f"{self.name(grave.player)}, as {card}, fell in {where}, {how}."
