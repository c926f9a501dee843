"""Getting friends into one room, on the sides that they want."""

import pytest

from support import careers
from support.accounts import account, make_party, pushed
from support.seasons import draft, texts
from support.servers import eventually
from trialmaster.server.rooms.attendance import AWAY_SECONDS


def sides(peer):
    seats = peer.view["seats"].values()
    return {
        team: sorted("bot" if s["bot"] else s["name"][-1] for s in seats if s["team"] == team)
        for team in ("red", "blue")
    }


async def walk_off(server, peer, *, room):
    """Their connection ends, and the room waits as long as it does for anybody."""
    await peer.socket.close()
    live = server.app.manager.rooms[room]
    await eventually(lambda: peer.player not in server.app.sessions.playing)
    server.app.clock.advance(AWAY_SECONDS)
    await eventually(lambda: live.engine.seats[peer.player].away)
    await live.verify_ownership()


async def test_a_friend_joins_the_hosts_side_and_the_host_seats_the_bots(server):
    host, friend = await server.match(2, seats=4, auto_start=False)
    room = host.room
    for _ in range(2):  # A request may be sent again.
        await friend.ok("room.team", room=room, team="red")
        await host.ok("room.bots", room=room, team="blue", bots=2)
    assert sides(host) == {"red": ["0", "1"], "blue": ["bot", "bot"]}
    assert [event["text"] for event in host.events_of("moved")] == ["Guest 1 moves to Red."]
    await friend.ok("room.team", room=room, team="blue")
    assert sides(friend) == {"red": ["0", "bot"], "blue": ["1", "bot"]}
    await host.ok("room.bots", room=room, team="blue", bots=0)
    await host.ok("room.team", room=room, team="red", player=friend.player)
    await host.ok("room.start", room=room)
    assert sides(host) == {"red": ["0", "1"], "blue": ["bot", "bot"]}
    assert await friend.refusal("room.team", room=room, team="blue") == "bad_request"


async def test_only_the_host_moves_others_and_swaps_on_a_full_side(server):
    host, blue, red, _ = await server.match(4, auto_start=False)
    room = {"room": host.room}
    assert await red.refusal("room.team", **room, team="blue") == "room_full"
    assert await red.refusal("room.team", **room, team="blue", swap=blue.player) == "forbidden"
    assert await red.refusal("room.team", **room, team="red", player=blue.player) == "forbidden"
    assert await red.refusal("room.bots", **room, team="red", bots=0) == "forbidden"
    assert await host.refusal("room.bots", **room, team="red", bots=1) == "room_full"
    assert await host.refusal("room.team", **room, team="green") == "bad_request"
    assert await host.refusal("room.team", **room, team="blue", swap=red.player) == "not_found"
    await host.ok("room.team", **room, team="blue", player=red.player, swap=blue.player)
    assert sides(host) == {"red": ["0", "1"], "blue": ["2", "3"]}


async def test_a_host_who_closes_the_tab_hands_on_and_is_not_rated_in_their_absence(server):
    host, other = await server.match(2, seats=4)
    await walk_off(server, host, room=host.room)
    await other.until(lambda: other.view["host"] == other.player)
    assert other.events_of("host")[0]["text"] == "Guest 1 is now the host."
    await other.ok("room.start", room=other.room)
    assert host.player not in other.view["seats"]


async def test_a_deserted_room_is_unlisted_and_waits_for_its_host(server):
    host, stranger = await server.guest("Host"), await server.guest("Stranger")
    opened = await host.ok("room.create", mode="arena")
    await walk_off(server, host, room=opened["room"])
    assert (await stranger.ok("room.list"))["rooms"] == []
    await stranger.ok("room.join", code=opened["code"])
    assert (stranger.view["status"], stranger.view["host"]) == ("waiting", stranger.player)
    back = await server.again(host)
    await back.ok("room.join", room=opened["room"])
    assert back.prompt["text"] == "Choose a Card"


@pytest.mark.parametrize("removed", [False, True])
async def test_a_private_room_goes_back_to_one_who_was_only_sending_its_link(server, removed):
    opener, friend = await server.guest("Ash"), await server.guest("Bo")
    opened = await opener.ok("room.create", mode="arena", seats=4, private=True)
    await walk_off(server, opener, room=opened["room"])
    await friend.ok("room.join", code=opened["code"])
    assert friend.view["host"] == friend.player
    if removed:
        await friend.ok("room.kick", room=opened["room"], player=opener.player)
    back = await server.again(opener)
    await back.ok("room.join", code=opened["code"])
    await back.until(lambda: back.view["host"] == opener.player)


async def test_a_host_who_starts_is_not_away(server):
    host = await server.guest()
    room = (await host.ok("room.create", mode="arena"))["room"]
    await walk_off(server, host, room=room)
    back = await server.again(host)
    await back.ok("room.start", room=room)
    await back.ok("room.join", room=room)
    assert back.prompt["options"][0]["kind"] == "card"


async def test_a_reload_costs_the_host_nothing(server):
    host, other = await server.match(2, seats=4)
    await (await server.again(host)).ok("room.join", room=host.room)
    server.app.clock.advance(2 * AWAY_SECONDS)
    await other.ok("room.join", room=other.room)
    assert (other.view["host"], other.events_of("away")) == (host.player, [])


@pytest.mark.parametrize(
    "pasted",
    ["http://192.168.100.200:8700/#/{}/{}", "Come and play: https://club.example/#/{}/{}!\n"],
)
async def test_every_code_field_takes_a_link(server, pasted):
    host, friend = await account(server, "Host", "organizer"), await server.guest("Friend")
    opened = await host.ok("room.create", mode="arena", seats=4, private=True)
    joined = await friend.ok("room.join", code=pasted.format("join", opened["code"]))
    assert joined["room"] == opened["room"]
    party = (await host.ok("party.create"))["party"]
    joined = await friend.ok("party.join", code=pasted.format("party", party["code"]))
    assert joined["party"]["id"] == party["id"]
    event = (await host.ok("event.create", name="Cup", format="swiss", seats=4))["event"]
    team = await host.ok("event.register", event=event, team="Owls")
    link = pasted.format(f"events/{event}/join", team["code"])
    assert (await friend.ok("event.register", event=event, code=link))["name"] == "Owls"


async def test_an_invitation_says_who_invites_to_what_before_any_hello(server):
    host, stranger = await server.guest("Ash"), await server.dial()
    season = (await host.ok("catalog"))["seasons"][0]
    story = await host.ok("room.create", mode="sole-survivor", season=season["id"], private=True)
    assert host.view["terms"]["season"] == {"title": season["title"], "text": season["text"]}
    invitation = await stranger.ok("invitation.get", code=story["code"].lower())
    shown = invitation["by"], invitation["room"]["title"], invitation["room"]["text"]
    assert shown == ("Ash", f"Sole Survivor: {season['title']}", season["text"])
    arena = await host.ok("room.create", mode="arena", seats=4)
    assert (await stranger.ok("invitation.get", code=arena["code"]))["team"] == "red"
    titles = {room["title"] for room in (await host.ok("room.mine"))["rooms"]}
    assert titles == {"Arena, 2 against 2", shown[1]}
    code = (await host.ok("party.create"))["party"]["code"]
    party = await stranger.ok("invitation.get", code=code)
    assert (party["by"], "room" in party) == ("Ash", False)


async def test_two_seasons_of_one_title_can_be_told_apart(server):
    author = await account(server, "Scribe", "author")
    for key in ("tale", "yarn"):
        await author.ok("season.publish", files=texts(draft(id=key)))
    story = next(m for m in (await author.ok("catalog"))["modes"] if m["id"] == "sole-survivor")
    labels = story["choices"]["season"]["values"]
    assert (labels["tale"], labels["yarn"]) == ("Story (tale)", "Story (yarn)")


async def test_a_character_who_recovers_during_the_draft_is_offered(server):
    ash = await server.guest()
    uid = await careers.adopt(ash)
    await careers.alter(server, uid, state="incapacitated")
    room = await careers.open_room(ash)
    await ash.until(lambda: ash.prompt)
    assert ash.prompt["options"][0]["kind"] == "card"
    server.app.clock.advance(50)
    await ash.ok("boneyard.recover", entry=uid, way="resurrect")
    await ash.ok("room.join", room=room)
    assert ash.prompt["seconds_left"] <= 70
    await careers.draft(ash, uid)
    assert (await careers.character(ash, uid))["room"] == room


async def test_a_party_is_told_what_its_leader_has_queued_for(server):
    leader, member = await make_party(server, 2)
    await leader.ok("queue.join", mode="arena", seats=6, bots=False)
    (push,) = await member.until(lambda: pushed(member, "queue"))
    assert push["text"] == "Member 0 has queued the party for Arena, 3 against 3."
