"""Whether Dicehop's cost grows faster than its job."""

from collections.abc import Iterator
from typing import NamedTuple

from bench.figures import Figure, number, print_table, ratio, run_once, take_turns
from bench.load import Load, Run
from bench.servers import Servers


def _stage(start: str, end: str) -> Figure:
    return lambda run: run.cpu_ms(start, end)


def _cpu_per_second(run: Run) -> float:
    return run.cpu_ms() / run.load.seconds


#: What is measured in each of the generator's scenarios.
MEASURES: dict[str, dict[str, Figure | str]] = {
    "oneRoom": {
        "joining, ms of CPU": _stage("joining", "starting"),
        "starting, ms of CPU": _stage("starting", "warming up"),
        "moving, ms of CPU a second": _cpu_per_second,
        "moving, rival p99 in ms": "rival_p99",
        "finishing, ms of CPU": _stage("finishing", "done"),
    },
    "idle": {
        "ms of CPU a second": _cpu_per_second,
        "MB of memory": lambda run: run.kb_per_socket * run.load.players / 1000,
        "a ping's p99 in ms": "ping_p99",
    },
    "reconnect": {"ms until the last has moved again": "back_last"},
}


class Pair(NamedTuple):
    job: str
    small: Load
    large: Load


PAIRS = [
    Pair("One room", Load(1, 20, "oneRoom", 1, 5), Load(1, 200, "oneRoom", 1, 5)),
    Pair("Idle sockets", Load(50, 10, "idle", 1, 6), Load(500, 10, "idle", 1, 6)),
    Pair("Reconnecting at once", Load(10, 10, "reconnect"), Load(100, 10, "reconnect")),
]
SOAK = Load(10, 8, "churn", warm_up=8, seconds=20 * 60)


def growth(servers: Servers, pairs: list[Pair], times: int) -> None:
    def rows() -> Iterator[list[str]]:
        for job, *loads in pairs:
            results = take_turns(servers, [("dicehop", load) for load in loads], times)
            label = "{}, {:,} and {:,}".format(job, *(load.players for load in loads))
            for name, figure in MEASURES[loads[0].scenario].items():
                small, large = (runs.median(figure) for runs in results)
                yield [label, name, number(small), number(large), ratio(large, small)]

    print_table("Growth", ["Players", "Figure", "Small", "Large", "Ratio"], list(rows()))


def soak(servers: Servers, load: Load) -> None:
    run = run_once(servers, "dicehop", load)
    began = run.readings["before"].at
    samples = [reading for mark, reading in run.readings.items() if mark.startswith("sample")]
    shown = [samples[0], *samples[3::4]]
    title = "Memory, as {rooms:,.0f} rooms came and went with {moves:,.0f} moves".format(
        **run.report
    )
    minutes = [f"{(reading.at - began) / 60:.0f}" for reading in shown]
    print_table(title, ["Minute", *minutes], [["MB", *(f"{r.memory / 1e6:.1f}" for r in shown)]])
