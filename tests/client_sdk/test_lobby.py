import asyncio

import pytest

from support.accounts import account, as_if_fought
from trialmaster.client_sdk import Refused, ShownOut, connect, sign_in


async def test_friends_queue_talk_and_read_their_records(server):
    async with connect(server.url, name="Ash") as ash, connect(server.url, name="Bo") as bo:
        party = await bo.lobby.join_party((await ash.lobby.create_party()).code)
        assert [member.name for member in party.members] == ["Ash", "Bo"]
        await ash.lobby.queue("arena")
        waiting = asyncio.create_task(bo.lobby.seated())
        await ash.lobby.leave_party()
        assert await waiting is None
        await bo.lobby.leave_party()
        assert (await ash.lobby.queue("arena")).id == (await ash.lobby.ticket()).id
        waiting = asyncio.create_task(ash.lobby.seated())
        await bo.lobby.queue("arena")
        room = await bo.lobby.seated()
        assert (await waiting).id == room.id
        await bo.chat.send("Good luck", room=room.id)
        assert (await ash.chat.receive()).text == "Good luck"
        await ash.chat.mute(bo.player)
        assert await ash.chat.muted() == {bo.player: "Bo"}
        as_if_fought(server, room.id)
        await room.leave()
        board = await ash.lobby.leaderboard(next(iter(await ash.lobby.boards())))
        (past,) = (await ash.lobby.history()).matches
        profile = await bo.lobby.profile(ash.player)
        assert board.me.score == past.rating.after == profile.ratings["d100"].rating


async def test_an_account_from_its_making_to_signing_out(server):
    async with connect(server.url, name="Guest") as first:
        await first.account.register("Ash", "a long password")
        with pytest.raises(Refused, match="name and password"):
            await sign_in(server.url, "Ash", "a wrong password")
        token = await sign_in(server.url, "Ash", "a long password")
        async with connect(server.url, token=token, control=True) as second:
            assert (second.player, second.name) == (first.player, first.name)
            await second.account.sign_out(everywhere=True)
        with pytest.raises(ShownOut, match="signed out"):
            await first.next_push()


async def test_a_kicked_client_learns_why_and_stays_away(server):
    token = (await account(server, "Boss", "admin")).token
    async with connect(server.url, token=token) as boss, connect(server.url, name="Bo") as bo:
        await boss.moderation.kick(bo.player, "Mind your words")
        with pytest.raises(ShownOut, match="Mind your words"):
            await bo.next_push()
