"""Server CPU an action: Trialmaster beside boardgame.io and Colyseus, under one load generator.

Run: python tests/bench/peers/compare.py
It needs Linux, two cores, Node 20 and npm. docs/developers/figures.md gives the method.
"""

import argparse
import hashlib
import http.client
import json
import os
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
HOST = "127.0.0.1"
WARM_UP_SECONDS = 3
INSTALL_SECONDS = 300
START_SECONDS = 60
STOP_SECONDS = 5
GENERATOR_SPARE_SECONDS = 90

Figures = dict[str, float]  # cpu_us and per_second
Results = dict[str, dict[str, Figures]]  # by players, then by server


class Server(NamedTuple):
    stem: str  # Names its files in load/adapters/ and servers/.
    health_path: str


SERVERS = {
    "trialmaster": Server("trialmaster", "/healthz"),
    "one-rule": Server("one_rule", "/healthz"),
    "boardgame.io": Server("boardgame", "/games"),
    "colyseus": Server("colyseus", "/__healthcheck"),
}
OURS = {
    "trialmaster": [Path(sys.executable).with_name("trialmaster")],
    "one-rule": [sys.executable, HERE / "servers" / "one_rule.py"],
}


class Failure(Exception):
    """The comparison cannot go on."""


def log(text: str) -> None:
    print(text, file=sys.stderr)


def install() -> Path:
    """Return a folder with the JavaScript and its packages, made once for each content."""
    paths = [HERE / "package.json", *sorted(HERE.glob("load/**/*.js"))]
    paths += sorted(HERE.glob("servers/*.js"))
    files = {str(path.relative_to(HERE)): path.read_bytes() for path in paths}
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:16]
    cache = Path(tempfile.gettempdir(), f"trialmaster-peers-{os.getuid()}-{digest}")
    if not cache.exists():
        log(f"Installing packages in {cache}")
        with tempfile.TemporaryDirectory(prefix=f"{cache.name}-") as scratch:
            staging = Path(scratch, "staging")
            for name, content in files.items():
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / name).write_bytes(content)
            npm = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"]
            output_of(npm, INSTALL_SECONDS, cwd=staging)
            try:
                staging.rename(cache)
            except OSError:
                if not cache.exists():  # Otherwise another `compare` got there first.
                    raise
    if cache.lstat().st_uid != os.getuid():
        raise Failure(f"{cache} belongs to another user")
    return cache


@contextmanager
def started(
    command: list[Any], core: int | None = None, **options: Any
) -> Iterator[subprocess.Popen[str]]:
    """Run a command in a process group of its own, and end that group afterwards."""
    pin = None if core is None else lambda: os.sched_setaffinity(0, {core})
    with subprocess.Popen(
        [str(word) for word in command],
        stdin=subprocess.DEVNULL,
        text=True,
        process_group=0,
        preexec_fn=pin,
        **options,
    ) as process:
        try:
            yield process
        finally:
            try:
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, signal.SIGTERM)
                    process.wait(STOP_SECONDS)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def output_of(command: list[Any], seconds: float, **options: Any) -> str:
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as process:
        try:
            output, errors = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise Failure(f"{command[0]} took more than {seconds:g} s") from None
    if process.returncode != 0:
        raise Failure(errors.strip() or f"{command[0]} exited with status {process.returncode}")
    return output


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def wait_until_ready(server: subprocess.Popen[str], port: int, path: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    for _ in range(START_SECONDS * 10):
        if server.poll() is not None:
            raise Failure(f"the server exited with status {server.returncode}")
        connection = http.client.HTTPConnection(HOST, port, timeout=2)
        with closing(connection), suppress(OSError, http.client.HTTPException):
            connection.request("GET", path)
            if connection.getresponse().status == 200:
                return
        if time.monotonic() > deadline:
            break
        time.sleep(0.1)
    raise Failure(f"{path} gave no 200 within {START_SECONDS} s")


def measure(name: str, players: int, cache: Path, args: argparse.Namespace) -> Figures:
    """One run, on a fresh server."""
    stem, health_path = SERVERS[name]
    server_core, generator_core = sorted(os.sched_getaffinity(0))[:2]
    port = free_port()
    rooms = min(200, 500 // players)
    # The caller's settings could point a server at another address or a real database.
    env = {k: v for k, v in os.environ.items() if not k.startswith(("TRIALMASTER_", "COLYSEUS_"))}
    env["NODE_ENV"] = "production"

    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryFile() as output:
        if name in OURS:
            serve = [*OURS[name], "serve", "--port", port, "--data", data, "--no-rate-limits"]
        else:
            serve = ["node", cache / "servers" / f"{stem}.js", port]
        try:
            with started(serve, server_core, env=env, stdout=output, stderr=output) as server:
                wait_until_ready(server, port, health_path)
                load = ["node", cache / "load" / "main.js", stem, port, server.pid]
                load += [rooms, players, WARM_UP_SECONDS, args.seconds]
                limit = args.seconds + GENERATOR_SPARE_SECONDS
                return json.loads(output_of(load, limit, core=generator_core, env=env))
        except Failure as failure:
            output.seek(max(0, output.seek(0, os.SEEK_END) - 2000))
            tail = output.read().decode(errors="replace").strip()
            detail = f"\nThe server's last output:\n{tail}" if tail else ""
            raise Failure(f"{name}, {players} players: {failure}{detail}") from None


def compare(args: argparse.Namespace) -> Results:
    if len(os.sched_getaffinity(0)) < 2:
        raise Failure("two cores are needed: one for the server and one for the generator")
    cache = install()
    runs: dict[tuple[int, str], list[Figures]] = {
        (players, name): [] for players in args.players for name in args.only
    }
    for run in range(1, args.runs + 1):
        for (players, name), samples in runs.items():
            samples.append(measure(name, players, cache, args))
            cpu_us, per_second = samples[-1]["cpu_us"], samples[-1]["per_second"]
            log(
                f"run {run}/{args.runs}, {players} players, {name}: {cpu_us:.0f} µs, "
                f"{per_second:.0f} actions/s, server {cpu_us * per_second / 1e6:.0%} busy"
            )
    results: Results = {}
    for (players, name), samples in runs.items():
        results.setdefault(str(players), {})[name] = {
            key: round(statistics.median(sample[key] for sample in samples), 1)
            for key in ("cpu_us", "per_second")
        }
    return results


def print_table(results: Results) -> None:
    """A ratio is actions a CPU second, as a multiple of that peer's."""
    peers = [name for name in SERVERS if name not in OURS]
    row = "{:>7}  {:<12}  {:>13}  {:>9}  {:>12}  {:>8}".format
    print(row("players", "server", "CPU µs/action", "actions/s", *peers))
    for players, servers in results.items():
        for name, figures in servers.items():
            cpu_us, per_second = figures["cpu_us"], figures["per_second"]
            ratios = [
                f"{servers[peer]['cpu_us'] / cpu_us:.2f}" if peer in servers else "-"
                for peer in peers
            ]
            print(row(players, name, f"{cpu_us:.0f}", f"{per_second:.0f}", *ratios))


def integers(text: str) -> list[int]:
    return [int(word) for word in text.split(",")]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--players", type=integers, default=[2, 10], metavar="N,...", help="default: 2,10")
    add("--runs", type=int, default=3, help="default: 3")
    add("--seconds", type=float, default=4, help="the measured window; default: 4")
    add("--only", metavar="NAME,...", help=f"some of: {', '.join(SERVERS)}")
    add("--json", action="store_true", help="print one JSON document")
    args = parser.parse_args()

    args.only = args.only.split(",") if args.only else list(SERVERS)
    if not set(args.only) <= set(SERVERS):
        parser.error(f"--only takes some of: {', '.join(SERVERS)}")
    if not all(2 <= players <= 10 for players in args.players):
        parser.error("--players takes numbers from 2 to 10")
    if not 1 <= args.runs <= 25:
        parser.error("--runs takes 1 to 25")
    if not 1 <= args.seconds <= 60:
        parser.error("--seconds takes 1 to 60")
    return args


def main() -> int:
    args = parse_arguments()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))  # Runs the clean-up.
    try:
        results = compare(args)
    except (Failure, OSError) as error:
        log(f"compare: {error}")
        return 1
    if args.json:
        print(json.dumps(results, indent=2))
    else:
        print_table(results)
    return 0


if __name__ == "__main__":
    sys.exit(main())
