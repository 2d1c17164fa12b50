"""Runs the benchmarks, and prints the tables of docs/speed.md. Start it with scripts/bench."""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from bench import coach, growth, racing
from bench.deals import deals
from bench.frames import frames
from bench.load import Load
from bench.matches import IN_A_HURRY, matches
from bench.servers import Servers
from bench.waiting.ageing import ageing, lessons
from bench.waiting.arrivals import arrivals
from bench.waiting.crowds import crowds
from bench.waiting.downloads import downloads
from bench.waiting.installations import Installations
from bench.workers import many_workers
from server.serve.network import raise_open_file_limit

MOST_ROOMS = 625
SECTIONS = [
    "arrivals", "crowds", "ageing", "lessons", "downloads",
    "coach", "deals", "matches", "frames", "compare", "capacity", "growth", "workers", "soak",
]  # fmt: skip

Sections = dict[str, Callable[[], None]]


def in_full(folder: Path, runs: int) -> Sections:
    servers = cache(partial(Servers, folder, guests=8 * MOST_ROOMS))
    starts = {"dicehop": Load(160, 8), "textbook": Load(14, 8)}
    school = Installations(folder, classes=10, class_size=30, parents=50)
    return _waiting(school, visits=20, games=[2190, 21_900], races=[300, 3000]) | {
        "coach": lambda: coach.coach(folder / "tables", games=200),
        "deals": lambda: deals(deals_a_mode=200, rest_seconds=20),
        "matches": lambda: matches(rooms=8),
        "frames": lambda: frames(sizes=[2, 8, 35, 200], seconds=45),
        "compare": lambda: racing.compare(servers(), racing.CONTESTS, runs),
        "capacity": lambda: racing.capacity(servers(), starts, MOST_ROOMS, runs),
        "growth": lambda: growth.growth(servers(), growth.PAIRS, runs),
        "workers": lambda: many_workers(60, Load(25, 8)),
        "soak": lambda: growth.soak(servers(), growth.SOAK),
    }


def in_miniature(folder: Path, runs: int) -> Sections:
    servers = cache(partial(Servers, folder, guests=2))
    tiny = Load(1, 2, warm_up=0.1, seconds=1)
    contest = racing.CONTESTS[1]._replace(load=tiny)
    pairs = [
        pair._replace(small=load, large=load)
        for pair in growth.PAIRS
        for load in [replace(tiny, scenario=pair.small.scenario)]
    ]
    starts = {"dicehop": tiny, "textbook": tiny}
    school = Installations(folder, classes=1, class_size=2, parents=2)
    return _waiting(school, visits=1, games=[6, 12], races=[2, 3]) | {
        "coach": lambda: coach.coach(folder / "tables", games=1),
        "deals": lambda: deals(deals_a_mode=1, rest_seconds=0.1),
        "matches": lambda: matches(rooms=1, companies=[IN_A_HURRY]),
        "frames": lambda: frames(sizes=[2], seconds=0.5),
        "compare": lambda: racing.compare(servers(), [contest], runs),
        "capacity": lambda: racing.capacity(servers(), starts, 1, runs),
        "growth": lambda: growth.growth(servers(), pairs, runs),
        "workers": lambda: many_workers(2, tiny),
        "soak": lambda: growth.soak(servers(), replace(tiny, scenario="churn")),
    }


def _waiting(school: Installations, visits: int, games: list[int], races: list[int]) -> Sections:
    return {
        "arrivals": lambda: arrivals(school, visits),
        "crowds": lambda: crowds(school),
        "ageing": lambda: ageing(school, games),
        "lessons": lambda: lessons(school),
        "downloads": lambda: downloads(school, races, games),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}")
    parser.add_argument("--runs", type=int, default=3, help="to take each median of (default: 3)")
    parser.add_argument("--tiny", action="store_true", help="only to see that it all still runs")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section called {', '.join(unknown)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    raise_open_file_limit()
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory(prefix="dicehop-bench-") as folder:
        sections = (in_miniature if options.tiny else in_full)(Path(folder), options.runs)
        for name in options.sections or SECTIONS:
            sections[name]()


if __name__ == "__main__":
    main()
