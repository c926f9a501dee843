from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from trialmaster.server.matchmaking.matching import Queue, Ticket, lineups

QUEUE = Queue("arena", "d100", 2, "{}")
numbers = count()


def ticket(size=1, skill=1000, level=1, bots=False, joined=0):
    number = next(numbers)
    names = {f"p{number}.{n}": "" for n in range(size)}
    return Ticket(f"q{number:09}", QUEUE, names, bots, skill, level, joined)


def matched(tickets, team_size=1, seconds=0, by="skill", teams=2):
    found = lineups(tickets, teams, team_size, seconds * 1000)
    return [sorted(sorted(getattr(t, by) for t in team) for team in lineup) for lineup in found]


def test_the_nearest_in_skill_meet():
    tickets = [ticket(skill=skill) for skill in (1000, 1200, 1010, 1190)]
    assert matched(tickets) == [[[1000], [1010]], [[1190], [1200]]]


def test_the_gaps_widen_with_the_wait_of_both():
    far = [ticket(skill=1000), ticket(skill=1500)]
    assert not matched(far, seconds=9)
    assert matched(far, seconds=10)
    assert not matched([far[0], ticket(skill=1500, joined=60_000)], seconds=60)
    levels = [ticket(level=1), ticket(level=9)]
    assert not matched(levels, seconds=19)
    assert matched(levels, seconds=20)


def test_the_longest_wait_is_served_first():
    tickets = [ticket(joined=joined) for joined in (3, 1, 2)]
    assert matched(tickets, by="joined") == [[[1], [2]]]


def test_teams_are_made_even():
    tickets = [ticket(skill=skill) for skill in (1000, 1020, 1100, 1120)]
    assert matched(tickets, 2) == [[[1000, 1120], [1020, 1100]]]


def test_a_party_that_fits_nowhere_holds_nobody_up():
    tickets = [ticket(size, joined=n) for n, size in enumerate((4, 3, 3, 2, 2))]
    assert matched(tickets, 5, by="size") == [[[2, 3], [2, 3]]]


def test_bots_fill_in_for_those_who_allow_it_alone():
    tickets = [ticket(bots=True), ticket(bots=False), ticket(bots=True)]
    assert not matched(tickets, 3, seconds=4)
    assert matched(tickets, 3, seconds=5, by="bots") == [[[True], [True]]]
    assert not matched(tickets[:2], 3, seconds=14)
    assert matched(tickets[:2], 3, seconds=15, by="bots") == [[[], [True]]]


def test_a_mode_of_one_team():
    assert matched([ticket(2), ticket(2), ticket(1)], 3, by="size", teams=1) == [[[1, 2]]]


@given(
    st.lists(
        st.builds(
            ticket,
            st.integers(1, 5),
            st.integers(500, 1500),
            st.integers(1, 20),
            st.booleans(),
            st.integers(0, 60_000),
        ),
        max_size=25,
    )
)
def test_nobody_is_seated_twice_or_with_unwanted_bots(tickets):
    seated = []
    for lineup in lineups(tickets, 2, 5, 60_000):
        sizes = [sum(t.size for t in team) for team in lineup]
        assert max(sizes) <= 5
        assert sizes == [5, 5] or all(t.bots for team in lineup for t in team)
        seated += [t.id for team in lineup for t in team]
    assert len(seated) == len(set(seated))
