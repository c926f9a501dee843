import re

from support.accounts import account, as_if_fought, pushed
from support.terminal import terminal
from support.tournaments import RunningTournament


async def take_defaults(screen, until):
    while until not in (shown := await screen.expect(rf"\[\d+\]:|{until}")):
        if "What now" not in shown:
            screen.type("")


async def test_queue_chat_make_an_account_and_sign_in_elsewhere(server, tmp_path):
    rival = await server.guest("Bo")
    await rival.ok("queue.join", mode="arena")
    async with terminal(server.url, tmp_path / "desk") as screen:
        await screen.pick("Find a match")
        await take_defaults(screen, "Your match is ready")
        room = (await rival.until(lambda: pushed(rival, "seated")))[0]["room"]
        await rival.ok("chat.send", room=room, text="[red]hello\x1b]0;title\x07")
        await screen.expect(re.escape("[room] Bo: [red]hello ]0;title"))
        screen.type("say good luck", "mute bo")
        await screen.expect("You no longer hear")
        await rival.until(lambda: pushed(rival, "chat")[-1]["text"] == "good luck")
        as_if_fought(server, room)
        await rival.ok("room.leave", room=room)
        await screen.expect("Rematch")
        screen.type("n")
        await screen.pick("Account")
        await screen.pick("Make an account")
        screen.type("Ashley", "a long password", "a long password")
        await screen.expect("sign in anywhere as Ashley")
        assert "\x1b" not in screen.shown
    async with terminal(server.url, tmp_path / "laptop", "Ashley") as screen:
        await screen.pick("Account")
        await screen.pick("Sign in")
        screen.type("", "a long password")
        await screen.expect(r"Ashley: 0 Honor, [1-9]\d* Valor")
        await screen.pick("Leaderboards")
        await screen.pick("Your profile")
        await screen.expect(r"Won .* against Bo, \d+ Valor, rating \+\d+")
        await screen.pick("Account")
        await screen.pick("Sign out everywhere")
        await screen.expect("Your name")


async def test_a_member_is_taken_into_the_match_that_the_leader_queued_for(server, tmp_path):
    leader = await server.guest("Bo")
    code = (await leader.ok("party.create"))["party"]["code"]
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Party")
        await screen.pick("Join one")
        screen.type(code, "ready when you are")
        await leader.until(lambda: pushed(leader, "chat"))
        for peer in leader, await server.guest(), await server.guest():
            await peer.ok("queue.join", mode="arena", seats=4)
        await screen.expect("(?s)Your match is ready.*Your choice")


async def test_an_event_is_entered_and_played_from_match_to_match(server, tmp_path):
    host = await account(server, "Wren", "organizer")
    cup = await RunningTournament.of(server, host, 3, check_in_minutes=10)
    first, second, third = cup.players
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Events")
        await screen.pick("Cup: single-elimination, arena 1v1, open")
        await screen.pick("Sign up")
        await screen.pick("Withdraw")
        screen.type("y")
        await screen.pick("Sign up")
        await screen.pick("Check in")
        await screen.expect("Signed up as Ash. Wait here")
        for peer in cup.players:
            await peer.ok("event.check_in", event=cup.id)
        await cup.do("start")
        await cup.beat("R1-2", second, third)
        for match, rival in ("R1-1", first), ("R2-1", second):
            await screen.expect("It begins when everyone has come")
            room = await cup.sit(match, rival)
            await screen.expect("Choose a Card")
            await rival.ok("room.leave", room=room)
            await screen.expect("You win!")
        assert (await cup.places())["Ash"] == 1
        await screen.pick("Events")
        await screen.pick("Cup")
        await screen.expect(r"1\. Ash, 2-0")
        assert "Rematch" not in screen.shown
