"""Entering a room with a cold cache: one real Chromium, and then a school making its requests."""

import json
import subprocess
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route

from bench.figures import Verdicts
from bench.servers import NODE, NODE_FOLDER
from bench.waiting.installations import Installations
from bench.waiting.sites import PATIENCE_SECONDS, VERSIONS, Site, serving, submit
from tests.browser.driver import chromium

#: A browser that has asked for nothing new in this long is waiting for its answers.
QUIET_MS = 400
ARRIVING_SECONDS = 3
PHONE = {"width": 390, "height": 844}

Wave = list[dict[str, Any]]


@dataclass(frozen=True)
class Visit:
    """A page's requests, in waves: none could be made until the wave before was answered."""

    before_joining: list[Wave]
    after_joining: list[Wave]


def arrivals(installations: Installations, visits: int) -> None:
    classes, size = installations.classes, installations.class_size
    figures: dict[str, list[float]] = {}
    for version in VERSIONS:
        with serving(version, installations.school.folder) as site:
            codes = [_new_class(site) for _ in range(classes + 1)]
            with chromium() as browser:
                visit = record_visit(browser, f"{site.server.url}/r/{codes[0]}")
                cpu = _cpu_of_visits(site, browser, f"/r/{codes[0]}", visits)
            crowd = _crowd(site, visit, codes, size)
        requests = sum(map(len, [*visit.before_joining, *visit.after_joining]))
        found = {"cpu": cpu, "waves": len(visit.before_joining), "requests": requests} | crowd
        for name, value in found.items():
            figures.setdefault(name, []).append(value)

    table = Verdicts("Arriving with a cold cache")
    one, many = "One browser enters a room", f"{classes * size} pupils arrive within 3 s"
    table.at_most(one, "server CPU, ms", *figures["cpu"], share=1 / 4)
    table.below(one, "waves of requests before joining", *figures["waves"], limit=4, target="3")
    table.shown(one, "requests", *figures["requests"])
    table.at_most(many, "median wait, ms", *figures["wait_p50"], share=1 / 8)
    table.shown(many, "wait at p99, ms", *figures["wait_p99"])
    table.shown(many, "server memory afterwards, MB", *figures["memory"])
    table.print()


def record_visit(browser: Browser, url: str) -> Visit:
    """Hold back every request until the page has fallen quiet, and then let them all go."""
    held: list[Route] = []
    waves: list[Wave] = []
    joined_after: list[int] = []
    with browser.new_context(viewport=PHONE) as context:  # type: ignore[arg-type]
        page = context.new_page()
        page.route("**", lambda route: held.append(route))
        page.on("websocket", lambda _socket: joined_after.append(len(waves)))
        page.evaluate("url => { location = url }", url)
        seen: set[str] = set()
        while _wait_until_quiet(page, held) or not joined_after:
            routes, held[:] = held[:], []
            # Holding requests turns the cache off, so a picture is asked for at each use.
            new = {r.request.url: r.request for r in routes if r.request.url not in seen}
            seen |= new.keys()
            if new:
                waves.append([_as_sent(request) for request in new.values()])
            for route in routes:
                route.continue_()
    return Visit(waves[: joined_after[0]], waves[joined_after[0] :])


def _wait_until_quiet(page: Page, held: list[Route]) -> bool:
    count = -1
    while count != len(held):
        count = len(held)
        page.wait_for_timeout(QUIET_MS)
    return bool(held)


def _as_sent(request: Any) -> dict[str, Any]:
    path = urlsplit(request.url).path
    headers = request.headers | {"accept-encoding": "gzip, deflate"}
    return {"method": request.method, "path": path, "headers": headers, "body": request.post_data}


def _new_class(site: Site) -> str:
    with site.browser() as teacher:
        return submit(teacher, "/rooms", **{"class": "on"}).headers["Location"].rpartition("/")[2]


def _cpu_of_visits(site: Site, browser: Browser, path: str, visits: int) -> float:
    """Count only while a page loads, and not the server's idling while a browser starts."""
    total = 0.0
    for _ in range(visits):
        with browser.new_context(viewport=PHONE) as context:  # type: ignore[arg-type]
            page, before = context.new_page(), site.cpu_ms()
            page.goto(site.server.url + path)
            page.locator("#waiting").wait_for(state="hidden")
            page.wait_for_timeout(100)
            total += site.cpu_ms() - before
    return total / visits


def _crowd(site: Site, visit: Visit, codes: list[str], size: int) -> dict[str, float]:
    recorded, *others = codes
    job = vars(visit) | {"port": site.server.port, "recorded": recorded, "codes": others}
    job |= {"size": size, "seconds": ARRIVING_SECONDS}
    command = [NODE, NODE_FOLDER / "arriving.js"]
    report = subprocess.check_output(  # noqa: S603
        command, input=json.dumps(job), text=True, timeout=PATIENCE_SECONDS
    )
    return dict(json.loads(report)) | {"memory": site.megabytes()}
