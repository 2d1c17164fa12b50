"""Which language a page is in: the player's, the browser's, or else the server's."""

import re

import pytest
from django.test import Client

from accounts.models import Player
from classes.actions.lessons import end_lesson_as_teacher
from config.environment import read_environment
from core.setup_error import SetupError
from tests.languages.words import OTHERS, said
from tests.moderation.staff import Browser
from tests.support.devices import Tablet

pytestmark = pytest.mark.usefixtures("db")


def language_of(client, path="/"):
    reply = client.get(path)
    return reply["Content-Language"], re.search(r'<html lang="([^"]+)" dir="(\w+)"', reply.text)[2]


def session(client, **body):
    return client.post("/api/session", body, content_type="application/json")


def test_the_languages_on_offer():
    assert sorted(OTHERS) == ["ar", "de", "es", "fr", "pt-br", "zh-hans"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("en-US,fr;q=0.9", "en"),
        ("nl,de;q=0.5,fr;q=0.7", "fr"),
        ("pt", "pt-br"),
        ("pt-PT", "pt-br"),
        ("zh-CN,zh;q=0.9", "zh-hans"),
        ("es;q=0,de;q=0.1", "de"),
        ("nl, *;q=0.1", "ar"),
        (";;q=x", "ar"),
        ("", "ar"),
    ],
)
def test_the_browser_is_asked_before_the_servers_setting(settings, header, language):
    settings.DEFAULT_LANGUAGE = "ar"
    browser = Client(headers={"Accept-Language": header})
    assert language_of(browser) == (language, "rtl" if language == "ar" else "ltr")


@pytest.mark.parametrize("typed", ["es", " ES ", "es_MX.UTF-8", "es-419", '"es"', "español"])
def test_the_setting_is_read_however_it_is_written(typed):
    assert read_environment({"DICEHOP_LANGUAGE": typed}).language == "es"


def test_the_setting_is_english_unless_given_and_lists_the_languages_if_wrong():
    assert read_environment({}).language == "en"
    with pytest.raises(SetupError, match="DICEHOP_LANGUAGE must be one of en, ar, de, es, fr"):
        read_environment({"DICEHOP_LANGUAGE": "Klingon"})


def test_the_picker_names_each_language_in_itself(client):
    names = re.findall(
        r'name="language"[^>]*>(?:<svg.*?</svg>)?([^<]+)', client.get("/language").text
    )
    assert set(names) == {
        "English", "Español", "Français", "Deutsch", "Português Brasileiro", "العربيّة", "简体中文"
    }  # fmt: skip


@pytest.mark.parametrize("page", ["/archive?a=1&b=2", "/play/cruncher-easy"])
def test_the_globe_leads_to_the_picker_and_back_to_the_same_page(client, page):
    [link] = set(re.findall(r'href="(/language[^"]*)"', client.get(page).text))
    assert client.post(link, {"language": "fr"}).url == page


def test_a_choice_made_before_there_is_a_player_becomes_the_first_players_alone(client):
    assert client.post("/language?next=/archive", {"language": "fr"}).url == "/archive"
    assert (language_of(client)[0], Player.objects.count()) == ("fr", 0)
    assert session(client).json()["player"]["language"] == "fr"
    assert session(client, new=True).json()["player"]["language"] is None
    assert language_of(client)[0] == "en"


def test_a_choice_made_at_a_classs_door_is_the_next_pupils_and_not_the_tablets(school):
    tablet = Tablet()
    for name, picked in (("Ann", "ar"), ("Ben", None)):
        if picked:
            tablet.post("/language", {"language": picked})
        school.tap(name, tablet)
        assert language_of(tablet, f"/r/{school.room.code}")[0] == (picked or "en")
        school.do(end_lesson_as_teacher)
    assert dict(Player.objects.exclude(language="").values_list("pupil__name", "language")) == {
        "Ann": "ar"
    }


def test_such_a_choice_does_not_replace_an_accounts_own(client, account, log_in):
    Player.objects.update(language="de")
    client.post("/language", {"language": "fr"})
    log_in()
    assert language_of(client)[0] == Player.objects.get().language == "de"


@pytest.mark.parametrize("elsewhere", ["https://other.example/", "//other.example", "home", ""])
def test_the_picker_leads_back_only_to_our_own_pages(client, elsewhere):
    assert client.post(f"/language?next={elsewhere}", {"language": "fr"}).url == "/"


def test_each_player_on_one_device_has_their_own(client):
    grandma = session(client).json()["player"]
    assert grandma["language"] is None
    client.post("/language", {"language": "es"})
    assert language_of(client)[0] == language_of(client, "/nowhere")[0] == "es"
    session(client, new=True)
    assert language_of(client)[0] == "en"
    assert session(client, switch=grandma["id"]).json()["player"]["language"] == "es"
    assert session(client, name=" ").json()["message"] == said(
        "es", "Type a name with at least one letter or number."
    )


def test_a_players_language_follows_them_to_another_device(client, account, log_in):
    Player.objects.update(language="de")
    elsewhere = Client(headers={"Accept-Language": "fr"})
    log_in(client=elsewhere)
    assert language_of(elsewhere)[0] == "de"


def test_a_language_that_has_been_taken_away_gives_way_to_the_browsers(client, guest):
    Player.objects.update(language="it")
    assert client.get("/", headers={"Accept-Language": "fr"})["Content-Language"] == "fr"


@pytest.mark.parametrize(
    ("given", "kept"), [("en", "en"), ("pt-BR", "pt-br"), ("zh_CN", "zh-hans")]
)
def test_a_script_picks_a_language(client, given, kept):
    assert session(client, language=given).json()["player"]["language"] == kept
    assert session(client, language=None).json()["player"]["language"] == kept


@pytest.mark.parametrize("given", ["tlh", "", 7])
def test_an_unknown_language_is_refused_and_changes_nothing(client, guest, given):
    reply = session(client, name="Other", language=given)
    assert (reply.status_code, reply.json()["error"]) == (400, "request.malformed")
    assert "language" in reply.json()["message"]
    assert Player.objects.values_list("name", "language").get() == ("Guest", "")


def test_a_pupil_picks_their_own_in_a_lesson_and_the_tablet_does_not_keep_it(school):
    tablet = school.tap("Ann")
    tablet.post("/language", {"language": "ar"})
    page = f"/r/{school.room.code}"
    assert language_of(tablet, page) == ("ar", "rtl")
    school.do(end_lesson_as_teacher)
    assert language_of(tablet, page) == ("en", "ltr")
    assert Player.objects.get(pupil__name="Ann").language == "ar"


def test_the_admin_is_always_in_english():
    head = Player.objects.create_superuser("head", None, language="ar")
    assert 'lang="en-gb" dir="ltr"' in Browser(head).get("/admin/").text


def test_each_language_has_a_catalogue_for_scripts_at_an_address_of_its_own(settings):
    def catalogues(language):
        page = Client(headers={"Accept-Language": language}).get("/").text
        return re.findall(r'<script src="([^"]*i18n[^"]*)"', page)

    assert catalogues("en") == []
    assert catalogues("pt") == [f"/static/{settings.BUILD}/i18n/pt-br.js"]
