"""The deaths that are not fights: the ballot, the sacrifice and the ordeal."""

from collections import Counter
from typing import cast

from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.story import DeathCause
from trialmaster.modes.match import Prompt
from trialmaster.modes.sole_survivor import tally
from trialmaster.modes.sole_survivor.script import Death
from trialmaster.modes.sole_survivor.stages import TIES, Stage, roll
from trialmaster.modes.sole_survivor.story import Story

ORDEAL_ROUNDS = 6


class Dying(Stage):
    def __init__(self, story: Story) -> None:
        super().__init__(story)
        if story.scene.death is None:
            raise LookupError("This scene has no death.")
        self.death: Death = story.scene.death

    def asking(self, usual: str) -> str:
        return self.story.words(self.death.ask or usual)

    def kill(self, victim: PlayerId, votes: dict[PlayerId, PlayerId] | None = None) -> None:
        self.state.page = []
        leaver = self.story.take_leaver()
        by = "left" if leaver else cast(DeathCause, self.state.stage)
        self.story.kill(leaver or victim, by, self.death.text, self.death, votes)


class Ballot(Dying):
    def ask(self) -> dict[PlayerId, Prompt]:
        living, text = self.state.living, f"{self.asking('Who dies?')} The ballot is secret."
        return {
            voter: self.question(
                text if voter in living else f"{text} {TIES}",
                [Option("ballot", "ballot", "Name", [p for p in living if p != voter])],
            )
            for voter in (*living, *self.state.dead)
        }

    def settle(self) -> None:
        story, living, votes = self.story, self.state.living, self.votes()
        named = Counter(votes[voter] for voter in living if voter in votes)
        if not named and not votes.keys() & story.people(self.state.dead):
            story.emit("ballot", "Nobody casts a vote.", tally={})
            story.strike()
            return
        voters = {"The votes": living, **tally.ghost_voters(story)}
        victim, text, _ = tally.count(story, votes, self.living_names(), voters)
        # In seat order, since the order of the votes would tell who cast them.
        counted = {player: named[player] for player in living if named[player]}
        story.emit("ballot", text if named else f"The dead decide. {text}", tally=counted)
        self.kill(victim, {voter: PlayerId(whom) for voter, whom in votes.items()})


class Sacrifice(Dying):
    def ask(self) -> dict[PlayerId, Prompt]:
        text = (
            f"{self.asking('Will you die for the rest?')} If nobody does, doom takes the weakest."
        )
        volunteer = Option("volunteer", "volunteer", "Volunteer", text="Your character dies.")
        prompt = self.question(text, [volunteer], Option("refuse", "abstain", "Refuse"))
        return dict.fromkeys(self.state.living, prompt)

    def settle(self) -> None:
        story, votes = self.story, self.votes()
        willing = [player for player in self.state.living if player in votes]
        victim = story.lot(willing) if willing else story.forfeit()
        text = f"Stepping forward: {story.names_of(willing)}."
        if victim and willing[1:]:
            text += f" The dice pick {story.name(victim)}."
        story.emit("sacrifice", text, volunteers=willing)
        if victim:
            self.kill(victim)
        else:
            story.strike()


class Ordeal(Dying):
    def ask(self) -> dict[PlayerId, Prompt]:
        story, living = self.story, self.state.living
        skill, difs = self.death.skill or "", story.number(self.death.difs or 0)
        test, prompts = f"An ordeal of {skill.title()} against DIFS {difs}.", {}
        for player in living:
            chance = story.chance(player, skill, difs, player)
            prompts[player] = self.question(f"{test} The last to pass dies.", [], roll(chance))
        for ghost in self.state.dead:
            favour = Option("favour", "favour", "Lend a second chance to", [*living])
            favour.chances = {p: story.chance(p, skill, difs, ghost) for p in living}
            prompts[ghost] = self.question(f"{test} Whom do the dead favour?", [favour])
        return prompts

    def settle(self) -> None:
        story, state, votes = self.story, self.state, self.votes()
        skill, difs = self.death.skill or "", story.number(self.death.difs or 0)
        favoured, unsafe = NO_PLAYER, list(state.living)
        if any(ghost in votes for ghost in state.dead):
            favoured = self.ghosts_count(self.living_names())
            text = f"The dead lend {story.name(favoured)} a second chance."
            story.emit("favoured", text, player=favoured)
        for _ in range(ORDEAL_ROUNDS):
            failed = [player for player in unsafe if story.margin(player, skill, difs) < 0]
            if favoured in failed:
                if story.margin(favoured, skill, difs) >= 0:
                    failed.remove(favoured)
                favoured = NO_PLAYER
            unsafe = failed or unsafe
            if len(unsafe) == 1:
                break
        victim = story.lot(unsafe)
        if unsafe[1:]:
            level = f"After {ORDEAL_ROUNDS} rounds {story.names_of(unsafe)} are level"
            story.emit("verdict", f"{level}, and the dice pick {story.name(victim)}.")
        self.kill(victim)
