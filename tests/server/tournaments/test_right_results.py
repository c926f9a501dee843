"""Who is crowned and paid when people leave, stay away or are ruled on."""

import pytest

from support.accounts import account
from support.servers import eventually


@pytest.fixture
async def funded(server, evening):
    admin = await account(server, "Admin", "admin")
    await admin.ok("event.grant", organizer="Host", amount=1000, currency="honor")

    async def create(players=0, **settings):
        return await evening(players, prizes=[600, 300], currency="honor", **settings)

    return create


async def honor(cup):
    return [(await peer.ok("wallet"))["honor"] for peer in cup.players]


async def play_round(cup):
    """The better seed wins."""
    peers = {peer.player: peer for peer in cup.players}
    view = await cup.until(lambda view: any(m["status"] == "waiting" for m in view["matches"]))
    for match in view["matches"]:
        if not match["how"] and len(match["entrants"]) == 2:
            pair = sorted((peers[each] for each in match["entrants"]), key=cup.players.index)
            await cup.beat(match["id"], *pair)


@pytest.mark.parametrize("act", ["correct", "replay"])
async def test_a_ruling_below_the_cut_leaves_the_cut_and_its_prizes(funded, act):
    cup = await funded(8, format="swiss", top_cut=4)
    await cup.do("start")
    for _ in range(4):
        await play_round(cup)
    semifinal = await cup.match("R4-1", "ended")
    await cup.do(
        "withdraw", entrant=next(e for e in semifinal["entrants"] if e != semifinal["winner"])
    )
    await play_round(cup)
    await cup.places()
    before, paid = await cup.do("get"), await honor(cup)
    cut = [match for match in before["matches"] if match["bracket"] != "table"]
    last = next(m for m in before["matches"] if m["id"] == "R3-4")
    assert not {e for match in cut for e in match["entrants"]} & set(last["entrants"])

    loser = next(each for each in last["entrants"] if each != last["winner"])
    fields = {"match": last["id"]} | ({"winner": loser} if act == "correct" else {})
    effects = await cup.do(act, **fields)
    assert (effects["matches"], effects["prizes"]) == ([], [])
    await cup.do(act, **fields, confirm=effects["confirm"])
    assert [m for m in (await cup.do("get"))["matches"] if m["bracket"] != "table"] == cut
    assert await honor(cup) == paid
    assert sum(paid) == 900


async def test_nothing_follows_from_disqualifications_until_the_pause_ends(evening):
    cup = await evening(4, format="swiss")
    one, two, three, four = cup.players
    await cup.do("start")
    await cup.beat("R1-1", one, three)
    await cup.do("pause")
    for peer in two, four:
        await cup.do("disqualify", entrant=peer.player)
    assert [match["id"] for match in (await cup.do("get"))["matches"]] == ["R1-1", "R1-2"]
    await cup.do("resume")
    assert (await cup.match("R1-2", "ended"))["winner"] is None
    assert (await cup.match("R2-1"))["entrants"] == [one.player, three.player]


@pytest.mark.parametrize("settings", [{}, {"top_cut": 2}, {"format": "round-robin"}], ids=str)
async def test_an_event_that_nobody_attends_crowns_and_pays_nobody(funded, settings):
    cup = await funded(3, **{"format": "swiss", "grace_seconds": 0.05, **settings})
    await cup.do("start")
    assert 1 not in (await cup.places()).values()
    assert (await honor(cup), (await cup.do("budget"))["honor"]) == ([0, 0, 0], 1000)


async def test_a_teams_prize_goes_to_those_of_it_who_came(server, funded):
    cup = await funded(seats=4, short_teams="forfeit")
    *owls, _, gone, newt, second = [await cup.enter(t) for t in ["Owls"] * 4 + ["Newts"] * 2]
    await gone.socket.close()
    await cup.until(lambda _: gone.player not in server.app.sessions.playing)
    await cup.do("start")
    room = await cup.sit("R1-1", *owls, newt, second)
    await second.until(lambda: second.view["status"] == "playing")
    for peer in newt, second:
        await peer.ok("room.leave", room=room)
    await cup.places()
    cup.players[3] = await server.again(gone)
    assert await honor(cup) == [200, 200, 200, 0, 150, 150]


async def test_a_start_that_the_server_slept_through_waits_for_an_organizer(server, evening):
    cup = await evening(2, starts_at="2099-01-01T19:00+00:00")
    server.app.clock.freeze(
        ((await cup.do("get"))["starts_at"] - server.app.clock.now()) / 1000 + 3600
    )
    await cup.do("announce", text="Sorry")
    assert (await cup.do("get"))["status"] == "open"
    assert "overdue" in await cup.acts()
    await cup.do("start")
    await cup.match("R1-1", "waiting")


async def test_one_who_withdraws_before_taking_a_seat_wins_nothing(funded):
    cup = await funded(2)
    await cup.do("start")
    await cup.match("R1-1", "waiting")
    await cup.players[1].ok("event.withdraw", event=cup.id)
    assert (await cup.places(), await honor(cup)) == ({"P1": 1, "P2": 2}, [600, 0])


async def test_a_substitute_who_looks_in_during_a_match_has_come(server, funded):
    cup = await funded(seats=4)
    *_, late, _ = [await cup.enter(team) for team in ["Owls"] * 3 + ["Newts"]]
    await late.socket.close()
    await eventually(lambda: late.player not in server.app.sessions.playing)
    await cup.do("start")
    await cup.match("R1-1", "waiting")
    await server.again(late)
    server.app.clock.advance(11)
    while not await server.app.tournaments.read(cup.id, lambda _, e: late.player in e.attendance):
        assert (await cup.do("get"))["status"] == "running"
