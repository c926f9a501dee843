"""Several events under one name."""

import pytest

from support.accounts import account
from support.services import on_both_databases
from support.tournaments import RunningTournament
from trialmaster.client_sdk.protocol.tournaments import EventSettings
from trialmaster.server.tournaments.settings import next_week, start_time


async def table(cup, league):
    rows = (await cup.host.ok("league.get", league=league))["standings"]
    return [(row["place"], row["name"], row["points"]) for row in rows]


@on_both_databases
async def test_places_add_up_over_the_weeks_and_follow_corrections(server, evening):
    first = await evening(4, name="Night 9")
    league = (await first.host.ok("league.create", name="Winter", points=[5, 3], others=1))[
        "league"
    ]
    await first.do("start")
    for match, winner in ("R1-1", "P1"), ("R1-2", "P2"), ("R2-1", "P1"):
        await first.rule(match, winner)
    await first.do("update", settings={"league": "winter"})
    assert "has ended" in await first.refusal("update", settings={"name": "Other"})
    assert await table(first, league) == [(1, "P1", 5), (2, "P2", 3), (3, "P3", 1), (3, "P4", 1)]

    second = RunningTournament(server, first.host, (await first.do("copy"))["event"])
    view = await second.do("get")
    assert (view["name"], view["league"]["name"], view["signed_up"]) == ("Night 10", "Winter", 0)
    for peer in first.players[1:3]:
        await peer.ok("event.register", event=second.id)
    await second.do("start")
    await second.rule("R1-1", "P3")
    assert await table(first, league) == [(1, "P3", 6), (2, "P2", 6), (3, "P1", 5), (4, "P4", 1)]
    await second.do("disqualify", entrant="P3")
    await first.host.ok("league.update", league=league, others=0)
    assert await table(first, league) == [(1, "P2", 8), (2, "P1", 5), (3, "P3", 0), (3, "P4", 0)]


async def test_only_its_owner_adds_to_a_league_and_a_rehearsal_never_counts(server, evening):
    cup, other = await evening(2, rehearsal=True), await account(server, "Rival", "organizer")
    league = (await cup.host.ok("league.create", name="Winter"))["league"]
    assert (
        await other.refusal("event.create", name="Mine", format="swiss", league=league)
        == "forbidden"
    )
    assert await other.refusal("league.update", league=league, others=9) == "forbidden"
    await cup.do("update", settings={"league": league})
    await cup.do("start")
    await cup.rule("R1-1", "P1")
    assert await table(cup, league) == []


async def test_a_co_organizer_can_neither_copy_into_a_league_nor_take_out_of_it(server, evening):
    helper, cup = await account(server, "Helper", "organizer"), await evening(name="Arena 2v2")
    await cup.host.ok("league.create", name="Winter")
    await cup.do("update", settings={"league": "Winter", "organizers": ["Helper"]})
    copy = await helper.ok(
        "event.get", event=(await helper.ok("event.copy", event=cup.id))["event"]
    )
    assert (copy["name"], copy["league"]) == ("Arena 2v2", None)
    assert (
        await helper.refusal("event.update", event=cup.id, settings={"league": None}) == "forbidden"
    )


async def test_next_weeks_roster_is_the_same_people(server, evening):
    host = (await evening()).host
    await host.ok("league.create", name="Winter")
    first, second, apart = [await evening(league=league) for league in ("Winter", "Winter", None)]
    ash, bo = (await first.do("import", csv="name\nAsh\nBo"))["claims"]
    token = (await (await server.dial()).ok("event.claim", code=ash["code"]))["token"]
    await (await server.guest(token=token)).ok(
        "account.register", name="ash99", password="a long password"
    )
    (link,) = (await second.do("import", csv="name\nash\nBo"))["claims"]
    assert [each["id"] for each in (await second.do("get"))["entrants"]] == [
        ash["player"],
        bo["player"],
    ]
    await (await server.dial()).ok("event.claim", code=link["code"])
    assert await (await server.dial()).refusal("event.claim", code=bo["code"]) == "not_found"
    assert (await apart.do("import", csv="name\nAsh"))["claims"][0]["player"] != ash["player"]


@pytest.mark.parametrize(
    ("days_later", "expected"), [(0, "2031-04-04T19:30"), (15, "2031-04-18T19:30")]
)
def test_a_copy_keeps_the_hour_when_the_clocks_change(days_later, expected):
    settings = EventSettings(
        name="Cup 2031", format="swiss", starts_at="2031-03-28 19:30", time_zone="Europe/Lisbon"
    )
    copy = next_week(settings, start_time(settings) + days_later * 86_400_000)
    assert (copy.name, copy.starts_at) == ("Cup 2031", expected)
