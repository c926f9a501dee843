"""The `trialmaster` command with seeded dice and checked frames.

Run it as `python seeded_serve.py SEED serve …`.
"""

import os
import sys
from functools import partial
from pathlib import Path
from random import Random


def report(faults):
    if faults:
        with Path(os.environ["FRAME_FAULTS"]).open("a") as file:
            print(*faults, sep="\n", file=file)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[1])
    from support.chance_and_clock import seeded_chance
    from support.frames import check_frames
    from trialmaster.server.cli import main

    serve = sys.modules["trialmaster.server.cli.serve"]
    serve.running = partial(serve.running, chance=seeded_chance(Random(sys.argv.pop(1))))
    if "FRAME_FAULTS" in os.environ:
        check_frames(setattr, report)
    main()
