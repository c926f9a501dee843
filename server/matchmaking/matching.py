"""Which tickets play together, and on which teams. It has no I/O and no clock."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from attrs import frozen

from trialmaster.client_sdk.protocol.basics import PlayerId

SKILL_GAP, SKILL_GAP_PER_SECOND = 250, 25
LEVEL_GAP, LEVEL_GAP_PER_SECOND = 3, 0.25
SKILL_A_LEVEL = 70
"""For making even teams."""
BOTS_AFTER, BOTS_AFTER_ALONE = 5, 15
NEIGHBOURS = 20
"""How many tickets of each size a ticket looks at, on each side of its own skill."""


@frozen
class Queue:
    mode: str
    ruleset: str
    seats: int
    choices: str
    """As JSON, with sorted keys."""


@frozen(eq=False)
class Ticket:
    id: str
    queue: Queue
    names: dict[PlayerId, str]
    """Of its players, by id."""
    bots: bool
    skill: int
    level: int
    """With gear counted in."""
    joined: int
    seen_for: int = 0
    """It has waited at least so long, even if the wall clock has been set back."""

    @property
    def size(self) -> int:
        return len(self.names)

    def waited(self, now: int) -> float:
        return max(self.seen_for, now - self.joined) / 1000


Lineup = list[list[Ticket]]
"""The tickets of each team. Bots take the seats that are left."""


def lineups(tickets: Sequence[Ticket], teams: int, team_size: int, now: int) -> Iterator[Lineup]:
    """The matches that one queue can make now."""
    by_size: dict[int, list[Ticket]] = {}
    for ticket in sorted(tickets, key=_by_skill):
        by_size.setdefault(ticket.size, []).append(ticket)
    served: set[Ticket] = set()
    for first in sorted(tickets, key=lambda ticket: ticket.joined):
        if first in served:
            continue
        near = _near(first, by_size, now)
        group = _fullest([first, *near], teams, team_size)
        if sum(ticket.size for ticket in group) < teams * team_size:
            if not first.bots:
                continue
            group = _fullest([first, *(t for t in near if t.bots)], teams, team_size)
            if first.waited(now) < (BOTS_AFTER if group[1:] else BOTS_AFTER_ALONE):
                continue
        for ticket in group:
            served.add(ticket)
            same_size = by_size[ticket.size]
            del same_size[bisect_left(same_size, _by_skill(ticket), key=_by_skill)]
        yield min(_team_splits(group, [[] for _ in range(teams)], team_size), key=_unevenness)


def _by_skill(ticket: Ticket) -> tuple[int, int, str]:
    return ticket.skill, ticket.joined, ticket.id


def _near(first: Ticket, by_size: dict[int, list[Ticket]], now: int) -> list[Ticket]:
    """Those that it may play with, the nearest in skill first."""
    near = []
    for tickets in by_size.values():
        middle = bisect_left(tickets, _by_skill(first), key=_by_skill)
        around = tickets[max(0, middle - NEIGHBOURS) : middle + NEIGHBOURS]
        near += [
            other
            for other in around
            if other is not first and _accept_each_other(first, other, now)
        ]
    return sorted(near, key=lambda other: (abs(other.skill - first.skill), other.joined))


def _accept_each_other(one: Ticket, other: Ticket, now: int) -> bool:
    waited = min(one.waited(now), other.waited(now))
    return (
        abs(one.skill - other.skill) <= SKILL_GAP + SKILL_GAP_PER_SECOND * waited
        and abs(one.level - other.level) <= LEVEL_GAP + LEVEL_GAP_PER_SECOND * waited
    )


def _fullest(tickets: list[Ticket], teams: int, team_size: int) -> list[Ticket]:
    """The first ticket, and the earliest others that fill most seats without splitting a party."""
    full = (team_size,) * teams
    ways = {(0,) * (teams - 1) + (tickets[0].size,): tickets[:1]}
    for ticket in tickets[1:]:
        if full in ways:
            break
        for sizes, group in list(ways.items()):
            for team, size in enumerate(sizes):
                if size + ticket.size <= team_size:
                    grown = sorted((*sizes[:team], size + ticket.size, *sizes[team + 1 :]))
                    ways.setdefault(tuple(grown), [*group, ticket])
    return ways[max(ways, key=sum)]


def _team_splits(group: list[Ticket], dealt: Lineup, team_size: int) -> Iterator[Lineup]:
    if not group:
        yield dealt
        return
    for number, team in enumerate(dealt):
        if sum(ticket.size for ticket in team) + group[0].size <= team_size:
            grown = [*dealt[:number], [*team, group[0]], *dealt[number + 1 :]]
            yield from _team_splits(group[1:], grown, team_size)
        if not team:
            break  # One empty team is as good as another.


def _unevenness(lineup: Lineup) -> tuple[int, int]:
    people = [sum(ticket.size for ticket in team) for team in lineup]
    skills = [sum(t.size * (t.skill + SKILL_A_LEVEL * t.level) for t in team) for team in lineup]
    return max(people) - min(people), max(skills) - min(skills)
