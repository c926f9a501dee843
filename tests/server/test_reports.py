"""A player's report, and what an admin looks up."""

from support.accounts import account
from support.seasons import draft, texts
from support.services import on_both_databases
from trialmaster.server.clock import DAY
from trialmaster.server.maintenance.retention import drop_day_old_rows
from trialmaster.server.social.reports import KEPT_DAYS, MAX_DAILY


@on_both_databases
async def test_a_report_keeps_the_chat_in_question_until_long_after_it_is_closed(server):
    admin, (ash, rude) = await account(server, "Moss", "admin"), await server.match(2)
    await ash.ok("chat.send", room=ash.room, text="Hello")
    await rude.ok("chat.send", room=ash.room, text="<b>Fool</b>")
    await rude.ok("chat.send", room=ash.room, text="Our own plan", channel="team")
    await ash.ok("chat.mute", player=rude.player)
    for _ in range(2):
        await ash.ok("player.report", player=rude.player, reason="Insults")
    await admin.ok("admin.silence", player=rude.player, reason="Insults")
    (report,) = (await admin.ok("admin.reports"))["reports"]
    assert (report["player"], report["reporter"]["player"]) == (rude.player, ash.player)
    assert [line["text"] for line in report["lines"]] == ["Hello", "<b>Fool</b>"]
    await admin.ok("admin.close_report", report=report["report"], outcome="Silenced")
    assert (await admin.ok("admin.reports"))["reports"] == []
    assert (await admin.ok("admin.reports", closed=True))["reports"] == [
        {**report, "outcome": "Moss: Silenced"}
    ]
    server.app.clock.set((KEPT_DAYS + 1) * DAY / 1000)
    await server.app.store.write(drop_day_old_rows)
    assert (await admin.ok("admin.reports", closed=True))["reports"] == []


async def test_reports_are_limited_and_never_of_oneself(server):
    ash, bo = await server.guest(), await server.guest()
    assert await ash.refusal("player.report", player=ash.player, reason="Me") == "bad_request"
    for number in range(MAX_DAILY):
        await ash.ok("player.report", player=bo.player, reason=f"Reason {number}")
    assert await ash.refusal("player.report", player=bo.player, reason="More") == "rate_limited"


@on_both_databases
async def test_an_admin_finds_players_and_seasons(server):
    admin, author = await account(server, "Moss", "admin"), await account(server, "Wren", "author")
    guest = await server.guest("100% wren")
    await admin.ok("event.grant", organizer="Moss", amount=7)

    async def found(search):
        return [
            each["name"] for each in (await admin.ok("admin.players", search=search))["players"]
        ]

    assert [await found(each) for each in ("", "WRE", "%", guest.player)] == [
        ["Moss", "Wren"],
        ["Wren", "100% wren"],
        ["100% wren"],
        ["100% wren"],
    ]
    assert (await admin.ok("admin.players"))["players"][0]["budget"]["valor"] == 7
    await author.ok("season.publish", files=texts(draft()))
    await admin.ok("season.withdraw", season="tale", version=1)
    (season,) = (await admin.ok("admin.seasons"))["seasons"]
    assert (season["season"], season["author"]["name"], season["withdrawn"]) == (
        "tale",
        "Wren",
        True,
    )
