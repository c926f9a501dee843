import asyncio

from support.accounts import beat, closed, make_party, pushed
from support.chance_and_clock import seeded_chance
from support.servers import eventually
from support.services import on_both_databases
from trialmaster.modes.registry import MODES
from trialmaster.server.app import running
from trialmaster.server.matchmaking import matching, matchmaker, tickets
from trialmaster.server.settings import Settings
from trialmaster.server.store.schema.careers import characters


async def seated(peer):
    (push,) = await peer.until(lambda: pushed(peer, "seated"))
    await peer.ok("room.join", room=push["room"])
    return push["room"]


async def unmatched(server, *peers):
    await server.app.matchmaker.round()
    return all([(await peer.ok("queue.get"))["ticket"] for peer in peers])


async def test_two_guests_who_name_only_a_mode_play_each_other(server):
    ash, bo = await server.guest(), await server.guest()
    for peer in ash, bo:
        await peer.ok("queue.join", mode="arena")
    assert await seated(ash) == await seated(bo)
    assert (ash.view["status"], set(ash.view["seats"])) == ("playing", {ash.player, bo.player})
    assert (await ash.ok("queue.get"))["room"] == ash.room
    assert await ash.refusal("queue.join", mode="arena") == "bad_request"
    await ash.ok("room.leave", room=ash.room)
    await ash.ok("queue.join", mode="arena")


async def test_naming_only_a_mode_is_enough_in_every_mode(server, monkeypatch):
    monkeypatch.setattr(matching, "BOTS_AFTER", 0)
    for mode in MODES.values():
        peers = await server.guest(), await server.guest()
        for peer in peers:
            await peer.ok("queue.join", mode=mode.id)
        assert len({await seated(peer) for peer in peers}) == (1 if min(mode.seats) > 1 else 2)


async def test_parties_of_4_3_and_3_wait_for_a_2_and_a_1(server):
    four, three, other_three, two, one = [await make_party(server, n) for n in (4, 3, 3, 2, 1)]
    for party in four, three, other_three:
        await party[0].ok("queue.join", mode="arena", seats=10)
    assert await unmatched(server, *four, *three, *other_three)
    for party in two, one:
        await party[0].ok("queue.join", mode="arena", seats=10)
    assert len({await seated(peer) for peer in four + one + three + two}) == 1
    teams = {}
    for player, seat in one[0].view["seats"].items():
        teams.setdefault(seat["team"], set()).add(player)
    for side in four + one, three + two:
        assert {peer.player for peer in side} in teams.values()
    assert await unmatched(server, *other_three)


async def test_one_token_in_two_tabs_has_one_ticket(server):
    older = await server.guest()
    await older.ok("queue.join", mode="arena")
    newer = await server.again(older)
    assert await closed(older) == 4001
    assert await unmatched(server, newer)
    await newer.ok("queue.join", mode="arena")
    assert await unmatched(server, newer)
    rivals = [await server.guest(), await server.guest()]
    for rival in rivals:
        await rival.ok("queue.join", mode="arena")
    assert await seated(newer) == await seated(rivals[0])
    assert await unmatched(server, rivals[1])
    assert len(server.app.manager.rooms) == 1


async def test_queues_are_apart_by_size_and_choices(server):
    maps = list(MODES["arena"].choices(server.app.manager.library)["map"].labels)
    asked = [{"seats": 4}, {"choices": {"map": maps[0]}}, {"choices": {"map": maps[1]}}]
    peers = [await server.guest() for _ in asked]
    for peer, terms in zip(peers, asked, strict=True):
        await peer.ok("queue.join", mode="arena", **terms)
    assert await unmatched(server, *peers)
    await peers[0].ok("queue.join", mode="arena", **asked[2])
    assert await seated(peers[0]) == await seated(peers[2])
    assert peers[0].view["terms"]["choices"]["map"] == maps[1]


async def test_a_ticket_carries_its_rating(server, monkeypatch):
    monkeypatch.setattr(matching, "SKILL_GAP_PER_SECOND", 0)
    strong, weak, newcomer = [await server.guest() for _ in range(3)]
    for _ in range(2):
        await beat(server, strong, weak)
    for peer in strong, weak:
        await peer.ok("queue.join", mode="arena")
    assert await unmatched(server, strong, weak)
    await newcomer.ok("queue.join", mode="arena")
    await seated(newcomer)


async def test_bots_fill_the_seats_of_one_who_allows_it(server, monkeypatch):
    monkeypatch.setattr(matching, "BOTS_AFTER_ALONE", 0)
    patient, eager = await server.guest(), await server.guest()
    await patient.ok("queue.join", mode="arena", seats=10)
    await eager.ok("queue.join", mode="arena", seats=10, bots=True)
    await seated(eager)
    assert sum(seat["bot"] for seat in eager.view["seats"].values()) == 9
    assert await unmatched(server, patient)


async def test_the_absent_are_passed_over_and_then_withdrawn(server, monkeypatch):
    gone, here = await server.guest(), await server.guest()
    await gone.ok("queue.join", mode="arena")
    await gone.socket.close()
    await eventually(lambda: gone.player not in server.app.sessions.playing)
    await here.ok("queue.join", mode="arena")
    assert await unmatched(server, here)
    monkeypatch.setattr(matchmaker, "MAX_OFFLINE_MS", -1)
    await server.app.matchmaker.round()
    assert (await (await server.again(gone)).ok("queue.get"))["ticket"] is None


async def test_starting_another_match_withdraws_the_ticket(server):
    ash = await server.guest()
    await ash.ok("queue.join", mode="arena")
    await ash.ok("room.create", mode="arena", bots=1)
    await ash.until(lambda: pushed(ash, "queue")[-1]["ticket"] is None)


async def test_a_ticket_withdrawn_as_it_is_matched_opens_no_room(server, monkeypatch):
    ash, bo, claim, tried = await server.guest(), await server.guest(), tickets.claim, []
    read = server.app.store.read

    async def leave_after_the_read(job):
        found = await read(job)
        if job == server.app.matchmaker._read_tickets and len(found[0]) == 2:
            await ash.ok("queue.leave")
        return found

    monkeypatch.setattr(server.app.store, "read", leave_after_the_read)
    monkeypatch.setattr(tickets, "claim", lambda *given: (tried.append(1), claim(*given)))
    for peer in ash, bo:
        await peer.ok("queue.join", mode="arena")
    await eventually(lambda: tried)
    assert await unmatched(server, bo)
    assert not server.app.manager.rooms


async def test_a_repeated_key_takes_no_second_ticket(server):
    ash, bo = await server.guest(), await server.guest()
    first = await ash.ok("queue.join", mode="arena", key="k")
    await bo.ok("queue.join", mode="arena")
    await seated(ash)
    assert (await ash.ok("queue.join", mode="arena", key="k"))["ticket"] == first["ticket"]
    assert (await ash.ok("queue.get"))["ticket"] is None


async def test_many_at_once_each_get_one_seat(server):
    peers = [await server.guest() for _ in range(40)]
    await asyncio.gather(*(peer.ok("queue.join", mode="arena") for peer in peers))
    assert len({await seated(peer) for peer in peers}) == len(server.app.manager.rooms) == 20


async def test_parties_and_tickets_outlast_a_restart(server, tmp_path):
    settings = Settings(port=0, data=tmp_path / "restarted")
    async with running(settings, chance=seeded_chance()) as first:
        server.port = first.port
        friends = await make_party(server, 2)
        await friends[0].ok("queue.join", mode="arena")
    async with running(settings, chance=seeded_chance()) as second:
        server.port = second.port
        friends = [await server.again(friend) for friend in friends]
        rivals = await make_party(server, 2)
        await rivals[0].ok("queue.join", mode="arena", seats=4)
        assert len({await seated(peer) for peer in friends + rivals}) == 1


async def test_what_cannot_be_played_is_refused(server):
    flaws = [
        {"mode": "chess"},
        {"seats": 3},
        {"seats": 2},
        {"ruleset": "x"},
        {"choices": {"a": "b"}},
    ]
    leader, _ = await make_party(server, 2)
    for terms in flaws:
        assert await leader.refusal("queue.join", **{"mode": "arena"} | terms) == "bad_request"


@on_both_databases
async def test_the_leader_queues_and_any_change_withdraws_the_ticket(server):
    leader, second, third = await make_party(server, 3)
    control = await server.again(leader, control=True)
    assert await control.refusal("queue.join", mode="arena") == "forbidden"
    assert await second.refusal("queue.join", mode="arena") == "forbidden"
    assert (await leader.ok("queue.join", mode="arena"))["ticket"]["seats"] == 6
    await third.ok("queue.leave")
    assert (await leader.ok("queue.get"))["ticket"] is None
    await leader.ok("queue.join", mode="arena")
    await leader.ok("party.leave")
    await third.until(lambda: "leaves" in pushed(third, "party")[-1]["text"])
    assert pushed(third, "queue")[-1]["ticket"] is None
    assert pushed(third, "party")[-1]["party"]["leader"] == second.player


async def test_a_party_has_a_limit_and_the_kicked_stay_out(server):
    leader, second, *_ = await make_party(server, 8)
    code, ninth = (await second.ok("party.get"))["party"]["code"], await server.guest()
    own = (await ninth.ok("party.create"))["party"]
    assert await ninth.refusal("party.join", code=code.lower()) == "room_full"
    assert (await ninth.ok("party.get"))["party"] == own
    assert await second.refusal("party.kick", player=leader.player) == "forbidden"
    await leader.ok("party.kick", player=second.player)
    assert await second.refusal("party.join", code=code) == "not_found"
    assert pushed(second, "party")[-1]["party"] is None


async def test_a_ticket_carries_the_level_of_the_best_character(server, monkeypatch):
    monkeypatch.setattr(matching, "LEVEL_GAP_PER_SECOND", 0)
    veteran, novice = await server.guest(), await server.guest()
    card = next(iter(server.app.manager.library.books["d100"].cards))
    await veteran.ok("character.adopt", card=card)
    await server.app.store.write(lambda c: c.execute(characters.update().values(level=20)))
    facts = (await novice.ok("profile.get", player=veteran.player))["facts"]
    assert "Rank" in [fact["label"] for fact in facts]
    for peer in veteran, novice:
        await peer.ok("queue.join", mode="arena")
    assert await unmatched(server, veteran, novice)
    monkeypatch.setattr(matching, "LEVEL_GAP_PER_SECOND", 100)
    assert await seated(veteran) == await seated(novice)
