"""The way from one scene to the next, and from one death to the end."""

from collections.abc import Sequence

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.story import DeathCause, Stage
from trialmaster.modes.rulesets import RULESETS
from trialmaster.modes.sole_survivor import effects, outcome
from trialmaster.modes.sole_survivor.compass import Bearings
from trialmaster.modes.sole_survivor.doom import DoomClock
from trialmaster.modes.sole_survivor.narrator import Narrator
from trialmaster.modes.sole_survivor.script import (
    CARRIED,
    Branch,
    Check,
    CheckResult,
    Death,
    Text,
    branch_of,
)
from trialmaster.modes.sole_survivor.state import Grave


class Story(Narrator):
    def margin(self, player: PlayerId, skill: str, difs: int) -> int:
        fighter = self.combat.party[player]
        return self.combat.rules.margin(fighter, skill, difs, self.aid(player, skill))

    def chance(self, player: PlayerId, skill: str, difs: int, known_to: PlayerId) -> int:
        fighter, bonus = self.combat.party[player], self.aid(player, skill, known_to)
        return self.combat.rules.chance(fighter, skill, difs, bonus)

    def roll_check(self, check: Check, rollers: Sequence[PlayerId], difs: int) -> CheckResult:
        """Of several, half must reach a result."""
        margins = sorted((self.margin(p, check.skill, difs) for p in rollers), reverse=True)
        margin = margins[(len(margins) - 1) // 2]
        wide = abs(margin) >= (check.margin or RULESETS[self.season.ruleset].critical_margin)
        if margin >= 0:
            return "critical" if wide and check.critical else "pass"
        return "fumble" if wide and check.fumble else "fail"

    def turn_to(self, stage: Stage) -> None:
        self.state.stage, self.state.answers = stage, {}
        self.state.step += 1

    def open_episode(self) -> None:
        self.state.after_death = False
        state, episode = self.state, self.episode
        state.scene, state.seen, state.drafted, state.callers = "", [], [], []
        state.clock, state.bearings, state.quest = DoomClock(), Bearings(), None
        self.combat.clear_party()
        self.turn_to("draft")
        lead = "The escape" if self.escaping else f"Episode {len(state.graves) + 1}"
        heading = f"{lead}: {episode.title}. Challenge rating {episode.rating}."
        self.emit(
            "episode_began", heading, episode=self.key, rating=episode.rating, title=episode.title
        )
        self.narrate(episode.text, episode.title)

    def enter(self, key: str, *, by_compass: bool = False) -> None:
        state = self.state
        if state.callers and not self.episode.can_return(key):
            state.callers = []
        if (quest := state.quest) and key not in quest.scenes and not state.callers:
            self.end_quest(quest.won)
        elif quest and key in quest.goals:
            quest.won = True
        state.clock = state.clock.entering(self.episode.doom, again=key in state.seen)
        if key in state.seen and state.clock.strikes(self.episode.doom):
            self.strike()
            return
        if state.may_travel:
            state.bearings = state.bearings.entering(key, place=self.episode.scenes[key].place)
        self._play(key, by_compass=by_compass)

    def call(self, key: str) -> None:
        """It takes no time on the doom clock."""
        self.state.callers.append(self.state.scene)
        self._play(key)

    def _play(self, key: str, *, by_compass: bool = False) -> None:
        state, scene = self.state, self.episode.scenes[key]
        state.scene, state.visits[f"{self.key}.{key}"] = key, self.visits(key) + 1
        title = self.words(scene.title or ("" if state.callers else self.episode.title))
        image = scene.image if key not in state.seen else None
        # The id of a scene that shows nothing could give away a secret branch.
        self.narrate(
            scene.text,
            title,
            "scene",
            image,
            secret_if_empty=not (scene.title or image),
            episode=self.key,
            scene=key,
        )
        if not by_compass:
            effects.apply(self, scene.do)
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
        effects.apply(self, branch.do)
        self.enter(branch.go)

    def finish_fight(self, *, won: bool, dying: Sequence[PlayerId], why: str = "") -> None:
        scene = self.scene
        self.state.page = []
        self.emit("fight_ended", f"The fight is over. {why}".strip(), won=won)
        if dying:
            victim = self.weakest(dying, "Of the fallen, death")
            if scene.death:
                self.kill(victim, "fight", scene.death.text, scene.death)
            elif scene.fight:
                self.kill(victim, "fight", scene.fight.death)
        elif scene.fight and (way := scene.fight.won if won else scene.fight.lost):
            self.combat.recover_after_fight()
            if won:
                self.overcome()
            self.follow(way)
        else:
            self.strike()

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
        if self.state.after_death:
            self.open_episode()
            return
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
        death: Death | None = None,
        votes: dict[PlayerId, PlayerId] | None = None,
    ) -> None:
        """The one way towards the end of an episode. `death` is the scene's, if this is it."""
        state, key, last = self.state, self.key, self.escaping
        carried = [k for k in state.holdings[victim] if self.season.unlocks[k].kind in CARRIED]
        won = state.quest is not None and state.quest.won
        self.end_quest(won or (by != "doom" and self.scene.death is not None))
        if state.melee:
            self.combat.recover_after_fight()
        for each in carried:
            effects.part_with(self, each, victim)
        state.lost, state.buried = state.lost + carried, carried
        state.living.remove(victim)
        state.actor = self.lot(state.living) if state.living else victim
        state.dead.append(victim)
        card, words = state.cards[victim], self.words(text)
        grave = Grave(victim, card, key, by, words, carried, votes or {}, state.scene)
        self.narrate(text, f"{self.name(victim)} dies")
        if last:
            state.graves.append(grave)
            self.end(self.episode.doom.ending or "")
            return
        effects.apply(self, death.do if death else ())
        state.graves.append(grave)
        state.after_death = True
        lost = ", ".join(self.season.unlocks[k].name for k in carried)
        emitted = f"{self.name(victim)} is dead for this run."
        emitted += f" Lost with them: {lost}." if lost else ""
        self.emit("episode_ended", emitted, dead=victim, card=grave.card, by=by, episode=key)
        if after := (death and death.go) or self.episode.aftermath:
            self.mourn(after)
        else:
            self.open_episode()

    def mourn(self, scene: str) -> None:
        """Goes on to the scenes after the death, with a clock of their own."""
        state = self.state
        state.drafted, state.callers = list(state.living), []
        state.clock, state.bearings = DoomClock(), Bearings()
        self.combat.place_party()
        self.enter(scene)

    def end(self, key: str) -> None:
        state, ending = self.state, self.season.endings[key]
        state.ending = key
        self.end_quest(ending.escaped)
        title = self.words(ending.title)
        self.narrate(ending.text, title, "ending", ending.image, ending=key, escaped=ending.escaped)
        if ending.escaped:
            self.close("objective", f"{self.name(state.actor)} escapes, the sole survivor.")
            return
        if state.living:
            grave = Grave(state.actor, state.cards[state.actor], self.key, "ending", "", [])
            grave.scene = state.scene
            state.graves.append(grave)
            state.living.clear()
        self.close("objective", "Nobody escapes.")

    def close(self, reason: EndReason, text: str) -> None:
        outcome.close(self, reason, text)
