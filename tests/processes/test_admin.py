"""The admin of a real server, as its first superuser finds it."""

import asyncio
import base64
import html
import re
import sqlite3
from contextlib import closing

import httpx
import pytest
from django.contrib import admin

from tests.support.processes.scripted import Player
from tests.support.processes.servers import HTTP, Dicehop

PASSWORD = "correct horse battery staple"
MODELS = sorted(model._meta.label_lower for model in admin.site._registry)
#: Scripted wins are held, so one is cleared to fill the boards. Then it is reported.
MODERATE = """
from moderation import actions
first, second = Game.objects.all()
actions.restore_game(first)
actions.make_report(second.player, first.player, first)
from classes.actions.lessons import create_class
from classes.actions.seating import create_visitor
create_visitor(create_class(first.player_id, "bunny-1"))
"""


async def play_a_race(server):
    async with Player(server.url) as sam, Player(server.url) as kim:
        await kim.join(await sam.create("cruncher-easy", deal="daily"))
        await sam.ask("room.start")
        await asyncio.gather(sam.race(), kim.race())
        await sam.until_phase("finished")


@pytest.fixture(scope="module")
def played():
    """A server whose superuser was made before its first start, and which has seen a race."""
    with closing(Dicehop(DJANGO_SUPERUSER_PASSWORD=PASSWORD)) as server:
        server.manage("createsuperuser", "--noinput", "--username", "head")
        asyncio.run(play_a_race(server.start()))
        server.python(MODERATE)
        yield server


@pytest.fixture(scope="module")
def head(played):
    with httpx.Client(base_url=played.url, **HTTP) as client:
        token = client.get("/admin/login/").cookies["csrftoken"]
        form = {"username": "head", "password": PASSWORD, "csrfmiddlewaretoken": token}
        client.post("/admin/login/", data=form)
        yield client


@pytest.fixture(scope="module")
def spellings_of_the_seed(played):
    with closing(sqlite3.connect(played.data_dir / "dicehop.sqlite3")) as database:
        [(seed,)] = database.execute("SELECT seed FROM games_deal WHERE mode = 'cruncher-easy'")
    return [seed.hex(), base64.b64encode(seed).decode(), repr(seed)]


def test_the_admin_is_closed_to_others(played):
    response = played.get("/admin/games/deal/")

    assert response.headers["Location"].startswith("/admin/login/")


def test_the_superuser_can_log_in_and_sees_players_games_and_rooms(head):
    index = head.get("/admin/").raise_for_status().text

    for model in ("accounts/player", "games/deal", "games/game", "rooms/room", "rooms/race"):
        assert f'href="/admin/{model}/"' in index


@pytest.mark.parametrize("model", MODELS)
def test_every_list_and_detail_page_opens_and_shows_no_seed(head, spellings_of_the_seed, model):
    path = f"/admin/{model.replace('.', '/')}/"

    listing = head.get(path).raise_for_status().text
    search = head.get(path, params={"q": "sam"}).raise_for_status().text
    links = set(re.findall(rf'href="({path}[^"/]+/change/)"', listing))
    details = [head.get(link, params={"spoil": 1}).raise_for_status().text for link in links]

    assert details or model == "admin.logentry"  # The log is a list and nothing more.
    for page in map(html.unescape, [listing, search, *details]):
        assert "field-seed" not in page
        assert not any(spelling in page for spelling in spellings_of_the_seed)
