"""The steps of an episode. Each asks some players at once, and is settled by their answers."""

import zlib
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate

from msgspec.structs import replace

from trialmaster.cards.encounters import Failure, Objective
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Prompt
from trialmaster.modes.sole_survivor import tally
from trialmaster.modes.sole_survivor.facts import PUBLIC, Viewpoint
from trialmaster.modes.sole_survivor.script import Chance, Check, Death, Pick
from trialmaster.modes.sole_survivor.story import Story
from trialmaster.modes.sole_survivor.tally import Voted

ABSTAIN = Option("abstain", "abstain", "Abstain")
TIES = "As a ghost you break a tie."


def roll(chance: int) -> Option:
    return Option("roll", "roll", "Roll", text=f"{chance}% to pass.")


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

    def poll(
        self, text: str, options_for: Callable[[PlayerId], list[Option]]
    ) -> dict[PlayerId, Prompt]:
        living, ghosts = self.state.living, [] if self.story.escaping else self.state.dead
        return {
            player: self.question(text if player in living else f"{text} {TIES}", options)
            for player in (*living, *ghosts)
            if (options := options_for(player))
        }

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

    def option_id(self, section: str, index: int) -> str:
        return f"{self.story.key}.{self.state.scene}.{section}.{index}"

    def note_taken(self, section: str, index: int, by: PlayerId = NO_PLAYER) -> None:
        takers = self.state.taken.setdefault(self.option_id(section, index), [])
        takers += [by] if by and by not in takers else []

    def offer(self, kind: str, section: str, view: Viewpoint = PUBLIC) -> list[Option]:
        """A personal choice's `once` is for each player, and any other for the party."""
        options, story = [], self.story
        for index, pick in enumerate(getattr(self.story.scene, section)):
            takers = self.state.taken.get(self.option_id(section, index))
            spent = view.player in (takers or ()) if section == "each" else takers is not None
            anybody = section != "vote" or story.those(pick.only, self.state.living, view)
            if anybody and not (pick.once and spent) and story.allows(pick.needs, view):
                options.append(Option(kind, str(index), self.story.words(pick.say, view)))
        return options


class Draft(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        state, story, cards = self.state, self.story, self.story.book.cards
        images = {key: story.season.picture(each) for key, each in story.season.card_images.items()}
        taken = {state.cards[player] for player in state.drafted}
        free = dict.fromkeys(story.season.draft(story.episode, story.book))
        options = [
            Option("card", key, cards[key].name, text=cards[key].text, image=images.get(key))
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


class Onward(Stage):
    """Takes the scene's one exit."""

    def settle(self) -> None:
        story, scene = self.story, self.story.scene
        if scene.otherwise and not self.offer("choice", "vote"):
            story.enter(scene.otherwise)
        elif scene.vote and self.state.clock.strikes(story.episode.doom):
            story.strike()
        elif scene.vote:
            story.turn_to("vote")
        elif scene.check:
            story.turn_to("check")
        elif scene.fight:
            self.fight(scene.fight.encounter)
        elif scene.death:
            self.die(scene.death)
        elif scene.ending:
            story.end(scene.ending)
        elif scene.random:
            story.follow(self.draw([way for way in scene.random if story.allows(way.when)]))
        elif scene.return_:
            self.state.scene = self.state.callers.pop()
            story.turn_to("onward")
        elif scene.end:
            story.open_episode()
        else:
            story.enter(next(route.go for route in scene.routes if story.allows(route.when)))

    def draw(self, ways: list[Chance]) -> Chance:
        weights = list(accumulate(way.weight for way in ways))
        way = ways[bisect_right(weights, self.story.lot(range(weights[-1])))]
        self.story.conceal_dice(f"The dice lead to {way.go}.")
        return way

    def die(self, death: Death) -> None:
        if death.by == "fight":
            self.fight(death.encounter)
        elif death.by == "story":
            self.choose_victim(death)
        else:
            pair = death.by == "ballot" and len(self.state.living) == 2
            self.story.turn_to("ordeal" if pair else death.by)

    def choose_victim(self, death: Death) -> None:
        story, state = self.story, self.state
        fitting = [state.actor]
        if death.who != "actor":
            fitting = story.those(death.who, state.living, PUBLIC) or state.living
        victim = story.lot([player for player in fitting if player in state.left] or fitting)
        story.conceal_dice(f"The dice pick {story.name(victim)}.")
        story.kill(victim, "story", death.text, death)

    def fight(self, encounter: str | None) -> None:
        story = self.story
        story.emit("fight_began", "A fight begins.", encounter=encounter)
        story.combat.place_party(encounter)
        played = story.combat.fight.encounter
        if story.scene.fight and (played.objective, played.fail) != (Objective(), Failure()):
            story.narrate(f"{played.text} {story.combat.progress.text()}")
        story.turn_to("fight")


class Attempt(Stage):
    def __init__(self, story: Story) -> None:
        super().__init__(story)
        if story.scene.check is None:
            raise LookupError("This scene has no check.")
        self.check: Check = story.scene.check
        self.difs = story.number(self.check.difs)
        self.chosen = self.check.who == "chosen" and len(self.state.living) > 1

    def rollers(self) -> list[PlayerId]:
        return list(self.state.living) if self.check.who == "all" else [self.state.actor]

    def ask(self) -> dict[PlayerId, Prompt]:
        story, skill = self.story, self.check.skill
        test = f"A check of {skill.title()} against DIFS {self.difs}."
        if self.chosen:
            return self.poll(f"{test} Who tries?", lambda voter: [self.send(voter)])
        chances = {p: story.chance(p, skill, self.difs, p) for p in self.rollers()}
        return {p: self.question(test, [], roll(chance)) for p, chance in chances.items()}

    def send(self, voter: PlayerId) -> Option:
        story, skill, living = self.story, self.check.skill, self.state.living
        aids = [f"{story.name(p)} {aid:+}" for p in living if (aid := story.aid(p, skill, voter))]
        text = f"Counted in, from unlocks: {', '.join(aids)}." if aids else ""
        chances = {str(p): story.chance(p, skill, self.difs, voter) for p in living}
        return Option("send", "send", "Send", [*living], text=text, chances=chances)

    def settle(self) -> None:
        story = self.story
        self.state.page = []
        if self.chosen:
            self.state.actor = self.party_count(self.living_names())
        result = story.roll_check(self.check, self.rollers(), self.difs)
        if result in ("pass", "critical"):
            story.overcome()
        story.follow(self.check.ways[result])


class Fighting(Stage):
    """The battle asks its own questions. This settles what follows it."""

    def waiting_is_public(self) -> bool:
        return False

    def settle(self) -> None:
        dying, verdict = self.story.combat.dying(), self.story.combat.verdict()
        won = not dying and verdict is not None and verdict.won
        why = verdict.text if verdict and not (won or dying) else ""
        self.story.finish_fight(won=won, dying=dying, why=why)
