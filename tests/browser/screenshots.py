"""Takes every state of the tour at several sizes, light and dark, for scripts/screenshots."""

import sys
from itertools import product

from tests.browser.driver import chromium, door
from tests.browser.situations import PINNED_DAILIES
from tests.browser.tour import LEGS, walk
from tests.support.processes.servers import ROOT, Dicehop

FOLDER = ROOT / "screenshots"
USUAL_WINDOWS = {"phone": (360, 640), "wide": (1280, 800)}
EVERY_WINDOW = USUAL_WINDOWS | {
    "small": (320, 568),
    "short": (375, 553),
    "sideways": (740, 340),
    "tablet": (768, 1024),
    "laptop": (1366, 625),
    "large": (1920, 1080),
}
SCREENS = {"projector": (1920, 1080), "old-projector": (1024, 768)}
WHOLE_PAGES = {
    "home-rooms",
    "family-home",
    "family-today",
    "room-results",
    "match-results",
    "match-final",
    "stats-calendar",
    "admin-replay",
    "debrief-host",
    "class-teacher",
    "class-cards",
    "home-shared",
    "debrief-teacher",
    "report",
    "homework",
    "pupil-sheet",
    "own-progress",
}
#: A frame first, since a page redraws at a new size only then.
SETTLED = """async () => {
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((one) => one.finished));
}"""


def main(wanted):
    windows = EVERY_WINDOW if "--every-size" in wanted else USUAL_WINDOWS
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server, chromium() as browser:
        server.python(PINNED_DAILIES)
        for leg in [leg for leg in LEGS if leg.__name__ in wanted] or LEGS:
            with door(browser, server.url) as arrive:
                for name, person in walk(leg, server, arrive):
                    shoot(name, person.page, SCREENS if name.startswith("screen") else windows)


def shoot(name, page, windows):
    original = page.viewport_size
    for (window, (width, height)), scheme in product(windows.items(), ("dark", "light")):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        page.evaluate(SETTLED)
        whole = name in WHOLE_PAGES
        page.screenshot(path=FOLDER / f"{window}-{scheme}" / f"{name}.png", full_page=whole)
    page.set_viewport_size(original)


if __name__ == "__main__":
    main(sys.argv[1:])
