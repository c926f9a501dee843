import asyncio
import json
from datetime import UTC, datetime, timedelta

from attrs import fields_dict

from support.accounts import account
from support.tournaments import calls, notices
from trialmaster.server.api.routes import ROUTES

ROSTER = "Name;Team;Role;Seed\nAsh;Owls;sub;2\nBo;Owls;captain;\n=Cy;Owls;;\nDee;Newts;;1\nEd;;;\n"


def soon(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def teams(view):
    return {e["name"]: [member["name"] for member in e["members"]] for e in view["entrants"]}


async def test_settings_that_make_no_sense_are_refused_with_the_reason(evening):
    host = (await evening()).host
    for settings, reason in [
        ({"rounds": 5, "cap": 4}, "4 entrants have all met after 3 rounds"),
        ({"mode": "riot"}, "two sides"),
        ({"seats": 3}, "not 3"),
        ({"maps": ["moon"]}, "no map `moon`"),
        ({"third_place": True}, "third place"),
        ({"format": "double-elimination", "top_cut": 4}, "top cut"),
        ({"format": "round-robin", "cap": 65}, "at most 64"),
        ({"name": "\x1b[2J"}, "control"),
        ({"starts_at": "2099-01-01 19:00"}, "needs a `time_zone`"),
        ({"starts_at": "01/02/2099 19:00", "time_zone": "UTC"}, "Write the start"),
        ({"starts_at": "2020-01-01 19:00", "time_zone": "UTC"}, "has passed"),
        ({"starts_at": "2099-10-25 02:30", "time_zone": "Europe/Paris"}, "twice or never"),
        ({"time_zone": "../etc"}, "no time zone"),
        ({"organizers": ["Nobody"]}, "No player"),
        ({"prizes": [10]}, "budget, which holds 0"),
    ]:
        reply = await host.ask("event.create", **{"name": "Cup", "format": "swiss", **settings})
        assert reason in reply.get("message", ""), settings
    assert len((await host.ok("event.list"))["events"]) == 1


async def test_the_start_is_read_in_its_zone_and_the_end_is_estimated(evening):
    when = {"starts_at": "2099-07-01 19:00", "time_zone": "Asia/Tokyo"}
    cup = await evening(cap=32, best_of=3, time_cap_seconds=600, break_seconds=60, **when)
    view = await cup.do("get")
    assert view["starts_at"] == datetime(2099, 7, 1, 10, tzinfo=UTC).timestamp() * 1000
    assert view["estimated_end"] - view["starts_at"] == 5 * (3 * 600 + 60) * 1000


async def test_one_key_creates_one_event(evening):
    first, second = await evening(key="k"), await evening(key="k")
    assert first.id == second.id


async def test_only_its_organizers_and_admins_run_an_event(server, evening):
    cup = await evening(2)
    rival, admin = await account(server, "Rival", "organizer"), await account(server, "A", "admin")
    assert await cup.players[0].refusal("event.create", name="X", format="swiss") == "forbidden"
    assert await rival.refusal("event.grant", organizer="Rival", amount=5) == "forbidden"
    fields = {"match": "R1-1", "winner": "P1", "entrant": "P2", "text": "Hi", "seconds": 5}
    fields |= {"settings": {}, "csv": "name\nX", "count": 1, "entrants": [], "event": cup.id}
    fields |= {"leaving": "P1", "entering": "Rival"}
    acts = "update import claims log seed add_bots start cancel advance pause resume add_time"
    for act in f"{acts} announce disqualify correct replay withdraw check_in substitute".split():
        own = {k: v for k, v in fields.items() if k in fields_dict(ROUTES[f"event.{act}"].request)}
        for outsider in (rival, cup.players[0]):
            assert await outsider.refusal(f"event.{act}", **own) == "forbidden", act
    await admin.ok("event.update", event=cup.id, settings={"organizers": ["rival"]})
    await rival.ok("event.start", event=cup.id)
    log = [(entry["by"], entry["act"]) for entry in (await cup.do("log"))["entries"]]
    assert log == [("Host", "create"), ("A", "update"), ("Rival", "start")]
    assert "cannot change after" in await cup.refusal("update", settings={"best_of": 3})
    assert "no setting `bestof`" in await cup.refusal("update", settings={"bestof": 3})


async def test_the_waiting_list_fills_places_that_are_given_up_or_not_checked_in(evening):
    cup = await evening(5, cap=2, check_in_minutes=30)
    one, two, three, four, five = cup.players
    assert [peer.entry["waiting"] for peer in cup.players] == [False, False, True, True, True]
    await one.ok("event.withdraw", event=cup.id)
    await three.until(lambda: notices(three, "admitted"))
    assert "4 more have not checked in" in await cup.refusal("start")
    for peer in (five, three):
        await peer.ok("event.check_in", event=cup.id)
    await cup.do("check_in", entrant="p4")
    await cup.do("start")
    assert (await cup.match("R1-1"))["entrants"] == [three.player, four.player]
    for peer, why in ((two, "did not check in"), (five, "it was full")):
        assert why in (await peer.until(lambda peer=peer: notices(peer, "withdrawn")))[0]["text"]


async def test_check_in_opens_at_its_time(evening):
    cup = await evening(1, check_in_minutes=30, starts_at=soon(3600))
    peer = cup.players[0]
    assert "opens at" in (await peer.ask("event.check_in", event=cup.id))["message"]
    await cup.do("update", settings={"starts_at": soon(1200)})
    await peer.until(lambda: notices(peer, "check_in"))
    await peer.ok("event.check_in", event=cup.id)


async def test_an_event_starts_by_its_timer_or_says_why_it_cannot(server, evening):
    cup, lonely = await evening(2), await evening(1)
    for each in (cup, lonely):
        await each.do("update", settings={"starts_at": soon(600)})
    server.app.clock.advance(601)
    await cup.match("R1-1", "waiting")
    await cup.do("start")
    assert await cup.acts() == ["create", "update", "start"]
    told = await cup.host.until(lambda: notices(cup.host, "overdue"))
    assert "needs 2 entrants" in told[0]["text"]


async def test_seeding_by_hand_and_by_lot(evening):
    cup = await evening(4)
    await cup.do("seed", entrants=["P3", "p1"])
    await cup.do("start")
    assert [e["seed"] for e in (await cup.do("get"))["entrants"]] == [2, 3, 1, 4]
    drawn = await evening(seeding="lot", rehearsal=True, format="swiss", rounds=1, cap=20)
    await drawn.do("import", csv="name\n" + "\n".join(map(str, range(20))))
    await drawn.do("start")
    seeds = [entrant["seed"] for entrant in (await drawn.do("get"))["entrants"]]
    assert seeds != sorted(seeds) == list(range(1, 21))


async def test_teams_have_a_captain_and_lone_players_are_grouped(server, evening):
    cup = await evening(seats=4, substitutes=1)
    captain, second, third, *_ = [await cup.enter(t) for t in ("Owls", "owls", "OWLS", *[None] * 3)]
    late = await server.guest("Late")
    assert await late.refusal("event.register", event=cup.id, code=cup.codes["owls"]) == "room_full"
    assert await second.refusal("event.withdraw", event=cup.id, entrant="Owls") == "forbidden"
    await captain.ok("event.substitute", event=cup.id, leaving="P2", entering="P3")
    expected = {"Owls": ["P1", "P3", "P2"], "Team P4": ["P4", "P5"], "Team P6": ["P6"]}
    assert teams(await cup.do("get")) == expected
    await captain.ok("event.withdraw", event=cup.id)
    assert (await cup.do("get"))["entrants"][0]["captain"] == third.player


async def test_joining_a_team_needs_its_code(server, evening):
    cup = await evening(seats=4)
    captain, stranger = await cup.enter("Owls"), await server.guest("Stranger")
    code, other = captain.entry["code"], (await cup.enter("Newts")).entry["code"]
    for fields, refusal in [
        ({"team": "owls"}, "forbidden"),
        ({"team": "Owls", "code": "GUESSED2"}, "not_found"),
        ({"team": "Owls", "code": other}, "bad_request"),
    ]:
        assert await stranger.refusal("event.register", event=cup.id, **fields) == refusal
    assert code not in json.dumps(await cup.do("get"))
    assert (await cup.do("claims"))["teams"][0]["code"] == code

    joined = await stranger.ok("event.register", event=cup.id, code=f" {code.lower()} ")
    assert (joined["name"], joined["code"]) == ("Owls", None)
    assert (await stranger.ok("event.status", event=cup.id))["code"] is None
    await captain.ok("event.withdraw", event=cup.id, entrant="Stranger")
    assert await stranger.refusal("event.register", event=cup.id, code=code) == "not_found"
    fresh = (await captain.ok("event.status", event=cup.id))["code"]
    assert (await stranger.ok("event.register", event=cup.id, code=fresh))["name"] == "Owls"


async def test_nobody_is_grouped_into_a_team_that_is_already_playing(server, evening):
    cup = await evening(3, seats=4)
    await cup.do("start")
    assert await (await server.guest()).refusal("event.register", event=cup.id) == "bad_request"


async def test_a_roster_never_takes_a_stranger_for_one_of_its_own(server, evening):
    cup = await evening(seats=4)
    ben = await server.guest("Ben")
    await ben.ok("event.register", event=cup.id, team="Owls")
    for text, message in [
        ("name,team\nAsh,Newts\nben,Newts", "Line 3: Somebody has already signed up as ben"),
        ("name,team\nAsh,Owls", "Line 2: Ben has already signed up a team named Owls"),
    ]:
        assert message in await cup.refusal("import", csv=text)
    text = f"name,team,account\nAsh,Owls,\nBen,Owls,{ben.player}\nCy,,"
    assert (await cup.do("import", csv=text))["notes"] == [
        "Already entered, and left as they are: line 3.",
        "With no team, and so grouped in their order: line 4.",
    ]
    assert teams(await cup.do("get")) == {"Owls": ["Ben", "Ash"], "Team Cy": ["Cy"]}


async def test_a_late_entrant_joins_the_next_swiss_round_with_no_points(server, evening):
    cup = await evening(4, format="swiss", rounds=2)
    await cup.do("start")
    late = await cup.enter()
    one, two, three, four, _ = cup.players
    await four.ok("event.withdraw", event=cup.id)
    await cup.beat("R1-1", one, three)
    assert (await cup.match("R2-1"))["entrants"] == [one.player, two.player]
    assert (await cup.match("R2-2"))["entrants"] == [three.player, late.player]
    await four.ok("event.register", event=cup.id)
    view = await cup.do("get")
    assert [s["points"] for s in view["standings"]] == [1, 1, 0, 0, 0]
    assert {entrant["status"] for entrant in view["entrants"]} == {"in"}
    assert await (await server.guest()).refusal("event.register", event=cup.id) == "bad_request"


async def test_a_roster_makes_players_who_claim_their_place_once(server, evening):
    cup = await evening(seats=4)
    claims = {claim["name"]: claim for claim in (await cup.do("import", csv=ROSTER))["claims"]}
    assert (await cup.do("import", csv=f"{ROSTER}Flo;;;"))["imported"] == 1
    view = await cup.do("get")
    assert teams(view) == {"Owls": ["Bo", "=Cy", "Ash"], "Newts": ["Dee"], "Team Ed": ["Ed", "Flo"]}
    assert view["entrants"][0]["captain"] == claims["Bo"]["player"]
    assert claims["Bo"]["code"] not in json.dumps(view)
    await cup.do("start")
    stranger, code = await server.dial(), claims["Bo"]["code"]
    await stranger.ok("event.claim", code=code, key="mine")
    token = (await stranger.ok("event.claim", code=code, key="mine"))["token"]
    assert await stranger.refusal("event.claim", code=code) == "not_found"
    assert calls(await server.guest(token=token)) == [(await cup.match("R1-2"))["room"]]
    assert len((await cup.do("claims"))["claims"]) == 5


async def test_a_faulty_roster_enters_nobody(evening):
    for seats, text, message in [
        (4, "name,team\nA,Owls\nB,Owls\nC,Owls", "Line 4: Owls is full"),
        (2, "name,team\nA,Owls\nB,Owls", "Line 3: Owls has several players"),
        (2, "name,account\nA,\nB,Ghost", "Line 3: No player"),
    ]:
        cup = await evening(seats=seats, substitutes=0)
        assert message in await cup.refusal("import", csv=text)
        assert (await cup.do("get"))["entrants"] == []


async def test_a_roster_enters_an_account_without_a_claim_link(server, evening):
    cup, known = await evening(), await account(server, "Wren", "player")
    assert (await cup.do("import", csv="name,account\nW,wren"))["claims"] == []
    assert (await cup.do("get"))["entrants"][0]["id"] == known.player


async def test_seeding_by_rating_puts_a_past_winner_first(server, evening):
    earlier, cup = await evening(), await evening()
    peers = [await account(server, name, "player") for name in ("Ash", "Bo")]
    for peer in peers:
        for each in (earlier, cup):
            await peer.ok("event.register", event=each.id)
    await earlier.do("start")
    await earlier.sit("R1-1", *peers)
    (winner,) = (await asyncio.gather(*(peer.play_out() for peer in peers)))[0]["winners"]
    if winner == peers[0].player:  # It must not be first merely by signing up first.
        await peers[0].ok("event.withdraw", event=cup.id)
        await peers[0].ok("event.register", event=cup.id)
    await cup.do("start")
    first, second = (await cup.do("get"))["entrants"]
    assert (first["seed"], second["seed"], second["id"]) == (2, 1, winner)
