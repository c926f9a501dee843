"""How much a finished match counts for each person in it: for pay, ratings and the boards."""

from collections.abc import Iterable
from math import prod

from attrs import Factory, frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.modes.match import Effort
from trialmaster.server.clock import DAY
from trialmaster.server.rooms.hooks import FinishedMatch
from trialmaster.server.rooms.seating import SeatState
from trialmaster.server.store import statements

NEWCOMERS = {True: "newcomers beaten", False: "newcomers"}
"""The name under which all new players count as one rival, since anybody can make more guests.
Wins are counted apart, so that an evening's first losses do not cheapen its first win."""
WIN_PERCENT = 50
"""A win that counts for less is not added to its board."""

APPROACH_PERCENT = 50

IDLING = "Idling pays nothing. To earn, close in, attack or go for the objective."
NOTHING_AT_STAKE = "A table or a home-made encounter pays nothing, and costs nothing."
PRACTICE = "This was practice. Only a day's first try is scored and paid."
_CUT_SHORT = "conceded", "time_cap"

Meetings = dict[tuple[str, str], tuple[int, int]]
"""For a player and a rival: since when, and how often."""


@frozen(kw_only=True)
class Credit:
    no_pay_reason: str = ""
    """Why the match earns them nothing, if so."""
    at_fault: bool = False
    """They left or did not play, and lose whatever their side did."""
    cuts: list[tuple[int, str]] = Factory(list)
    """Each percentage that is applied to their pay, and why."""
    effort: int = 0
    """This and the two below are percentages."""
    for_boards: int = 0
    for_rating: int = 0
    """`effort` is not in it, since playing less must not make a loss cheaper."""
    earnest: bool = False
    """They played it themselves, and to its end. Prizes and achievements need this."""


def effort_percent(seat: SeatState) -> int:
    """100 with no wasted turn. Otherwise a full turn counts double, and an approach half."""
    turns = seat.turns
    if not turns:  # They fell before their first turn.
        return 100 if any(seat.answers) else 0
    if Effort.NONE not in turns:
        return 100
    points = 200 * turns.count(Effort.FULL) + APPROACH_PERCENT * turns.count(Effort.APPROACH)
    return min(100, points // len(turns))


def credit_all(connection: Connection, finished: FinishedMatch) -> dict[PlayerId, Credit]:
    """It also notes who has met whom. Meetings are remembered, and players are new, for a day."""
    if not (people := finished.people):
        return {}
    if finished.settings.nothing_at_stake:
        reason = PRACTICE if finished.settings.daily else NOTHING_AT_STAKE
        return dict.fromkeys(people, Credit(no_pay_reason=reason))
    since, rivals = finished.ended - DAY, [*people, *NEWCOMERS.values()]
    met = statements.meetings(connection, people, rivals, since) if people[1:] else {}
    judge = _Judge(finished, statements.newcomers(connection, people, since), met)
    credits_ = {player: judge.credit(player) for player in people}
    rows = [(*pair, *counted) for pair, counted in judge.met_now.items()]
    statements.set_meetings(connection, rows)
    return credits_


class _Judge:
    def __init__(
        self, finished: FinishedMatch, newcomers: dict[PlayerId, tuple[bool, int]], met: Meetings
    ) -> None:
        """`newcomers` says of each whether they are a guest, and when they came."""
        self.finished = finished
        self.numbers = numbers = finished.library.house.numbers.pay
        self.level_percent = numbers.bot_level_percent.get(finished.settings.bot_level, 100)
        outcome = finished.outcome
        self.cut_short = outcome.reason in _CUT_SHORT and not any(outcome.banked.values())
        lately = finished.ended - numbers.new_guest_minutes * 60_000
        self.new_guests = {who for who, (guest, at) in newcomers.items() if guest and at > lately}
        # An event's pairings are not the players' to choose.
        self.newcomers = () if finished.settings.tournament else newcomers
        self.met = met
        self.met_now: Meetings = {}
        self.played = {who for who in finished.people if self._has_played(finished.seats[who])}

    def credit(self, player: PlayerId) -> Credit:
        seats, numbers = self.finished.seats, self.numbers
        seat, effort = seats[player], effort_percent(seats[player])
        banked, left = self.finished.outcome.banked.get(player), seat.conceded or seat.idled
        if seat.conceded and not banked:
            return Credit(no_pay_reason="Conceding pays nothing.", at_fault=True)
        if (seat.idled and not banked) or (not effort and not self.cut_short):
            return Credit(no_pay_reason=IDLING, at_fault=True)
        rivals = [other for other in seats if seats[other].team != seat.team]
        opposing = [rival for rival in rivals if rival in self.played or self._was_bot(rival)]
        if (rivals and not opposing) or (self.cut_short and player not in self.played):
            return Credit(
                no_pay_reason="It ended before each side had really played, so it pays nothing."
            )

        turns = len(seat.turns) - seat.turns.count(Effort.NONE)
        length = min(100, turns * numbers.walkover_percent) if self.cut_short else 100
        present = 100 * len(opposing) // len(rivals) if rivals else 100
        repeats = {rival: self._meet(player, rival) for rival in opposing if not seats[rival].bot}
        paid, counted = ([repeats.get(r, (100, 100))[n] for r in opposing] for n in (0, 1))
        people = [repeats[r][1] if r in self.played else 0 for r in rivals if not seats[r].bot]
        outcome = self.finished.outcome
        helped = 100
        if not rivals:  # Or one could stroll behind a party of bots.
            carried = 100 * numbers.against_bots_percent // max(100, self.level_percent)
            helped = _mean(carried if each.bot else 100 for each in seats.values())
            result = outcome.fighter_results.get(player)
            if seat.turns and Effort.FULL not in seat.turns and result and result.condition == "up":
                effort = min(effort, APPROACH_PERCENT)
        novices = self.finished.settings.bot_level == "novice"
        worthy = _mean(0 if novices and seats[rival].bot else 100 for rival in opposing)
        loss = 100 if player in outcome.winners else outcome.loss_percent
        return Credit(
            cuts=[
                (_mean(map(self._rate, opposing)), "against bots or new guests"),
                (helped, "for the bots on your side"),
                (present, "for the rivals who played"),
                (_mean(paid), "for meeting the same rivals or newcomers again today"),
                (length, "for a match that was cut short"),
                (loss, "for the little harm that the monster took"),
                (effort, "for the turns that you used"),
            ],
            effort=effort,
            earnest=effort >= WIN_PERCENT and not (self.cut_short or left),
            for_boards=_product(helped, worthy, present, _mean(counted), length, loss, effort),
            for_rating=_product(_mean(people), length) if people else 0,
        )

    def _has_played(self, seat: SeatState) -> bool:
        acted = Effort.FULL in seat.turns
        gone = self.cut_short or seat.conceded or seat.idled
        return acted or (not gone and effort_percent(seat) >= 50)

    def _was_bot(self, rival: PlayerId) -> bool:
        seat = self.finished.seats[rival]
        return (seat.bot_played and not seat.conceded) or (seat.bot and not self.cut_short)

    def _rate(self, rival: PlayerId) -> int:
        if rival not in self.played:
            share = self.level_percent if self.finished.seats[rival].bot else 100
            return min(100, _product(self.numbers.against_bots_percent, share))
        return self.numbers.against_new_guests_percent if rival in self.new_guests else 100

    def _meet(self, player: PlayerId, rival: PlayerId) -> tuple[int, int]:
        """What repeats against this rival leave, in percent: of pay, and of rating and boards."""
        again = self._again(player, rival)
        if rival not in self.newcomers:
            return again, again
        won = player in self.finished.outcome.winners
        counted = min(again, self._again(player, NEWCOMERS[won]))
        # On a server's first evening everybody is new, and a whole match must stay worth playing.
        floor = 0 if self.cut_short else again * self.numbers.newcomer_floor_percent // 100
        return max(counted, floor), counted

    def _again(self, player: PlayerId, rival: str) -> int:
        since, matches = self.met.get((player, rival), (self.finished.ended, 0))
        self.met_now[player, rival] = since, matches + 1
        return int(100 * (self.numbers.repeat_percent / 100) ** matches)


def _mean(percents: Iterable[int]) -> int:
    """With no rival, as in a Duel, nothing is taken off."""
    values = list(percents)
    return sum(values) // len(values) if values else 100


def _product(*percents: int) -> int:
    return int(100 * prod(percents) // 100 ** len(percents))
