"""`trialmaster play`, driven as a person at a keyboard would."""

import asyncio
import os
import re
from contextlib import asynccontextmanager
from subprocess import PIPE, STDOUT

from support.servers import PATIENCE, TRIALMASTER


class Terminal:
    def __init__(self, child):
        self.child = child
        self.shown = ""
        self._read_to = 0

    async def expect(self, pattern):
        """All that was shown up to the next match."""
        async with asyncio.timeout(PATIENCE):
            while not (found := re.compile(pattern).search(self.shown, self._read_to)):
                data = await self.child.stdout.read(65536)
                assert data, self.shown[-2000:]
                self.shown += data.decode(errors="replace")
        text, self._read_to = self.shown[self._read_to : found.end()], found.end()
        return text

    def type(self, *lines):
        self.child.stdin.write("".join(f"{line}\n" for line in lines).encode())

    async def pick(self, label):
        """Takes the menu's entry that begins so."""
        text = await self.expect(rf"\d+  {re.escape(label)}")
        self.type(re.findall(r"(\d+)  ", text)[-1])


@asynccontextmanager
async def terminal(url, home, name="Ash"):
    env = os.environ | {"XDG_CONFIG_HOME": str(home), "HOME": str(home), "COLUMNS": "100"}
    child = await asyncio.create_subprocess_exec(
        TRIALMASTER, "play", "--url", url, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=env
    )
    try:
        opened = Terminal(child)
        opened.type(name)
        yield opened
    finally:
        if child.returncode is None:
            child.terminate()
        await child.communicate()
