"""A form that reaches the server twice does its work once, and lets nobody else in."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Event

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from accounts.credentials.logins import MAX_FAILED_LOGINS
from accounts.models import Player
from rooms.actions.rooms import create_room
from rooms.models import Room
from tests.support.player_fixtures import PASSWORD, whoami

LOGIN = {"username": "zoë", "password": PASSWORD}
SIGN_UP = {"username": "sam", "password": PASSWORD}
NEW_PASSWORD = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")


def copy_of(client):
    """The same browser, for a request whose answer it will never get."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(client.cookies)
    return twin


def filled_in(client, page, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(page).text)[1]
    return fields | {"csrfmiddlewaretoken": token}


@pytest.fixture(params=["answer lost", "next page lost"])
def twice(request, client):
    """Send a form twice, and return the page that the second ends on."""

    def twice(page, action=None, **fields):
        form = filled_in(client, page, **fields)
        first, second = copy_of(client), copy_of(client)
        first.post(action or page, form)
        if request.param == "next page lost":
            second = first
        ending = second.post(action or page, form, follow=True)
        client.cookies = second.cookies
        return ending

    return twice


def test_logging_in_twice_still_asks_about_the_guest(client, guest, account, play, twice):
    play(guest)
    assert "Was this you?" in twice("/account/login", **LOGIN).text
    assert whoami(client) == account.pk


def test_signing_up_twice_keeps_the_player_and_says_so_once(client, guest, twice):
    assert twice("/account/signup", **SIGN_UP).text.count("You have an account!") == 1
    assert whoami(client) == guest.pk


def test_changing_the_password_twice_keeps_the_login(client, account, log_in, twice):
    log_in()
    page = twice("/account/password", old_password=PASSWORD, **NEW_PASSWORD)
    assert "Password changed" in page.text
    assert whoami(client) == account.pk


def test_deleting_twice_ends_with_the_goodbye(guest, twice):
    assert "You have been deleted" in twice("/account/delete").text


def test_a_stranger_who_asks_twice_gets_one_room_and_is_its_host(db, client, twice):
    twice("/", "/rooms")
    assert Room.objects.get().host_id == whoami(client)


def test_a_form_from_a_new_page_is_no_repeat(client, guest):
    for _ in range(2):
        client.post("/rooms", filled_in(client, "/"))
    assert Room.objects.count() == 2


def test_a_form_that_was_turned_down_is_tried_afresh(client, guest, settings):
    form = filled_in(client, "/account/signup", **SIGN_UP)
    settings.SIGNUP = False
    assert client.post("/account/signup", form).status_code == 403
    settings.SIGNUP = True
    assert client.post("/account/signup", form).url == "/"


def test_a_repeat_waits_for_the_first_to_finish(transactional_db, client, monkeypatch):
    is_working, is_waited_for = Event(), Event()

    def slowly(*args, **options):
        is_working.set()
        assert is_waited_for.wait(30)
        return create_room(*args, **options)

    def send(browser):
        try:
            return browser.post("/rooms", form).url
        finally:
            connection.close()

    monkeypatch.setattr("pages.views.rooms.create_room", slowly)
    monkeypatch.setattr("accounts.devices.repeats.sleep", lambda seconds: is_waited_for.set())
    monkeypatch.setattr("accounts.devices.repeats.LONGEST_WAIT_SECONDS", 60)
    form = filled_in(client, "/")
    with ThreadPoolExecutor() as pool:
        first = pool.submit(send, copy_of(client))
        assert is_working.wait(30)
        second = pool.submit(send, copy_of(client))
    assert first.result() == second.result() == Room.objects.get().get_absolute_url()


def test_a_guest_whose_login_never_came_back_is_still_there(client, guest, account, play, log_in):
    play(guest)
    copy_of(client).post("/account/login", filled_in(client, "/account/login", **LOGIN))
    assert whoami(client) == guest.pk
    assert "Was this you?" in client.get(log_in().url).text


def test_a_sign_up_that_never_came_back_can_be_typed_again(client, guest):
    copy_of(client).post("/account/signup", filled_in(client, "/account/signup", **SIGN_UP))
    assert client.post("/account/signup", filled_in(client, "/account/signup", **SIGN_UP)).url
    assert whoami(client) == guest.pk


def test_typing_a_sign_up_again_is_no_way_to_guess_its_password(client, guest):
    copy_of(client).post("/account/signup", filled_in(client, "/account/signup", **SIGN_UP))
    for password in ["a wrong guess"] * MAX_FAILED_LOGINS + [PASSWORD]:
        page = client.post("/account/signup", SIGN_UP | {"password": password})
    assert "too many tries" in page.text
    assert whoami(client) is None


@pytest.mark.parametrize(
    ("page", "fields"), [("/account/login", LOGIN), ("/account/signup", SIGN_UP)]
)
def test_the_old_cookies_alone_never_open_the_account(client, guest, account, play, page, fields):
    play(guest)
    form, old = filled_in(client, page, **fields), copy_of(client)
    client.post(page, form)

    old.post(page, form | {"password": "a wrong guess"})
    player = old.get("/api/player").json()["player"]
    assert player is None or player["guest"]


def test_another_browser_is_not_given_the_answer(client, account):
    form, other = filled_in(client, "/account/login", **LOGIN), Client(enforce_csrf_checks=True)
    client.post("/account/login", form)
    assert other.post("/account/login", form).status_code == 403
    other.get("/")
    assert other.post("/account/login", form).status_code == 403
    assert whoami(other) is None


def test_a_repeat_does_not_undo_logging_out(client, account):
    form, old = filled_in(client, "/account/login", **LOGIN), copy_of(client)
    client.post("/account/login", form)
    client.post("/account/logout")
    assert old.post("/account/login", form).status_code == 302
    assert whoami(old) is None


def test_a_repeat_does_not_replace_a_newer_player(client, guest):
    form = filled_in(client, "/players", player=guest.pk)
    client.post("/account/logout", form)
    newer = client.post("/api/session", {}, content_type="application/json").json()["player"]
    client.post("/account/logout", form)
    assert whoami(client) == newer["id"]


def test_answers_are_kept_for_minutes_and_no_cookie_can_name_one(client, guest, clock):
    client.post("/rooms", filled_in(client, "/"))
    [note] = Session.objects.exclude(pk=client.session.session_key).values_list("pk", flat=True)
    other = Client()
    other.cookies["sessionid"] = note
    assert whoami(other) is None

    clock.advance(minutes=6)
    client.post("/rooms", filled_in(client, "/"))
    assert not Session.objects.filter(pk=note).exists()
    assert Player.objects.count() == 1


def test_a_form_that_is_out_of_date_leads_back_to_its_page(client, guest):
    client.get("/")
    referer = {"Referer": "http://testserver/account/login?next=/stats"}
    page = copy_of(client).post("/account/login", LOGIN, headers=referer).text
    assert "out of date" in page
    assert 'href="http://testserver/account/login?next=/stats"' in page


def test_a_browser_without_cookies_is_told_so_and_led_to_no_other_site(db):
    referer = {"Referer": "http://elsewhere.test/"}
    page = Client(enforce_csrf_checks=True).post("/account/login", LOGIN, headers=referer).text
    assert "needs cookies" in page
    assert "elsewhere" not in page
