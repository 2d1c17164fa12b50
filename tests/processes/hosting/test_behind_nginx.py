"""A server behind the shipped nginx recipe, with TLS on an unusual port."""

import io
from contextlib import closing, contextmanager

import httpx
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from core.throttles import WRONG_CODES
from tests.browser.driver import PASSWORD, PLAIN_HOST, chromium, door
from tests.support.processes.nginx import Nginx
from tests.support.processes.servers import HTTP, Dicehop


@contextmanager
def behind_nginx(public_url="https://{name}:{port}"):
    with (
        closing(Dicehop(DICEHOP_TRUSTED_PROXIES="127.0.0.1")) as server,
        Nginx(PLAIN_HOST, server.address) as proxy,
    ):
        server.environment["DICEHOP_URL"] = public_url.format(name=proxy.name, port=proxy.port)
        yield proxy, server.start()


def client_at(address, proxy):
    """A visitor from one of the loopback addresses, who has no need to look the name up."""
    return httpx.Client(
        base_url=f"https://127.0.0.1:{proxy.port}",
        headers={"Host": f"{proxy.name}:{proxy.port}"},
        transport=httpx.HTTPTransport(local_address=address, verify=proxy.trust),
        **HTTP,
    )


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site():
    with behind_nginx() as (proxy, server):
        yield proxy, server
        assert server.complaints == []


@pytest.fixture
def proxy(site):
    return site[0]


@pytest.fixture
def person(browser, proxy):
    with door(browser, proxy.url) as arrive:
        yield arrive(ignore_https_errors=True)


def test_a_player_signs_up_and_gets_only_secure_cookies(person):
    person.sign_up("sam")

    cookies = {cookie["name"]: cookie["secure"] for cookie in person.context.cookies()}
    assert cookies.keys() > {"csrftoken", "sessionid"}
    assert all(cookies.values())


def test_an_admin_logs_in(person, proxy, site):
    site[1].python(f"Player.objects.create_superuser(username='head', password={PASSWORD!r})")

    person.log_in("head", at="/admin/")

    expect(person.page).to_have_url(f"{proxy.url}/admin/")
    expect(person.page.locator("a[href='/admin/games/game/']").first).to_be_visible()


def test_a_move_is_made_over_a_secure_socket(person, proxy):
    with person.page.expect_websocket() as opened:
        person.open_game("/play/cruncher-easy").make({"do": "roll"})

    assert opened.value.url.startswith(f"wss://{proxy.name}:{proxy.port}/ws/?")
    assert person.game["last"]["outcome"] == "rolled"


def test_the_qr_code_on_the_screen_scans_as_the_rooms_public_address(person, proxy):
    code = person.host_a_race()
    picture = person.goto(f"/r/{code}/screen").page.locator("#qr")
    person.until(lambda: picture.evaluate("image => image.complete"))

    scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot())))

    assert scanned.text == f"{proxy.url}/r/{code}"


def test_plain_http_is_sent_on_to_the_secure_address(proxy):
    response = httpx.get(f"http://127.0.0.1:{proxy.plain_port}/join?code=B", **HTTP)

    assert response.headers["Location"] == f"{proxy.url}/join?code=B"


def test_a_visitor_is_throttled_by_their_own_address_whichever_one_they_claim(proxy):
    def guess(visitor, claim):
        visitor.cookies.clear()  # Or the tighter limit for one browser would be met first.
        return visitor.get("/r/BBBBBB", headers={"X-Forwarded-For": claim}).status_code

    with client_at("127.0.0.2", proxy) as guesser, client_at("127.0.0.3", proxy) as neighbour:
        allowed = {guess(guesser, "127.0.0.3") for _ in range(WRONG_CODES.per_address.amount)}

        assert allowed == {404}
        assert guess(guesser, "127.0.0.4") == 429
        assert guess(neighbour, "127.0.0.2") == 404


@pytest.mark.parametrize(
    "wrong_url",
    ["https://other.test:{port}", "https://{name}", "http://{name}:{port}"],
    ids=["name", "port", "scheme"],
)
def test_with_a_wrong_public_address_the_log_names_the_setting_to_change(browser, wrong_url):
    with behind_nginx(wrong_url) as (proxy, server), door(browser, proxy.url) as arrive:
        person = arrive(ignore_https_errors=True)
        person.tolerate("status of 400")

        person.goto("/play/cruncher-easy").until(lambda: server.complaints)

        [line] = server.complaints
        assert "set DICEHOP_URL" in line
        assert f"{proxy.name}:{proxy.port}" in line
