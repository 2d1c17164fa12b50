import json
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Player
from core import throttles
from realtime.hub import get_hub
from tests.support.sockets import in_database, until

HOST = "localhost:8000"


def ban(socket):
    tomorrow = timezone.now() + timedelta(days=1)
    return in_database(Player.objects.filter(pk=socket.player).update, banned_until=tomorrow)


def ping_of(size, padding="x"):
    frame = json.dumps({"id": 1, "op": "ping", "pad": ""})
    count = (size - len(frame)) // len(padding.encode())
    return frame.replace('""', f'"{padding * count}"')


@pytest.mark.parametrize("origin", [None, f"http://{HOST}"])
async def test_a_socket_from_our_own_page_or_from_a_script_is_accepted(live, sam, origin):
    socket = await live.open(sam.cookie, host=HOST, origin=origin)
    assert (await socket.ask("ping"))["ok"]


async def test_a_foreign_origin_fails_the_handshake(live, sam, settings):
    settings.PUBLIC_URL = None
    for origin in (
        "http://other.example",
        "http://localhost:8001",
        "http://localhost",
        f"https://{HOST}",
        f"http://{HOST}.other.example",
        "null",
    ):
        assert await live.open(sam.cookie, host=HOST, origin=origin) is None, origin


async def test_there_is_no_socket_under_a_strange_name_or_path(live, sam):
    assert await live.open(sam.cookie, host="other.example", origin="http://other.example") is None
    assert await live.open(sam.cookie, path="/ws/other") is None


@pytest.mark.parametrize("cookie", [None, "x" * 32, "not%00a-key"])
async def test_a_socket_without_a_player_is_accepted_and_closed_with_4401(live, cookie):
    socket = await live.open(cookie)
    await socket.send({"id": 1, "op": "ping"})
    assert await socket.closed() == 4401
    assert socket.messages == []
    assert await in_database(Player.objects.count) == 0


async def test_logging_out_closes_that_players_sockets_with_4401(live, sam):
    kim = await live.guest()
    await in_database(Session.objects.filter(pk=sam.cookie).delete)
    await live.wait(2)
    assert await sam.closed() == 4401
    await kim.ok("ping")


async def test_a_ban_closes_open_and_new_sockets_with_4403(live):
    host, banned = await live.lobby()
    await ban(banned)
    assert await (await live.another_tab(banned)).closed() == 4403
    await live.wait(2)
    assert await banned.closed() == 4403
    assert banned.messages[-1]["push"] == "banned"
    await until(lambda: not host.row(banned))


@pytest.mark.parametrize(
    "frame", [ping_of(4097), ping_of(4200, "é"), b"x" * 4097], ids=["text", "wide text", "binary"]
)
async def test_a_message_over_four_kibibytes_closes_with_4413(sam, frame):
    await sam.send(ping_of(4096))
    assert (await sam.reply())["ok"]
    await sam.send(frame)
    assert await sam.closed() == 4413


@pytest.fixture
def five_requests_allowed(monkeypatch):
    monkeypatch.setattr(throttles, "REQUESTS_PER_SECOND", 0)
    monkeypatch.setattr(throttles, "BURST", 5)
    monkeypatch.setattr(throttles, "OVERDRAFT", 5)


async def test_a_hasty_socket_is_refused_and_a_flood_is_closed_with_4429(
    five_requests_allowed, live, sam
):
    socket = await live.another_tab(sam)
    for number in range(20):
        await socket.send({"id": number, "op": "game.start", "mode": "bunny-1", "deal": "fresh"})
    assert await socket.closed() == 4429
    assert [reply.get("error") for reply in socket.messages] == [None] * 5 + ["rate.limited"] * 4
    assert await in_database(lambda: Player.objects.get().games.count()) == 5
    await sam.ok("ping")


async def test_rate_limits_can_be_turned_off(five_requests_allowed, sam, settings):
    settings.RATE_LIMITS = False
    assert all([(await sam.ask("ping"))["ok"] for _ in range(20)])


async def test_a_player_can_hold_only_so_many_sockets(live, sam, monkeypatch):
    monkeypatch.setattr("realtime.consumer.MAX_SOCKETS_PER_PLAYER", 1)
    assert await (await live.another_tab(sam)).closed() == 4429
    await sam.close()
    await (await live.another_tab(sam)).ok("ping")


async def test_a_socket_whose_task_is_cancelled_goes_offline(live):
    host, guest = await live.lobby()
    await host.sees_row(guest, online=True)
    guest.cancel()
    await host.sees_row(guest, online=False)
    assert guest.player not in get_hub().sockets
