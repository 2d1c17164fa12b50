from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.actions.starts import start_fresh
from rooms.actions.rooms import create_room
from tests.support.players import new_player
from tests.support.refusals import dump_tables

pytestmark = pytest.mark.django_db

YEAR_SECONDS = 365 * 24 * 60 * 60


class Browser(Client):
    """Has seen the home page, and sends the token that it set."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)
        self.token = self.get("/").cookies["csrftoken"].value

    def ask(self, body):
        headers = {"X-CSRFToken": self.token}
        return self.post("/api/session", body, content_type="application/json", headers=headers)

    def player(self, **body):
        response = self.ask(body)
        assert response.status_code == 200
        return response.json()["player"]


@pytest.fixture
def browser():
    return Browser()


def test_a_first_request_makes_a_guest_with_a_generated_name(browser):
    player = browser.player()
    stored = Player.objects.get()
    assert player == {"id": stored.pk, "name": stored.name, "character": stored.character} | {
        "made_up_name": True,
        "guest": True,
        "language": None,
        "pupil": False,
        "lesson": None,
    }
    assert stored.name.endswith(f" {stored.get_character_display()}")
    assert not stored.has_usable_password()


def test_the_cookie_names_the_same_player_again_and_a_new_name_sticks(browser):
    first = browser.player(name=" Sam ")
    assert first["name"] == "Sam"
    assert browser.player() == first
    assert browser.player(name="Kim") == browser.player() == first | {"name": "Kim"}
    assert Player.objects.count() == 1


def test_a_made_up_name_follows_the_character_and_a_chosen_one_stays(browser):
    adjective = browser.player(character="fox")["name"].removesuffix(" Fox")
    assert browser.player(character="owl")["name"] == f"{adjective} Owl"
    browser.player(name="Sam Owl")
    player = browser.player(character="frog")
    assert (player["name"], player["character"]) == ("Sam Owl", "frog")


def test_typing_someone_elses_name_does_not_make_you_them(browser):
    assert browser.player(name="Sam")["id"] != Browser().player(name="Sam")["id"]


def test_a_player_with_an_account_is_no_guest(browser):
    browser.force_login(Player.objects.create_superuser("root", "secret"))
    assert browser.player()["guest"] is False


@pytest.mark.parametrize("known", [False, True], ids=["stranger", "player"])
@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"name": ""}, "name.invalid"),
        ({"name": "x" * 25}, "name.invalid"),
        ({"name": 7}, "request.malformed"),
        ({"character": "yeti"}, "request.malformed"),
        ({"new": True, "switch": "x"}, "request.malformed"),
        ("[]", "request.malformed"),
        ("{", "request.malformed"),
        (b'{"name": "\xff"}', "request.malformed"),
        ('{"name": "\\ud800"}', "request.malformed"),
    ],
)
def test_a_bad_request_is_explained_and_makes_or_renames_nobody(browser, known, body, error):
    if known:
        browser.player()
    before = list(Player.objects.values())
    response = browser.ask(body)
    assert (response.status_code, response.json()["error"]) == (400, error)
    assert response.json()["message"]
    assert list(Player.objects.values()) == before


def test_a_request_without_the_token_is_refused_in_json(browser):
    browser.token = ""
    response = browser.ask({})
    assert (response.status_code, set(response.json())) == (403, {"error", "message"})
    assert not Player.objects.exists()


def test_a_banned_player_is_told_so_and_gets_no_new_name(browser):
    browser.player(name="Sam")
    Player.objects.update(banned_until=timezone.now() + timedelta(days=1))
    response = browser.ask({"name": "Kim"})
    assert (response.status_code, response.json()["error"]) == (403, "player.banned")
    assert Player.objects.get().name == "Sam"


def test_the_cookie_lasts_a_year_from_the_last_visit(browser, clock):
    sam = browser.player()
    for _ in range(2):
        clock.advance(days=364)
        cookie = browser.get("/").cookies["sessionid"]
        assert (cookie["max-age"], cookie["httponly"]) == (YEAR_SECONDS, True)
    assert browser.player() == sam

    clock.advance(days=366)
    assert browser.player()["id"] != sam["id"]


@pytest.mark.parametrize("known", [False, True], ids=["stranger", "player"])
def test_no_get_makes_a_player_takes_a_seat_or_starts_a_game(browser, clock, known):
    host = new_player()
    code, game = create_room(host, "bunny-1").code, start_fresh(host, "bunny-1").pk
    if known:
        browser.player()
    before = dump_tables()
    pages = ["/", f"/r/{code}", f"/join?code={code}", "/play/bunny-1", "/practice/bunny-1"]
    for path in [*pages, f"/g/{game}", "/archive", "/api/today", "/rooms"]:
        assert browser.get(path, follow=True).status_code == 200, path
    assert browser.get("/api/session").status_code == 405
    assert dump_tables() == before
