"""Random evenings, in every format, with every act of an organizer and a real ledger."""

from contextlib import suppress
from itertools import count

import pytest
from attrs import evolve
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import create_engine

from support.battles import shipped
from trialmaster.client_sdk.errors import Refused
from trialmaster.modes.arena import ARENA
from trialmaster.server import ledger
from trialmaster.server.economy import corrections
from trialmaster.server.store.players import Player
from trialmaster.server.store.schema.core import metadata
from trialmaster.server.tournaments import (
    entries,
    importing,
    payouts,
    progress,
    roster,
    rulings,
    views,
)
from trialmaster.server.tournaments.settings import changed, checked
from trialmaster.server.tournaments.tournament import Change, Tournament

HOST = Player("host", "Host", "organizer", guest=False)
BUDGET = 5000
FORMATS = [
    {"format": "single-elimination", "third_place": True},
    {"format": "double-elimination"},
    {"format": "round-robin"},
    {"format": "round-robin", "top_cut": 2},
    {"format": "swiss"},
    {"format": "swiss", "top_cut": 4, "third_place": True},
]
ANY = st.integers(0, 99)


def one_of(things, number):
    things = list(things)
    return things[number % len(things)]


def results(tournament):
    pairings = tournament.contest.pairings if tournament.contest else []
    return {p.id: (p.entrants, p.how, p.winner, [g.number for g in p.games]) for p in pairings}


def has_started(evening):
    return evening.tournament.contest is not None


class Evening(RuleBasedStateMachine):
    def __init__(self, shape):
        super().__init__()
        self.shape, self.numbers, self.now = shape, count(), 0
        self.engine = create_engine("sqlite://")
        metadata.create_all(self.engine)
        self.ledger = self.engine.connect()
        corrections.grant(self.ledger, payouts.budget_of(HOST.id), "valor", BUDGET, "A budget")
        self.people, self.stay_away, self.declared = [], set(), set()

    # What the server does with each request

    def change(self):
        def online(players):
            return set(players) - self.stay_away

        return Change(Tournament.unpack(self.tournament.pack()), self.now, online)

    def do(self, act, *arguments, **more):
        """A refused act changes nothing, and gives None."""
        change, before = self.change(), self.tournament
        with suppress(Refused), self.ledger.begin_nested():
            reply = act(change, *arguments, **more)
            progress.move_on(change)
            payouts.settle(self.ledger, change.tournament)
            self.tournament = change.tournament
            if before.paused and self.tournament.paused:
                self.check_that_the_pause_held(before, overruled=act is rulings.overrule)
            return reply
        return None

    def wallets(self):
        return {each: ledger.wallet(self.ledger, each)["valor"] for each in self.people}

    def newcomer(self):
        self.people.append(name := f"p{next(self.numbers)}")
        return Player(name, name, "player", guest=True)

    def entrant(self, number):
        return one_of(self.tournament.entrants or ["nobody"], number)

    # Players

    @initialize(
        size=st.integers(2, 9),
        seats=st.sampled_from([2, 4]),
        best_of=st.sampled_from([1, 3]),
        away=st.sets(st.integers(0, 8), max_size=4),
        games=st.sampled_from([99, 12, 0, None]),
        luck=ANY,
    )
    def sign_up(self, size, seats, best_of, away, games, luck):
        asked = {"name": "Cup", "seats": seats, "best_of": best_of, "prizes": [960, 480, 240, 120]}
        self.tournament = Tournament("e", HOST.id, checked(asked | self.shape, shipped()))
        self.stay_away = {f"p{number}" for number in away}
        for _ in range(size * seats // 2):
            self.do(entries.register, self.newcomer(), None)
        if games is not None:
            self.start()
            self.play(luck, games)

    @rule(number=ANY, invited=st.booleans())
    def join(self, number, invited):
        team, player = self.tournament.entrants.get(self.entrant(number)), self.newcomer()
        if team and self.tournament.team_size > 1:
            self.do(entries.register, player, team.name, team.code if invited else None)
            assert invited or player.id not in self.tournament.names
        else:
            self.do(entries.register, player, None)

    @rule(number=ANY)
    def come_back(self, number):
        player = one_of(self.people, number)
        self.do(entries.register, Player(player, player, "player", guest=True), None)

    @rule(number=ANY, games=st.sampled_from([1, 3, 60]), void=st.booleans())
    def play(self, number, games, void=False):
        for turn in range(games):
            if self.tournament.status != "running":
                return
            self.now += 60_000
            self.do(lambda change: None)
            live = progress.live_games(self.tournament).values()
            if going := [game for p, game in live if not (self.tournament.paused or p.paused)]:
                game = one_of(going, number + turn)
                self.finish(game, (number >> turn % 7) % 2, void=void and not turn)

    def finish(self, game, winner, void):
        came = [[p for p in lineup if p not in self.stay_away] for lineup in game.lineups]
        sides = [side for side, present in zip(ARENA.teams, came, strict=True) if present]
        if len(sides) < 2:
            side, reason = "".join(sides), "forfeit"
        else:
            side, reason = ("", "void") if void else (sides[winner], "objective")
        self.do(progress.count, game.number, "room", side, reason, came[0] + came[1])

    # Organizers

    @precondition(lambda self: not has_started(self))
    @rule(number=ANY)
    def prepare(self, number):
        (row,) = roster.read(f"name\n{(player := self.newcomer()).name}").rows
        self.do(importing.enter, HOST, {row: player})
        self.do(entries.add_bots, HOST, 1)
        self.do(entries.check_in, HOST, self.entrant(number))
        self.do(entries.seed_by_hand, HOST, [self.entrant(number)])

    @precondition(lambda self: not has_started(self))
    @rule()
    def start(self):
        self.do(progress.start, HOST)

    @rule(prize=st.sampled_from([0, 700, 9000]), seconds=st.sampled_from([0, 90]))
    def update(self, prize, seconds):
        changes = {"prizes": [prize, 480, 240, 120], "break_seconds": seconds}
        self.do(lambda d: rulings.update(d, HOST, changed(d.tournament, changes, shipped()), {}))

    @precondition(has_started)
    @rule(number=st.none() | ANY, paused=st.booleans())
    def pause_or_resume(self, number, paused):
        match = None if number is None else one_of(results(self.tournament), number)
        self.do(rulings.set_paused, HOST, match, paused=paused)

    @rule()
    def keep_time(self):
        self.do(rulings.add_time, HOST, None, 30)
        self.do(rulings.advance, HOST, None)
        self.do(rulings.announce, HOST, "Hello")

    @rule(number=ANY, whole=st.booleans())
    def withdraw(self, number, whole):
        self.do(
            entries.withdraw, HOST, self.entrant(number) if whole else one_of(self.people, number)
        )

    @rule(number=ANY)
    def disqualify(self, number):
        self.do(rulings.disqualify, HOST, self.entrant(number), None)

    @rule(number=ANY)
    def substitute(self, number):
        self.do(rulings.substitute, HOST, one_of(self.people, number), self.newcomer(), range(999))

    @rule(number=ANY)
    def seldom_cancel(self, number):
        if number == 77:
            self.do(rulings.cancel, HOST)

    @precondition(has_started)
    @rule(several=st.lists(st.tuples(ANY, st.sampled_from([0, 1, None])), min_size=1, max_size=4))
    def rule_on(self, several):
        for number, winner in several:
            self.overrule(number, winner)

    def overrule(self, number, winner):
        before, held = self.tournament, self.wallets()
        pairing = one_of(before.contest.pairings, number)
        if len(pairing.known) < 2:
            return
        ruling = HOST, pairing.id, None if winner is None else pairing.known[winner]
        if (effects := self.do(rulings.overrule, *ruling)) is None:
            return
        if winner is not None:
            self.declared.update(before.entrants[pairing.known[winner]].members)
        after, self.tournament = self.tournament, before
        preview = rulings.overrule(self.change(), *ruling)
        self.tournament = after
        assert preview == effects
        self.check_the_matches(before, pairing, {match["id"] for match in effects["matches"]})
        moved = {p: after.paid.get(p, (0, 0))[1] - before.paid.get(p, (0, 0))[1] for p in held}
        assert {p: change for p, change in moved.items() if change} == {
            prize["player"]: prize["after"] - prize["before"] for prize in effects["prizes"]
        }
        assert self.wallets() == {p: held[p] + change for p, change in moved.items()}
        if after.status == "ended":
            old, new = (
                {s.entrant: s.place for s in e.contest.standings()} for e in (before, after)
            )
            assert {line["entrant"] for line in effects["places"]} == {
                entrant for entrant in new if new[entrant] != old[entrant]
            }

    # What must hold

    def check_the_matches(self, before, ruled, named):
        """It undoes those that it names, and they are those that lose an entrant."""
        old, new = results(before), results(self.tournament)
        for name, (entrants, how, _, games) in old.items():
            if name in named:
                assert name not in new or new[name][0] != entrants
            elif name != ruled.id and (how not in ("", "empty") or games):
                assert new[name][:3] == old[name][:3]
                assert new[name][3][: len(games)] == games
        if (
            ruled.bracket == "table"
            and before.status == "ended"
            and self.tournament.contest.bracket
        ):
            cuts = [
                {e for p in tournament.contest.bracket if not p.feeds for e in p.entrants}
                for tournament in (before, self.tournament)
            ]
            assert cuts[0] != cuts[1] or not named

    def check_that_the_pause_held(self, before, overruled):
        old, new = results(before), results(self.tournament)
        assert new.keys() <= old.keys()
        for name, (_, how, _, games) in new.items():
            assert set(games) <= set(old[name][3])
            assert how != "walkover" or old[name][1] == how
            assert overruled or how == old[name][1]

    @invariant()
    def nobody_is_in_two_games_or_plays_on_when_out(self):
        live = [pairing for pairing, _ in progress.live_games(self.tournament).values()]
        playing = [entrant for pairing in live for entrant in pairing.known]
        assert len(playing) == len(set(playing))
        for pairing in live:
            assert (
                self.tournament.paused
                or pairing.paused
                or not self.tournament.contest.out & {*pairing.known}
            )

    @invariant()
    def only_those_who_came_are_crowned_and_paid(self):
        tournament, strangers = self.tournament, self.stay_away - self.declared
        assert not any(self.wallets()[each] for each in strangers if each in self.people)
        if tournament.status == "ended":
            first = [s.entrant for s in tournament.contest.standings() if s.place == 1]
            assert len(first) <= 1
            for champion in first:
                assert champion not in tournament.contest.disqualified
                assert set(tournament.entrants[champion].members) - strangers

    @invariant()
    def the_prizes_shown_are_the_prizes_paid(self):
        tournament, held = self.tournament, self.wallets()
        for line in views.view(tournament, views.Context(1, {}, [], None, self.now))["standings"]:
            entrant = tournament.entrants[line["entrant"]]
            members = {*entrant.members, *(p for p in entrant.removed if p not in tournament.names)}
            assert 0 <= line["prize"] - sum(held[member] for member in members) < len(members)
        rest = [ledger.wallet(self.ledger, a)["valor"] for a in ("budget:host", "event:e")]
        assert sum(held.values()) + sum(rest) == BUDGET
        assert tournament.status in ("open", "running") or rest[1] == 0

    def teardown(self):
        """Whatever has happened, it can be played to its end."""
        try:
            while getattr(self, "event", None) and self.tournament.status == "running":
                for match in [None, *(p.id for p in self.tournament.contest.pairings if p.paused)]:
                    self.do(rulings.set_paused, HOST, match, paused=False)
                before = evolve(self.tournament)
                self.play(0, 4)
                assert self.tournament != before or before.status == "ended"
        finally:
            self.ledger.close()
            self.engine.dispose()


@pytest.mark.parametrize("shape", FORMATS, ids=lambda shape: "-".join(map(str, shape.values())))
def test_any_evening_gives_the_right_result(shape):
    some = settings(max_examples=30, stateful_step_count=20)
    run_state_machine_as_test(lambda: Evening(shape), settings=some)
