"""The throttles of a server on default limits, whose Redis is down."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from tests.support.processes.scripted import Player, RefusedError
from tests.support.processes.servers import HTTP, Dicehop, free_port


@pytest.fixture(scope="module")
def school():
    with Dicehop(REDIS_URL=f"redis://127.0.0.1:{free_port()}") as server:
        assert server.get("/healthz").json()["redis"] == "down"
        yield server


async def error_of(request):
    try:
        await request
    except RefusedError as refused:
        return refused.error
    return None


@pytest.mark.thorough
async def test_120_pupils_at_one_address_all_get_in_though_a_third_mistype_twice(school):
    async with AsyncExitStack() as stack:
        teacher = await stack.enter_async_context(Player(school.url))
        code = await teacher.create("bunny-1", **{"class": True})
        door = asyncio.Semaphore(10)

        async def arrive(number):
            async with door:
                pupil = await stack.enter_async_context(Player(school.url))
                for _ in range(0 if number % 3 else 2):
                    assert await error_of(pupil.join("BBBBBB")) == "room.not_found"
                await pupil.join(code)

        await asyncio.gather(*map(arrive, range(120)))
        assert len((await teacher.join(code))["rows"]) == 120


async def test_wrong_codes_and_new_rooms_are_limited_on_the_socket(school):
    async with Player(school.url) as sam:
        guesses = [await error_of(sam.join("BBBBBB")) for _ in range(11)]
        rooms = [await error_of(sam.create("bunny-1")) for _ in range(21)]

    assert guesses == ["room.not_found"] * 10 + ["rate.limited"]
    assert rooms == [None] * 20 + ["rate.limited"]


def test_new_guests_and_reports_are_limited_over_http(school):
    with httpx.Client(base_url=school.url, **HTTP) as http:
        http.headers["X-CSRFToken"] = http.get("/").cookies["csrftoken"]
        guests = []
        for _ in range(10):
            http.post("/account/logout")
            guests.append(http.post("/api/session").json()["player"]["id"])
        report = {"player": guests[0], "about": "name"}
        reports = [http.post("/api/reports", json=report).status_code for _ in range(11)]
        http.post("/account/logout")

        assert http.post("/api/session").status_code == 429
    assert reports == [200] * 10 + [429]
