"""How much a finished match counts for each person in it: for pay, ratings and the boards."""

from collections.abc import Iterable
from math import prod

from attrs import Factory, frozen
from sqlalchemy import Connection

from trialmaster.modes.machine import Effort
from trialmaster.server.rooms.seating import Sitter
from trialmaster.server.rooms.verdict import Verdict
from trialmaster.server.store import sql

DAY = 86_400_000
"""How long a player is a newcomer, and how long a meeting is remembered."""
NEWCOMERS = {True: "newcomers beaten", False: "newcomers"}
"""Anybody can make more of them, so they all count as one rival. Wins are counted apart, so that
an evening's first losses do not cheapen its first win."""
WIN_PERCENT = 50
"""A win that counts for less is not added to its board."""

_CUT_SHORT = "conceded", "time_cap"
_MET = (
    "ON CONFLICT (player, rival) DO UPDATE SET since = excluded.since, matches = excluded.matches"
)

Meetings = dict[tuple[str, str], tuple[int, int]]
"""For a player and a rival: since when, and how often."""


@frozen(kw_only=True)
class Credit:
    nothing: str = ""
    """Why the match earns them nothing, if so."""
    at_fault: bool = False
    """They left or did not play, and lose whatever their side did."""
    cuts: list[tuple[int, str]] = Factory(list)
    """Each percentage that is applied to their pay, and why."""
    effort: int = 0
    """This and the two below are percentages."""
    for_boards: int = 0
    for_rating: int = 0
    """Before their own effort, since playing less must not make a loss cheaper."""


def effort_percent(sitter: Sitter) -> int:
    """Acting in half of one's turns is enough. Closing in counts for little, if any was wasted."""
    turns = sitter.turns
    if not turns:  # They fell before their first turn.
        return 100 if any(sitter.answers) else 0
    if Effort.NONE not in turns:
        return 100
    points = 200 * turns.count(Effort.FULL) + 50 * turns.count(Effort.APPROACH)
    return min(100, points // len(turns))


def credit_all(connection: Connection, verdict: Verdict) -> dict[str, Credit]:
    """It also notes who has met whom."""
    if not (people := verdict.people):
        return {}
    since, among = verdict.ended - DAY, sql.marks(people)
    query = f"SELECT id, guest, created FROM players WHERE created > ? AND id IN {among}"
    newcomers = {
        who: (guest, at) for who, guest, at in sql.fetch(connection, query, since, *people)
    }
    judge = _Judge(verdict, newcomers, _meetings(connection, verdict))
    credits_ = {player: judge.credit(player) for player in people}
    rows = [(*pair, *counted) for pair, counted in judge.met_now.items()]
    sql.insert(connection, "meetings (player, rival, since, matches)", rows, _MET)
    return credits_


def _meetings(connection: Connection, verdict: Verdict) -> Meetings:
    people, rivals = verdict.people, [*verdict.people, *NEWCOMERS.values()]
    query = (
        "SELECT player, rival, since, matches FROM meetings"
        f" WHERE since > ? AND player IN {sql.marks(people)} AND rival IN {sql.marks(rivals)}"
    )
    rows = sql.fetch(connection, query, verdict.ended - DAY, *people, *rivals) if people[1:] else ()
    return {(player, rival): (since, matches) for player, rival, since, matches in rows}


class _Judge:
    def __init__(
        self, verdict: Verdict, newcomers: dict[str, tuple[bool, int]], met: Meetings
    ) -> None:
        """`newcomers` says of each whether they are a guest, and when they came."""
        self.verdict = verdict
        self.numbers = numbers = verdict.library.house.numbers.pay
        self.cut_short = verdict.outcome.reason in _CUT_SHORT
        lately = verdict.ended - numbers.new_guest_minutes * 60_000
        self.new_guests = {who for who, (guest, at) in newcomers.items() if guest and at > lately}
        # An event's pairings are not the players' to choose.
        self.newcomers = () if verdict.terms.fixture else newcomers
        self.met = met
        self.met_now: Meetings = {}
        self.played = {who for who in verdict.people if self._has_played(verdict.seats[who])}

    def credit(self, player: str) -> Credit:
        seats, numbers = self.verdict.seats, self.numbers
        sitter, effort = seats[player], effort_percent(seats[player])
        if sitter.conceded:
            return Credit(nothing="Conceding pays nothing.", at_fault=True)
        if sitter.idled or (not effort and not self.cut_short):
            return Credit(nothing="Idling pays nothing.", at_fault=True)
        rivals = [other for other, seat in seats.items() if seat.team != sitter.team]
        opposing = [rival for rival in rivals if rival in self.played or self._was_bot(rival)]
        if (rivals and not opposing) or (self.cut_short and player not in self.played):
            return Credit(
                nothing="It ended before each side had really played, so it pays nothing."
            )

        turns = len(sitter.turns) - sitter.turns.count(Effort.NONE)
        length = min(100, turns * numbers.walkover_percent) if self.cut_short else 100
        present = 100 * len(opposing) // len(rivals) if rivals else 100
        repeats = {rival: self._meet(player, rival) for rival in opposing if not seats[rival].bot}
        paid, counted = ([repeats.get(r, (100, 100))[n] for r in opposing] for n in (0, 1))
        people = [repeats[r][1] if r in self.played else 0 for r in rivals if not seats[r].bot]
        return Credit(
            cuts=[
                (_mean(map(self._rate, opposing)), "against bots or new guests"),
                (present, "for the rivals who played"),
                (_mean(paid), "for meeting the same rivals or newcomers again today"),
                (length, "for a match that was cut short"),
                (effort, "for the turns that you used"),
            ],
            effort=effort,
            for_boards=_product(present, _mean(counted), length, effort),
            for_rating=_product(_mean(people), length) if people else 0,
        )

    def _has_played(self, sitter: Sitter) -> bool:
        acted = Effort.FULL in sitter.turns
        gone = self.cut_short or sitter.conceded or sitter.idled
        return acted or (not gone and effort_percent(sitter) >= 50)

    def _was_bot(self, rival: str) -> bool:
        sitter = self.verdict.seats[rival]
        return (sitter.bot_played and not sitter.conceded) or (sitter.bot and not self.cut_short)

    def _rate(self, rival: str) -> int:
        if rival not in self.played:
            return self.numbers.against_bots_percent
        return self.numbers.against_new_guests_percent if rival in self.new_guests else 100

    def _meet(self, player: str, rival: str) -> tuple[int, int]:
        """What is left of the pay against this rival, and of all else."""
        again = self._again(player, rival)
        if rival not in self.newcomers:
            return again, again
        won = player in self.verdict.outcome.winners
        counted = min(again, self._again(player, NEWCOMERS[won]))
        # On a server's first evening everybody is new, and a whole match must stay worth playing.
        floor = 0 if self.cut_short else again * self.numbers.newcomer_floor_percent // 100
        return max(counted, floor), counted

    def _again(self, player: str, rival: str) -> int:
        since, matches = self.met.get((player, rival), (self.verdict.ended, 0))
        self.met_now[player, rival] = since, matches + 1
        return int(100 * (self.numbers.repeat_percent / 100) ** matches)


def _mean(percents: Iterable[int]) -> int:
    """With no rival, as in a Duel, nothing is taken off."""
    values = list(percents)
    return sum(values) // len(values) if values else 100


def _product(*percents: int) -> int:
    return int(100 * prod(percents) // 100 ** len(percents))
