"""The Prometheus metrics. docs/operators/metrics.md explains each."""

import asyncio
import time
from collections.abc import Sized

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
LAG_PROBE_SECONDS = 0.1


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def seconds(name: str, text: str) -> Histogram:
            return Histogram(
                f"trialmaster_{name}_seconds", text, registry=registry, buckets=BUCKETS
            )

        def counter(name: str, text: str, label: str) -> Counter:
            return Counter(f"trialmaster_{name}", text, [label], registry=registry)

        self.action = seconds("action", "From reading an `act` to its `ok`.")
        self.commit = seconds("commit", "One commit of a group of writes.")
        self.loop_lag = seconds("loop_lag", "How late the event loop runs a timer.")
        self.refusals = counter("refusals", "Requests answered with an error.", "code")
        self.dropped = counter("dropped", "Connections ended for passing a limit.", "reason")
        self.champions = counter("champion_answers", "Champions' answers, by who gave them.", "by")

    def count(self, name: str, text: str, things: Sized) -> None:
        gauge = Gauge(f"trialmaster_{name}", text, registry=self.registry)
        gauge.set_function(lambda: len(things))

    async def measure_loop_lag(self) -> None:
        while True:
            due = time.perf_counter() + LAG_PROBE_SECONDS
            await asyncio.sleep(LAG_PROBE_SECONDS)
            self.loop_lag.observe(max(0.0, time.perf_counter() - due))
