import asyncio
import json
from unittest.mock import patch

import pytest

from support.accounts import account
from support.servers import eventually
from support.services import on_both_databases
from support.tournaments import calls, notices
from trialmaster.modes.registry import MODES
from trialmaster.server import ledger
from trialmaster.server.http import event_feeds
from trialmaster.server.rooms.manager import room_is_moving
from trialmaster.server.tournaments import storage

GRACE = 0.05


async def valor(peer):
    return (await peer.ok("wallet"))["valor"]


async def end_grace(cup, name):
    """Moves the room's clock on, so that no test races against a short grace time."""
    room = cup.server.app.manager.rooms[(await cup.match(name))["room"]]
    room.engine.state.at += 301_000
    room.open()


async def test_entrants_are_seated_and_the_bracket_moves_on_by_itself(server, evening):
    cup = await evening(3)
    one, two, three = cup.players
    await cup.do("start")
    (room,) = await two.until(lambda: calls(two))
    assert notices(two, "paired")[0]["text"] == "Cup: you meet P3 now."
    assert await one.refusal("room.join", room=room) == "room_full"
    assert (await one.ok("room.list"))["rooms"] == []
    assert notices(one, "bye")
    await two.ok("room.join", room=room)
    assert await two.refusal("room.start", room=room) == "forbidden"
    await three.ok("room.join", room=room)
    ended, _ = await asyncio.gather(two.play_out(), three.play_out())
    bye, semifinal, final = (await cup.do("get"))["matches"]
    assert "room" not in bye
    assert (semifinal["room"], [semifinal["winner"]]) == (room, ended["winners"])
    assert final["entrants"] == [one.player, semifinal["winner"]]
    settings = server.app.manager.rooms[final["room"]].engine.settings
    assert (settings.harmless, settings.house_cards) == (True, True)
    assert (await server.get(f"/api/replays/{room}"))[0] == 200


async def test_a_series_takes_its_maps_in_turn_and_ends_when_it_is_won(server, evening):
    maps = [key for key, m in server.app.manager.library.house.maps.items() if "arena" in m.modes][
        :2
    ]
    cup = await evening(2, best_of=3, maps=maps)
    one, two = cup.players
    await cup.do("start")
    played = []
    for winner, loser in ((two, one), (one, two), (two, one)):
        await cup.beat("R1-1", winner, loser)
        played.append(winner.view["terms"]["choices"]["map"])
    assert played == [*maps, maps[0]]
    assert await cup.places() == {"P2": 1, "P1": 2}
    assert (await cup.match("R1-1"))["score"] == [1, 2]


async def test_a_no_show_loses_the_series_after_the_grace_time(evening):
    cup = await evening(4, best_of=3)
    *_, four = cup.players
    await cup.do("start")
    await cup.sit("R1-1", four)
    for name in ("R1-1", "R1-2"):
        await end_grace(cup, name)
    assert await cup.places() == {"P4": 1, "P1": 2, "P2": 2, "P3": 2}
    assert (await four.play_out())["reason"] == "forfeit"
    assert (await cup.acts()).count("no_show") == 2


async def test_an_event_that_nobody_comes_to_ends_by_itself(evening):
    cup = await evening(5, format="double-elimination", grace_seconds=GRACE)
    await cup.do("start")
    assert len(await cup.places()) == 5


@pytest.mark.parametrize("policy", ["play", "bot", "forfeit"])
async def test_a_short_team_plays_short_takes_a_bot_or_forfeits(evening, policy):
    cup = await evening(seats=4, short_teams=policy)
    one, absent, three, four = [await cup.enter(team) for team in "AABB"]
    await cup.do("start")
    await cup.sit("R1-1", one, three, four)
    await end_grace(cup, "R1-1")
    await one.until(lambda: one.view["status"] != "waiting")
    if policy == "forfeit":
        assert await cup.places() == {"B": 1, "A": 2}
    elif policy == "bot":
        assert one.view["seats"][absent.player]["away"]
    else:
        assert (one.view["status"], len(one.view["seats"])) == ("playing", 3)


async def test_a_substitute_takes_a_seat_in_a_room_that_still_waits(server, evening):
    cup = await evening(seats=4)
    one, two, *_ = [await cup.enter(team) for team in "AABB"]
    outsider = await account(server, "Wren", "player")
    await cup.do("start")
    old = await cup.sit("R1-1", two)
    await cup.do("substitute", leaving="P2", entering="Wren")
    assert (await two.play_out())["reason"] == "called_off"
    (new,) = await outsider.until(lambda: calls(outsider))
    await one.until(lambda: calls(one) == [old, new])
    assert await two.refusal("room.join", room=new) == "room_full"


async def test_a_substitute_who_is_online_plays_for_one_who_is_not(server, evening):
    cup = await evening(seats=4)
    _, gone, substitute, *_ = [await cup.enter(team) for team in "AAABB"]
    await gone.socket.close()
    await eventually(lambda: gone.player not in server.app.sessions.playing)
    await cup.do("start")
    assert await substitute.until(lambda: calls(substitute))


async def test_pausing_stops_matches_and_grace_times_and_time_can_be_added(evening):
    cup = await evening(4, turn_seconds=100)
    one, two, three, four = cup.players
    await cup.do("start")
    room = await cup.sit("R1-1", one, four)
    await one.until(lambda: one.prompt)
    await cup.do("pause", match="r1-1")
    await cup.do("pause")
    assert [m["status"] for m in (await cup.do("get"))["matches"]] == [
        "paused",
        "paused",
        "pending",
    ]
    await end_grace(cup, "R1-2")
    for peer in (two, three):
        await peer.ok("room.join", room=calls(peer)[0])
    assert three.view["status"] == "paused"
    await cup.do("resume")
    await three.until(lambda: three.prompt)
    assert (one.view["status"], one.prompt) == ("paused", None)
    with patch.object(cup.server.app.router, "submit", side_effect=room_is_moving()):
        assert "hands" in await cup.refusal("add_time", match="R1-1", seconds=600, key="once")
    for _ in range(2):
        await cup.do("add_time", match="R1-1", seconds=600, key="once")
    await cup.do("resume", match="R1-1")
    await one.until(lambda: one.prompt)
    assert (one.room, 600 < one.prompt["seconds_left"] <= 700) == (room, True)
    assert (await cup.acts())[2:] == ["pause", "pause", "resume", "add_time", "resume"]


async def test_a_break_is_announced_and_calling_the_round_twice_opens_one_room(server, evening):
    cup = await evening(3, break_seconds=3600, time_zone="Asia/Tokyo")
    one, two, three = cup.players
    await cup.do("start")
    await cup.beat("R1-2", two, three)
    final = await cup.match("R2-1", "scheduled")
    (told,) = await one.until(lambda: notices(one, "paired"))
    assert (told["at"], " JST" in told["text"], "room" in final) == (final["at"], True, False)
    second = await server.again(cup.host, control=True)
    await asyncio.gather(cup.do("advance"), second.ok("event.advance", event=cup.id))
    assert list(server.app.manager.rooms) == [(await cup.match("R2-1"))["room"]]


async def test_disqualifying_ends_the_match_and_announcements_reach_all(evening):
    cup = await evening(2)
    one, two = cup.players
    await cup.do("announce", text="Pizza is here")
    await cup.do("start")
    await cup.sit("R1-1", one, two)
    await cup.do("disqualify", entrant="P1", reason="Loaded dice")
    assert await cup.places() == {"P2": 1, "P1": 2}
    await two.until(lambda: two.ended)
    assert notices(two, "announcement")[0]["text"] == "Cup: Pizza is here"
    assert "Disqualified P1: Loaded dice" in json.dumps(await cup.do("log"))


@on_both_databases
async def test_a_late_correction_shows_its_effects_first_and_reverses_prizes(server, evening):
    admin = await account(server, "Admin", "admin")
    await admin.ok("event.grant", organizer="host", amount=1000, currency="honor")
    cup = await evening(4, prizes=[500, 200, 101], currency="honor")
    one, two, three, four = cup.players

    async def honor():
        return [(await peer.ok("wallet"))["honor"] for peer in cup.players]

    assert (await cup.do("budget"))["honor"] == 199
    await cup.do("start")
    await cup.beat("R1-1", one, four)
    await cup.beat("R1-2", two, three)
    await cup.beat("R2-1", one, two)
    await cup.places()
    assert (await honor(), (await cup.do("budget"))["honor"]) == ([500, 200, 50, 50], 200)
    effects = await cup.do("correct", match="R1-1", winner="P4")
    assert effects["matches"] == [{"id": "R2-1", "text": "P1 v P2", "played": True}]
    assert {prize["name"]: prize["before"] for prize in effects["prizes"]}["P1"] == 500
    assert (effects["applied"], (await cup.do("get"))["status"]) == (False, "ended")
    assert "has changed" in await cup.refusal("correct", match="R1-1", winner="P4", confirm="x")
    spent = ledger.Transfer("spent", one.player, ledger.MINT, "honor", 480, "A sword")
    await server.app.store.write(lambda connection: ledger.post(connection, spent))
    await cup.do("correct", match="R1-1", winner="P4", confirm=effects["confirm"])
    assert await honor() == [0, 0, 50, 0]  # The other semifinal does not depend on it.
    await cup.beat("R2-1", four, two)
    assert await cup.places() == {"P4": 1, "P2": 2, "P1": 3, "P3": 3}
    assert (await honor(), (await cup.do("budget"))["honor"]) == ([0, 200, 50, 500], 200)
    assert (await server.app.store.read(ledger.audit)).faults == []


async def test_a_replay_calls_off_the_match_that_depends_on_it(evening):
    cup = await evening(3)
    one, two, three = cup.players
    await cup.do("start")
    await cup.beat("R1-2", two, three)
    await cup.sit("R2-1", one, two)
    effects = await cup.do("replay", match="R1-2")
    await cup.do("replay", match="R1-2", confirm=effects["confirm"])
    await one.until(lambda: one.ended)
    await cup.beat("R1-2", three, two)
    assert (await cup.match("R2-1", "waiting"))["entrants"] == [one.player, three.player]


async def test_cancelling_closes_the_rooms_and_gives_the_prizes_back(server, evening):
    await (await account(server, "Admin", "admin")).ok("event.grant", organizer="Host", amount=9)
    cup = await evening(2, prizes=[9])
    await cup.do("start")
    await cup.do("cancel")
    assert (server.app.manager.rooms, (await cup.do("budget"))["valor"]) == ({}, 9)


async def test_a_rehearsal_with_bots_pays_nothing(evening):
    assert "only a rehearsal" in await (await evening()).refusal("add_bots", count=1)
    cup = await evening(1, rehearsal=True, prizes=[500, 100, 100], format="round-robin")
    (one,) = cup.players
    await cup.do("add_bots", count=2)
    await cup.do("start")
    for game in range(2):
        await one.until(lambda game=game: len(calls(one)) > game)
        await one.ok("room.join", room=calls(one)[game])
        assert (await one.play_out())["awards"] == {}
    assert (len(await cup.places()), await valor(one)) == (3, 0)


async def test_every_two_sided_mode_can_hold_an_event(evening):
    for mode in [mode.id for mode in MODES.values() if len(mode.teams) == 2]:
        cup = await evening(mode=mode, seats=min(MODES[mode].seats), rehearsal=True)
        await cup.do("add_bots", count=2)
        await cup.do("start")
        assert (await cup.match("R1-1", "ended"))["how"] == "played", mode


async def test_a_result_outlives_a_failure_to_count_it(evening, monkeypatch):
    cup = await evening(2)
    await cup.do("start")
    failures = []

    def fail(*_):
        monkeypatch.undo()
        failures.append(1)
        raise OSError("The disk is full.")

    monkeypatch.setattr(storage, "save", fail)
    await cup.beat("R1-1", *cup.players)
    assert (await cup.places(), failures) == ({"P1": 1, "P2": 2}, [1])


async def test_spectators_are_kept_behind_however_they_watch(server, evening):
    cup = await evening(2, delay_seconds=3600)
    one, two = cup.players
    await cup.do("start")
    early, late, after = [await server.guest("Fan") for _ in range(3)]
    room = await cup.sit("R1-1", one)
    await early.ok("room.watch", room=room)
    code = (await two.ok("room.join", room=room))["code"]
    await asyncio.gather(one.step(), two.step())
    await late.ok("room.watch", code=code, since=0)
    await two.ok("room.leave", room=room)
    await after.ok("room.watch", room=room, since=0)
    assert await after.refusal("room.join", room=room) == "room_full"
    assert (await server.get(f"/api/replays/{room}"))[0] == 404
    for fan in (early, late, after):
        await fan.ok("ping")
        assert (fan.seq, fan.view["status"], len(fan.pushes)) == (1, "waiting", 1)
    await one.ok("room.watch", room=room)
    assert one.ended


async def test_a_delayed_spectator_sees_it_all_in_the_end(server, evening):
    cup, fan = await evening(2, delay_seconds=60), await server.guest("Fan")
    one, two = cup.players
    await cup.do("start")
    room = await cup.sit("R1-1", one, two)
    await fan.ok("room.watch", room=room)
    await two.until(lambda: two.prompt)
    await two.ok("room.leave", room=room)
    server.app.clock.advance(30)
    await fan.ok("ping")
    assert not fan.ended
    server.app.clock.advance(31)
    await fan.until(lambda: fan.ended)
    assert (fan.view, fan.gaps) == (one.view, 0)
    assert (await server.get(f"/api/replays/{room}"))[0] == 200


@on_both_databases
async def test_anyone_can_read_and_export_the_results(server, evening):
    cup = await evening(grace_seconds=GRACE)
    await cup.do("import", csv="name\n=1+1\nZoë")
    await cup.do("start")
    await cup.places()
    assert json.loads((await server.get(f"/api/events/{cup.id}"))[1])["status"] == "ended"
    assert json.loads((await server.get("/api/events"))[1])["events"][0]["event"] == cup.id
    for table in ("standings", "matches"):
        text = (await server.get(f"/api/events/{cup.id}/{table}.csv"))[1].decode()
        assert text == (await cup.do("export", table=table))["csv"]
        assert ('"\'=1+1"' in text, '"Zoë"' in text) == (True, True)
    for path in ("e_none", f"{cup.id}/secrets.csv"):
        assert (await server.get(f"/api/events/{path}"))[0] == 404


async def test_a_follower_is_sent_only_what_has_changed(server, evening):
    async def read(since=None):
        server.app.clock.advance(2.1)
        path = f"/api/events/{cup.id}" + (f"?since={since}" if since else "")
        return json.loads((await server.get(path))[1])

    cup = await evening(8)
    await cup.do("start")
    await cup.sit("R1-1", cup.players[0], cup.players[7])
    await cup.until(lambda view: all(m["status"] != "scheduled" for m in view["matches"]))
    known = await read()
    quiet = await read(known["tag"])
    assert quiet["changes"]["matches"] == {"length": 7, "rows": {}}

    await cup.players[7].ok("room.leave", room=cup.players[7].room)
    await cup.match("R1-1", "ended")
    patched, whole = await read(known["tag"]), await read()
    assert len(patched["changes"]["matches"]["rows"]) == 2
    for name, change in patched.pop("changes").items():
        rows = dict(enumerate(known[name])) | {int(n): row for n, row in change["rows"].items()}
        patched[name] = [rows[n] for n in range(change["length"])]
    assert patched | {"estimated_end": 0} == whole | {"estimated_end": 0}
    assert (await read("unknown"))["matches"] == whole["matches"]


async def test_an_unchanged_event_is_not_drawn_again_but_follows_the_time(server, evening):
    cup = await evening(4)
    first = (await server.app.tournaments.current(cup.id)).view
    server.app.clock.advance(60)
    later = (await server.app.tournaments.current(cup.id)).view
    assert later["entrants"] is first["entrants"]
    assert later["estimated_end"] > first["estimated_end"]


async def test_a_crowd_of_followers_is_asked_to_come_back_less_often(server, evening, monkeypatch):
    monkeypatch.setattr(event_feeds, "POLLS_A_SECOND", 0.01)
    path = f"/api/events/{(await evening()).id}"
    assert [float((await server.fetch(path))[1]["Poll-After"]) for _ in range(3)] == [2, 8, 8]


async def test_a_crowd_shares_one_look_for_no_longer_than_it_waits(server, evening, monkeypatch):
    async def heard_after(seconds):
        server.app.clock.advance(seconds)
        return len(json.loads((await server.get(f"{path}?since={tag}"))[1])["announcements"])

    monkeypatch.setattr(event_feeds, "POLLS_A_SECOND", 0.01)
    cup = await evening()
    path = f"/api/events/{cup.id}"
    await server.get(path)
    tag = json.loads((await server.get(path))[1])["tag"]
    await cup.do("announce", text="Lunch.")
    assert [await heard_after(2.5), await heard_after(6)] == [0, 1]
