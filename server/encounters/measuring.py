"""A party's chance in an encounter, as bots find it in a process of their own."""

import asyncio
import sys
import time
from math import ceil, floor
from statistics import median

import msgspec
from attrs import evolve

from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.encounters import Measurement
from trialmaster.modes.coliseum.encounter_modes import ENCOUNTER
from trialmaster.modes.simulate import interval, simulate
from trialmaster.server.subprocesses import run_module

MATCHES = 100
PLAY_SECONDS = 3.0
"""Of CPU. No match is begun after that."""
MAX_SECONDS = 30
MAX_WAITING = 3


class Measurer:
    """It measures one encounter at a time."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._asking = 0

    async def measure(
        self, encounter: Encounter, library: Library, ruleset: str, seats: int
    ) -> Measurement:
        if self._asking > MAX_WAITING:
            raise Refused("rate_limited", "The bots are measuring other fights. Try again shortly.")
        self._asking += 1
        try:
            async with self._turn:
                packed = await asyncio.to_thread(evolve(library, seasons={}).pack)
                task = msgspec.msgpack.encode((encounter, packed, ruleset, seats))
                output = await run_module(__name__, task, MAX_SECONDS)
        except TimeoutError:
            message = f"The bots did not finish one such fight in {MAX_SECONDS} seconds."
            raise Refused("bad_request", message) from None
        finally:
            self._asking -= 1
        return msgspec.msgpack.decode(output, type=Measurement)


def measure(encounter: Encounter, library: Library, ruleset: str, seats: int) -> Measurement:
    won, rounds, until = 0, [], time.process_time() + PLAY_SECONDS
    for match in simulate(library, ENCOUNTER, ruleset, seats, MATCHES, 1, encounter=encounter):
        won += bool(match.outcome and match.outcome.winners)
        rounds.append(match.state.battle.round)
        if time.process_time() > until:
            break
    least, most = interval(won, len(rounds))
    return Measurement(
        matches=len(rounds),
        won=won,
        least=floor(100 * least),
        most=ceil(100 * most),
        median_rounds=median(rounds),
    )


def main() -> None:
    task = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[Encounter, bytes, str, int])
    encounter, packed, ruleset, seats = task
    found = measure(encounter, Library.unpack(packed), ruleset, seats)
    sys.stdout.buffer.write(msgspec.msgpack.encode(found))


if __name__ == "__main__":
    main()
