"""Timing jobs on both versions and at two sizes, and what each did to a race beside it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx

from bench.figures import Verdicts, number, print_table, ratio, verdict
from bench.waiting.bystanders import Bystanders, Harm, racing_on
from bench.waiting.sites import NOW, RELEASE, Site, milliseconds_of, serving

HELD_MS = 250
PAGE_VIEWS = 5


class Trial:
    """One version, on one installation, with a race going on."""

    def __init__(self, version: str, site: Site, race: Bystanders) -> None:
        self.version, self.site, self._race = version, site, race
        self.samples: defaultdict[str, list[float]] = defaultdict(list)
        self.harms: defaultdict[str, Harm] = defaultdict(Harm)

    @contextmanager
    def timing(self, job: str) -> Iterator[None]:
        """A job that the server fails takes for ever."""
        with self._race.watching(self.harms[job]):
            began = perf_counter()
            try:
                yield
            except httpx.HTTPError:
                self.samples[job].append(inf)
            else:
                self.samples[job].append(1000 * (perf_counter() - began))

    def time_page(self, name: str, browser: httpx.Client, path: str) -> None:
        for _ in range(PAGE_VIEWS):
            self.samples[name].append(milliseconds_of(lambda: browser.get(path).raise_for_status()))

    def result(self, job: str) -> float:
        return max(times) if inf in (times := self.samples[job]) else median(times)


@contextmanager
def trial(version: str, stored: Path, *, on_postgresql: bool = False) -> Iterator[Trial]:
    with (
        serving(version, stored, on_postgresql=on_postgresql) as site,
        racing_on(site.server) as race,
    ):
        yield Trial(version, site, race)


def print_growth(title: str, sizes: list[str], trials: list[Trial], most: dict[str, float]) -> None:
    """`trials` has each version's small and large. `most` is the ratio that each job may reach."""
    rows = []
    for job in trials[0].samples:
        (then, then_large), (small, large) = (
            [each.result(job) for each in trials if each.version == version]
            for version in (RELEASE, NOW)
        )
        figures = [" / ".join(map(_time, pair)) for pair in ((then, then_large), (small, large))]
        limit = most.get(job)
        met = [f"{limit}×", verdict(large <= limit * small < inf)] if limit else ["", ""]
        rows.append([job, *figures, ratio(large, small), *met])
    title = f"{title}, in ms, at {' / '.join(sizes)}"
    print_table(title, ["Job", RELEASE, "Now", "Growth now", "Target", "Met"], rows)


def print_harms(title: str, trials: list[Trial]) -> None:
    table = Verdicts(title)
    for job in dict.fromkeys(job for each in trials for job in each.harms):
        then, now = (
            [each.harms[job] for each in trials if each.version == version]
            for version in (RELEASE, NOW)
        )
        longest = (max(harm.longest_ms for harm in harms) for harms in (then, now))
        refused = (sum(harm.refused for harm in harms) for harms in (then, now))
        table.below(job, "longest move, ms", *longest, limit=HELD_MS, target=str(HELD_MS))
        table.below(job, "moves refused", *refused, limit=1, target="0")
    table.print()


def _time(ms: float) -> str:
    return "fails" if ms == inf else number(ms)
