"""The terminal's account menu."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.terminal.screen import Screen
from trialmaster.client_sdk.terminal.tokens import Saved, Tokens


class Switch(Exception):
    """Play goes on as somebody else, who is asked for if there is no name."""

    def __init__(self, name: str | None = None, token: str | None = None) -> None:
        self.name = name
        self.token = token


class AccountMenu:
    def __init__(self, screen: Screen, client: Client, tokens: Tokens) -> None:
        self.screen = screen
        self.client = client
        self.tokens = tokens

    async def run(self) -> None:
        profile = await self.client.lobby.profile()
        entries = {"Sign in to an account": self._sign_in}
        if profile.guest:
            entries = {"Make an account, and keep everything": self._register, **entries}
        else:
            entries["Change the password"] = self._change_password
            entries["Sign out"] = lambda: self._sign_out(everywhere=False)
            entries["Sign out everywhere"] = lambda: self._sign_out(everywhere=True)
        if others := [each for each in self.tokens.everybody() if each.token != self.client.token]:
            entries["Play as somebody else who has played here"] = lambda: self._switch(others)
        if profile.role == "admin":
            entries["Moderate a player"] = self._moderate
        chosen = await self.screen.choose("Account", [*entries, "Back"])
        if chosen < len(entries):
            await list(entries.values())[chosen]()

    async def _register(self) -> None:
        name = await self.screen.ask("The account's name", self.client.name)
        await self.client.account.register(name, await self._new_password())
        self.screen.say(f"You can now sign in anywhere as {self.client.name}.", "green")
        try:
            self.tokens.save(self.client.name, self.client.player, self.client.token)
        except OSError as error:
            self.screen.say(f"You will have to sign in next time: {error}.", "yellow")

    async def _sign_in(self) -> None:
        name = await self.screen.ask("The account's name", self.client.name)
        password = await self._secret("Password")
        reply = await self.client.request("account.sign_in", name=name, password=password)
        raise Switch(reply["name"], reply["token"])

    async def _switch(self, others: list[Saved]) -> None:
        chosen = await self.screen.choose("Who", [*(each.name for each in others), "Back"])
        if chosen < len(others):
            raise Switch(others[chosen].name, others[chosen].token)

    async def _change_password(self) -> None:
        old = await self._secret("Your present password")
        await self.client.account.change_password(await self._new_password(), old=old)
        self.screen.say("It is changed, and you are signed out everywhere else.", "green")

    async def _sign_out(self, *, everywhere: bool) -> None:
        await self.client.account.sign_out(everywhere=everywhere)
        self.tokens.forget(self.client.player)
        self.screen.say("You are signed out.")
        raise Switch

    async def _moderate(self) -> None:
        ask, moderation = self.screen.ask, self.client.moderation
        player = await ask("Their account's name, or their id")
        chosen = await self.screen.choose("Do what", ["Kick", "Silence", "Ban", "Pardon"])
        if chosen == 3:
            await moderation.pardon(player)
        elif chosen == 0:
            await moderation.kick(player, await ask("Reason"))
        else:
            spans = {"An hour": 60, "A day": 1440, "A week": 10_080, "Until a pardon": None}
            minutes = list(spans.values())[await self.screen.choose("How long", list(spans))]
            impose = moderation.silence if chosen == 1 else moderation.ban
            await impose(player, await ask("Reason"), minutes=minutes)
        self.screen.say("Done.", "green")

    async def _new_password(self) -> str:
        password = await self._secret("A new password, of 8 characters or more")
        if password != await self._secret("The same again"):
            raise Refused("bad_request", "Those two differ. Nothing has changed.")
        return password

    async def _secret(self, question: str) -> str:
        with _unechoed():
            return await self.screen.ask(question)


@contextmanager
def _unechoed() -> Iterator[None]:
    # `getpass` would compete for the keys with the screen's own reader.
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios

    before = termios.tcgetattr(sys.stdin)
    quiet = [*before[:3], before[3] & ~termios.ECHO | termios.ECHONL, *before[4:]]
    termios.tcsetattr(sys.stdin, termios.TCSADRAIN, quiet)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)
