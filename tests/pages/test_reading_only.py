"""Looking at a page writes nothing, so it never waits for the disk or for another's write."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.installation import get_installation
from tests.support.playing import win


def writes_of(client, *paths):
    with CaptureQueriesContext(connection) as queries:
        assert [client.get(path).status_code for path in paths] == [200] * len(paths)
    verbs = ("INSERT", "UPDATE", "DELETE")
    return [query["sql"].split('"')[1] for query in queries if query["sql"].startswith(verbs)]


def test_no_page_writes_even_on_its_first_view(party, client):
    party.race_won_by("Ann")
    game, room = win(party.daily("Ann"))["id"], party.room.get_absolute_url()
    client.force_login(Player.objects.get(name="Ann"))
    client.get("/api/player")  # As with a session of release 0.1.0, this notes the device.
    paths = ["/", "/archive", "/stats", "/boards", "/account/", "/play/bunny-1", "/api/player"]
    paths += [f"/g/{game}/review", f"/api/games/{game}/summary"]
    paths += ["/players", "/account/card", "/card"]
    paths += [room, f"{room}/screen", f"{room}/results", f"{room}/debrief/1"]

    assert writes_of(client, *paths) == []


def test_a_session_is_renewed_once_a_day(client, guest, clock):
    get_installation()
    clock.advance(hours=23)
    assert writes_of(client, "/") == []
    clock.advance(hours=2)
    assert writes_of(client, "/", "/", "/archive") == ["accounts_device", "django_session"]
