"""The steps of an episode. Each asks some players at once, and is settled by their answers."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from trialmaster.modes.machine import Option, Prompt
from trialmaster.modes.sole_survivor.quests import Quest
from trialmaster.modes.sole_survivor.script import Branch, Check, Choice, Pick
from trialmaster.modes.sole_survivor.tale import Tale

ABSTAIN = Option("abstain", "abstain", "Abstain")
TIES = "As a ghost you break a tie."


class Stage(ABC):
    def __init__(self, tale: Tale) -> None:
        self.tale = tale
        self.state = tale.state

    def ask(self) -> dict[str, Prompt]:
        """Everybody's question, answered or not. It changes nothing."""
        return {}

    @abstractmethod
    def settle(self) -> None: ...

    def question(self, text: str, options: list[Option], default: Option = ABSTAIN) -> Prompt:
        return Prompt(text, [*options, default], f"step {self.state.step}", len(options))

    def poll(self, text: str, options: list[Option]) -> dict[str, Prompt]:
        ghosts = [] if self.tale.escaping else self.state.dead
        asked = dict.fromkeys(self.state.living, self.question(text, options))
        return asked | dict.fromkeys(ghosts, self.question(f"{text} {TIES}", options))

    def votes(self) -> dict[str, str]:
        answers = self.state.answers.items()
        return {voter: said.target or said.key for voter, said in answers if said.key != "abstain"}

    def count(self, among: Sequence[str], *benches: Sequence[str]) -> str:
        """Each bench breaks the tie that the one before it left, and then the dice do."""
        votes = self.votes()
        for bench in benches:
            tally = Counter(votes[voter] for voter in bench if voter in votes)
            most = max(tally[each] for each in among)
            among = [each for each in among if tally[each] == most]
        return self.tale.lot(among)

    def party_count(self, among: Sequence[str]) -> str:
        """Bots do not outvote the people whose story it is."""
        living, dead = self.state.living, self.state.dead
        return self.count(among, self.tale.people(living), self.tale.people(dead), living, dead)

    def ghosts_count(self, among: Sequence[str], *first: Sequence[str]) -> str:
        return self.count(among, *first, self.tale.people(self.state.dead), self.state.dead)

    def offer(self, kind: str, picks: Sequence[Pick], alone: str = "") -> list[Option]:
        return [
            Option(kind, str(index), self.tale.words(pick.say, alone))
            for index, pick in enumerate(picks)
            if self.tale.allows(pick.needs if isinstance(pick, Choice) else pick.when, alone)
        ]


class Draft(Stage):
    def ask(self) -> dict[str, Prompt]:
        state, tale, cards = self.state, self.tale, self.tale.book.cards
        taken = {state.cards[player] for player in state.drafted}
        free = dict.fromkeys(tale.season.draft(tale.episode, tale.book))
        options = [
            Option("card", key, cards[key].name, text=cards[key].text)
            for key in free
            if key not in taken
        ]
        prompt = Prompt("Choose a Card", options, f"step {state.step}")
        return {player: prompt for player in state.living if player not in state.drafted}

    def settle(self) -> None:
        state, tale = self.state, self.tale
        wanted = {player: state.answers[player].key for player in self.ask()}
        for key in dict.fromkeys(wanted.values()):
            rivals = [player for player in wanted if wanted[player] == key]
            player = tale.lot(tale.people(rivals) or rivals)
            state.cards[player] = key
            state.drafted.append(player)
            text = f"{tale.name(player)} plays {tale.book.cards[key].name}."
            if losers := [rival for rival in rivals if rival != player]:
                text += f" {tale.roll_of(losers)} must choose again."
            tale.tell("drafted", text, player=player, card=key)
        if len(state.drafted) < len(state.living):
            tale.turn_to("draft")
            return
        tale.field.muster()
        state.page, state.actor = [], tale.lot(state.living)
        tale.enter(tale.episode.opening)


class Hazard(Stage):
    def ask(self) -> dict[str, Prompt]:
        options = self.offer("hazard", self.tale.scene.hazards)
        prompt = self.question("What do the dead send them?", options)
        return dict.fromkeys(self.state.dead if options else (), prompt)

    def settle(self) -> None:
        tale = self.tale
        if options := {option.key: option for option in self.offer("hazard", tale.scene.hazards)}:
            key = self.ghosts_count(list(options))
            who = "The dead choose" if self.votes() else "Fate chooses"
            tale.tell("hazard", f"{who}: {options[key].label}")
            tale.narrate(tale.scene.hazards[int(key)].text)
            tale.do(tale.scene.hazards[int(key)].do)
        tale.turn_to("each")


class Each(Stage):
    def ask(self) -> dict[str, Prompt]:
        picks, nothing = self.tale.scene.each, Option("abstain", "abstain", "Do nothing")
        offers = {player: self.offer("choice", picks, player) for player in self.state.living}
        text = "What do you do? This choice is yours alone."
        return {
            p: self.question(text, options, nothing) for p, options in offers.items() if options
        }

    def settle(self) -> None:
        tale, votes = self.tale, self.votes()
        for player in self.state.living:
            if player in votes:
                pick = tale.scene.each[int(votes[player])]
                if words := tale.words(pick.text, player):
                    tale.tell("narration", words, player)
                tale.do(pick.do, player)
        tale.turn_to("onward")


class Onward(Stage):
    """Takes the scene's one exit."""

    def settle(self) -> None:
        tale, scene = self.tale, self.tale.scene
        if scene.vote and self.state.clock.strikes(tale.episode.doom):
            tale.strike()
        elif scene.vote:
            tale.turn_to("vote")
        elif scene.check:
            tale.turn_to("check")
        elif scene.fight:
            self.fight(scene.fight.encounter)
        elif scene.death and scene.death.by == "fight":
            self.fight(scene.death.encounter)
        elif scene.death:
            pair = scene.death.by == "ballot" and len(self.state.living) == 2
            tale.turn_to("ordeal" if pair else scene.death.by)
        elif scene.ending:
            tale.end(scene.ending)
        else:
            tale.enter(next(route.go for route in scene.routes if tale.allows(route.when)))

    def fight(self, encounter: str | None) -> None:
        self.tale.tell("fight_began", "A fight begins.", encounter=encounter)
        self.tale.field.muster(encounter)
        self.tale.turn_to("fight")


class Vote(Stage):
    def options(self) -> list[Option]:
        tale, state = self.tale, self.state
        options = self.offer("choice", tale.scene.vote)
        for option in options:
            if quest := tale.scene.vote[int(option.key)].quest:
                option.kind, option.text = "quest", f"Lore Quest: {tale.season.unlocks[quest].name}"
        for place in state.bearings.ways(tale.compass(), state.scene):
            label = f"Follow the Compass back to {tale.title(place)}"
            options.append(Option("compass", f"compass:{place}", label))
        return options

    def ask(self) -> dict[str, Prompt]:
        options = self.options()
        return self.poll("What do you do?", options) if options else {}

    def settle(self) -> None:
        tale, state, votes = self.tale, self.state, self.votes()
        options = {option.key: option for option in self.options()}
        voters = [p for p in (*state.living, *tale.people(state.dead)) if votes.get(p) in options]
        if not voters:
            state.clock = state.clock.stalling()
            tale.tell("doom", "Nobody decides, and the doom clock runs on.")
            tale.turn_to("onward")
            return
        key = self.party_count(list(options))
        backers = [player for player in voters if votes[player] == key]
        living = [player for player in backers if player in state.living]
        backers = living or backers
        state.page, state.actor = [], tale.lot(living or state.living)
        tale.tell("decided", f"{tale.roll_of(backers)}: {options[key].label}", voters=backers)
        if options[key].kind == "compass" and (compass := tale.compass()):
            state.bearings = state.bearings.using(compass)
            tale.enter(key.removeprefix("compass:"), by_compass=True)
            return
        choice = tale.scene.vote[int(key)]
        if choice.quest:
            tale.end_quest(bool(state.quest and state.quest.won))
            state.quest = Quest.begun(tale.episode, choice.quest, choice.go)
        tale.follow(Branch(go=choice.go, text=choice.text, do=choice.do))


class Attempt(Stage):
    def __init__(self, tale: Tale) -> None:
        super().__init__(tale)
        if tale.scene.check is None:
            raise LookupError("This scene has no check.")
        self.check: Check = tale.scene.check
        self.chosen = self.check.who == "chosen" and len(self.state.living) > 1

    def rollers(self) -> list[str]:
        return list(self.state.living) if self.check.who == "all" else [self.state.actor]

    def ask(self) -> dict[str, Prompt]:
        tale, skill, living = self.tale, self.check.skill, self.state.living
        test = f"A check of {skill.title()} against DIFS {self.check.difs}."
        if not self.chosen:
            prompt = self.question(test, [], Option("roll", "roll", "Roll"))
            return dict.fromkeys(self.rollers(), prompt)
        aids = [f"{tale.name(p)} {aid:+}" for p in living if (aid := tale.aid(p, skill))]
        text = f"From unlocks: {', '.join(aids)}." if aids else ""
        return self.poll(
            f"{test} Who tries?", [Option("send", "send", "Send", [*living], text=text)]
        )

    def settle(self) -> None:
        tale, check = self.tale, self.check
        self.state.page = []
        if self.chosen:
            self.state.actor = self.party_count(self.state.living)
        rolls = [tale.check(player, check.skill, check.difs) for player in self.rollers()]
        if passed := 2 * sum(rolls) >= len(rolls):
            tale.overcome()
        tale.follow(check.pass_ if passed else check.fail)


class Fighting(Stage):
    """The battle asks its own questions. This settles what follows it."""

    def settle(self) -> None:
        tale, field, scene = self.tale, self.tale.field, self.tale.scene
        dying, overdue = field.dying(), self.state.melee and self.state.melee.overdue
        self.state.page = []
        tale.tell("fight_ended", "The fight is over.", won=not (dying or overdue))
        if dying and scene.fight:
            tale.kill(tale.weakest(dying), "fight", scene.fight.death)
        elif dying and scene.death:
            tale.kill(tale.weakest(dying), "fight", scene.death.text, scene.death.do)
        elif scene.fight and not overdue:
            field.catch_breath()
            tale.overcome()
            tale.follow(scene.fight.won)
        else:
            tale.strike()
