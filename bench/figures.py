"""Repeating runs, and writing their medians as Markdown."""

import sys
from collections.abc import Callable, Iterable, Sequence
from math import inf
from statistics import median

from bench.load import Load, Run, put_load
from bench.servers import Servers

Figure = Callable[[Run], float]


class Runs(list[Run]):
    def median(self, figure: Figure | str) -> float:
        """Of a figure, or of an entry in the generator's report."""
        return median(
            run.report[figure] if isinstance(figure, str) else figure(run) for run in self
        )

    @property
    def caveat(self) -> str:
        limited = sum(run.was_generator_the_limit for run in self)
        return f" (the generator was the limit in {limited} of {len(self)})" if limited else ""


def run_once(servers: Servers, name: str, load: Load) -> Run:
    with servers.running(name) as target:
        run = put_load(load, target)
    rounded = {key: round(value, 1) for key, value in run.report.items()}
    print(f"  {name}, {load}, {load.scenario}: {rounded}", file=sys.stderr, flush=True)
    return run


def take_turns(servers: Servers, entrants: Sequence[tuple[str, Load]], times: int) -> list[Runs]:
    """Turn about, so that whatever else the machine does falls on them all alike."""
    rounds = [[run_once(servers, *entrant) for entrant in entrants] for _ in range(times)]
    return [Runs(runs) for runs in zip(*rounds, strict=True)]


def medians_in_turn(timers: Sequence[Callable[[], float]], times: int) -> list[float]:
    """As `take_turns`, for jobs that each give one figure."""
    rounds = [[timer() for timer in timers] for _ in range(times)]
    return [median(figures) for figures in zip(*rounds, strict=True)]


def number(value: float) -> str:
    """An endless time is that of an answer that never came."""
    if value == inf:
        return "never"
    return (
        f"{value:,.0f}"
        if abs(value) >= 20
        else f"{value:.1f}"
        if abs(value) >= 2
        else f"{value:.2f}"
    )


def ratio(value: float, base: float) -> str:
    return f"{number(value / base)}×" if base > 0 else "–"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(row)} |" for row in [header, *rows]]
    print(
        f"\n### {title}\n", lines[0], "|---" * len(header) + "|", *lines[1:], sep="\n", flush=True
    )


def verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


class Verdicts:
    """A table of this code's figures beside the release's."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._rows: list[list[str]] = []

    def shown(self, load: str, figure: str, *both: float, target: str = "", met: str = "") -> None:
        cells = (f"{value:,}" if isinstance(value, int) else number(value) for value in both)
        self._rows.append([load, figure, *cells, target, met])

    def below(self, load: str, figure: str, *both: float, limit: float, target: str) -> None:
        self.shown(load, figure, *both, target=target, met=verdict(both[1] < limit))

    def at_most(self, load: str, figure: str, *both: float, share: float) -> None:
        then, now = both
        met = f"{verdict(now <= share * then)}, {ratio(now, then)}"
        self.shown(load, figure, *both, target=f"{share}×", met=met)

    def print(self) -> None:
        print_table(self._title, ["Load", "Figure", "0.1.0", "Now", "Target", "Met"], self._rows)
