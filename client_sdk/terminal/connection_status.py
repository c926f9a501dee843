"""Says within three seconds when the server cannot be heard."""

import asyncio
from contextlib import suppress

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.errors import TrialmasterError
from trialmaster.client_sdk.terminal.screen import Screen

PING_SECONDS = 1.4
LATE_SECONDS = 1.3
PATIENCE_SECONDS = 4.0


class ConnectionStatus:
    def __init__(self, screen: Screen, client: Client) -> None:
        self._screen = screen
        self._client = client
        self.outages = 0
        """How many have ended."""
        self.down = False

    async def watch(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(TrialmasterError):  # Whoever is waiting for the server reports it.
            while True:
                await asyncio.sleep(PING_SECONDS)
                warning = loop.call_later(LATE_SECONDS, self._warn)
                giving_up = loop.call_later(LATE_SECONDS + PATIENCE_SECONDS, self._client.reconnect)
                try:
                    await self._client.request("ping")
                finally:
                    warning.cancel()
                    giving_up.cancel()
                if self.down:
                    self.down, self.outages = False, self.outages + 1
                    self._screen.say("Connected again.", "green")

    def _warn(self) -> None:
        self.down = True
        self._screen.say("\nThe connection is lost. Reconnecting…", "bold yellow")
