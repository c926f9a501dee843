"""Chat in the terminal: what is heard, and the commands that speak."""

from contextlib import suppress

from msgspec import convert

from trialmaster.client_sdk.chat import ChatMessage
from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.errors import Refused, TrialmasterError
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.chat import Channel
from trialmaster.client_sdk.terminal.screen import Screen

HELP = """\
say TEXT   talk to the room; `team TEXT` and `party TEXT` reach fewer
mute NAME  stop hearing someone, until `unmute NAME`
report NAME: WHY  tell the admins about someone, with the recent chat"""

SHOWN_LINES = 10

_CHANNELS: dict[str, Channel] = {"say": "room", "team": "team", "party": "party"}
COMMANDS = (*_CHANNELS, "mute", "unmute", "report")


async def listen(screen: Screen, client: Client) -> None:
    """Shows chat and news, whatever else is on the screen."""
    with suppress(TrialmasterError):  # Whoever is waiting for the server reports it.
        while True:
            push = await client.next_push("chat", "party", "event", "queue", "rematch")
            if push["type"] == "chat":
                _show(screen, convert(push, ChatMessage))
            elif push["type"] == "rematch":
                screen.rematch = push["room"]
                screen.say(
                    f"{push['by']} wants a rematch. Type `rematch` in the main menu.", "magenta"
                )
            elif "text" in push:
                screen.say(push["text"], "magenta")


async def show_history(screen: Screen, client: Client, room: str | None) -> None:
    with suppress(Refused):  # One who watches with a delay hears nothing.
        for message in (await client.chat.history(room=room))[-SHOWN_LINES:]:
            _show(screen, message)


def _show(screen: Screen, message: ChatMessage) -> None:
    screen.heard[PlayerId(message.player)] = message.name
    where = "watching" if message.spectator else message.channel
    screen.say(f"[{where}] {message.name}: {message.text}", "magenta")


async def run_command(
    screen: Screen, client: Client, line: str, room: str | None, present: dict[PlayerId, str]
) -> None:
    """`present` has the names of those around, by id."""
    command, _, rest = line.partition(" ")
    others = {p: name for p, name in (screen.heard | present).items() if p != client.player}
    if channel := _CHANNELS.get(command.lower()):
        await client.chat.send(rest, room=room, channel=channel)
    elif command.lower() == "mute":
        await client.chat.mute(named(rest, others))
        screen.say(f"You no longer hear {rest}.")
    elif command.lower() == "report":
        name, _, reason = rest.partition(":")
        if not reason.strip():
            raise Refused("bad_request", "Type `report NAME: WHY`.")
        await client.request("player.report", player=named(name, others), reason=reason, room=room)
        screen.say("The admins have your report.")
    else:
        await client.chat.unmute(named(rest, await client.chat.muted()))
        screen.say(f"You hear {rest} again.")


def named(typed: str, names: dict[PlayerId, str]) -> str:
    """The id of the one who has that name or id."""
    wanted = typed.strip().casefold()
    found = [player for player, name in names.items() if wanted in (player, name.casefold())]
    if not found:
        raise Refused("not_found", f"Nobody here is called `{typed}`.")
    if found[1:]:
        raise Refused("bad_request", f"Several have that name. Use an id: {', '.join(found)}.")
    return found[0]
