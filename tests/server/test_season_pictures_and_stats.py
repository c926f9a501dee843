from base64 import b64encode

from support.accounts import account
from support.seasons import BALLOT, SQUARE, draft, draft_cards, take, texts, vote
from support.services import on_both_databases
from trialmaster.episodes import pictures

IMAGE = {"file": "a.svg", "alt": "A square"}
TALE = texts(
    draft(
        {"a": {"image": IMAGE, **vote("left", "right")}, "left": BALLOT, "right": BALLOT},
        cover=IMAGE,
    )
)


async def add(author, data=SQUARE):
    return (await author.ok("season.add_picture", data=b64encode(data).decode()))["picture"]


@on_both_databases
async def test_a_picture_is_served_once_published_and_cannot_run_script(server):
    author = await account(server, "Writer", "author")
    assert "a.svg" in (await author.ask("season.publish", files=TALE))["message"]
    assert (
        await author.refusal("season.publish", files=TALE, pictures={"a.svg": "x"}) == "not_found"
    )
    assert await author.refusal("season.add_picture", data="not base64") == "bad_request"
    name = await add(author)
    assert (await server.get(f"/api/pictures/{name}"))[0] == 404
    await author.ok("season.publish", files=TALE, pictures={"a.svg": name})
    entry = (await author.ok("catalog"))["seasons"][-1]
    assert (entry["author"], entry["cover"]) == (
        "Writer",
        {"path": f"/api/pictures/{name}", "alt": "A square"},
    )
    status, headers, body = await server.fetch(entry["cover"]["path"])
    assert (status, body, headers["Content-Type"]) == (200, SQUARE, "image/svg+xml")
    assert "sandbox" in headers["Content-Security-Policy"]
    assert "script-src" not in headers["Content-Security-Policy"]


async def test_pictures_that_no_season_has_do_not_pile_up(server, monkeypatch):
    monkeypatch.setattr("trialmaster.server.seasons.pictures.MAX_PICTURES", 2)
    author = await account(server, "Writer", "author")
    await author.ok("season.publish", files=TALE, pictures={"a.svg": (kept := await add(author))})
    names = []
    for number in range(1, 4):
        server.app.clock.set(1)
        names.append(await add(author, SQUARE + b" " * number))
    assert (
        await author.refusal("season.publish", files=TALE, pictures={"a.svg": names[0]})
        == "not_found"
    )
    assert (await server.get(f"/api/pictures/{kept}"))[0] == 200
    large = b64encode(SQUARE + b" " * pictures.MAX_PICTURE_BYTES).decode()
    assert "512 KiB" in (await author.ask("season.add_picture", data=large))["message"]


@on_both_databases
async def test_an_author_sees_how_far_runs_get_with_no_player_named(server):
    author, other = (
        await account(server, "Writer", "author"),
        await account(server, "Other", "author"),
    )
    await author.ok("season.publish", files=TALE, pictures={"a.svg": await add(author)})
    for _ in range(2):
        peers = await server.match(2, "sole-survivor", season="tale")
        await draft_cards(peers)
        for peer in peers:
            await take(peer, "choice")
        for peer in peers:
            await peer.ok("room.leave", room=peer.room)
    stats = await author.ok("season.stats", season="tale")
    first, left, right = stats["episodes"][0]["scenes"]
    assert (stats["runs"], [option["runs"] for option in first["options"]]) == (2, [2, 0])
    assert (left["runs"], left["stopped"], right["runs"]) == (2, 2, 0)
    assert not any(peer.player in str(stats) for peer in peers)
    assert await other.refusal("season.stats", season="tale") == "forbidden"
    assert [each["title"] for each in (await author.ok("season.mine"))["seasons"]] == ["Story"]


async def test_a_story_uses_the_pronouns_that_a_player_has_chosen(server):
    author = await account(server, "Writer", "author")
    text = [{"to": "each", "text": "{player.They} wait{s}."}]
    await author.ok("season.publish", files=texts(draft({"a": {"text": text, **BALLOT}})))
    await author.ok("profile.pronouns", pronouns="she")
    await author.ok(
        "room.create", mode="sole-survivor", seats=2, bots=1, choices={"season": "tale"}
    )
    await draft_cards([author])
    await author.until(lambda: author.events_of("narration"))
    assert author.events_of("narration")[-1]["text"] == "She waits."
    stranger = await server.guest()
    assert (await stranger.ok("profile.get", player=author.player))["pronouns"] is None
