"""What this process counts, for Prometheus. With several workers, each writes to its own file."""

import asyncio
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

LAG_PROBE_SECONDS = 0.25

REGISTRY = CollectorRegistry()


def _gauge(name: str, meaning: str) -> Gauge:
    return Gauge(f"dicehop_{name}", meaning, registry=REGISTRY, multiprocess_mode="livesum")


def _delays(name: str, meaning: str) -> Histogram:
    buckets = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
    return Histogram(f"dicehop_{name}_seconds", meaning, registry=REGISTRY, buckets=buckets)


SOCKETS = _gauge("sockets", "Open sockets.")
ROOMS = _gauge("rooms", "Rooms with a socket in them, counted once for each worker that has one.")

_MOVES = Counter("dicehop_moves", "Moves answered.", ["answer"], registry=REGISTRY)
ACCEPTED, REFUSED = _MOVES.labels("ok"), _MOVES.labels("refused")
UNAVAILABLE, FAILED = _MOVES.labels("unavailable"), _MOVES.labels("error")

COMMIT_DELAY = _delays("commit_delay", "From the oldest move of a batch arriving to its commit.")
BROADCAST_DELAY = _delays("broadcast_delay", "From hearing of a push's oldest move to sending it.")
LOOP_LAG = _delays("loop_lag", "How late the event loop woke for a timer.")


async def watch_loop_lag() -> None:
    while True:
        due = time.monotonic() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        LOOP_LAG.observe(max(0, time.monotonic() - due))
