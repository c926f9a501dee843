"""Every ruleset over real sockets, and a prompt out of turn across a crash."""

import pytest

from support.accounts import account, beat
from support.battles import shipped
from support.careers import adopt, character, choosing, draft, open_room
from support.servers import eventually
from support.tournaments import RunningTournament
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.replays import verify


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_an_own_character_fights_a_duel_whose_replay_verifies(server, ruleset):
    peer = await server.guest()
    uid = await adopt(peer, next(iter(shipped().books[ruleset].cards)), ruleset=ruleset)
    before = await character(peer, uid)
    room = await open_room(peer, "duel", bots=0, ruleset=ruleset)
    await draft(peer, uid)
    assert (await peer.play_out())["reason"] in ("objective", "round_limit")
    assert (await character(peer, uid))["xp"] > before["xp"]
    assert verify((await server.get(f"/api/replays/{room}"))[1]) > 0


async def test_a_held_attack_survives_a_crash_and_the_dodge_is_charged(process):
    peers = await process.match(2, ruleset="action-points")
    for peer in peers:
        await draft(peer, "poacher")

    def asked():
        return next((peer for peer in peers if peer.prompt), None)

    await peers[0].until(lambda: peers[0].events_of("turn"))
    while (peer := await eventually(asked)).prompt["options"][0]["kind"] != "defend":
        await peer.step()
    question, room = peer.prompt, peer.room
    assert question["seconds_left"] <= 15
    await process.kill()
    await process.start()
    peer = await process.again(peer)
    await peer.ok("room.join", room=room)
    await peer.until(lambda: peer.prompt)
    assert (peer.prompt["id"], peer.prompt["options"]) == (question["id"], question["options"])
    await peer.ok("act", **choosing(peer, "defend"))
    (dodged,) = await peer.until(lambda: peer.events_of("defended"))
    assert peer.events_of("attack")[-1]["sums"]["PD"]["Dodge"] == 4
    assert peer.view["fighters"][dodged["fighter"]]["statuses"]["debit"]["amount"] == 3


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_each_ruleset_has_ratings_of_its_own(server, ruleset):
    ash, bo = await server.guest(), await server.guest("Bo")
    await beat(server, ash, bo, ruleset=ruleset)
    assert list((await ash.ok("profile.get"))["ratings"]) == [ruleset]


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_an_event_is_played_under_its_ruleset(server, ruleset):
    cup = await RunningTournament.of(
        server, await account(server, "Host", "organizer"), 2, ruleset=ruleset
    )
    one, two = cup.players
    await cup.do("start")
    await cup.beat("R1-1", two, one)
    assert two.view["ruleset"] == ruleset
    assert await cup.places() == {"P2": 1, "P1": 2}
