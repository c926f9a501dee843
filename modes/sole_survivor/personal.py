"""The choice that each player makes alone."""

from collections import defaultdict

from trialmaster.cards.reader import listed
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, PlayerId
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.modes.match import Prompt
from trialmaster.modes.sole_survivor import effects
from trialmaster.modes.sole_survivor.conditions import facts_in
from trialmaster.modes.sole_survivor.facts import alone
from trialmaster.modes.sole_survivor.script import CARRIED, PersonalPick, Text
from trialmaster.modes.sole_survivor.stages import Stage

NOTHING = Option("abstain", "abstain", "Do nothing")
QUESTION = "What do you do? This choice is yours alone."


class Each(Stage):
    def ask(self) -> dict[PlayerId, Prompt]:
        scene, prompts = self.story.scene, {}
        for player in self.state.living if scene.each else ():
            if options := self.offer("choice", "each", alone(player)):
                prompt = self.question(QUESTION, options, NOTHING)
                if scene.must_pick:
                    prompt.options, prompt.default = options, 0
                prompts[player] = self.marked(prompt, player, scene.each)
        return prompts

    def waiting_is_public(self) -> bool:
        """Otherwise, who is asked could show who holds a secret."""
        return any(
            not p.once and self.story.allows_everybody(p.when) for p in self.story.scene.each
        )

    def settle(self) -> None:
        story, votes = self.story, self.votes()
        chosen = {player: int(votes[player]) for player in self.state.living if player in votes}
        picks = {player: story.scene.each[index] for player, index in chosen.items()}
        private = {player for player, pick in picks.items() if self.is_private(pick)}
        finders = self.finders(picks)
        for player, pick in picks.items():
            self.note_way(pick, [player])
            self.note_taken("each", chosen[player], player)
            things = self.things(pick, player)
            gone = [key for key in things if story.has(key) or finders.get(key, player) != player]
            missed = things and gone == things
            story.tell(self.missed(pick, player, gone[0]) if missed else pick.text, alone(player))
            story.combat.in_private = player if player in private else NO_PLAYER
            effects.apply(story, pick.do, alone(player), gone)
            story.combat.in_private = NO_PLAYER
        if story.scene.call:
            story.call(story.scene.call)
        else:
            story.turn_to("onward")

    def is_private(self, pick: PersonalPick) -> bool:
        if pick.private is not None:
            return pick.private
        return any(map(self.story.is_personal, facts_in(pick.when, self.story.season)))

    def things(self, pick: PersonalPick, player: PlayerId) -> list[str]:
        """Those that it would give this player, of which there is only one each."""
        story = self.story
        done = [each for each in listed(pick.do) if story.allows(each.when, alone(player))]
        taken = {key for each in done for key in listed(each.take)}
        given = (key for each in done for key in listed(each.give) if key not in taken)
        return [key for key in given if story.season.unlocks[key].kind in CARRIED]

    def finders(self, picks: dict[PlayerId, PersonalPick]) -> dict[str, PlayerId]:
        """Of several who reach for one thing, a person comes before a bot, and then dice decide."""
        story, seekers = self.story, defaultdict[str, list[PlayerId]](list)
        for player, pick in picks.items():
            for key in self.things(pick, player):
                seekers[key].append(player)
        rivals = dict.fromkeys(map(tuple, seekers.values()))
        first = {each: story.lot(story.people(each) or each) for each in rivals}
        story.conceal_dice("The dice decide who gets there first.")
        return {key: first[tuple(players)] for key, players in seekers.items()}

    def missed(self, pick: PersonalPick, player: PlayerId, key: str) -> Text:
        if key in self.state.holdings[player]:
            return "You find nothing more."
        return pick.missed or "Somebody has been there before you, and you find nothing."
