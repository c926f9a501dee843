"""The ghosts' choice of a hazard, and the party's of a way."""

from collections.abc import Mapping

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Prompt
from trialmaster.modes.sole_survivor import effects
from trialmaster.modes.sole_survivor.facts import PUBLIC
from trialmaster.modes.sole_survivor.quests import Quest
from trialmaster.modes.sole_survivor.script import Branch
from trialmaster.modes.sole_survivor.stages import Stage


def _quoted(options: Mapping[str, Option]) -> dict[str, str]:
    return {key: f"“{option.label}”" for key, option in options.items()}


class Hazard(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        options = self.offer("hazard", "hazards")
        prompt = self.question("What do the dead send them?", options)
        return dict.fromkeys(self.state.dead if options else (), prompt)

    def settle(self) -> None:
        story = self.story
        if options := {option.key: option for option in self.offer("hazard", "hazards")}:
            key = self.ghosts_count(_quoted(options), named_next=True)
            who = "The dead choose" if self.votes() else "Fate chooses"
            story.emit("hazard", f"{who}: {options[key].label}")
            self.note_taken("hazards", int(key))
            story.narrate(story.scene.hazards[int(key)].text)
            effects.apply(story, story.scene.hazards[int(key)].do)
        story.turn_to("each")


class Vote(Stage):
    def options(self) -> dict[str, Option]:
        """With those that are for some players only."""
        story, state = self.story, self.state
        options = self.offer("choice", "vote")
        for option in options:
            choice = story.scene.vote[int(option.key)]
            if choice.quest:
                option.kind = "quest"
                option.text = f"Lore Quest: {story.season.unlocks[choice.quest].name}"
            if choice.only:
                option.text = f"{option.text} Not all are offered this. It needs no vote.".strip()
        for place in state.bearings.ways(story.compass(), state.scene) if state.may_travel else ():
            label = f"Follow the Compass back to {story.place_name(place)}"
            options.append(Option("compass", f"compass:{place}", label))
        return {option.key: option for option in options}

    def only(self, option: Option) -> str:
        return "" if option.kind == "compass" else self.story.scene.vote[int(option.key)].only

    def is_for(self, option: Option, player: PlayerId) -> bool:
        only = self.only(option)
        return not only or player in self.story.those(only, self.state.living, PUBLIC)

    def ask(self) -> dict[PlayerId, Prompt]:
        options = self.options().values()
        asked = self.poll("What do you do?", lambda p: [o for o in options if self.is_for(o, p)])
        return {p: self.marked(prompt, p, self.story.scene.vote) for p, prompt in asked.items()}

    def waiting_is_public(self) -> bool:
        return not all(map(self.only, self.options().values()))

    def settle(self) -> None:
        story, state, votes, options = self.story, self.state, self.votes(), self.options()
        voters = [p for p in (*state.living, *story.people(state.dead)) if votes.get(p) in options]
        if not voters:
            state.clock = state.clock.stalling()
            story.emit("doom", "Nobody decides, and the doom clock runs on.")
            story.turn_to("onward")
            return
        if acting_alone := [player for player in voters if self.only(options[votes[player]])]:
            backers = [story.lot(acting_alone)]
            story.conceal_dice(f"The dice pick {story.name(backers[0])}.")
            key = votes[backers[0]]
        else:
            key = self.party_count(_quoted({k: o for k, o in options.items() if not self.only(o)}))
            backers = [player for player in voters if votes[player] == key]
        living = [player for player in backers if player in state.living]
        backers = living or backers
        state.page, state.actor = [], story.lot(living or state.living)
        story.emit("decided", f"{story.names_of(backers)}: {options[key].label}", voters=backers)
        if options[key].kind == "compass" and (compass := story.compass()):
            state.bearings = state.bearings.using(compass)
            story.enter(key.removeprefix("compass:"), by_compass=True)
            return
        choice = story.scene.vote[int(key)]
        self.note_taken("vote", int(key))
        self.note_way(choice, story.people([*state.living, *state.dead]))
        if choice.quest:
            story.end_quest(bool(state.quest and state.quest.won))
            state.quest = Quest.begun(story.episode, choice.quest, choice.go)
        story.follow(Branch(go=choice.go, text=choice.text, do=choice.do))
