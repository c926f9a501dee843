"""Long work in a process of its own, so that a server neither waits nor is held up."""

import asyncio
import os
import sys
from subprocess import PIPE, Popen

NICENESS = 10


def start_module(module: str) -> Popen[bytes]:
    """Call it in a thread. uvloop's own way is to fork, which holds a large server still."""
    child = Popen((sys.executable, "-P", "-m", module), stdin=PIPE, stdout=PIPE)
    lower_priority(child.pid)
    return child


def lower_priority(pid: int) -> None:
    """So that it gives way to a server on the same core."""
    if sys.platform != "win32":
        niceness = max(NICENESS, os.getpriority(os.PRIO_PROCESS, pid))  # Only root may lower it.
        os.setpriority(os.PRIO_PROCESS, pid, niceness)


async def run_module(module: str, given: bytes, seconds: float) -> bytes:
    """What a module writes, given this to read. Raises TimeoutError after so many seconds."""
    child = await asyncio.to_thread(start_module, module)
    try:
        async with asyncio.timeout(seconds):
            output, _ = await asyncio.to_thread(child.communicate, given)
    finally:
        child.kill()
    return output
