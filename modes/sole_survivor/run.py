"""A run of a season, as a match."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from trialmaster.cards.library import Library
from trialmaster.client_sdk.protocol.basics import CharacterId, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option, Preview
from trialmaster.client_sdk.protocol.views import MatchView
from trialmaster.modes.combat.battle import Battle
from trialmaster.modes.dice import commitment_of
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import REPLAY, Answer, Choice, Fit, IllegalOption, Match, Mode, Prompt
from trialmaster.modes.rulings import PlayMonster, Ruling
from trialmaster.modes.sole_survivor import asides, bots, deaths, personal, stages, views, votes
from trialmaster.modes.sole_survivor.script import season_of, start_of
from trialmaster.modes.sole_survivor.state import RunState
from trialmaster.modes.sole_survivor.story import Story

XP = "xp:"

_STAGES: dict[str, type[stages.Stage]] = {
    "draft": stages.Draft,
    "hazard": votes.Hazard,
    "each": personal.Each,
    "onward": stages.Onward,
    "vote": votes.Vote,
    "check": stages.Attempt,
    "fight": stages.Fighting,
    "ballot": deaths.Ballot,
    "sacrifice": deaths.Sacrifice,
    "ordeal": deaths.Ordeal,
}


class Run(Match):
    State = RunState
    state: RunState

    def _open(self) -> None:
        self.story = self._story()
        state, season = self.state, self.story.season
        self._public: MatchView | None = None
        self._answers: dict[str, str] = {}
        if not state.step:
            state.living, state.variation = list(self.seats), commitment_of(self.dice.state.seed)
            state.holdings = {player: [] for player in self.seats}
            state.found = {player: [] for player in self.seats}
            state.values = {name: start_of(each) for name, each in season.variables.items()}
            state.choosing_xp = [p for p, seat in self.seats.items() if seat.characters[1:]]
            self.story.open_episode()

    def _story(self) -> Story:
        return Story(
            self, self.state, season_of(self.library.seasons[self.setup.choices["season"]])
        )

    def close(self) -> None:
        self.story.combat.battle.close()
        del self.story.combat, self.story

    def audience(self, viewer: str) -> str:
        return viewer

    def view(self, audience: str) -> MatchView:
        story = self.story
        if self._public is None:
            stage = _STAGES[self.state.stage](story)
            waiting = self.prompts if self.outcome is None and stage.waiting_is_public() else ()
            scene, told = views.scene_view(story), views.story_view(story, waiting)
            self._public = {**story.combat.view(), "scene": scene, "story": told}
            asked = stage.ask() if self.outcome is None and self.state.answers else {}
            self._answers = {
                player: views.answer_view(story, asked[player], answer)
                for player, answer in self.state.answers.items()
                if player in asked
            }
        view = self._public
        holders = [player for player in self.seats if audience in (player, REPLAY)]
        if secrets := views.secrets_view(story, holders):
            view = {**view, "secrets": secrets}
        if audience == REPLAY and self.setup.game_master:
            view = story.combat.for_game_master(view, story.combat.battle_view)
            if self.state.stage not in ("draft", "fight"):
                view["asked"] = self._asked_view()
        return {**view, "answer": said} if (said := self._answers.get(audience)) else view

    def _asked_view(self) -> dict[PlayerId, str]:
        chosen = {PlayerId(player): f"chose: {said}" for player, said in self._answers.items()}
        return chosen | {
            player: f"can choose: {' / '.join(option.label for option in prompt.options)}"
            for player, prompt in self.prompts.items()
        }

    def awaited(self, audience: str) -> Iterable[PlayerId]:
        if self.state.stage == "fight":
            return filter(self._fights, self.prompts)
        return self.view(audience)["story"]["waiting"]

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        if self._fights(player):
            return self.story.combat.battle.suggest(rng)
        if player in self.state.choosing_xp:
            return Answer(self.prompts[player].options[0].key)
        return bots.suggest(self.story, player, self.prompts[player], rng)

    def battle_of(self, player: PlayerId) -> Battle | None:
        return self.story.combat.battle if self._fights(player) else None

    def own_move(self) -> Answer:
        return self.story.combat.battle.own_move()

    def _fights(self, player: PlayerId) -> bool:
        return self.state.stage == "fight" and player not in self.state.dead

    def _settle(self) -> None:
        self._public = None
        super()._settle()

    def _advance(self) -> dict[PlayerId, Prompt]:
        while self.outcome is None:
            stage = _STAGES[self.state.stage](self.story)
            prompts = self._fight() if self.state.stage == "fight" else self._unanswered(stage)
            if not prompts and self.state.stage == "fight" and self.story.combat.battle.asked:
                break  # A monster's move, which the room takes as an input of its own.
            if not prompts:
                stage.settle()
            elif (gone := next((p for p in self.state.left if p in prompts), None)) is None:
                return prompts
            elif self._fights(gone):
                self._answer(gone, self.suggest(gone, Random(self.state.battle.turns)))
            else:
                self._answer(gone, Answer(prompts[gone].options[prompts[gone].default].key))
        return {}

    def _fight(self) -> dict[PlayerId, Prompt]:
        prompts = self.story.combat.battle.advance(stepwise=self.setup.stepwise)
        return self.story.combat.ghost_prompts() | prompts if prompts else {}

    def _unanswered(self, stage: stages.Stage) -> dict[PlayerId, Prompt]:
        state = self.state
        prompts = {p: prompt for p, prompt in stage.ask().items() if p not in state.answers}
        for player, prompt in prompts.items():
            if player in state.choosing_xp:
                prompts[player] = self._xp_prompt(player)
            elif player in state.living and state.stage != "draft":
                options = [*prompt.options, *asides.options(self.story, player)]
                prompts[player] = replace(prompt, options=options)
        return prompts

    def _xp_prompt(self, player: PlayerId) -> Prompt:
        """It comes before the player's first draft, so that nobody waits for it at the end."""
        own = self.seats[player].characters
        options = [Option("xp", XP + each.uid, each.name, text=each.text) for each in own]
        return Prompt("Which of your characters gets this story's XP?", options, "xp")

    def _answer(self, player: PlayerId, answer: Answer) -> None:
        if self._fights(player):
            self.story.combat.battle.answer(answer)
        elif player in self.state.choosing_xp:
            self.state.choosing_xp.remove(player)
            self.state.xp_for[player] = CharacterId(answer.key.removeprefix(XP))
        elif self.state.stage == "fight":
            self.story.combat.steer(player, answer)
        elif ":" in answer.key and answer.key.partition(":")[0] in asides.KINDS:
            asides.do(self.story, player, answer)
        else:
            self.state.answers[player] = answer

    def timeout(self, player: PlayerId) -> None:
        """One who is not there takes no Card that another has asked for."""
        asked = {answer.key for answer in self.state.answers.values()}
        free = [
            o.key for o in self.prompts[player].options if o.kind == "card" and o.key not in asked
        ]
        if free:
            self.answer(player, Answer(free[0]))
        else:
            super().timeout(player)

    def _preview(self, player: PlayerId, answer: Answer) -> Preview | None:
        return self.story.combat.battle.preview(answer) if self._fights(player) else None

    def _rule(self, ruling: Ruling) -> None:
        if not isinstance(ruling, PlayMonster):
            does = "narrates, whispers, rolls, pauses and plays the monsters"
            raise IllegalOption(f"In a season the Game Master {does}. The story does the rest.")
        self.story.combat.hand_over(ruling.fighter, by_hand=ruling.by_hand)
        if ruling.fighter is None:
            self.state.plays_all_monsters = ruling.by_hand

    def _concede(self, player: PlayerId) -> None:
        if player == self.setup.game_master:
            self.story.close("called_off", "The Game Master ends the run.")
            return
        self.state.left.append(player)
        if all(seat.bot or seat.player in self.state.left for seat in self.setup.seats):
            self.story.close("conceded", "The run ends: everybody has left.")

    def _call_time(self) -> None:
        self.story.close("time_cap", "Time is up, and nobody has escaped.")


def _choices(library: Library) -> dict[str, Choice]:
    titles = {key: season_of(packed).title for key, packed in library.seasons.items()}
    shared = {title for title, seasons in Counter(titles.values()).items() if seasons > 1}
    labels = {
        key: f"{title} ({key})" if title in shared else title for key, title in titles.items()
    }
    return {"season": Choice(labels, next(iter(labels)))} if labels else {}


def _fit(library: Library, choices: dict[str, str]) -> Fit:
    season = season_of(library.seasons[choices["season"]])
    return Fit(season.title, season.sizes, season.ruleset, season.text)


SOLE_SURVIVOR = Mode(
    id="sole-survivor",
    name="Sole Survivor",
    section="Sole Survivor",
    text="A story in episodes. One of you dies in each, and the last must escape alone.",
    match=Run,
    hosted=Run,
    seats=tuple(range(2, 9)),
    usual_seats=4,
    teams=(PARTY,),
    currency=None,
    choices=_choices,
    flaws=lambda house: (),
    fit=_fit,
    story=True,
    waits=True,
)
