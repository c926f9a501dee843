"""What one bad client does to the other players of a server that this starts. Linux only.

Run: PYTHONPATH=tests python tests/bench/flood.py [--rooms 25] [--duration 10] [--only KIND ...]
"""

import argparse
import multiprocessing
import os
import socket
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import msgpack
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from support.process_usage import cpu_seconds, mebibytes
from support.servers import Process
from trialmaster.client_sdk.wire import MAX_FRAME_BYTES, MSGPACK
from trialmaster.server.cli import tuning
from trialmaster.server.loadtest.runner import Plan, Runner
from trialmaster.server.transport import decoding

CORES = sorted(os.sched_getaffinity(0))


def request(kind, **fields):
    data = msgpack.packb({"id": 1, "type": kind, **fields})
    return Frame(Opcode.BINARY, data).serialize(mask=True)


def swarm(size):
    """The most work for a decoder that so many bytes can hold."""
    return request("ping", extra=[[]] * (size - 100))


FLOODS = {
    "pings": lambda rooms: request("ping"),
    "websocket-pings": lambda rooms: Frame(Opcode.PING, b"").serialize(mask=True),
    "catalogs": lambda rooms: request("catalog"),
    "reads": lambda rooms: request("room.list") + request("leaderboard.get"),
    "writes": lambda rooms: request("party.create") + request("party.leave"),
    "characters": lambda rooms: request("character.build", name="Twin", like="cardsharp"),
    "new-rooms": lambda rooms: request("room.create", mode="arena", seats=10, bots=9),
    "snapshots": lambda rooms: b"".join(request("room.watch", room=r, since=0) for r in rooms),
    "large-requests": lambda rooms: swarm(decoding.MAX_REQUEST_BYTES),
    "large-frames": lambda rooms: swarm(MAX_FRAME_BYTES),
    "never-reads": lambda rooms: b"".join(request("room.watch", room=r) for r in rooms),
}


def drain(connection):
    with suppress(OSError):
        while connection.recv(2**20):
            time.sleep(0.005)


def pester(url, kind, rooms, seconds):
    """One connection at a time, which sends as fast as the server will take it."""
    frames, ends = FLOODS[kind](rooms), time.monotonic() + seconds
    frames *= max(1, 2**16 // len(frames))
    while time.monotonic() < ends:
        with suppress(OSError), opened(url) as connection:
            connection.settimeout(seconds)
            if kind != "never-reads":
                threading.Thread(target=drain, args=[connection], daemon=True).start()
            connection.sendall(request("hello", name="Pest"))
            while time.monotonic() < ends:
                connection.sendall(frames)


def opened(url):
    """A bare socket, since a WebSocket library would read, and would cost the players' core."""
    client = ClientProtocol(uri := parse_uri(url), subprotocols=[MSGPACK])
    client.send_request(client.connect())
    connection = socket.create_connection((uri.host, uri.port))
    connection.sendall(b"".join(client.data_to_send()))
    connection.recv(4096)
    return connection


async def trial(kind, asked):
    """The players' p99 in milliseconds, on a fresh server."""
    with tempfile.TemporaryDirectory() as folder:
        server, pest = Process(Path(folder) / "data"), None
        os.sched_setaffinity(0, CORES[:1])
        await server.start()
        os.sched_setaffinity(0, CORES[-1:])
        runner = Runner(Plan(url=server.url, rooms=asked.rooms, pace=0.25, duration=asked.duration))
        try:
            await runner.seat(lambda _: None)
            if kind != "calm":
                rooms = [driver.players[0].room for driver in runner.drivers]
                pest = multiprocessing.get_context("fork").Process(
                    target=pester, args=(server.url, kind, rooms, asked.duration + 1)
                )
                pest.start()
            spent = cpu_seconds(pid := server.child.pid)
            report = await runner.measure(lambda _: None)
            share, held = (cpu_seconds(pid) - spent) / asked.duration, mebibytes(pid, "VmHWM")
        finally:
            if pest:
                pest.kill()
                pest.join()
            runner.hang_up()
            await server.kill()
    times = ", ".join(f"{name} {value}" for name, value in report["latency_ms"].items())
    print(f"{kind:16} ms: {times}; CPU {share:.0%}; {held:.0f} MiB; errors {report['errors']}")
    return report["latency_ms"]["p99"]


async def main(asked):
    half = len(asked.only) // 2
    kinds = ["calm", *asked.only[:half], "calm", *asked.only[half:], "calm"]
    results = [(kind, await trial(kind, asked)) for kind in kinds]
    usual = median(p99 for kind, p99 in results if kind == "calm")
    print(f"\nThe usual p99 is {usual} ms.")
    for kind, p99 in results:
        if kind != "calm":
            print(f"{kind:16} {p99 / usual:.1f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=25)
    parser.add_argument("--duration", type=float, default=10)
    parser.add_argument("--only", nargs="+", choices=FLOODS, default=list(FLOODS))
    tuning.run(main(parser.parse_args()))
