import asyncio

from support.careers import adopt, character
from support.careers import draft as pick
from support.progress import play_well
from support.seasons import BALLOT, OUT, draft, draft_cards, texts, unlocks, vote
from trialmaster.server.store.players import add_player, issue_token

FIRST = {
    "fork": vote({"go": "left", "do": {"give": "map"}}, {"go": "right", "do": {"give": "key"}}),
    "left": BALLOT,
    "right": BALLOT,
}


async def publish(server, version=1):
    token = await server.app.store.write(
        lambda c: issue_token(c, add_player(c, f"Writer {version}", "admin", guest=False).id)
    )
    files = draft(
        FIRST, escape={"end": OUT}, unlocks=unlocks(map="clue", key="clue"), version=version
    )
    await (await server.guest(token=token, control=True)).ok("season.publish", files=texts(files))


async def sit(ann, bo):
    room = (await ann.ok("room.create", mode="sole-survivor", season="tale", seats=2))["room"]
    await bo.ok("room.join", room=room)
    for peer in ann, bo:
        await peer.until(lambda peer=peer: peer.room == room and peer.prompt)


async def go_left(server, ann, bo):
    """Returns the options at the fork, and the end."""
    await draft_cards([ann, bo])
    await ann.until(lambda: ann.prompt and ann.prompt["options"][0]["label"] == "left")
    options = ann.prompt["options"]
    for peer in ann, bo:
        await pick(peer, "0")
    return options, (await asyncio.gather(play_well(server, ann), play_well(server, bo)))[0]


def story_xp(ended, peer):
    return 2 * 40 + 60 * (peer.player in ended["winners"])


async def test_a_run_gives_xp_to_the_chosen_character_with_more_for_firsts_and_knowledge(server):
    await publish(server)
    ann, bo = await server.guest("Ann"), await server.guest("Bo")
    scholar, other, only = await adopt(ann, "sapper"), await adopt(ann), await adopt(bo)
    await sit(ann, bo)
    assert (ann.prompt["options"][0]["kind"], bo.prompt["options"][0]["kind"]) == ("xp", "card")
    await pick(ann, f"xp:{scholar}")
    _, ended = await go_left(server, ann, bo)
    firsts = 10 + 60
    with_knowledge = (story_xp(ended, ann) + firsts) * 110 // 100
    assert [(await character(ann, uid))["xp"] - 300 for uid in (scholar, other)] == [
        with_knowledge,
        0,
    ]
    assert (await character(bo, only))["xp"] - 300 == story_xp(ended, bo) + firsts
    assert "60 for a new ending" in ended["careers"][bo.player]["text"]
    await sit(ann, bo)
    await pick(ann, f"xp:{other}")
    _, ended = await go_left(server, ann, bo)
    assert ended["careers"][bo.player]["xp"] == story_xp(ended, bo) * 3 // 4


async def test_a_later_run_marks_the_ways_taken_and_discoveries_count_what_is_left(server):
    await publish(server)
    ann, bo = await server.guest("Ann"), await server.guest("Bo")
    await sit(ann, bo)
    options, ended = await go_left(server, ann, bo)
    assert not any(option.get("taken") for option in options)
    assert "With a character of your own" in ended["notes"][ann.player]
    season = (await ann.ok("season.discoveries"))["seasons"]["tale"]
    assert season["unfound"] == {"ending": 1, "clue": 1}
    await adopt(ann)
    await sit(ann, bo)
    options, ended = await go_left(server, ann, bo)
    assert [option["label"] for option in options if option.get("taken")] == ["left"]
    assert "10 for new discoveries" in ended["careers"][ann.player]["text"]


async def test_a_version_that_the_operator_has_not_named_gives_nothing(server):
    await publish(server, 2)
    ann, bo = await server.guest("Ann"), await server.guest("Bo")
    await adopt(ann), await adopt(ann)
    await sit(ann, bo)
    _, ended = await go_left(server, ann, bo)
    assert (ended["careers"], ended["gains"]) == ({}, {})


async def test_every_shipped_season_gives_xp(server):
    paying = server.app.manager.library.house.numbers.stories.paying
    seasons = (await (await server.guest()).ok("catalog"))["seasons"]
    assert {each["id"]: each["version"] for each in seasons}.items() <= paying.items()
