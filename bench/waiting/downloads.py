"""A class's CSV and a player's own data, at two sizes, beside a race."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import httpx

from bench.figures import Verdicts
from bench.waiting.crowds import log_in
from bench.waiting.installations import Installations
from bench.waiting.sites import VERSIONS, Site
from bench.waiting.trials import Trial, print_growth, print_harms, trial

MOST_MEGABYTES = 50
#: Ten times the size, with a fifth more for the machine's own unsteadiness.
LINEAR = 12
CLICKS = 6
CSV, CSV_AGAIN, DATA = "A class's CSV", "The same CSV again", "Download my data"


def downloads(installations: Installations, races: list[int], games: list[int]) -> None:
    code, teacher, _pupils = installations.school.classes[0]
    csv_path, costs = f"/r/{code}/results.csv", Verdicts("What a download costs the server")
    classes, accounts = [], []
    for size in races:
        growth = []
        for version in VERSIONS:
            with trial(version, installations.with_races(size)) as each:
                with each.site.browser(teacher.cookie) as browser:
                    growth.append(_download(each, CSV, browser, csv_path))
                    _download(each, CSV_AGAIN, browser, csv_path)
                    each.time_page("The results page", browser, f"/r/{code}/results")
                classes.append(each)
        _add_memory(costs, f"{CSV}, {size:,} races", growth)
    for size in games:
        growth = []
        for version in VERSIONS:
            with trial(version, installations.with_games(size)) as each:
                with each.site.browser() as browser:
                    log_in(browser, "regular")
                    growth.append(_download(each, DATA, browser, "/account/data"))
                accounts.append(each)
        _add_memory(costs, f"{DATA}, {size:,} games", growth)

    busy = []
    for version in VERSIONS:
        with trial(version, installations.with_races(races[0])) as each:
            busy.append(_cpu_after_giving_up(each.site, teacher.cookie, csv_path))
    clicks = f"{CLICKS} clicks on the smaller CSV, each given up"
    costs.below(clicks, "% of a core, a second later", *busy, limit=50, target="the race's own")

    limits = dict.fromkeys([CSV, CSV_AGAIN, DATA], float(LINEAR))
    print_growth("A class's results", [f"{n:,} races" for n in races], classes, limits)
    print_growth("A player's data", [f"{n:,} games" for n in games], accounts, limits)
    costs.print()
    for trials in (classes, accounts):
        print_harms("The race beside those downloads, at either size", trials)


def _add_memory(table: Verdicts, load: str, growth: list[float]) -> None:
    table.below(load, "more memory, MB", *growth, limit=MOST_MEGABYTES, target=str(MOST_MEGABYTES))


def _download(trial: Trial, job: str, browser: httpx.Client, path: str) -> float:
    """Return the most that the server's memory grew by."""
    with _memory_of(trial.site) as readings, trial.timing(job), browser.stream("GET", path) as file:
        for _piece in file.raise_for_status().iter_raw():
            pass
    return max(readings) - readings[0]


@contextmanager
def _memory_of(site: Site) -> Iterator[list[float]]:
    readings, done = [site.megabytes()], Event()

    def keep_reading() -> None:
        while not done.wait(0.1):
            readings.append(site.megabytes())

    reader = Thread(target=keep_reading)
    reader.start()
    try:
        yield readings
    finally:
        done.set()
        reader.join()


def _cpu_after_giving_up(site: Site, cookie: str, path: str) -> float:
    for _ in range(CLICKS):
        with (
            site.browser(cookie) as browser,
            suppress(httpx.ReadTimeout),
            browser.stream("GET", path, timeout=0.3),
        ):
            time.sleep(0.3)
    time.sleep(1)
    before = site.cpu_ms()
    time.sleep(2)
    return (site.cpu_ms() - before) / 20
