"""A busy server runs no full collection, so what it is done with must be free of cycles."""

import gc
from collections import Counter

from faults.load import Load, Mix
from support.accounts import account_token
from support.servers import serving
from support.sleeping import abandon, let_sleep


async def test_play_refusals_and_lost_connections_leave_nothing_of_ours_in_a_cycle(tmp_path):
    async with serving(tmp_path, rate_limits=False) as server:
        load = Load(1, Mix(tables=2, acting=0.005, shopping=0.05, other_modes=True))
        load.shared.servers.append(server)
        async with load.running(await account_token(server, "Admin", "admin")):
            gc.collect()
            gc.set_debug(gc.DEBUG_SAVEALL)
            try:
                for _ in range(8):
                    await load.goes_on()
                await load.finish()
                await abandon(server, mode="gauntlet", seats=1)
                await let_sleep(server)
                gc.collect()
                kinds = Counter(f"{type(o).__module__}.{type(o).__name__}" for o in gc.garbage)
            finally:
                gc.set_debug(0)
                gc.garbage.clear()
    assert {kind: n for kind, n in kinds.items() if kind.startswith("trialmaster.")} == {}
