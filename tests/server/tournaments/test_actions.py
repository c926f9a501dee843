"""The server lists what a viewer may do, so that no client has to work it out."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from support.accounts import account
from support.tournaments import RunningTournament

TYPED = {"file": "bmFtZQpab2U=", "team": None, "text": "Hello", "reason": "Rude", "count": 1}


async def labels(evening, peer):
    return [each["label"] for each in (await peer.ok("event.actions", event=evening.id))["actions"]]


async def test_an_entrant_is_offered_each_step_in_its_turn(server):
    host, ash = await account(server, "Host", "organizer"), await server.guest()
    starts = datetime.now(UTC) + timedelta(hours=2)
    cup = await RunningTournament.of(
        server, host, format="round-robin", starts_at=starts.isoformat(), check_in_minutes=60
    )
    assert await labels(cup, ash) == ["Sign up"]
    await ash.ok("event.register", event=cup.id)
    assert await labels(cup, ash) == ["Withdraw"]
    server.app.clock.advance(3601)
    await cup.until(lambda view: view["checking_in"])
    assert await labels(cup, ash) == ["Check in", "Withdraw"]
    for peer in (ash, await cup.enter(), await cup.enter()):
        await peer.ok("event.check_in", event=cup.id)
    await cup.do("start")
    assert await labels(cup, await server.guest()) == []
    await ash.ok("event.withdraw", event=cup.id)
    assert await labels(cup, ash) == ["Return"]
    await cup.do("disqualify", entrant=ash.player)
    assert await labels(cup, ash) == []


async def test_a_captain_chooses_between_leaving_and_withdrawing_the_team(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), seats=4)
    captain, mate, _ = [await cup.enter("Owls") for _ in range(3)]
    assert await labels(cup, mate) == ["Leave the team"]
    assert await labels(cup, captain) == [
        "Substitute",
        "Remove a player",
        "Withdraw the team",
        "Leave the team",
    ]


async def test_an_organizer_is_not_offered_what_would_do_nothing(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), players=2)
    await cup.do("start")
    await cup.until(lambda view: view["matches"][0]["status"] == "waiting")
    controls = await cup.do("controls")
    (on_the_match,) = controls["matches"].values()
    assert [each["label"] for each in on_the_match] == ["Pause", "Add time", "Overrule"]
    assert "End the break" not in [each["label"] for each in controls["event"]]


async def test_only_its_organizers_get_an_events_controls(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), players=2)
    assert (await cup.do("actions"))["organizer"]
    assert not (await cup.players[0].ok("event.actions", event=cup.id))["organizer"]
    assert await cup.players[0].refusal("event.controls", event=cup.id) == "forbidden"


async def test_a_seed_can_be_moved_by_itself(server):
    cup = await RunningTournament.of(server, await account(server, "Host", "organizer"), players=3)
    await cup.do("seed", entrant="P3", seed=1)
    await cup.do("seed", entrant="P1", seed=9)
    seeds = {each["name"]: each["seed"] for each in (await cup.do("get"))["entrants"]}
    assert seeds == {"P3": 1, "P2": 2, "P1": 3}


def filled(action, rng):
    fields = dict(action["fields"])
    for each in action["inputs"]:
        name = each["field"]
        if each["kind"] == "choice":
            fields[name] = rng.choice(list(each["choices"]))
        elif name == "entering":  # An organizer types it.
            fields[name] = rng.choice(list(action["inputs"][0]["choices"]))
        else:
            fields[name] = TYPED.get(name, each.get("value"))
    return fields


@pytest.mark.limits(rate_limited=False)
@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("shape", ["swiss", "double-elimination", "round-robin"])
async def test_whatever_is_offered_is_accepted(server, shape, seats):
    host, rng, pressed = await account(server, "Host", "organizer"), Random(1), set()
    cup = await RunningTournament.of(server, host, players=4 * seats, format=shape, seats=seats)
    people = [*cup.players, await server.guest("Late"), await server.guest("Later")]
    for step in range(120):
        if step == 15:
            await cup.do("start")
        peer = rng.choice([host, rng.choice(people)]) if step else people[-1]
        if peer is host:
            controls = await cup.do("controls")
            part = rng.choice([{"": controls["event"]}, controls["entrants"], controls["matches"]])
            actions = [action for each in part.values() for action in each]
        else:
            actions = (await peer.ok("event.actions", event=cup.id))["actions"]
        # Calling off would end the test, and the others need a code or enough entrants.
        actions = [a for a in actions if a["label"] not in ("Call off", "Join a team", "Start now")]
        if step < 100:  # Or the field would be gone before much else was tried.
            rare = {"Disqualify"} | ({"Withdraw"} & pressed if step < 60 else set())
            actions = [each for each in actions if each["label"] not in rare]
        if actions:
            action = rng.choice([a for a in actions if a["label"] not in pressed] or actions)
            fields = filled(action, rng)
            if confirm := (await peer.ok(action["request"], **fields)).get("confirm"):
                await peer.ok(action["request"], **fields, confirm=confirm)
            pressed.add(action["label"])
    assert pressed >= {"Sign up", "Withdraw", "Seed", "Overrule", "Play again", "Disqualify"}
