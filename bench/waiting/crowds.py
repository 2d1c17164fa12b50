"""Many people asking for the same thing at once, and what pages write."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from statistics import median

import httpx

from bench.figures import Verdicts
from bench.waiting.installations import PASSWORD, Class, Installations
from bench.waiting.sites import VERSIONS, Site, milliseconds_of, serving, submit

PAGES = ["/", "/stats", "/boards", "/archive", "/account/", "/play/bunny-1", "/api/player"]
ROOM_PAGES = ["", "/screen", "/results", "/debrief/1"]
#: Holds only the heartbeats of server processes.
LEASES = "rooms_lease"


def crowds(installations: Installations) -> None:
    school, parents = installations.school, installations.parents
    found: list[dict[str, float]] = []
    for version in VERSIONS:
        with serving(version, school.folder) as site:
            figures = _logins(site, parents)
            figures["one debrief"] = _debriefs(site, [school.assembly])
            figures["debriefs"] = _debriefs(site, school.classes)
        with serving(version, school.folder) as site:
            figures |= _rows_written(site, school.classes[0])
            figures["one class"] = _debriefs(site, school.classes[-1:] * len(school.classes))
        found.append(figures)

    def both(name: str) -> tuple[float, float]:
        return found[0][name], found[1][name]

    table, logins, pupils = Verdicts("Crowds"), f"{parents} logins at once", school.assembly.pupils
    one = found[1]["login"]
    table.shown("One login", "ms", *both("login"))
    table.below(logins, "longest wait for a page, ms", *both("/"), limit=2 * one, target="2 logins")
    table.below(
        logins, "longest for `/healthz`, ms", *both("/healthz"), limit=one, target="1 login"
    )
    table.shown(logins, "ms until the last is in", *both("last login"))
    for load, name in {
        f"{len(pupils)} pupils of one class open its debrief": "one debrief",
        f"One debrief of {installations.class_size} is opened {len(pupils)} times": "one class",
        f"{len(school.classes)} classes each open their own": "debriefs",
    }.items():
        table.at_most(load, "CPU, ms", *both(name), share=0.2)
    table.shown("A 0.1.0 guest's first request", "rows written", *both("first writes"))
    views = f"{len(PAGES + ROOM_PAGES)} page views"
    table.below(views, "rows written", *both("writes"), limit=1, target="0")
    table.print()


def log_in(browser: httpx.Client, username: str) -> None:
    submit(browser, "/account/login", username=username, password=PASSWORD)


def _logins(site: Site, parents: int) -> dict[str, float]:
    with ExitStack() as stack, ThreadPoolExecutor(parents + 2) as people:
        browsers = [stack.enter_context(site.browser()) for _ in range(parents)]
        for browser in browsers:
            browser.get("/account/login")
        alone = median(milliseconds_of(partial(log_in, browsers[0], "admin")) for _ in range(5))
        began = time.perf_counter()
        logins = [people.submit(log_in, b, f"parent{n}") for n, b in enumerate(browsers)]
        waits = {p: people.submit(_longest_wait, site, p, logins) for p in ("/", "/healthz")}
        for login in logins:
            login.result()
        last = 1000 * (time.perf_counter() - began)
        return {"login": alone, "last login": last} | {p: w.result() for p, w in waits.items()}


def _longest_wait(site: Site, path: str, during: Sequence[Future[None]]) -> float:
    longest = 0.0
    with site.browser() as browser:
        while not all(job.done() for job in during):
            longest = max(longest, milliseconds_of(_getter(browser, path)))
            time.sleep(0.1)
    return longest


def _debriefs(site: Site, classes: list[Class]) -> float:
    with ExitStack() as stack:
        visits = [
            _getter(stack.enter_context(site.browser(pupil.cookie)), f"/r/{code}/debrief/1")
            for code, _teacher, pupils in classes
            for pupil in pupils
        ]
        before = site.cpu_ms()
        with ThreadPoolExecutor(len(visits)) as people:
            list(people.map(lambda visit: visit(), visits))
        return site.cpu_ms() - before


def _rows_written(site: Site, lesson: Class) -> dict[str, float]:
    """A session from the release is given a device at its first request, so that is kept apart."""
    with (
        closing(sqlite3.connect(site.server.data_dir / "dicehop.sqlite3")) as database,
        site.browser(lesson.pupils[0].cookie) as pupil,
        site.browser(lesson.teacher.cookie) as teacher,
    ):
        _note_writes(database)

        def written(browser: httpx.Client, *pages: str) -> int:
            before = _writes_noted(database)
            for page in pages:
                _getter(browser, page)()
            return _writes_noted(database) - before

        first = max(written(browser, "/api/player") for browser in (pupil, teacher))
        in_the_room = written(teacher, *(f"/r/{lesson.code}{page}" for page in ROOM_PAGES))
        return {"first writes": first, "writes": in_the_room + written(pupil, *PAGES)}


def _note_writes(database: sqlite3.Connection) -> None:
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = {name for (name,) in database.execute(listing)} - {LEASES}
    database.execute("CREATE TABLE writes (name)")
    for table in tables:
        for verb in ("INSERT", "UPDATE", "DELETE"):
            database.execute(
                f"CREATE TRIGGER {table}_{verb} AFTER {verb} ON {table} "  # noqa: S608
                f"BEGIN INSERT INTO writes VALUES ('{table}'); END"
            )


def _writes_noted(database: sqlite3.Connection) -> int:
    [(count,)] = database.execute("SELECT count(*) FROM writes")
    return int(count)


def _getter(browser: httpx.Client, path: str) -> Callable[[], object]:
    return lambda: browser.get(path).raise_for_status()
