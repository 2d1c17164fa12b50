import re

import pytest
from django.core.management import call_command

from accounts.models import Player
from games.actions.starts import start_daily
from server.serve.banner import banner
from tests.moderation.staff import PASSWORD, Browser, win_at

FORM = {"username": "head", "password": PASSWORD}


def printed_link():
    found = re.search(r"http://testserver(/setup/\S+)", banner(None, [], "utf-8"))
    return found and found[1]


@pytest.mark.parametrize("signup", [True, False], ids=["sign-up open", "sign-up closed"])
def test_the_link_makes_an_administrator_of_the_guest_play_and_all(sam, clock, settings, signup):
    settings.SIGNUP = signup
    game, browser = win_at(clock, start_daily(sam.pk, "bunny-1", None).pk), Browser(sam)

    assert browser.post(printed_link(), FORM, follow=True).request["PATH_INFO"] == "/admin/"
    assert Player.objects.get(is_superuser=True).games.get() == game


def test_the_link_works_once_and_is_then_no_longer_printed(sam):
    link = printed_link()
    Browser().post(link, FORM)

    assert Browser(sam).post(link, FORM | {"username": "second"}).status_code == 404
    assert Player.objects.get(is_staff=True).username == "head"
    assert printed_link() is None


def test_neither_looking_at_the_link_nor_a_wrong_one_makes_anybody(db):
    assert Browser().get(printed_link()).status_code == 200
    for wrong in (printed_link()[:-1], "/setup/é", "/setup/%00"):
        assert Browser().post(wrong, FORM).status_code == 404
    assert not Player.objects.exists()


def test_a_link_that_does_not_work_says_why_and_leads_to_the_login(db):
    link = printed_link()
    assert "missing or wrong" in Browser().get(link[:-1]).text
    Browser().post(link, FORM)
    page = Browser().get(link).text
    assert "has an administrator now" in page
    assert "/admin/login/" in page


def test_createsuperuser_spends_the_link_too(db):
    link = printed_link()
    call_command("createsuperuser", "--noinput", "--username", "head", verbosity=0)

    assert Browser().post(link, FORM | {"username": "second"}).status_code == 404


def test_logging_in_to_the_admin_keeps_the_play_of_the_guest_in_that_browser(mo, sam, clock):
    game, browser = win_at(clock, start_daily(sam.pk, "bunny-1", None).pk), Browser(sam)

    offer = browser.post("/admin/login/", {"username": "mo", "password": PASSWORD}).url

    assert browser.post(offer, {"bring": ""}).url == "/admin/"
    assert mo.player.games.get() == game


@pytest.mark.parametrize(
    ("options", "variable"), [(["--email", "head@dice.test"], ""), ([], "head@dice.test")]
)
def test_createsuperuser_takes_an_email_in_djangos_usual_ways(db, monkeypatch, options, variable):
    monkeypatch.setenv("DJANGO_SUPERUSER_EMAIL", variable)

    call_command("createsuperuser", "--noinput", "--username", "head", *options, verbosity=0)

    assert Player.objects.get(username="head").email == "head@dice.test"
