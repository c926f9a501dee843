"""What a room costs with no sockets and no database.

Run: python tests/bench/room_engine.py actions [ACTIONS]   CPU an action, in Arenas of 2 and 10
     python tests/bench/room_engine.py restore [ROOMS]     Rooms of 4 after a crash; their memory
     python tests/bench/room_engine.py holds [MATCHES]     The longest input, in every mode
"""

import gc
import sys
import time
import tracemalloc
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from trialmaster.cards.library import load_library
from trialmaster.client_sdk.wire import MSGPACK, encode
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.dice import DiceState
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import RULESETS
from trialmaster.server.rooms import deadlines, inputs, recovery
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.record import Record
from trialmaster.server.rooms.room import SNAPSHOT_INPUTS
from trialmaster.server.rooms.settings import RoomSettings
from trialmaster.server.rooms.state import EngineState

LIBRARY = with_shipped(load_library())


class Row(NamedTuple):
    number: int
    input: bytes
    rolled: int
    shown: bytes
    snapshot: bytes | None


class Sitting:
    """Does with a RoomEngine what a Room does, and keeps the journal in a list."""

    def __init__(self, rng, seats, mode="arena", ruleset="d100", choices=None, bots=0):
        offered = MODES[mode].choices(LIBRARY).items()
        drawn = {name: each.default or rng.choice(list(each.labels)) for name, each in offered}
        terms = RoomSettings(
            mode=mode, ruleset=ruleset, seats=seats, choices=drawn | (choices or {})
        )
        dice = DiceState(rng.randbytes(32).hex())
        self.engine = RoomEngine(EngineState(f"r_{rng.randbytes(10).hex()}", terms, dice), LIBRARY)
        self.rng, self.journal = rng, []
        for seat in range(seats - bots):
            person = inputs.Arrival(f"p_{rng.randbytes(10).hex()}", f"Load{seat}")
            self.take(inputs.Sit([person], [] if seat else [None] * bots))
            encode({"view": self.engine.views[self.engine.audience(person.player)]}, MSGPACK)

    def take(self, room_input):
        engine, state = self.engine, self.engine.state
        room_input.at, unrolled = state.at + 1, not state.dice.rolled
        step, snapshot = engine.apply(room_input), None
        if engine.outcome:
            Record.of(engine, [*(row.shown for row in self.journal), step.pack()], 0).pack()
        elif isinstance(room_input, inputs.Sit):
            self.stored = recovery.snapshot(engine)
        elif (unrolled and state.dice.rolled) or not state.number % SNAPSHOT_INPUTS:
            snapshot = recovery.snapshot(engine)
        packed = inputs.encode_input(room_input)
        self.journal.append(Row(state.number, packed, state.dice.rolled, step.pack(), snapshot))
        for audience, patch in step.patches.items():
            update = {"type": "update", "room": state.room, "seq": engine.seq(audience)}
            update |= {"events": step.events(audience), "patch": patch}
            encode(update, MSGPACK)
        for player in engine.prompts:
            encode({**update, "prompt": engine.prompt_view(player, state.at)}, MSGPACK)
        deadlines.next_due(engine)

    def act(self):
        """A random attack if one is offered, and else a random option."""
        engine, rng = self.engine, self.rng
        player, prompt = next(iter(engine.prompts.items()))
        attacks = [n for n, option in enumerate(prompt.options) if option.kind == "attack"]
        option = rng.choice(attacks or range(len(prompt.options)))
        targets = prompt.options[option].targets
        answer = engine.resolve(player, option, rng.choice(targets) if targets else None)
        self.take(inputs.Choose(player, *answer, option))


def play(sittings, actions):
    for action in range(actions):
        place = action % len(sittings)
        sitting = sittings[place]
        sitting.act()
        if sitting.engine.outcome:
            sittings[place] = Sitting(sitting.rng, sitting.engine.settings.seats)


def actions(actions=10_000):
    for seats, rooms in ((2, 200), (10, 50)):
        rng = Random(seats)
        sittings = [Sitting(rng, seats) for _ in range(rooms)]
        play(sittings, actions)
        began = time.process_time()
        play(sittings, actions)
        print(f"{seats} players: {(time.process_time() - began) / actions * 1e6:.0f} µs an action")


def crashed(rooms):
    """What is stored of rooms at all points of their matches."""
    rng, stored = Random(1), []
    while len(stored) < rooms:
        sitting = Sitting(rng, 4)
        while not sitting.engine.outcome:
            if rng.random() < 0.2:
                stored.append((sitting.stored, list(sitting.journal)))
            sitting.act()
    return stored[:rooms]


def restore(rooms=2500):
    # Another process plays them, so that this one's caches are as empty as after a restart.
    with Pool(1) as pool:
        stored = pool.apply(crashed, [rooms])
    gc.disable()  # As in a server, which collects by the clock.
    began = time.process_time()
    tables = [recovery.restore(*each, LIBRARY) for each in stored]
    print(f"{len(tables)} rooms restored in {time.process_time() - began:.2f} s")
    tracemalloc.start()
    tables = [recovery.restore(*each, LIBRARY) for each in stored[-100:]]
    print(f"{tracemalloc.get_traced_memory()[0] / len(tables) / 1024:.0f} KiB a room")


def kinds():
    """Every mode at its largest, under each ruleset or season."""
    for mode in MODES.values():
        if mode.fit is None:
            yield from ((max(mode.seats), mode.id, ruleset, {}) for ruleset in RULESETS)
            continue
        for season in LIBRARY.seasons:
            fit = mode.fit(LIBRARY, {"season": season})
            yield max(fit.seats), mode.id, fit.ruleset, {"season": season}


def holds(matches=2):
    gc.disable()  # Its pauses follow from the whole heap, and not from one input.
    for seats, mode, ruleset, choices in kinds():
        times, ends = [], []
        for seed in range(matches):
            sitting = Sitting(Random(seed), seats, mode, ruleset, choices, bots=seats - 1)
            engine, rng = sitting.engine, sitting.rng
            while not engine.outcome:
                began = time.thread_time()
                if player := next(iter(engine.prompts), None):
                    sitting.take(inputs.Choose(player, *engine.match.suggest(player, rng)))
                else:
                    sitting.take(inputs.Proceed(*engine.match.own_move()))
                (ends if engine.outcome else times).append((time.thread_time() - began) * 1000)
        gc.collect()
        print(
            f"{mode:22} {ruleset:14} {len(times):5} inputs, mean {sum(times) / len(times):4.1f} ms,"
            f" worst {max(times):4.1f} ms, last with its record {max(ends):4.1f} ms"
        )


if __name__ == "__main__":
    benchmark, *numbers = sys.argv[1:] or ["actions"]
    {"actions": actions, "restore": restore, "holds": holds}[benchmark](*map(int, numbers))
