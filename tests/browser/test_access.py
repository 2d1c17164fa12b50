"""Every player can play: by touch on a small phone, by keyboard alone, and on a slow line."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE
from tests.browser.screenshots import SETTLED
from tests.browser.tour import LEGS, crowds, walk

GAMES = [("cruncher-hard", "All crunched!"), ("bunny-2", "Carrots!")]
LOOKS = [("dark", PHONE), ("light", DESKTOP)]

RUN_AXE = "async (options) => (await axe.run(options)).violations"
# Preloading would have axe add a <style> of its own, which the site's CSP refuses.
AXE = {"preload": False, "resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


@pytest.mark.parametrize(("mode", "victory"), GAMES)
def test_a_game_is_finished_by_touch_on_a_small_phone(arrive, mode, victory):
    player = arrive(PHONE, reduced_motion="no-preference").goto("/")
    player.press(player.page.locator(f"a[href='/play/{mode}']"))
    player.at_panel()
    player.play().sees(victory)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("mode", "victory"), GAMES)
def test_a_game_is_finished_by_keyboard_alone(arrive, mode, victory):
    player = arrive().goto("/")
    for _ in range(30):
        if player.page.evaluate("document.activeElement.pathname") == f"/play/{mode}":
            break
        player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    player.at_panel().play(keyboard=True)
    expect(player.page.get_by_role("heading", name=victory)).to_be_focused()


@pytest.mark.parametrize("first", [0, pytest.param(1, marks=pytest.mark.thorough)])
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_axe_finds_nothing_in_any_state_light_or_dark(server, arrive, leg, first):
    """The states take the two looks in turn, so each has had both once `first` has been both."""
    axe, found, states = Axe(), [], 0
    for name, person in walk(leg, server, arrive, *([(2,)] if leg is crowds else [])):
        states += 1
        if not person.page.evaluate("'axe' in window"):
            person.page.evaluate(axe.axe_script)
        scheme, device = LOOKS[(first + states) % 2]
        person.page.set_viewport_size(device["viewport"])
        person.page.emulate_media(color_scheme=scheme)
        person.page.evaluate(SETTLED)
        for violation in person.page.evaluate(RUN_AXE, AXE):
            found.append((name, scheme, violation["id"], violation["nodes"][0]["html"]))
        person.page.set_viewport_size(DESKTOP["viewport"])
    assert states
    assert found == [], "\n".join(map(str, found))


def watch_requests(person):
    requests = []
    person.page.on("requestfinished", lambda request: requests.append(request))
    return requests


def weight_of(requests):
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def test_a_first_visit_to_a_room_is_light_as_far_as_its_race(arrive):
    host, guest = arrive(), arrive()
    code, requests = host.host_a_race(), watch_requests(guest)
    guest.goto(f"/r/{code}").rename("Bo")
    host.start()
    guest.at_panel().page.wait_for_load_state("networkidle")

    assert 100_000 < weight_of(requests) < 200_000


@pytest.mark.parametrize("mode", ["cruncher-hard", "bunny-3"])
def test_a_first_visit_is_light_local_compressed_and_cached_for_good(server, arrive, mode):
    requests = watch_requests(player := arrive())
    player.open_game(f"/play/{mode}").page.wait_for_load_state("networkidle")

    assert weight_of(requests) < 150_000
    assert all(request.url.startswith(server.url) for request in requests)
    build = player.page.locator("html").get_attribute("data-build")
    assets = [r for r in requests if r.resource_type in ("script", "stylesheet")]
    assert len(assets) > 20
    for request in assets:
        headers = request.response().headers
        assert build in request.url
        assert "immutable" in headers["cache-control"]
        assert headers.get("content-encoding") == "gzip" or int(headers["content-length"]) < 500
