"""Each limit stops one person, spares their neighbour at the same address, and wears off."""

from itertools import count

import pytest

from accounts.models import Player
from core.refusals import Refusal
from core.throttles import FRESH_DEALS, NEW_GUESTS, Requester, Throttle, wait_in_words
from tests.moderation.staff import PASSWORD, Browser, new_account, new_moderator
from tests.support.players import new_player

pytestmark = pytest.mark.usefixtures("db", "clock")
NAMES = (f"Sam {number}" for number in count())


def visitor():
    browser = Browser()
    browser.get("/")
    return browser


def guest():
    return Browser(Player.objects.create_guest())


def become_a_new_guest(browser):
    browser.post("/account/logout")
    return browser.send("/api/session")


def sign_up_afresh(browser):
    browser.cookies.pop("sessionid", None)
    return browser.post("/account/signup", {"username": new_player(), "password": PASSWORD})


def report_someone(browser):
    return browser.send("/api/reports", player=new_player(), about="name")


def rename(browser):
    """Not to a random name: about one id in a thousand spells a blocked word."""
    return browser.send("/api/session", name=next(NAMES))


def is_limited(response):
    return "too many tries. Wait" in response.text


THROTTLES = {
    "new guests": (visitor, become_a_new_guest, 10),
    "sign-ups": (visitor, sign_up_afresh, 5),
    "new rooms": (guest, lambda browser: browser.post("/rooms"), 20),
    "wrong codes": (guest, lambda browser: browser.get("/r/BBBBBB"), 10),
    "wrong cards": (guest, lambda browser: browser.send("/api/session", card="1" * 16), 10),
    "reports": (guest, report_someone, 10),
    "renames": (guest, rename, 20),
}


@pytest.mark.parametrize(("someone", "attempt", "limit"), THROTTLES.values(), ids=THROTTLES)
def test_one_person_is_stopped_at_the_limit_for_a_while(clock, settings, someone, attempt, limit):
    browser = someone()
    assert [is_limited(attempt(browser)) for _ in range(limit + 1)] == [False] * limit + [True]
    assert not is_limited(attempt(someone()))

    settings.RATE_LIMITS = False
    assert not is_limited(attempt(browser))
    settings.RATE_LIMITS = True
    assert is_limited(attempt(browser))
    clock.advance(hours=1, seconds=1)
    assert not is_limited(attempt(browser))


@pytest.mark.parametrize("page", ["/account/login", "/admin/login/"])
def test_ten_wrong_passwords_pause_that_account_and_not_the_address(clock, page):
    for name in ("sam", "kim"):
        new_account(name)

    def log_in(username, password, address="127.0.0.1"):
        form = {"username": username, "password": password}
        return Browser().post(page, form, REMOTE_ADDR=address)

    assert not any(is_limited(log_in("SAM", "wrong", f"10.0.0.{n}")) for n in range(10))
    assert is_limited(log_in("sam", PASSWORD))
    assert log_in("kim", PASSWORD).status_code == 302
    clock.advance(minutes=15)
    assert log_in("sam", PASSWORD).status_code == 302


@pytest.mark.parametrize("page", ["/account/password", "/admin/password_change/"])
def test_a_browser_left_logged_in_cannot_be_used_to_guess_the_password(page):
    browser = Browser(new_moderator())
    page = browser.get(page, follow=True).request["PATH_INFO"]
    answers = [is_limited(browser.post(page, {"old_password": "wrong"})) for _ in range(11)]
    assert answers == [False] * 10 + [True]


@pytest.mark.parametrize("address", ["10.0.0.1", "2001:db8::{:x}"], ids=["IPv4", "one IPv6 /64"])
def test_an_address_is_stopped_only_after_hundreds(address):
    for number in range(600):
        NEW_GUESTS.spend(Requester(str(number), address.format(number)))

    with pytest.raises(Refusal, match=r"rate\.limited"):
        NEW_GUESTS.spend(Requester("another", address.format(600)))
    NEW_GUESTS.spend(Requester("another", "10.0.0.2"))


def test_a_player_starts_only_so_many_games_a_day(clock):
    for _ in range(2000):
        FRESH_DEALS.spend(Requester("sam"))
        clock.advance(2)

    with pytest.raises(Refusal) as refusal:
        FRESH_DEALS.spend(Requester("sam"))
    assert "Wait 23 hours," in refusal.value.message


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0, "1 second"),
        (9.2, "10 seconds"),
        (60, "1 minute"),
        (61, "61 seconds"),
        (119.5, "2 minutes"),
        (841, "15 minutes"),
        (3600, "60 minutes"),
        (7201, "3 hours"),
    ],
)
def test_a_wait_is_told_in_a_unit_that_fits_it(seconds, words):
    assert wait_in_words(seconds) == words


def test_of_two_limits_that_are_used_up_the_longer_wait_is_told():
    throttle = Throttle("test", each="1 per 10 seconds", address="1 per 10 minutes")
    throttle.spend(Requester("sam", "10.0.0.1"))

    with pytest.raises(Refusal) as refusal:
        throttle.spend(Requester("sam", "10.0.0.1"))
    assert "Wait 10 minutes," in refusal.value.message
