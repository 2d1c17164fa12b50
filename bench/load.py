"""Putting a load on a server from another process, and reading CPU and memory at its marks."""

import json
import subprocess
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from math import inf
from threading import Timer
from typing import NamedTuple, cast

import psutil

from bench.servers import NODE, NODE_FOLDER, Target, family
from games.cruncher.rules import Cruncher
from games.cruncher.solver import numbers_in, throws_of
from games.registry import MODES

#: Beyond its window, a run that takes this long has hung.
PATIENCE_SECONDS = 600
#: Past either of these, the generator and not the server may be what was measured.
BUSY_GENERATOR_SHARE = 0.85
LATE_GENERATOR_MS = 20

CRUNCHES = {
    "".join(map(str, faces)): [numbers_in(move) for move in sorted(throw.moves)]
    for faces, throw in throws_of(cast(Cruncher, MODES["cruncher-hard"].rules)).items()
}


@dataclass(frozen=True)
class Load:
    rooms: int
    size: int
    scenario: str = "racing"
    warm_up: float = 2
    seconds: float = 10
    whole_races: bool = False

    @property
    def players(self) -> int:
        return self.rooms * self.size

    def __str__(self) -> str:
        return f"{self.rooms} rooms of {self.size}" + ", whole races" * self.whole_races


class Reading(NamedTuple):
    at: float
    cpu: float
    generator_cpu: float
    memory: int


@dataclass(frozen=True)
class Run:
    load: Load
    report: dict[str, float]
    #: By mark, from "before", which is taken before anything has connected.
    readings: dict[str, Reading]

    def cpu_ms(self, start: str = "window", end: str = "end") -> float:
        return 1000 * (self.readings[end].cpu - self.readings[start].cpu)

    @property
    def kb_per_socket(self) -> float:
        grown = self.readings["end"].memory - self.readings["before"].memory
        return grown / self.load.players / 1000

    @property
    def was_generator_the_limit(self) -> bool:
        start, end = self.readings["window"], self.readings["end"]
        share = (end.generator_cpu - start.generator_cpu) / (end.at - start.at)
        return share > BUSY_GENERATOR_SHARE or self.report["lateness_p99"] > LATE_GENERATOR_MS


def put_load(load: Load, target: Target) -> Run:
    job = asdict(load) | {"server": target.protocol, "port": target.server.port}
    job |= {"cookies": target.cookies[: load.players], "crunches": CRUNCHES}
    path = target.server.folder / "job.json"
    path.write_text(json.dumps(job))

    command = [NODE, NODE_FOLDER / "load.js", path]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as generator:
        watchdog = Timer(load.warm_up + load.seconds + PATIENCE_SECONDS, generator.kill)
        watchdog.start()
        try:
            readings = {"before": _read(target, generator)}
            for message in map(json.loads, generator.stdout):
                if "report" in message:
                    report = {k: inf if v is None else v for k, v in message["report"].items()}
                    return Run(load, report, readings)
                readings[message["mark"]] = _read(target, generator)
        finally:
            watchdog.cancel()
            with suppress(psutil.NoSuchProcess):
                generator.kill()
    raise RuntimeError(f"The generator failed. The server's log:\n{target.server.log}")


def _read(target: Target, generator: psutil.Process) -> Reading:
    own = family(target.server)
    helpers = [process for helper in target.helpers for process in family(helper)]
    memory = sum(process.memory_info().rss for process in own)
    return Reading(
        time.monotonic(), cpu_seconds([*own, *helpers]), cpu_seconds([generator]), memory
    )


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # Its own time, and its ended children's.
    return total
