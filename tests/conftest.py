import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from support.bots import restrain_bots
from support.chance_and_clock import RANDOM
from support.frames import check_frames
from support.servers import Process, serving
from support.services import Nats, Postgres
from trialmaster.server.limits import Limits
from trialmaster.server.store.database import open_database

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or every full collection would walk all that the tests have imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def seeded(request):
    """`@pytest.mark.seed(N)` gives a test other dice."""
    marker = request.node.get_closest_marker("seed")
    RANDOM.seed(marker.args[0] if marker else 1)


@pytest.fixture(autouse=True)
def frames_fit_the_schema(monkeypatch, tmp_path_factory):
    """Servers in processes of their own add their faults to a file."""
    faults, file = [], tmp_path_factory.getbasetemp() / "frame-faults"
    file.write_text("")
    monkeypatch.setenv("FRAME_FAULTS", str(file))
    check_frames(monkeypatch.setattr, faults.extend)
    yield
    assert {*faults, *file.read_text().splitlines()} == set()


@pytest.fixture
def quiet_first_round(monkeypatch):
    """For a test of many matches, in none of which a bot may strike before the player moves."""
    restrain_bots(monkeypatch, lambda round_, _: round_ > 1)


@pytest.fixture(scope="session")
def empty_world(tmp_path_factory):
    """Copying it is much quicker than running every migration."""
    open_database(folder := tmp_path_factory.mktemp("empty")).dispose()
    return folder


@pytest.fixture
async def server(tmp_path, request, empty_world):
    """A server in this process, on a free port. It is on SQLite, but see `on_both_databases`."""
    on_postgres = getattr(request, "param", None) == "postgres"
    database = request.getfixturevalue("postgres") if on_postgres else None
    shutil.copytree(empty_world, tmp_path / "data", dirs_exist_ok=True)
    limits = request.node.get_closest_marker("limits", pytest.mark.limits.mark).kwargs
    async with serving(tmp_path / "data", Limits(**limits), database=database) as served:
        yield served


@pytest.fixture
async def process(tmp_path):
    """`trialmaster serve` in a process of its own, which a test may kill and start again."""
    served = Process(tmp_path / "data")
    await served.start()
    yield served
    await served.hang_up()
    await served.kill()


@pytest.fixture(scope="session")
def shared_postgres():
    """A test that stops PostgreSQL starts one of its own."""
    with Postgres() as service:
        yield service


@pytest.fixture
def postgres(shared_postgres):
    """The URL of an empty database."""
    return shared_postgres.emptied()


@pytest.fixture
def nats():
    """The URL of a new NATS server."""
    with Nats() as service:
        yield service.url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    sqlite = f"sqlite:///{tmp_path / 'world.db'}"
    return sqlite if request.param == "sqlite" else request.getfixturevalue("postgres")
