from functools import partial

import pytest

from support.accounts import account
from support.tournaments import RunningTournament


@pytest.fixture
async def evening(server):
    """`await evening(4, format="swiss")` is an event that four players have signed up for."""
    return partial(RunningTournament.of, server, await account(server, "Host", "organizer"))
