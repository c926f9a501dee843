"""A PostgreSQL and a NATS of the test's own, each on a free loopback port.

Use one in a `with` block. Its methods block, so beside a server in this process, call them in a
thread.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg
import pytest

from support.process_usage import children
from support.servers import PATIENCE

on_both_databases = pytest.mark.parametrize("server", ["sqlite", "postgres"], indirect=True)


def _find(program, *folders):
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    return shutil.which(program, path=path) or pytest.skip(f"{program} is not installed")


def _signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


class _Service:
    """It comes back on the same port, with the same data."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        # Not pytest's own folder, which no other user may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="trialmaster-"))
        self.log = self.folder / "log"
        self.child = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with self.log.open("ab") as log:
            self.child = self._launch(stdout=log, stderr=log, cwd=self.folder)
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            assert self.child.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.02)

    def stop(self, number=signal.SIGINT):
        """SIGINT drops every client and stops cleanly. To PostgreSQL, SIGQUIT is a crash."""
        if self.child:
            self.child.send_signal(number)
            self.child.wait(PATIENCE)

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and it answers nothing."""
        self.child.send_signal(signal.SIGSTOP)
        family = list(children(self.child.pid))
        _signal_all(family, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_all([*family, self.child.pid], signal.SIGCONT)

    def restart(self):
        self.stop()
        self.start()


class Postgres(_Service):
    def __init__(self, *, durable=False):
        """Unless `durable`, it outlives its own crash but not the machine's."""
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(_find("initdb", *debian)).parent
        super().__init__()
        self._durable = durable
        self._numbers = count(1)
        self._user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
        line = [self.programs / "initdb", "-D", "data", "-U", "trialmaster", "-A", "trust"]
        line += ["-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(line, user=self._user, cwd=self.folder, check=True, capture_output=True)

    def __exit__(self, *_):
        self.stop(signal.SIGQUIT)  # A clean stop would write out what is about to be deleted.
        super().__exit__()

    def fresh(self):
        """The URL of a new, empty database."""
        name = f"world{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def emptied(self):
        """The URL of the same database each time, with nothing in it. Quicker than `fresh`."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(
                f"SELECT pg_terminate_backend(pid, {PATIENCE * 1000}) FROM pg_stat_activity"
                " WHERE datname = 'postgres' AND pid != pg_backend_pid();"
                " DROP SCHEMA public CASCADE; CREATE SCHEMA public"
            )
        return self._url("postgres")

    def _url(self, name):
        return f"postgresql://trialmaster@127.0.0.1:{self.port}/{name}"

    def _launch(self, **options):
        line = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        line += ["-k", "", "-c", f"fsync={self._durable}"]
        return subprocess.Popen(line, user=self._user, **options)

    def _answers(self):
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Nats(_Service):
    def __init__(self):
        self._program = _find("nats-server", "/usr/sbin")
        super().__init__()
        self.url = f"nats://127.0.0.1:{self.port}"

    def _launch(self, **options):
        line = [self._program, "--addr", "127.0.0.1", "--port", str(self.port)]
        return subprocess.Popen(line, **options)

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as line:
                return line.recv(4) == b"INFO"
        except OSError:
            return False
