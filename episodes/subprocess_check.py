"""Checks a season in a process of its own, so that a server neither waits nor is held up."""

import asyncio
import os
import sys
from subprocess import PIPE, Popen

import msgspec

from trialmaster.cards.library import Library
from trialmaster.cards.problems import Problem
from trialmaster.episodes.checking import check_files
from trialmaster.episodes.sources import Files

SECONDS = 60
NICENESS = 10


class CheckResult(msgspec.Struct):
    problems: list[Problem]
    script: bytes | None


async def check_in_subprocess(files: Files, library: Library) -> CheckResult:
    """Raises TimeoutError after SECONDS."""
    task = await asyncio.to_thread(lambda: msgspec.msgpack.encode((files, library.pack())))
    # uvloop's own way is to fork, which holds a large server still while its pages are mapped.
    command = sys.executable, "-P", "-m", __name__
    child = await asyncio.to_thread(lambda: Popen(command, stdin=PIPE, stdout=PIPE))
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
    try:
        async with asyncio.timeout(SECONDS):
            output, _ = await asyncio.to_thread(child.communicate, task)
    finally:
        child.kill()
    return msgspec.msgpack.decode(output, type=CheckResult)


def main() -> None:
    files, library = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[Files, bytes])
    report = check_files(files, Library.unpack(library))
    finding = CheckResult(report.problems, report.season.pack() if report.season else None)
    sys.stdout.buffer.write(msgspec.msgpack.encode(finding))


if __name__ == "__main__":
    main()
