"""Nothing drastic happens unannounced, and all that happens is in the log."""

from datetime import UTC, datetime, timedelta

import icalendar
import pytest

from support.accounts import account
from support.servers import eventually
from support.tournaments import RunningTournament, notices


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).isoformat(timespec="minutes")


async def funded(server, amount, players, **settings):
    host = await account(server, "Moss", "admin")
    await host.ok("event.grant", organizer="Moss", amount=amount)
    cup = await RunningTournament.of(server, host, players, **settings)
    await cup.do("start")
    return cup


async def test_a_start_before_check_in_opens_drops_nobody(evening):
    cup = await evening(3, starts_at=in_days(3), check_in_minutes=30)
    early = await cup.players[0].ask("event.check_in", event=cup.id)
    assert f"{datetime.now(UTC) + timedelta(days=3, minutes=-30):%b %Y}" in early["message"]
    assert (await cup.do("start"))["remarks"] == []
    assert (await cup.do("get"))["signed_up"] == 3


@pytest.mark.parametrize("unchecked", ["keep", "drop"])
async def test_a_start_names_whom_it_would_drop_and_they_are_told(evening, unchecked):
    cup = await evening(3, check_in_minutes=30)
    for peer in cup.players[:2]:
        await peer.ok("event.check_in", event=cup.id)
    start = (await cup.do("controls"))["event"][0]
    assert (start["inputs"][0]["hint"], start["fields"]["preview"]) == ("P3", True)
    shown, late = await cup.do("start", preview=True, unchecked=unchecked), cup.players[2]
    assert (await cup.do("get"))["status"] == "open"
    await cup.do("start", confirm=shown["confirm"], unchecked=unchecked)
    said = ["Dropped, as not checked in: P3."] if unchecked == "drop" else []
    assert shown["remarks"] == said == [line for line in await cup.log() if "Dropped" in line]
    notice = (await late.ok("event.actions", event=cup.id))["notice"]
    assert notice == "Cup started without you: you did not check in." * len(said)
    assert [each["text"] for each in notices(late, "withdrawn")] == [notice] * len(said)


async def test_disqualifying_after_the_end_shows_the_prizes_that_would_move(server):
    cup = await funded(server, 100, 2, prizes=[70, 30])
    await cup.beat("R1-1", *cup.players)
    before = await cup.places()
    shown = await cup.do("disqualify", entrant="P1", preview=True)
    assert [(p["name"], p["before"], p["after"]) for p in shown["prizes"]] == [
        ("P1", 70, 0),
        ("P2", 30, 70),
    ]
    assert (shown["applied"], await cup.places()) == (False, before)
    await cup.do("disqualify", entrant="P1", confirm=shown["confirm"])
    assert (await cup.players[1].ok("wallet"))["valor"] == 70


async def test_a_disqualified_winner_is_remarked_on(evening):
    cup = await evening(4)
    await cup.do("start")
    await cup.match("R1-1", "waiting")
    shown = await cup.do("disqualify", entrant="P1")
    assert shown["remarks"][1] == "R1-1, P1 v P4: P4 wins by walkover. Its game is called off."
    assert (await cup.log())[-2:] == [
        "R1-1, P1 v P4: its game was called off.",
        "R1-1, P1 v P4: P4 wins by walkover.",
    ]
    (overrule,) = (await cup.do("controls"))["matches"]["R1-1"]
    assert "P1 (disqualified) wins" in overrule["inputs"][0]["choices"].values()
    assert (
        "P1 is disqualified" in (await cup.do("correct", match="R1-1", winner="P1"))["remarks"][0]
    )
    await cup.rule("R1-1", "P1")
    assert "P1 wins. P1 is disqualified" in (await cup.log())[-1]


async def test_a_replay_that_the_budget_cannot_back_is_refused_before_go_ahead(server):
    cup = await funded(server, 150, 2, prizes=[70, 30, 50])
    await cup.beat("R1-1", *cup.players)
    await cup.places()
    await RunningTournament.of(server, cup.host, prizes=[50])
    assert "need 50 Valor from Moss's budget, which holds 0" in await cup.refusal(
        "replay", match="R1-1"
    )


async def test_the_log_tells_of_results_byes_rounds_and_late_entries(evening):
    cup = await evening(3, format="swiss")
    await cup.do("start")
    await cup.enter()
    await cup.beat("R1-1", *cup.players[:2])
    await cup.match("R2-2", "waiting")
    await cup.do("cancel")
    assert (await cup.log())[1:] == [
        "Started with 3 entrants.",
        "R1-2: P3 has a bye.",
        "P4 entered late.",
        "R1-1: P1 beat P2.",
        "Paired round 2 of 2.",
        "Cancelled the event.",
        "R2-1, P3 v P1: its game was called off.",
        "R2-2, P2 v P4: its game was called off.",
    ]
    view = await cup.do("get")
    assert (view["standings"], view["matches"][-1]["status"]) == ([], "cancelled")


async def test_nobody_is_offered_a_return_in_the_last_round(evening):
    cup = await evening(4, format="swiss", rounds=1)
    await cup.do("start")
    await cup.players[0].ok("event.withdraw", event=cup.id)
    assert (await cup.players[0].ok("event.actions", event=cup.id))["actions"] == []


async def test_a_captain_or_an_organizer_answers_one_who_asks_to_join(server, evening):
    cup = await evening(seats=4)
    captain, rival = await cup.enter("Owls"), await cup.enter("Foxes")
    ann, bo, cy = [await server.guest(name) for name in ("Ann", "Bo", "Cy")]
    for peer in ann, bo, cy:
        await peer.ok("event.apply", event=cup.id, entrant="owls")
    await eventually(lambda: len(notices(captain, "application")) == 3)
    for stranger in rival, ann:
        assert await stranger.refusal("event.approve", event=cup.id, player="Ann") == "forbidden"
    await captain.ok("event.approve", event=cup.id, player="Ann")
    await captain.ok("event.approve", event=cup.id, player="Bo", accept=False)
    await cup.do("approve", player="Cy")
    assert [m["name"] for m in (await cup.do("get"))["entrants"][0]["members"]] == [
        "P1",
        "Ann",
        "Cy",
    ]
    assert (await bo.ok("event.actions", event=cup.id))["notice"] == "Owls has not taken you."
    await cup.do("withdraw", entrant="Cy")
    assert (await cy.ok("event.actions", event=cup.id))["notice"] == "Host took you out of Owls."
    assert (await cup.log())[-1] == "Cy was removed from Owls."


async def test_the_line_up_is_who_sat(server, evening):
    cup = await evening(seats=4, best_of=3)
    owls, foxes = [[await cup.enter(team) for _ in range(3)] for team in ("Owls", "Foxes")]
    await owls[1].socket.close()
    await eventually(lambda: owls[1].player not in server.app.sessions.playing)
    await cup.do("start")
    room = await cup.sit("R1-1", owls[0], owls[2], foxes[0])
    server.app.clock.advance(300)
    await foxes[0].until(lambda: foxes[0].view["status"] == "playing")
    await foxes[0].ok("room.leave", room=room)
    game = (await cup.until(lambda view: view["matches"][0]["score"] == [1, 0]))["matches"][0][
        "games"
    ][0]
    assert [[each["name"] for each in side] for side in game["lineups"]] == [
        ["P1", "P3"],
        ["P4", "P5"],
    ]
    assert game["absent"] == [foxes[1].player]


async def test_a_captain_gains_nothing_by_shedding_the_team(server):
    cup = await funded(server, 100, 4, seats=4, prizes=[100])
    room = await cup.sit("R1-1", *cup.players)
    await cup.players[0].ok("event.withdraw", event=cup.id, entrant="P2")
    for loser in cup.players[2:]:
        await loser.until(lambda loser=loser: loser.view["status"] == "playing")
        await loser.ok("room.leave", room=room)
    await cup.places()
    assert [(await peer.ok("wallet"))["valor"] for peer in cup.players] == [50, 50, 0, 0]


async def test_a_request_to_join_can_be_taken_back_and_ends_with_its_team(server, evening):
    cup, ann = await evening(seats=4), await server.guest("Ann")
    captain = await cup.enter("Owls")
    for leaver, notice in (ann, ""), (captain, "Owls has withdrawn."):
        await ann.ok("event.apply", event=cup.id, entrant="Owls")
        await leaver.ok("event.withdraw", event=cup.id)
        assert (await ann.ok("event.actions", event=cup.id))["notice"] == notice


async def test_a_cut_that_is_drawn_again_is_in_the_log(evening):
    cup = await evening(4, format="swiss", rounds=1, top_cut=2, break_seconds=60)
    await cup.do("start")
    for match, winner in ("R1-1", "P1"), ("R1-2", "P2"), ("R1-1", "P3"):
        await cup.rule(match, winner)
    assert (await cup.log())[-1] == "Drew the top cut: P2, P3."


async def test_a_co_organizer_sees_names_and_the_owners_budget(server):
    owner, helper = await account(server, "Moss", "admin"), await account(server, "Wren", "player")
    await owner.ok("event.grant", organizer="Moss", amount=500)
    cup = await RunningTournament.of(server, owner, prizes=[100])
    await cup.do("update", settings={"organizers": ["wren"], "grace_seconds": 100})
    assert (await cup.log())[
        -1
    ] == "Changed grace seconds from 300 to 100; organizers from none to Wren."
    assert [each["name"] for each in (await cup.do("get"))["organizers"]] == ["Moss", "Wren"]
    assert (await helper.ok("event.controls", event=cup.id))["budget"]["valor"] == 400


async def test_a_calendar_file_holds_the_start_and_keeps_the_name_as_text(server, evening):
    name, start = "Cup; of, a\\b " + "é" * 60, in_days(2)
    cup = await evening(name=name, starts_at=start)
    status, body = await server.get(f"/api/events/{cup.id}/calendar.ics")
    (entry,) = icalendar.Calendar.from_ical(body).walk("VEVENT")
    assert (status, entry["summary"], entry["dtstart"].dt) == (
        200,
        name,
        datetime.fromisoformat(start),
    )
    assert entry["url"].endswith(f"/#/events/{cup.id}")
    assert (await server.get(f"/api/events/{(await evening()).id}/calendar.ics"))[0] == 404


@pytest.mark.limits(hello_seconds=0.3)
async def test_a_stranger_with_no_name_watches_an_events_match_and_no_other(server, evening):
    cup = await evening(2)
    await cup.do("start")
    room, ordinary = await cup.sit("R1-1", *cup.players), (await server.match(2))[0].room
    stranger = await server.dial()
    await stranger.ok("room.watch", room=room)
    await (await server.dial()).socket.wait_closed()  # That long, with no `hello`.
    assert await stranger.refusal("room.watch", room=ordinary) == "unauthenticated"
    assert await stranger.refusal("chat.history", room=room) == "unauthenticated"
    await cup.players[0].ok("chat.send", room=room, text="Good luck")
    await cup.players[0].ok("room.leave", room=room)
    await stranger.until(lambda: stranger.ended)
    await stranger.ok("room.leave", room=room)
    assert {push["type"] for push in stranger.pushes} == {"snapshot", "update"}


async def test_two_open_tabs_that_never_play_win_nothing(server):
    cup = await funded(server, 100, 2, prizes=[100], turn_seconds=0.02)
    await cup.sit("R1-1", cup.players[0])
    assert (await cup.match("R1-1"))["awaited"] == ["P2"]
    await cup.sit("R1-1", cup.players[1])
    assert 1 not in (await cup.places()).values()
    assert [each["absent"] for each in (await cup.do("get"))["entrants"]] == [True, True]
    assert [(await peer.ok("wallet"))["valor"] for peer in cup.players] == [0, 0]


async def test_a_replay_says_what_it_stops_and_reopens(evening):
    cup = await evening(2)
    await cup.do("start")
    await cup.sit("R1-1", *cup.players)
    named = "R1-1, P1 v P2: it is played again."
    assert (await cup.do("replay", match="R1-1"))["remarks"] == [
        named,
        "Its present game is called off.",
    ]
    await cup.rule("R1-1", "P1")
    reopened = "The event is open again until its matches are over."
    assert (await cup.do("replay", match="R1-1"))["remarks"] == [named, reopened]
