from contextlib import AsyncExitStack

import pytest

from support.servers import Process, serving


@pytest.fixture
async def node(tmp_path, postgres, nats):
    """`await node()` adds a node in this process to the test's cluster."""
    async with AsyncExitStack() as stack:

        async def add():
            own = await stack.enter_async_context(AsyncExitStack())
            served = await own.enter_async_context(
                serving(tmp_path / "data", database=postgres, nats=nats)
            )
            served.stop = own.aclose
            return served

        yield add


@pytest.fixture
async def east(node):
    return await node()


@pytest.fixture
async def west(node):
    return await node()


@pytest.fixture
async def apart(tmp_path, postgres, nats):
    """A node in a process of its own, to kill or to freeze."""
    served = Process(tmp_path / "apart")
    await served.start("--database", postgres, "--nats", nats)
    yield served
    await served.hang_up()
    await served.kill()
