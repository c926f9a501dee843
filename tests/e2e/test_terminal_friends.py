"""An evening with friends, from a terminal."""

from support import careers
from support.accounts import account
from support.links import linked
from support.terminal import terminal
from support.tournaments import RunningTournament


async def test_a_pasted_link_a_change_of_side_a_cut_and_a_concession(server, tmp_path):
    host = await server.guest("Bo")
    opened = await host.ok("room.create", mode="arena", seats=4, private=True)
    await host.ok("chat.send", room=host.room, text="Said before you came")
    async with (
        linked(server.port) as link,
        terminal(f"ws://127.0.0.1:{link.port}", tmp_path) as screen,
    ):
        await screen.pick("Join with a code")
        screen.type(f"http://192.168.1.20:8700/#/join/{opened['code']}")
        await screen.expect("(?s)Bo invites you to Arena, 2 against 2.*Said before.*Red: Bo, Ash")
        screen.type("side blue")
        await screen.expect(r"Red: Bo\. Blue: Ash")
        await host.ok("room.start", room=host.room)
        await screen.expect("Your choice")
        link.cut()
        screen.type("1")
        await screen.expect("The connection is lost")
        link.mend()
        await screen.expect("went through")
        await careers.draft(host, "gatewarden")
        await host.until(lambda: "fighters" in host.view)
        screen.type("leave")
        await screen.expect("You have conceded")


async def test_whom_one_waits_for_and_a_rematch_from_the_menu(server, tmp_path):
    host = await server.guest("Bo")
    opened = await host.ok("room.create", mode="arena")
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Join with a code")
        screen.type(opened["code"])
        await screen.expect("Your choice")
        screen.type("1")
        await screen.expect(r"Waiting for Bo \(\d+ s\)")
        await host.ok("room.leave", room=opened["room"])
        await screen.expect("Rematch")
        screen.type("n")
        await screen.expect("What now")
        await host.ok("room.rematch", room=opened["room"])
        await screen.expect("Bo wants a rematch")
        screen.type("rematch")
        await screen.expect("Choose a Card")


async def test_a_character_is_shown_its_figures_and_is_renamed_and_retired(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        for label in "Characters", "Your characters", "Adopt", "D100", "Odile":
            await screen.pick(label)
        screen.type("Brisa")
        await screen.expect("Your characters: 1 of 20")
        await screen.pick("Brisa")
        await screen.expect(r"Life \d+, Chance to hit \d+%")
        await screen.pick("Rename")
        screen.type("Bree")
        await screen.pick("Back")
        await screen.pick("Retire")
        await screen.pick("Bree")
        screen.type("y")
        await screen.expect("Your characters: 0 of 20")


async def test_a_pasted_watch_link_watches(server, tmp_path):
    host = await server.guest("Bo")
    opened = await host.ok("room.create", mode="arena", private=True)
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Join with a code")
        screen.type(f"http://club.example/#/watch/{opened['room']}?code={opened['code']}")
        await screen.expect("Red: Bo")
        assert list(server.app.manager.rooms[opened["room"]].engine.seats) == [host.player]


async def test_an_events_waiting_room_can_be_left(server, tmp_path):
    cup = await RunningTournament.of(server, await account(server, "Wren", "organizer"), players=1)
    async with terminal(server.url, tmp_path) as screen:
        for label in "Events", "Cup", "Sign up":
            await screen.pick(label)
        await cup.until(lambda view: view["signed_up"] == 2)
    await cup.do("start")
    await cup.match("R1-1", "waiting")
    async with terminal(server.url, tmp_path) as screen:
        await screen.expect("Ash sits down")
        screen.type("leave")
        await screen.expect("What now")
