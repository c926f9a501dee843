"""A board's pages and places, held to a plain sort of all its scores."""

from random import Random

import pytest

from support.services import on_both_databases
from trialmaster.server.accounts import sanctions
from trialmaster.server.clock import DAY
from trialmaster.server.standings.leaderboards import change_scores
from trialmaster.server.store.players import add_player
from trialmaster.server.store.schema.core import players

BOARD = "wins:arena"


def fill(connection, own):
    """Returns whether each listed player is a newcomer, and their score."""
    random, listed = Random(1), {}
    for number in range(60):
        player = add_player(connection, f"P{number}").id if number else own
        new, score, gain = random.random() < 0.3, random.randint(-2, 4), random.randint(1, 3)
        aged = players.update().filter_by(id=player).values(created=players.c.created - 2 * DAY)
        connection.execute(aged.where(not new))
        change_scores(connection, {(BOARD, player): score, ("rating:d100", player): 9}, {})
        change_scores(connection, {}, {(BOARD, player): gain})
        if number % 7 == 3:
            sanctions.impose(connection, player, "ban", "Rude", own, None)
        else:
            listed[player] = new, -(score + gain)
    return listed


@on_both_databases
@pytest.mark.parametrize("limit", [1, 7, 100])
async def test_every_page_has_the_right_players_and_places(server, limit):
    ash = await server.guest()
    listed = await server.app.store.write(lambda connection: fill(connection, ash.player))
    pages = [await ash.ok("leaderboard.get", board=BOARD, limit=limit)]
    while after := pages[-1]["next"]:
        pages.append(await ash.ok("leaderboard.get", board=BOARD, limit=limit, after=after))
    places = {p: 1 + sum(other < own for other in listed.values()) for p, own in listed.items()}
    entries = [entry for page in pages for entry in page["entries"]]
    assert [entry["place"] for entry in entries] == sorted(places.values())
    assert {entry["player"]: entry["place"] for entry in entries} == places
    assert pages[-1]["me"]["place"] == places[ash.player]
