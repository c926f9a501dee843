"""Chat, notices, parties, signing out and sleeping rooms, with their players on different nodes."""

from contextlib import contextmanager

import psycopg
import pytest

from support.accounts import account, closed, pushed
from support.cluster import duel, insist
from support.servers import eventually
from support.sleeping import abandon
from support.tournaments import RunningTournament, calls, notices
from trialmaster.client_sdk.wire import DISPLACED, EXPELLED, SIGNED_OUT
from trialmaster.server.rooms import manager


@pytest.fixture
def losing(monkeypatch):
    """Within it, NATS drops the packets of this node that hold these bytes."""

    @contextmanager
    def losing(node, holding):
        client, lost = node.app.membership.bus._nats, []
        publish = client.publish

        async def lose_some(subject, packet):
            return lost.append(packet) if holding in packet else await publish(subject, packet)

        with monkeypatch.context() as patch:
            patch.setattr(client, "publish", lose_some)
            yield lost

    return losing


def heard(peer):
    return [line["text"] for line in pushed(peer, "chat")]


async def test_lost_chat_comes_again_once_and_in_order(east, west, losing):
    ash, bo = await duel(east, east, west)
    with losing(east, b"Psst") as lost:
        for text in ("Psst", "Hello"):
            await ash.ok("chat.send", room=ash.room, text=text)
        await eventually(lambda: lost)
        assert heard(bo) == []
    await ash.ok("chat.send", room=ash.room, text="Again")
    await bo.until(lambda: "Again" in heard(bo))
    assert heard(bo) == heard(ash) == ["Psst", "Hello", "Again"]


async def test_so_does_what_a_spectator_should_have_heard(east, west, losing):
    (ash, _), fan = await duel(east, east, east), await west.guest("Fan")
    await fan.ok("room.watch", room=ash.room)
    with losing(east, b"Psst") as lost:
        await ash.ok("chat.send", room=ash.room, text="Psst")
        await eventually(lambda: lost)
    assert await fan.until(lambda: heard(fan)) == ["Psst"]


async def test_a_lost_announcement_and_a_lost_kick_come_again(east, west, losing):
    admin, ash = await account(east, "Host", "admin"), await west.guest("Ash")
    cup = await RunningTournament.of(east, admin)
    await ash.ok("event.register", event=cup.id)
    with losing(east, b"Hear ye") as lost:
        await cup.do("announce", text="Hear ye")
        await eventually(lambda: lost)
    await ash.until(lambda: notices(ash, "announcement"))
    with losing(east, b"Rude") as lost:
        await admin.ok("admin.kick", player=ash.player, reason="Rude")
        await eventually(lambda: lost)
    assert await closed(ash) == EXPELLED


async def test_a_later_connection_does_not_hear_a_line_twice(east, west, losing):
    ash, bo = await duel(east, east, east)
    with losing(east, b"Psst") as lost:
        await ash.ok("chat.send", room=ash.room, text="Psst")
        await eventually(lambda: lost)
        moved = await west.again(bo)
    await ash.ok("chat.send", room=ash.room, text="Again")
    assert (heard(bo), await moved.until(lambda: heard(moved))) == (["Psst"], ["Again"])


async def test_a_call_reaches_one_whose_old_connection_is_not_yet_closed(east, west, losing):
    """After an outage, the node that calls may not know that its player has moved."""
    cup = await RunningTournament.of(east, await account(east, "Host", "organizer"), 2)
    old = cup.players[0]
    east.app.membership.stop_adopting()  # Or it would catch up from the database.
    with losing(west, b"Displace"):
        moved = await west.again(old)
        await insist(cup.host, "event.start", event=cup.id)
        await moved.until(lambda: calls(moved))
    assert await closed(old) == DISPLACED


async def test_signing_out_closes_that_tokens_connections_on_every_node(east, west):
    ash = await account(east, "Ash")
    await ash.ok("account.password", password="a long enough one")
    other = await west.again(ash, control=True)
    await ash.ok("account.sign_out")
    assert await closed(other) == SIGNED_OUT
    assert await (await west.dial()).refusal("hello", token=ash.token) == "unauthenticated"


async def test_a_party_forms_talks_queues_and_parts_across_nodes(east, west):
    ash, bo = await east.guest("Ash"), await west.guest("Bo")
    await bo.ok("party.join", code=(await ash.ok("party.create"))["party"]["code"])
    members = (await ash.until(lambda: pushed(ash, "party")))[-1]["party"]["members"]
    assert [(each["name"], each["online"]) for each in members] == [("Ash", True), ("Bo", True)]
    await bo.ok("chat.send", channel="party", text="Ready")
    assert await ash.until(lambda: heard(ash)) == ["Ready"]
    await ash.ok("queue.join", mode="tag-team")
    assert await ash.until(lambda: calls(ash)) == await bo.until(lambda: calls(bo))
    await ash.ok("party.kick", player=bo.player)
    await bo.until(lambda: pushed(bo, "party")[-1]["party"] is None)


async def test_a_sleeping_room_is_adopted_by_none_and_wakes_where_its_player_is(
    east, west, monkeypatch
):
    monkeypatch.setattr(
        manager, "IDLE_SECONDS", 0
    )  # A node's clock runs no further than its lease.
    ash = await abandon(east, mode="gauntlet", seats=1)
    await east.app.manager.put_idle_to_sleep()
    await east.stop()
    await west.app.membership._adopt_rooms()
    assert west.app.manager.rooms == {}
    back = await west.again(ash)
    await back.ok("room.join", room=ash.room)
    assert (back.view["status"], list(west.app.manager.rooms)) == ("playing", [ash.room])


async def test_a_rolling_upgrade_is_refused_and_changes_nothing(postgres, node):
    await (await node()).stop()
    with psycopg.connect(postgres, autocommit=True) as older:
        older.execute("UPDATE alembic_version SET version_num = '0011'")
        older.execute("SELECT pg_advisory_lock_shared(1414332418, 0)")  # As a node of 0.1.0 does.
        with pytest.raises(Exception, match="rolling upgrade is not possible: stop every server"):
            await node()
        assert older.execute("SELECT * FROM alembic_version").fetchall() == [("0011",)]
