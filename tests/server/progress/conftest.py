import pytest

from support.progress import easy_content, fix_the_day
from support.servers import serving
from trialmaster.server import ledger


@pytest.fixture
async def server(tmp_path, request):
    """Its day has just begun. Its ledger must pass the audit at the end."""
    on_postgres = getattr(request, "param", None) == "postgres"
    database = request.getfixturevalue("postgres") if on_postgres else None
    settings = {"content": easy_content(tmp_path), "database": database, "rate_limits": False}
    async with serving(tmp_path / "data", **settings) as served:
        await fix_the_day(served)
        yield served
        assert (await served.app.store.read(ledger.audit)).faults == []
