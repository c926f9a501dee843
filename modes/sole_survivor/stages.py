"""The steps of an episode. Each asks some players at once, and is settled by their answers."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from trialmaster.cards.encounters import Failure, Objective
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Prompt
from trialmaster.modes.sole_survivor import tally
from trialmaster.modes.sole_survivor.quests import Quest
from trialmaster.modes.sole_survivor.script import Branch, Check, Choice, Pick
from trialmaster.modes.sole_survivor.story import Story
from trialmaster.modes.sole_survivor.tally import Voted

ABSTAIN = Option("abstain", "abstain", "Abstain")
TIES = "As a ghost you break a tie."


def roll(chance: int) -> Option:
    return Option("roll", "roll", "Roll", text=f"{chance}% to pass.")


def _quoted(options: Mapping[str, Option]) -> dict[str, str]:
    return {key: f"“{option.label}”" for key, option in options.items()}


class Stage(ABC):
    def __init__(self, story: Story) -> None:
        self.story = story
        self.state = story.state

    def ask(self) -> dict[PlayerId, Prompt]:
        """Everybody's question, answered or not. It changes nothing."""
        return {}

    @abstractmethod
    def settle(self) -> None: ...

    def waiting_is_public(self) -> bool:
        """Whether all may know who has yet to answer."""
        return True

    def question(self, text: str, options: list[Option], default: Option = ABSTAIN) -> Prompt:
        return Prompt(text, [*options, default], f"step {self.state.step}", len(options))

    def poll(self, text: str, options: list[Option]) -> dict[PlayerId, Prompt]:
        ghosts = [] if self.story.escaping else self.state.dead
        asked = dict.fromkeys(self.state.living, self.question(text, options))
        return asked | dict.fromkeys(ghosts, self.question(f"{text} {TIES}", options))

    def votes(self) -> dict[PlayerId, str]:
        answers = self.state.answers.items()
        return {voter: said.target or said.key for voter, said in answers if said.key != "abstain"}

    def party_count(self, labels: Mapping[Voted, str]) -> Voted:
        counted = tally.count(self.story, self.votes(), labels, tally.party_voters(self.story))
        if counted.disputed:
            self.story.emit("tally", counted.text)
        return counted.winner

    def ghosts_count(self, labels: Mapping[Voted, str], *, named_next: bool = False) -> Voted:
        counted = tally.count(self.story, self.votes(), labels, tally.ghost_voters(self.story))
        if self.votes() and (counted.disputed or not named_next):
            self.story.emit("tally", counted.text)
        return counted.winner

    def living_names(self) -> dict[PlayerId, str]:
        return {player: self.story.name(player) for player in self.state.living}

    def way_of(self, pick: Pick) -> int:
        """It outlasts a new version that leaves the option's scene and words alone."""
        return zlib.crc32(f"{self.story.key} {self.state.scene} {pick.say}".encode())

    def note_way(self, pick: Pick, players: Iterable[PlayerId]) -> None:
        for player in players:
            if self.way_of(pick) not in (ways := self.state.ways.setdefault(player, [])):
                ways.append(self.way_of(pick))

    def marked(self, prompt: Prompt, player: PlayerId, picks: Sequence[Pick]) -> Prompt:
        if not (known := self.story.match.seats[player].known_ways):
            return prompt
        taken = {str(index) for index, pick in enumerate(picks) if self.way_of(pick) in known}
        options = [replace(o, taken=True) if o.key in taken else o for o in prompt.options]
        return replace(prompt, options=options)

    def offer(self, kind: str, picks: Sequence[Pick], alone: PlayerId = NO_PLAYER) -> list[Option]:
        return [
            Option(kind, str(index), self.story.words(pick.say, alone))
            for index, pick in enumerate(picks)
            if self.story.allows(pick.needs if isinstance(pick, Choice) else pick.when, alone)
        ]


class Draft(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        state, story, cards = self.state, self.story, self.story.book.cards
        taken = {state.cards[player] for player in state.drafted}
        free = dict.fromkeys(story.season.draft(story.episode, story.book))
        options = [
            Option("card", key, cards[key].name, text=cards[key].text)
            for key in free
            if key not in taken
        ]
        prompt = Prompt("Choose a Card", options, f"step {state.step}")
        return {player: prompt for player in state.living if player not in state.drafted}

    def settle(self) -> None:
        state, story = self.state, self.story
        wanted = {player: state.answers[player].key for player in self.ask()}
        for key in dict.fromkeys(wanted.values()):
            rivals = [player for player in wanted if wanted[player] == key]
            player = story.lot(story.people(rivals) or rivals)
            state.cards[player] = key
            state.drafted.append(player)
            text = f"{story.name(player)} plays {story.book.cards[key].name}."
            if losers := [rival for rival in rivals if rival != player]:
                lot = " lost it by lot, and" if story.people(losers) else ""
                text += f" {story.names_of(losers)}{lot} must choose again."
            story.emit("drafted", text, player=player, card=key)
        if len(state.drafted) < len(state.living):
            story.turn_to("draft")
            return
        story.combat.place_party()
        state.page, state.actor = [], story.lot(state.living)
        story.enter(story.episode.opening)


class Hazard(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        options = self.offer("hazard", self.story.scene.hazards)
        prompt = self.question("What do the dead send them?", options)
        return dict.fromkeys(self.state.dead if options else (), prompt)

    def settle(self) -> None:
        story = self.story
        if options := {option.key: option for option in self.offer("hazard", story.scene.hazards)}:
            key = self.ghosts_count(_quoted(options), named_next=True)
            who = "The dead choose" if self.votes() else "Fate chooses"
            story.emit("hazard", f"{who}: {options[key].label}")
            story.narrate(story.scene.hazards[int(key)].text)
            story.do(story.scene.hazards[int(key)].do)
        story.turn_to("each")


class Each(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        picks, nothing = self.story.scene.each, Option("abstain", "abstain", "Do nothing")
        offers = {player: self.offer("choice", picks, player) for player in self.state.living}
        text = "What do you do? This choice is yours alone."
        return {
            player: self.marked(self.question(text, options, nothing), player, picks)
            for player, options in offers.items()
            if options
        }

    def waiting_is_public(self) -> bool:
        """Otherwise, who is asked could show who holds a secret."""
        return any(self.story.allows_everybody(pick.when) for pick in self.story.scene.each)

    def settle(self) -> None:
        story, votes = self.story, self.votes()
        for player in self.state.living:
            if player in votes:
                pick = story.scene.each[int(votes[player])]
                self.note_way(pick, [player])
                if words := story.words(pick.text, player):
                    story.emit("narration", words, player)
                story.do(pick.do, player)
        story.turn_to("onward")


class Onward(Stage):
    """Takes the scene's one exit."""

    def settle(self) -> None:
        story, scene = self.story, self.story.scene
        if scene.vote and self.state.clock.strikes(story.episode.doom):
            story.strike()
        elif scene.vote:
            story.turn_to("vote")
        elif scene.check:
            story.turn_to("check")
        elif scene.fight:
            self.fight(scene.fight.encounter)
        elif scene.death and scene.death.by == "fight":
            self.fight(scene.death.encounter)
        elif scene.death:
            pair = scene.death.by == "ballot" and len(self.state.living) == 2
            story.turn_to("ordeal" if pair else scene.death.by)
        elif scene.ending:
            story.end(scene.ending)
        else:
            story.enter(next(route.go for route in scene.routes if story.allows(route.when)))

    def fight(self, encounter: str | None) -> None:
        story = self.story
        story.emit("fight_began", "A fight begins.", encounter=encounter)
        story.combat.place_party(encounter)
        played = story.combat.fight.encounter
        if story.scene.fight and (played.objective, played.fail) != (Objective(), Failure()):
            story.narrate(f"{played.text} {story.combat.progress.text()}")
        story.turn_to("fight")


class Vote(Stage):
    def options(self) -> list[Option]:
        story, state = self.story, self.state
        options = self.offer("choice", story.scene.vote)
        for option in options:
            if quest := story.scene.vote[int(option.key)].quest:
                option.kind, option.text = (
                    "quest",
                    f"Lore Quest: {story.season.unlocks[quest].name}",
                )
        for place in state.bearings.ways(story.compass(), state.scene):
            label = f"Follow the Compass back to {story.place_name(place)}"
            options.append(Option("compass", f"compass:{place}", label))
        return options

    def ask(self) -> dict[PlayerId, Prompt]:
        options = self.options()
        asked = self.poll("What do you do?", options) if options else {}
        return {p: self.marked(prompt, p, self.story.scene.vote) for p, prompt in asked.items()}

    def settle(self) -> None:
        story, state, votes = self.story, self.state, self.votes()
        options = {option.key: option for option in self.options()}
        voters = [p for p in (*state.living, *story.people(state.dead)) if votes.get(p) in options]
        if not voters:
            state.clock = state.clock.stalling()
            story.emit("doom", "Nobody decides, and the doom clock runs on.")
            story.turn_to("onward")
            return
        key = self.party_count(_quoted(options))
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
        self.note_way(choice, story.people([*state.living, *state.dead]))
        if choice.quest:
            story.end_quest(bool(state.quest and state.quest.won))
            state.quest = Quest.begun(story.episode, choice.quest, choice.go)
        story.follow(Branch(go=choice.go, text=choice.text, do=choice.do))


class Attempt(Stage):
    def __init__(self, story: Story) -> None:
        super().__init__(story)
        if story.scene.check is None:
            raise LookupError("This scene has no check.")
        self.check: Check = story.scene.check
        self.chosen = self.check.who == "chosen" and len(self.state.living) > 1

    def rollers(self) -> list[PlayerId]:
        return list(self.state.living) if self.check.who == "all" else [self.state.actor]

    def ask(self) -> dict[PlayerId, Prompt]:
        story, skill, living = self.story, self.check.skill, self.state.living
        test = f"A check of {skill.title()} against DIFS {self.check.difs}."
        chances = {player: story.chance(player, skill, self.check.difs) for player in living}
        if not self.chosen:
            return {p: self.question(test, [], roll(chances[p])) for p in self.rollers()}
        aids = [f"{story.name(p)} {aid:+}" for p in living if (aid := story.aid(p, skill))]
        text = f"Counted in, from unlocks: {', '.join(aids)}." if aids else ""
        send = Option("send", "send", "Send", [*living], text=text, chances=dict(chances.items()))
        return self.poll(f"{test} Who tries?", [send])

    def settle(self) -> None:
        story, check = self.story, self.check
        self.state.page = []
        if self.chosen:
            self.state.actor = self.party_count(self.living_names())
        rolls = [story.check(player, check.skill, check.difs) for player in self.rollers()]
        if passed := 2 * sum(rolls) >= len(rolls):
            story.overcome()
        story.follow(check.pass_ if passed else check.fail)


class Fighting(Stage):
    """The battle asks its own questions. This settles what follows it."""

    def waiting_is_public(self) -> bool:
        return False

    def settle(self) -> None:
        story, combat, scene = self.story, self.story.combat, self.story.scene
        dying, verdict = combat.dying(), combat.verdict()
        won = not dying and verdict is not None and verdict.won
        why = f" {verdict.text}" if verdict and not (won or dying) else ""
        self.state.page = []
        story.emit("fight_ended", f"The fight is over.{why}", won=won)
        if dying and scene.fight:
            story.kill(story.weakest(dying, "Of the fallen, death"), "fight", scene.fight.death)
        elif dying and scene.death:
            victim = story.weakest(dying, "Of the fallen, death")
            story.kill(victim, "fight", scene.death.text, scene.death.do)
        elif scene.fight and won:
            combat.recover_after_fight()
            story.overcome()
            story.follow(scene.fight.won)
        elif scene.fight and scene.fight.lost:
            combat.recover_after_fight()
            story.follow(scene.fight.lost)
        else:
            story.strike()
