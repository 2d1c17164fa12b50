"""No input gets a server error or costs the socket, on either database."""

import json
import re
from itertools import product
from urllib.parse import quote

import httpx
import pytest
from hypothesis import Phase, given, settings

from tests.support.odd_input import ODD_VALUES, REQUESTS, VALUES
from tests.support.processes.scripted import Player
from tests.support.processes.servers import HTTP, Dicehop

DEEP = "[" * 1900 + "]" * 1900
FRAMES = [b"\0\xff", "", "\0", "null", DEEP, "[" * 4000, f'{{"op": "ping", "x": {DEEP}}}']


@pytest.fixture(scope="module", params=["SQLite", "PostgreSQL"])
def running(request):
    url = (
        "" if request.param == "SQLite" else request.getfixturevalue("postgres").migrated_database()
    )
    with Dicehop(DATABASE_URL=url, DICEHOP_RATE_LIMITS="off") as server:
        yield server


@pytest.fixture
def target(running):
    logged = len(running.log)
    yield running
    assert running.log[logged:] == ""


@pytest.fixture(scope="module")
def values():
    drawn = []

    @settings(max_examples=8, phases=[Phase.generate])
    @given(VALUES)
    def draw(value):
        drawn.append(value)

    draw()
    return ODD_VALUES + [value for value in drawn if len(json.dumps(value)) < 3000]


def spoiled(sound, values):
    """Spoil one field at a time, so that the others carry the request past the decoder."""
    return [sound | {name: value} for name, value in product(sound, values)]


async def test_every_op_answers_any_value_in_any_field(target, values):
    async with Player(target.url) as sam, sam.open_socket() as socket:

        async def send(frame):
            await socket.send(frame)
            while "push" in (reply := json.loads(await socket.recv())):
                pass
            assert reply.get("error") != "server.unavailable", frame
            return reply

        game, code = await sam.start("bunny-1"), await sam.create("bunny-1", **{"class": True})
        sound = {
            "mode": "bunny-1", "deal": "daily", "game": game["id"], "games": [game["id"]],
            "seq": 1, "move": {"do": "pick", "die": 4}, "code": code, "player": sam.id,
            "name": "Sam", "minutes": 1, "reaction": "nice", "class": False, "tap": 1,
            "pupil": sam.id, "ask": 1, "agree": True,
        }  # fmt: skip
        for op, names in REQUESTS.items():
            await send(json.dumps({"op": "room.create", "mode": "bunny-1", "class": True}))
            fields = {name: sound.get(name) for name in names if name != "id" or op == "ping"}
            listed = [[value] for value in values] if {"games", "bots"} & set(names) else []
            for request in spoiled(fields, values + listed) or [{}]:
                await send(json.dumps(request | {"op": op}))

        game = await sam.move(await sam.start("bunny-1"))
        for value in values:
            for move in ({"do": "sum", "total": value}, {"do": "crunch", "numbers": [value]}):
                await send(json.dumps({"op": "move", "game": game["id"], "seq": 2, "move": move}))
        errors = [(await send(frame)).get("error") for frame in FRAMES]
        assert errors == ["request.malformed"] * len(FRAMES)


@pytest.fixture
async def http(target):
    async with Player(target.url) as sam, Player(target.url) as kim:
        token = sam.cookie.partition("csrftoken=")[2].partition(";")[0]
        headers = {"Cookie": sam.cookie, "X-CSRFToken": token}
        async with httpx.AsyncClient(base_url=target.url, headers=headers, **HTTP) as client:
            client.code, client.other = await sam.create("bunny-1", **{"class": True}), kim.id
            yield client


async def test_every_json_route_answers_any_body_in_json(http, values):
    result = {"player": http.other, "about": "result", "game": None, "mode": "bunny-1", "day": None}
    routes = {
        "/api/session": {"name": "Sam", "character": "fox", "switch": None, "card": None},
        "/api/card": {"renew": False},
        "/api/reports": result,
        f"/api/rooms/{http.code}/pupils": {
            "text": "Ada",
            "columns": [0],
            "ticked": [0],
            "shorten": True,
        },
        f"/api/rooms/{http.code}/claim": {"name": "Nobody"},
    }
    for path, sound in routes.items():
        for body in [*map(json.dumps, spoiled(sound, values)), *FRAMES, '{"x":' * 40_000]:
            response = await http.post(path, content=body)
            assert response.status_code in (200, 400, 403, 404), (path, body)
            assert response.is_success or response.json()["message"]


async def test_odd_addresses_and_forms_get_no_server_error(http):
    paths = [
        "/r/{}", "/r/{}/results", "/r/{}/qr.svg", "/join?code={}", "/setup/{}", "/archive?page={}",
        "/boards?room={0}&day={0}&board={0}", "/account/reset/{0}/{0}", "/account/merge?next=/{}",
        "/c/{}", "/teach/{}", "/players/{}/remove", "/r/{}/next", f"/r/{http.code}/pupils/{{}}",
    ]  # fmt: skip
    forms = ["/account/login", "/account/signup", "/account/", "/rooms", "/card", "/players"]
    forms += [f"/r/{http.code}/teachers"]
    fields = ("username", "email", "name", "mode", "code", "switch", "remove")
    for text in ("\0", "AA", "\ud800", "9" * 30, "0001-01-01"):
        word = quote(text, errors="surrogatepass")
        for path in paths:
            assert (await http.get(path.format(word))).status_code < 500, (path, text)
        body = "&".join(f"{name}={word}" for name in fields)
        for path in forms:
            kind = {"Content-Type": "application/x-www-form-urlencoded"}
            assert (await http.post(path, content=body, headers=kind)).status_code < 500, path
        session = await http.get("/api/player", headers={"Cookie": 'sessionid="\\000aaaaaaaaaa"'})
        assert session.json() == {"player": None, "others": []}


async def test_odd_addresses_in_the_admin_get_no_server_error(target, http):
    link = re.search(r"Become admin: +(\S+)", target.log)[1]
    made = await http.post(link, data={"username": "head", "password": "three blind mice"})
    http.headers["Cookie"] = f"sessionid={made.cookies['sessionid']}"
    assert (await http.get("/admin/")).status_code == 200
    paths = [
        "accounts/player/{}/change/", "accounts/player/?q={}", "rooms/room/{}/change/",
        "games/game/?status__exact={}", "games/game/?held__exact={}", "games/game/?p={0}&o={0}",
    ]  # fmt: skip
    for path, word in product(paths, ("%00", "_00", "%ED%A0%80", "9" * 30)):
        assert (await http.get("/admin/" + path.format(word))).status_code < 500, (path, word)
