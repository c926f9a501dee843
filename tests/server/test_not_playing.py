"""Ways to points, wins and ratings without a real match. None of them works."""

import asyncio

import pytest

from support.accounts import age, as_if_fought, beat
from support.bots import restrain_bots
from support.careers import adopt, character, draft, open_room, stand_still, trade_blows
from trialmaster.modes.match import Effort
from trialmaster.server.matches.match_weight import IDLING
from trialmaster.server.rooms import inputs


async def standing(peer):
    """Valor, the wins that count, the rating, and how many boards list them."""
    profile = await peer.ok("profile.get")
    boards = ("rating:d100", "wins:arena", "earned:valor")
    listed = [(await peer.ok("leaderboard.get", board=board))["me"] for board in boards]
    return (
        (await peer.ok("wallet"))["valor"],
        sum(mode["won"] for mode in profile["modes"].values()),
        profile["ratings"].get("d100", {}).get("rating"),
        sum(map(bool, listed)),
    )


NOTHING = 0, 0, None, 0


async def test_guests_who_concede_in_the_draft_give_nothing_and_still_lose(server):
    ash = await server.guest()
    for _ in range(20):
        ended = await beat(server, ash, leaver := await server.guest(), turns=0)
    assert await standing(ash) == NOTHING
    assert "before each side had really played" in ended["notes"][ash.player]
    assert ended["winners"] == [ash.player]
    assert (await standing(leaver))[2] < 1000


async def test_a_rival_who_only_passes_and_then_concedes_gives_nothing(server):
    ash, bo = await server.match()

    as_if_fought(server, ash.room)
    server.app.manager.rooms[ash.room].engine.seats[bo.player].turns = [Effort.NONE] * 5
    await bo.ok("room.leave", room=bo.room)
    assert await standing(ash) == NOTHING


async def test_a_rival_who_concedes_in_round_two_again_and_again_gives_little(server):
    ash, bo = await server.guest(), await server.guest()
    for _ in range(12):
        await bo.ok("room.join", room=await open_room(ash, bots=0))
        as_if_fought(server, ash.room, turns=1)
        await bo.ok("room.leave", room=ash.room)
    valor, _, rating, _ = await standing(ash)
    assert valor < 75  # One real win pays that.
    assert rating < 1150
    assert (await ash.ok("leaderboard.get", board="wins:arena"))["entries"] == []


async def test_a_time_cap_that_nobody_plays_up_to_gives_nothing(server):
    ash = await server.guest()
    for _ in range(10):
        room = server.app.manager.rooms[await open_room(ash)]
        await room.submit(inputs.TimeUp())
    assert await standing(ash) == NOTHING


@pytest.mark.parametrize("guarding", [False, True])
async def test_a_duel_of_nothing_but_end_turn_or_guard_gives_nothing(server, guarding):
    ash = await server.guest()
    uid = await adopt(ash, "gatewarden")
    await open_room(ash, "duel", bots=0)
    await draft(ash, uid)
    while guarding and await ash.until(lambda: ash.prompt or ash.ended) and not ash.ended:
        keys = [option["key"] for option in ash.prompt["options"]]
        await draft(ash, "guard" if "guard" in keys else keys[ash.prompt["default"]])
    ended = await stand_still(ash)
    assert ended["awards"] == {ash.player: {"auctorati": 0}}
    assert ended["notes"] == {ash.player: IDLING}
    assert (await character(ash, uid))["xp"] == 300


async def test_one_blow_and_a_quick_death_earn_little_of_a_duels_purse(server):
    ash = await server.guest()
    await open_room(ash, "duel", bots=0, choices={"difficulty": "hard"})
    await draft(ash, "fowler")
    while await ash.until(lambda: ash.prompt):
        attacks = [n for n, o in enumerate(ash.prompt["options"]) if o["kind"] == "attack"]
        if attacks:
            await ash.ok(
                "act", **ash.answer(attacks[0], ash.prompt["options"][attacks[0]]["targets"][0])
            )
            break
        await ash.ok("act", **ash.answer(ash.prompt["default"]))
    ended = await stand_still(ash)
    assert "for the little harm that the monster took" in ended["notes"][ash.player]
    assert ended["awards"][ash.player]["auctorati"] <= 10


@pytest.mark.parametrize(
    ("clock", "rated"),
    [
        ({}, True),
        ({"pace": "quick"}, True),
        ({"turn_seconds": 29}, False),
        ({"time_cap_seconds": 599}, False),
    ],
    ids=str,
)
async def test_only_an_ordinary_clock_is_rated_and_the_list_shows_it(server, clock, rated):
    ash, bo = await server.guest(), await server.guest()
    room = await open_room(ash, bots=0, **clock)
    (listed,) = (await bo.ok("room.list"))["rooms"]
    shown = {name: ash.view["terms"].get(name) for name in ("turn_seconds", "time_cap_seconds")}
    assert listed.items() >= {**shown, "rated": rated}.items()
    await bo.ok("room.join", room=room)
    as_if_fought(server, room)
    await bo.ok("room.leave", room=room)
    ended = await ash.play_out()
    assert bool(ended["ratings"]) == rated
    assert ("It is not rated" in ended["notes"][ash.player]) != rated


async def test_a_stand_in_wins_no_rating_for_its_player(server, monkeypatch):
    restrain_bots(monkeypatch, lambda *_: False)
    absent, bo = await server.match()
    room = server.app.manager.rooms[bo.room]
    await trade_blows(absent, bo)
    while not room.engine.seats[absent.player].away:
        if absent.player in room.engine.prompts:
            await room.submit(inputs.Timeout(absent.player))
        else:
            await bo.ok("ping")
            await draft(bo, "end_turn")
    await bo.ok("room.leave", room=bo.room)
    ended = await bo.play_out()
    assert ended["winners"] == [absent.player]
    valor, wins, rating, _ = await standing(absent)
    assert (valor, wins) == (0, 0)
    assert rating < 1000


@pytest.mark.parametrize("farmer_is_new", [True, False])
async def test_any_number_of_new_guests_lifts_nobody_past_an_honest_evening(server, farmer_is_new):
    honest, farmer, *regulars = [await server.guest() for _ in range(7)]
    await age(server, honest, *regulars, *[farmer][farmer_is_new:])
    for rival in regulars:
        await beat(server, honest, rival)
    for _ in range(40):
        await beat(server, farmer, await server.guest())
    for board in "rating:d100", "wins:arena", "earned:valor":
        top = (await honest.ok("leaderboard.get", board=board))["entries"][0]
        assert top["player"] == honest.player, board


async def test_newcomers_are_paid_and_rated_for_their_first_match(server):
    ash, bo = await server.match()
    ended, _ = await asyncio.gather(ash.play_out(), bo.play_out())
    for player in ash.player, bo.player:
        assert ended["awards"][player]["valor"] > 0
        assert ended["ratings"][player]["after"] != 1000
