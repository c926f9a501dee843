"""Long work in a process of its own, so that a server neither waits nor is held up."""

import asyncio
import os
import sys
from subprocess import PIPE, Popen

NICENESS = 10


async def run_module(module: str, given: bytes, seconds: float) -> bytes:
    """What a module writes, given this to read. Raises TimeoutError after so many seconds."""
    # uvloop's own way is to fork, which holds a large server still while its pages are mapped.
    command = sys.executable, "-P", "-m", module
    child = await asyncio.to_thread(lambda: Popen(command, stdin=PIPE, stdout=PIPE))
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
    try:
        async with asyncio.timeout(seconds):
            output, _ = await asyncio.to_thread(child.communicate, given)
    finally:
        child.kill()
    return output
