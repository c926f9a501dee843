"""The `trialmaster` command with seeded dice: `python seeded_serve.py SEED serve …`."""

import sys
from functools import partial
from pathlib import Path
from random import Random

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[1])
    from support.control import seeded_chance
    from trialmaster.server.cli import main

    serve = sys.modules["trialmaster.server.cli.serve"]
    serve.running = partial(serve.running, chance=seeded_chance(Random(sys.argv.pop(1))))
    main()
