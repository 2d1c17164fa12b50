"""Every player can play: by touch on a small phone, by keyboard alone, and on a slow line."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.tour.in_language import looking_for_words_in

#: The language with the largest catalogue.
HEAVIEST = "ar"
GAMES = [("cruncher-hard", "All crunched!"), ("bunny-2", "Carrots!")]


@pytest.mark.parametrize(
    ("mode", "victory"), [pytest.param(*GAMES[0], marks=pytest.mark.thorough), GAMES[1]]
)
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


def watch_requests(person):
    requests = []
    person.page.on("requestfinished", lambda request: requests.append(request))
    return requests


def weight_of(requests):
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def test_a_first_visit_to_a_room_is_light_as_far_as_its_race(arrive):
    host, guest = arrive(), arrive(locale=HEAVIEST)
    code, requests = host.host_a_race(), watch_requests(guest)
    with looking_for_words_in(HEAVIEST):
        guest.goto(f"/r/{code}").rename("Bo")
    host.start()
    guest.at_panel().page.wait_for_load_state("networkidle")

    assert 100_000 < weight_of(requests) < 200_000


@pytest.mark.parametrize("mode", ["cruncher-hard", "bunny-3"])
def test_a_first_visit_is_light_local_compressed_and_cached_for_good(server, arrive, mode):
    requests = watch_requests(player := arrive(locale=HEAVIEST))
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
