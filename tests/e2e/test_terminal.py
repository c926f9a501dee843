import re

from support.accounts import as_if_fought
from support.terminal import terminal

ASKED = r"Your choice \(or `help`\):"


async def test_a_newcomer_fights_a_friend_by_code_and_is_paid(server, tmp_path):
    (friend,) = await server.match(1, seats=2)
    code = (await friend.ok("room.join", room=friend.room))["code"]
    await friend.until(lambda: friend.view)
    async with terminal(server.url, tmp_path, "[red]Ash") as screen:
        await screen.pick("Join with a code")
        screen.type(code)
        await screen.expect(ASKED)
        await friend.until(lambda: friend.prompt)
        await friend.ok("act", **friend.answer(0))
        screen.type("99")
        await screen.expect("Type a number from 1 to")
        screen.type("7")
        shown = await screen.expect(rf"(?s)Your turn.*?{ASKED}")
        assert "[red]Ash (you)" in shown
        assert re.search(r"●+ life \d+/\d+", shown)
        walk = re.search(r"(\d+)  Walk", shown)[1]
        screen.type(f"? {walk} m8")
        await screen.expect("Walk by m8")
        screen.type(walk, "M8")
        await screen.expect("walks to m8")
        as_if_fought(server, friend.room)
        await friend.ok("room.leave", room=friend.room)
        earned = re.search(r"You earn (\d+) Valor", await screen.expect("Rematch"))[1]
        screen.type("n")
        await screen.pick("Quit")
        assert await screen.child.wait() == 0
    async with terminal(server.url, tmp_path, "[red]Ash") as screen:
        assert f"{earned} Valor" in await screen.expect("What now")


async def test_a_whole_match_against_a_bot_by_prompts_alone(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Play against bots")
        while "Your choice" not in (shown := await screen.expect(rf"\[\d+\]:|{ASKED}")):
            if "What now" not in shown:
                screen.type("")
        screen.type("1")
        while "Rematch" not in (shown := await screen.expect(r"\d+  End turn|Rematch")):
            screen.type(re.findall(r"(\d+)  End turn", shown)[-1])
        assert "Idling pays nothing." in shown


async def test_it_says_when_there_is_no_server(process, tmp_path):
    await process.kill()
    async with terminal(process.url, tmp_path) as screen:
        await screen.expect("Cannot reach a server")
        assert await screen.child.wait() == 1


async def test_the_next_steps_lead_into_the_gauntlet_which_needs_only_prompts(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.pick("Next steps")
        await screen.pick("Run the Gauntlet alone, at tier 1")
        await screen.expect(ASKED)
        screen.type("1")
        doors = await screen.expect(rf"(?s)Choose a door.*?{ASKED}")
        assert "Fight 1 of 7 is next" in doors
        assert "Gilded" in doors
        screen.type("2")
        await screen.expect("Fight 1 of 7: ")
