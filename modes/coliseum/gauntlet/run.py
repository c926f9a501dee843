"""A run of the Gauntlet, as a match: a draft, and then a door, a fight and a boon, in turn."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from attrs import evolve

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.gauntlet import MAX_GAUNTLET_PARTY, Boon, DoorKind, Twist, together
from trialmaster.cards.house import House
from trialmaster.cards.library import Library
from trialmaster.cards.problems import Flaw
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.events import EndReason
from trialmaster.client_sdk.protocol.prompts import Option
from trialmaster.client_sdk.protocol.views import DoorView, GauntletView, MatchView, RunnerView
from trialmaster.modes.coliseum.encounter import EncounterTrial
from trialmaster.modes.coliseum.gauntlet.path import Door, draw_path, drawn, lanes_after
from trialmaster.modes.coliseum.gauntlet.state import GauntletState, Runner
from trialmaster.modes.encounters.objective import Verdict
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import Answer, Choice, FighterResult, Mode, Prompt

TO_THE_CHAMPION = DoorKind(name="Champion", text="Win, and the Gauntlet is run.", boons=0)
NO_WIN_DIVISOR = 3
"""A run risks nothing, so losing its first fight must pay less than a lost Duel."""
HURT_PERCENT = 65
"""Below it, a bot looks for healing."""
FRESH_PERCENT = 90
"""Above it, a bot takes a harder fight for more boons."""


class Gauntlet(EncounterTrial):
    State = GauntletState
    state: GauntletState

    def _open(self) -> None:
        self.house = house = self.library.house
        self.numbers, self.tier = house.numbers.gauntlet, int(self.setup.choices["tier"])
        self.twists: list[Twist] = [house.twists[key] for key in self.numbers.tiers[: self.tier]]
        fight = house.fights[self.door.fight if self.state.taken else next(iter(house.fights))]
        joining = (monster for twist in self.twists for monster in twist.joined_by)
        self._encounter = evolve(fight, monsters=(*fight.monsters, *joining))
        self._drawn_view: GauntletView | None = None
        super()._open()

    @property
    def encounter(self) -> Encounter:
        return self._encounter

    @property
    def door(self) -> Door:
        """The last that was gone through."""
        return self.state.path[len(self.state.taken) - 1][self.state.taken[-1]]

    def kind_of(self, door: Door) -> DoorKind:
        return self.house.door_kinds.get(door.kind, TO_THE_CHAMPION)

    def boons_of(self, player: PlayerId) -> list[Boon]:
        return [self.house.boons[key] for key in self.state.runners[player].boons]

    # Between fights

    def before_battle(self) -> dict[PlayerId, Prompt]:
        state = self.state
        if drafting := super().before_battle():
            return drafting
        if not state.path:
            state.path = draw_path(self.dice, self.house, self.book)
            state.runners = {player: Runner() for player in self.playing()}
            champion = self.house.fights[state.path[-1][0].fight].name
            text = f"{len(state.path)} fights lie ahead. The last is {champion}."
            self.emit({"type": "narration", "text": text})
        self._drawn_view = None
        if prompts := {p: prompt for p in self.playing() if (prompt := self._ask(p))}:
            return prompts
        self._go_through()
        return {}

    def _ask(self, player: PlayerId) -> Prompt | None:
        """Each goes at their own pace, from their boons to their vote."""
        state, runner = self.state, self.state.runners[player]
        if runner.offered:
            boons = ((key, self.house.boons[key]) for key in runner.offered)
            options = [Option("boon", key, boon.name, text=boon.text) for key, boon in boons]
            return Prompt("Take a boon", options, f"boon {state.won} {runner.owed}")
        if runner.vote is not None:
            return None
        options = [self._door_option(lane) for lane in lanes_after(state.path, state.taken)]
        text = "Vote for a door" if self.playing()[1:] else "Choose a door"
        return Prompt(text, options, f"door {state.won}")

    def _door_option(self, lane: int) -> Option:
        state = self.state
        door = self._door_view(state.path[state.won][lane])
        onward = [
            self._door_view(state.path[state.won + 1][later])["title"]
            for later in lanes_after(state.path, [*state.taken, lane])
        ]
        text = f"{door['text']} {door['kind']}: {door['kind_text']}"
        text += f" It leads to {' or '.join(onward)}." if onward else ""
        return Option("door", f"door:{lane}", door["title"], text=text)

    def _answer(self, player: PlayerId, answer: Answer) -> None:
        if self.battle.fighters or not self.state.path:
            super()._answer(player, answer)
        elif (runner := self.state.runners[player]).offered:
            boon = self.house.boons[answer.key]
            runner.boons.append(answer.key)
            runner.health, runner.owed = min(100, runner.health + boon.heals), runner.owed - 1
            self._offer_boons(runner)
            text = f"{self.seats[player].name} takes {boon.name}. {boon.text}"
            self.emit({"type": "boon", "text": text, "player": player})
        else:
            runner.vote = int(answer.key.removeprefix("door:"))

    def _offer_boons(self, runner: Runner) -> None:
        party, count = len(self.playing()), self.numbers.boons + sum(t.boons for t in self.twists)
        boons = self.house.boons.items()
        left = [key for key, boon in boons if key not in runner.boons and boon.party <= party]
        runner.offered = drawn(self.dice, left, max(1, count)) if runner.owed > 0 else []

    def _go_through(self) -> None:
        """People outvote bots, and the dice break a tie."""
        state, playing = self.state, self.playing()
        people = [player for player in playing if not self.seats[player].bot]
        votes = Counter(state.runners[player].vote or 0 for player in people or playing)
        tied = sorted(lane for lane, count in votes.items() if count == max(votes.values()))
        state.taken.append(tied[self.dice.roll(len(tied)) - 1] if tied[1:] else tied[0])
        for runner in state.runners.values():
            runner.vote = None
        self.next_battle()
        text = f"Fight {len(state.taken)} of {len(state.path)}: {self.title}."
        text += " The vote was tied, so the dice chose." if tied[1:] else ""
        self.emit({"type": "fight_began", "text": text, "encounter": self.door.fight})

    def suggest(self, player: PlayerId, rng: Random) -> Answer:
        state = self.state
        if self.battle.fighters or not state.path:
            return super().suggest(player, rng)
        runner = state.runners[player]
        hurt = runner.health < HURT_PERCENT
        if runner.offered:
            healing = [key for key in runner.offered if self.house.boons[key].heals]
            return Answer(rng.choice((hurt and healing) or runner.offered))

        def merit(lane: int) -> tuple[int, int]:
            kind = self.kind_of(state.path[state.won][lane])
            wanted = kind.recovery if hurt else kind.boons * (runner.health > FRESH_PERCENT)
            return wanted, -kind.monsters.health

        return Answer(f"door:{max(lanes_after(state.path, state.taken), key=merit)}")

    # A fight

    def scale(self) -> None:
        super().scale()
        state, progress, twists = self.state, self.state.progress, self.twists
        if percents := self.numbers.health_percent.get(self.setup.ruleset):
            progress.health_percent = progress.health_percent * percents[progress.party - 1] // 100
        last = [twist.champion for twist in twists if len(state.taken) == len(state.path)]
        kind = self.kind_of(self.door)
        progress.twist = together([kind.monsters, *last, *(twist.monsters for twist in twists)])
        for fighter in self.fight.party():
            runner, rules = state.runners[fighter.player], self.battle.rules
            changes = [*self.boons_of(fighter.player), *(twist.party for twist in twists)]
            self.battle.change(fighter, self.numbers.party)
            self.battle.change(fighter, together(changes))
            rules.set_health(fighter, -(-rules.health(fighter)[1] * runner.health // 100))
            fighter.tally = dict(runner.tally)

    def decided(self) -> bool:
        return self._is_between_fights or super().decided() or self._is_between_fights

    @property
    def _is_between_fights(self) -> bool:
        return self.state.won == len(self.state.taken)

    def conclude(self, verdict: Verdict) -> None:
        state = self.state
        state.won += verdict.won
        for player in self.playing():
            state.runners[player].won += verdict.won and player not in self.away
        if not verdict.won:
            text = f"The run ends at fight {len(state.taken)} of {len(state.path)}. {verdict.text}"
            super().conclude(verdict._replace(text=text))
        elif state.won == len(state.path):
            super().conclude(Verdict(True, f"Tier {self.tier} of the Gauntlet is won."))

    def _advance(self) -> dict[PlayerId, Prompt]:
        prompts = super()._advance()
        if self.outcome or not (self.battle.fighters and self._is_between_fights):
            return prompts
        self._recover()
        return self.before_battle()

    def _recover(self) -> None:
        """The fallen rise too, so that nobody sits out the rest of a run."""
        state, kind = self.state, self.kind_of(self.door)
        recovery = self.numbers.recovery + kind.recovery + sum(t.recovery for t in self.twists)
        healths = []
        for fighter in self.fight.party():
            runner, (now, most) = state.runners[fighter.player], self.battle.rules.health(fighter)
            regained = max(1, recovery + sum(b.recovery for b in self.boons_of(fighter.player)))
            runner.health = min(100, 100 * max(0, now) // most + regained)
            runner.owed = kind.boons
            self._offer_boons(runner)
            healths.append(f"{fighter.name} {runner.health}%")
        for player, result in super().fighter_results().items():
            state.runners[player].tally = result.tally
        state.rounds += state.battle.round
        text = f"{self.title} is won. Health, after a short rest: {', '.join(healths)}."
        self.emit({"type": "fight_ended", "text": text, "won": True})
        self.next_battle()

    def fighter_results(self) -> dict[PlayerId, FighterResult]:
        """Also of those who are in no fight as it ends."""
        runners, picks = self.state.runners, self.state.picks
        waiting = {p: FighterResult(picks[p], "up", runner.tally) for p, runner in runners.items()}
        return waiting | super().fighter_results()

    def end(self, side: str, reason: EndReason, text: str) -> None:
        super().end(side, reason, text)
        state, outcome = self.state, self.outcome
        self.outcome = outcome and evolve(
            outcome,
            rounds=state.rounds + outcome.rounds,
            purse_percent=100 + (self.tier - 1) * self.numbers.purse_percent_a_tier,
            loss_percent=100 if state.won else outcome.loss_percent // NO_WIN_DIVISOR,
            fights=max(1, state.won),
            banked={player: runner.won for player, runner in state.runners.items()},
            facts={"gauntlet-tier": self.tier},
        )

    # What is shown

    def view(self, audience: str) -> MatchView:
        state = self.state
        if self.battle.fighters:
            return {**super().view(audience), "gauntlet": self._run_view()}
        twists = " ".join(f"{twist.name}: {twist.text}" for twist in self.twists)
        title = f"The Gauntlet, tier {self.tier}"
        if not state.path:
            blessing = self.numbers.party.facts and f"Each of you has {self.numbers.party.facts}"
            return {"scene": {"title": title, "text": f"{blessing} {twists}".strip()}}
        party = (f"{self.seats[p].name} {state.runners[p].health}%" for p in self.playing())
        text = f"Fight {state.won + 1} of {len(state.path)} is next. Health: {', '.join(party)}."
        return {"scene": {"title": title, "text": text}, "gauntlet": self._run_view()}

    def _run_view(self) -> GauntletView:
        state = self.state
        self._drawn_view = self._drawn_view or GauntletView(
            tier=self.tier,
            twists={twist.name: twist.text for twist in self.twists},
            path=[[self._door_view(door) for door in step] for step in state.path],
            taken=list(state.taken),
            party={player: self._runner_view(player) for player in self.playing()},
        )
        return self._drawn_view

    def _runner_view(self, player: PlayerId) -> RunnerView:
        runner = self.state.runners[player]
        boons = {boon.name: boon.text for boon in self.boons_of(player)}
        shown = RunnerView(health=runner.health, boons=boons)
        return shown if runner.vote is None else {**shown, "vote": runner.vote}

    def _door_view(self, door: Door) -> DoorView:
        fight, kind = self.house.fights[door.fight], self.kind_of(door)
        title = fight.name or fight.map_in(self.house.maps).name
        return DoorView(title=title, text=fight.text.strip(), kind=kind.name, kind_text=kind.text)


def _tiers(library: Library) -> dict[str, Choice]:
    house = library.house
    twists = {str(n): house.twists[key] for n, key in enumerate(house.numbers.gauntlet.tiers, 1)}
    labels = {tier: f"{tier}: {twist.name}" for tier, twist in twists.items()}
    return {"tier": Choice(labels, "1", {tier: twist.text for tier, twist in twists.items()})}


def _flaws(house: House) -> Iterator[Flaw]:
    if not house.numbers.gauntlet.tiers:
        yield Flaw(("numbers", "gauntlet", "tiers"), "bad-value", "The Gauntlet needs a tier.")
    for key, fight in house.fights.items():
        drawn_map = fight.map if not isinstance(fight.map, str) else house.maps.get(fight.map)
        if drawn_map and not any(list(drawn_map.starts.values())[1:2]):
            message = "A twist can add monsters, so the map needs `starts` for them."
            yield Flaw(("fights", key, "map"), "bad-map", message)


GAUNTLET = Mode(
    id="gauntlet",
    name="Gauntlet",
    section="Coliseum",
    text="Seven fights on a path that you choose. Wounds last and boons add up. It will keep.",
    match=Gauntlet,
    seats=tuple(range(1, MAX_GAUNTLET_PARTY + 1)),
    usual_seats=1,
    teams=(PARTY,),
    currency="auctorati",
    choices=_tiers,
    flaws=_flaws,
    companions=True,
    waits=True,
)
