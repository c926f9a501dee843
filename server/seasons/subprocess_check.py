"""Checks a season in a process of its own."""

import asyncio
import sys

import msgspec

from trialmaster.cards.library import Library
from trialmaster.cards.problems import Problem
from trialmaster.episodes.checking import check_files
from trialmaster.episodes.sources import Files
from trialmaster.server.subprocesses import run_module

SECONDS = 60


class CheckResult(msgspec.Struct):
    problems: list[Problem]
    script: bytes | None


async def check_in_subprocess(files: Files, pictures: Files, library: Library) -> CheckResult:
    """Raises TimeoutError after SECONDS."""
    task = await asyncio.to_thread(
        lambda: msgspec.msgpack.encode((files, pictures, library.pack()))
    )
    output = await run_module(__name__, task, SECONDS)
    return msgspec.msgpack.decode(output, type=CheckResult)


def main() -> None:
    task = sys.stdin.buffer.read()
    files, pictures, library = msgspec.msgpack.decode(task, type=tuple[Files, Files, bytes])
    report = check_files(files, Library.unpack(library), pictures=pictures)
    finding = CheckResult(report.problems, report.season.pack() if report.season else None)
    sys.stdout.buffer.write(msgspec.msgpack.encode(finding))


if __name__ == "__main__":
    main()
