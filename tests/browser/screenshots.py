"""Takes every state of the tour at several sizes, light and dark, for scripts/screenshots."""

import argparse
from functools import partial
from itertools import product

from tests.browser.driver import SETTLED, chromium, door
from tests.browser.situations import PINNED_DAILIES
from tests.browser.tour import LEGS, crowds, walk
from tests.browser.tour.in_language import looking_for_words_in
from tests.browser.tour.language_faults import overflowing, reversed_sums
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


def main():
    parser = argparse.ArgumentParser("scripts/screenshots")
    parser.add_argument("legs", nargs="*", metavar="LEG")
    parser.add_argument("--every-size", action="store_true")
    parser.add_argument("--language", help="such as de or pt-br. It is taken in the light only")
    asked = parser.parse_args()
    windows = EVERY_WINDOW if asked.every_size else USUAL_WINDOWS
    legs = [leg for leg in LEGS if leg.__name__ in asked.legs] or LEGS
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server, chromium() as browser:
        server.python(PINNED_DAILIES)
        for leg in legs:
            with door(browser, server.url) as arrive:
                if asked.language:
                    shoot_in(asked.language, leg, server, arrive, windows)
                    continue
                for name, person in walk(leg, server, arrive):
                    shoot(name, person.page, windows, ("dark", "light"), FOLDER)


def shoot_in(language, leg, server, arrive, windows):
    """Also print any text that does not fit on a phone, and any sum that is out of order."""
    arguments = [(8,)] if leg is crowds else []
    with looking_for_words_in(language):
        for name, person in walk(leg, server, partial(arrive, locale=language), *arguments):
            shoot(name, person.page, windows, ("light",), FOLDER / language)
            for fault in overflowing(person.page, whole_words=True) + reversed_sums(person.page):
                print(f"{name}: {fault}")  # noqa: T201


def shoot(name, page, windows, schemes, folder):
    original = page.viewport_size
    windows = SCREENS if name.startswith("screen") else windows
    for (window, (width, height)), scheme in product(windows.items(), schemes):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        page.evaluate(SETTLED)
        whole = name in WHOLE_PAGES
        page.screenshot(path=folder / f"{window}-{scheme}" / f"{name}.png", full_page=whole)
    page.set_viewport_size(original)


if __name__ == "__main__":
    main()
