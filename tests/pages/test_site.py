import re
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from games.actions.starts import start_fresh
from games.installation import get_installation
from rooms.actions.racing.races import start_race_as_host
from rooms.actions.rooms import create_room
from rooms.models import Presence


def test_home_shows_the_state_of_each_daily_and_the_streak(client, guest, play):
    won = play(guest, "cruncher-easy")
    play(guest, "cruncher-hard", moves=1)
    play(guest, "bunny-1", quits=1)
    page = client.get("/").text
    assert re.findall(r'class="daily (\w+)"', page) == [
        "new",
        "won",
        "playing",
        "new",
        "quit",
        "new",
        "new",
    ]
    assert f"{won.count} rolls" in page
    assert "1-day streak" in page


def test_the_archive_goes_back_to_the_first_day_and_shows_what_was_played(
    client, guest, play, clock
):
    first_day = get_installation().first_day
    play(guest)
    clock.advance(days=30)
    oldest = client.get("/archive?page=2").text
    assert re.findall(r">#(\d+) ", oldest) == ["3", "2", "1"]
    assert re.findall(r'day-cell won" href="(\S+)"', oldest) == [
        f"/play/cruncher-combo/{first_day}"
    ]
    for day, status in ((-1, 404), (0, 200), (30, 200), (31, 404)):
        assert client.get(f"/play/bunny-1/{first_day + timedelta(days=day)}").status_code == status


@pytest.mark.parametrize("path", ["/", "/play/bunny-2", "room"])
def test_links_unfurl_with_a_title_and_a_picture(client, guest, path):
    path = create_room(guest.pk, "bunny-1").get_absolute_url() if path == "room" else path
    tags = dict(re.findall(r'property="og:(\w+)"[^>]* content="([^"]+)"', client.get(path).text))
    assert tags.keys() >= {"title", "description", "image"}
    assert re.fullmatch(r"http://testserver/static/\w+/art/preview.png", tags["image"])


def test_the_manifest_lets_the_site_be_added_to_a_home_screen(client, db, settings):
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        assert finders.find(icon["src"].removeprefix(settings.STATIC_URL)).endswith(".png")


def test_the_dice_of_a_running_race_cannot_be_tried_through_a_link(client, guest, account):
    room = create_room(
        account.pk, "bunny-1", "fresh", presence=Presence(id="one", lease_id="lease")
    )
    start_race_as_host(account.pk, room.pk)
    assert client.get(f"/g/{account.games.get().pk}").status_code == 403
    assert client.get(f"/g/{start_fresh(account.pk, 'bunny-1').pk}").status_code == 200


def test_a_summary_is_only_for_the_games_player(client, guest, account, play):
    assert client.get(f"/api/games/{play(account).pk}/summary").status_code == 404
    summary = client.get(f"/api/games/{play(guest).pk}/summary").json()
    assert (summary["place"], summary["winners"], summary["streak"]) == (1, 2, 1)


def test_the_error_page_needs_no_request_and_no_database():
    assert "Something broke" in render_to_string("500.html")
