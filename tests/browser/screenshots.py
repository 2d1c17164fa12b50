"""Takes every state of the tour at two sizes, light and dark. Run it with scripts/screenshots."""

import sys
from itertools import product

from tests.browser.driver import DESKTOP, PHONE, PROJECTOR, chromium, door
from tests.browser.situations import PINNED_DAILIES
from tests.browser.tour import LEGS, walk
from tests.support.processes.servers import ROOT, Dicehop

FOLDER = ROOT / "screenshots"
WHOLE_PAGES = {
    "home-rooms",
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
}
SETTLED = "() => Promise.allSettled(document.getAnimations().map((one) => one.finished))"


def main(wanted):
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server, chromium() as browser:
        server.python(PINNED_DAILIES)
        for leg in [leg for leg in LEGS if leg.__name__ in wanted] or LEGS:
            with door(browser, server.url) as arrive:
                for name, person in walk(leg, server, arrive):
                    shoot(name, person.page)


def shoot(name, page):
    original = page.viewport_size
    sizes = (
        {"projector": PROJECTOR} if name.startswith("screen") else {"phone": PHONE, "wide": DESKTOP}
    )
    for (size, device), scheme in product(sizes.items(), ("dark", "light")):
        page.set_viewport_size(device["viewport"])
        page.emulate_media(color_scheme=scheme)
        if "race" in name:  # Its lanes are laid out again at the clock's next tick.
            page.wait_for_timeout(300)
        page.evaluate(SETTLED)
        whole = name in WHOLE_PAGES
        page.screenshot(path=FOLDER / f"{size}-{scheme}" / f"{name}.png", full_page=whole)
    page.set_viewport_size(original)


if __name__ == "__main__":
    main(sys.argv[1:])
