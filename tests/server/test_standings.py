from support.accounts import account, as_if_fought, beat
from support.careers import trade_blows
from support.services import on_both_databases
from trialmaster.server.rooms.record import Record


@on_both_databases
async def test_a_match_moves_ratings_boards_profiles_and_history(server):
    ash, bo = await account(server, "Ash"), await server.guest("Bo")
    ended = await beat(server, ash, bo)
    won, lost = ended["ratings"][ash.player], ended["ratings"][bo.player]
    assert lost["after"] < lost["before"] == won["before"] == 1000 < won["after"]
    profile = await bo.ok("profile.get", player="ash")
    assert profile["ratings"] == {"d100": {"rating": won["after"], "matches": 1}}
    assert profile["modes"] == {"arena": {"played": 1, "won": 1}}
    board = await bo.ok("leaderboard.get")
    assert [(e["place"], e["name"]) for e in board["entries"]] == [(1, "Ash"), (2, "Bo")]
    assert board["me"] == board["entries"][1]
    earned = await ash.ok("leaderboard.get", board="earned:valor")
    assert earned["me"]["score"] == ended["awards"][ash.player]["valor"]
    (past,) = (await bo.ok("history.list"))["matches"]
    assert (past["room"], past["won"], past["rating"]) == (ash.room, False, lost)
    assert past["seats"][bo.player]["conceded"]


async def test_a_settlement_that_fails_changes_no_rating(server, monkeypatch):
    ash, bo = await server.match(2)
    await trade_blows(ash, bo)
    with monkeypatch.context() as patch:
        patch.setattr(Record, "pack", lambda _: 1 / 0)
        await bo.refusal("room.leave", room=ash.room)
    assert (await ash.ok("profile.get"))["ratings"] == {}
    await bo.ok("room.leave", room=ash.room)
    assert (await ash.ok("profile.get"))["ratings"]["d100"]["matches"] == 1


async def test_bots_and_private_rooms_are_not_rated(server):
    ash, bo = await server.guest(), await server.guest()
    assert (await beat(server, ash, bo, private=True))["ratings"] == {}
    assert (await bo.ok("history.list", player=ash.player))["matches"] == []
    room = await ash.ok("room.create", mode="arena", bots=1)
    await ash.ok("room.leave", room=room["room"])
    assert len((await ash.ok("history.list"))["matches"]) == 2
    assert (await ash.ok("profile.get"))["ratings"] == {}


async def test_one_who_concedes_loses_though_the_team_wins(server):
    peers = await server.match(4)
    first, room = peers[0], peers[0].room
    team = first.view["seats"][first.player]["team"]
    mate, *rivals = sorted(peers[1:], key=lambda p: first.view["seats"][p.player]["team"] != team)
    as_if_fought(server, room)
    for peer in mate, *rivals:
        await peer.ok("room.leave", room=room)
    await first.until(lambda: first.ended)
    ratings = first.events_of("ended")[0]["ratings"]
    assert ratings[mate.player]["after"] < 1000 < ratings[first.player]["after"]


@on_both_databases
async def test_pages_hold_everything_once_and_equals_share_a_place(server):
    loser, winners = await server.guest(), [await server.guest() for _ in range(5)]
    for winner, wins in zip(winners, (3, 2, 2, 2, 1), strict=True):
        for _ in range(wins):
            await beat(server, winner, loser)
    entries, after = [], None
    while not entries or after:
        page = await loser.ok("leaderboard.get", board="wins:arena", limit=2, after=after)
        entries, after = entries + page["entries"], page["next"]
    assert [(e["place"], e["score"]) for e in entries] == [(1, 3), (2, 2), (2, 2), (2, 2), (5, 1)]
    assert {entry["player"] for entry in entries} == {winner.player for winner in winners}
    whole = (await loser.ok("history.list"))["matches"]
    first = await loser.ok("history.list", limit=5)
    await beat(server, winners[0], loser)
    second = await loser.ok("history.list", limit=5, after=first["next"])
    assert (first["matches"] + second["matches"], second["next"]) == (whole, None)


async def test_bad_questions_get_clear_answers(server):
    questions = [
        ("leaderboard.get", {"board": "x' OR 1=1"}, "not_found"),
        ("leaderboard.get", {"limit": 101}, "bad_request"),
        ("leaderboard.get", {"after": "9" * 30}, "bad_request"),
        ("history.list", {"after": "-1:r"}, "bad_request"),
        ("profile.get", {"player": "%"}, "not_found"),
        ("profile.get", {"player": "\x00"}, "bad_request"),
    ]
    ash = await server.guest()
    for kind, fields, code in questions:
        assert await ash.refusal(kind, **fields) == code, fields


async def test_each_ruleset_has_its_own_rating(server):
    ash, bo = await server.guest(), await server.guest()
    await beat(server, ash, bo)
    await beat(server, bo, ash, ruleset="dice-pool")
    ratings = (await ash.ok("profile.get"))["ratings"]
    assert ratings["dice-pool"]["rating"] < 1000 < ratings["d100"]["rating"]


async def test_a_riot_is_rated_by_place(server):
    peers = await server.match(4, "riot")
    as_if_fought(server, peers[0].room)
    for peer in peers[1:]:
        await peer.ok("room.leave", room=peer.room)
    await peers[0].until(lambda: peers[0].ended)
    first, *others = [peers[0].events_of("ended")[0]["ratings"][p.player]["after"] for p in peers]
    assert others[0] < others[1] < others[2] <= 1000 < first
