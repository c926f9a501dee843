"""Whole events, with every game played in a room."""

import asyncio
from itertools import combinations

import pytest

from support.accounts import account
from support.tournaments import RunningTournament, notices

pytestmark = pytest.mark.limits(rate_limited=False)


async def play_game(cup, match, winner, loser):
    before = sum((await cup.match(match))["score"])
    await cup.beat(match, winner, loser)
    await cup.until(
        lambda v: any(m["id"] == match and sum(m["score"]) > before for m in v["matches"])
    )


@pytest.mark.parametrize("winners", ["aa", "aba", "abbb", "ababa"])
async def test_a_series_goes_on_until_one_side_has_most_of_it(evening, winners):
    cup = await evening(2, best_of=3 if len(winners) < 4 else 5)
    await cup.do("start")
    for winner in winners:
        assert (await cup.do("get"))["status"] == "running"
        await play_game(cup, "R1-1", *cup.players[:: 1 if winner == "a" else -1])
    (match,) = (await cup.until(lambda view: view["status"] == "ended"))["matches"]
    score = [winners.count("a"), winners.count("b")]
    assert (match["score"], len({game["room"] for game in match["games"]})) == (score, len(winners))
    assert any(line.endswith(f", {max(score)}–{min(score)}.") for line in await cup.log())


async def test_third_place_is_played_for_and_paid(server):
    host = await account(server, "Moss", "admin")
    await host.ok("event.grant", organizer="Moss", amount=100)
    cup = await RunningTournament.of(server, host, 4, third_place=True, prizes=[50, 30, 20])
    one, two, three, four = cup.players
    await cup.do("start")
    for game in ("R1-1", one, four), ("R1-2", two, three), ("R2-1", two, one):
        await play_game(cup, *game)
    assert (await cup.do("get"))["status"] == "running"
    await play_game(cup, "3rd", four, three)
    assert await cup.places() == {"P2": 1, "P1": 2, "P4": 3, "P3": 4}
    assert [(await peer.ok("wallet"))["valor"] for peer in cup.players] == [30, 50, 0, 20]


async def test_a_whole_round_robin_of_five(evening):
    cup = await evening(5, format="round-robin")
    peers = {peer.player: peer for peer in cup.players}
    await cup.do("start")
    matches = (await cup.do("get"))["matches"]
    assert {frozenset(m["entrants"]) for m in matches} == set(
        map(frozenset, combinations(peers, 2))
    )
    for match in matches:
        assert (await cup.do("get"))["round"] == match["round"]
        later_first = sorted(map(peers.get, match["entrants"]), key=cup.players.index, reverse=True)
        await play_game(cup, match["id"], *later_first)
    assert await cup.places() == {f"P{6 - place}": place for place in range(1, 6)}
    rows = (await cup.do("get"))["standings"]
    assert [(row["points"], row["sonneborn_berger"]) for row in rows] == [
        (4, 6),
        (3, 3),
        (2, 1),
        (1, 0),
        (0, 0),
    ]
    assert all(len(notices(peer, "paired")) == 4 for peer in cup.players)


@pytest.mark.parametrize("mode", ["beacon-capture", "king-of-the-peak", "race-through-the-cave"])
async def test_teams_play_each_proving_grounds_mode_to_its_end(evening, mode):
    cup = await evening(mode=mode, seats=4)
    for team in "Owls", "Owls", "Foxes", "Foxes":
        await cup.enter(team)
    await cup.do("start")
    await cup.sit("R1-1", *cup.players)
    ended = (await asyncio.gather(*(peer.play_out() for peer in cup.players)))[0]
    winner = "Owls" if cup.players[0].player in ended["winners"] else "Foxes"
    assert (len(ended["winners"]), (await cup.places())[winner]) == (2, 1)
