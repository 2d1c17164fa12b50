"""However a page ends, its connection goes back to the pool. One that waits holds up no other."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest
from django.conf import settings

from tests.support.processes.servers import HTTP, Dicehop, wait_for

AT_ONCE = settings.PAGE_THREADS["pages"]
POOL_SIZE = sum(settings.PAGE_THREADS.values()) + 3
WAITING = "SELECT count(*) FROM pg_locks WHERE relation = %s::regclass AND NOT granted"


@pytest.fixture
def server(postgres):
    with Dicehop(DATABASE_URL=postgres.migrated_database()) as server:
        yield server


@contextmanager
def locked(server, table, threads=AT_ONCE):
    """Yield a function that waits until as many pages as can be served are held up."""
    with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
        holder.execute(f"LOCK TABLE {table}")
        yield lambda: wait_for(
            lambda: holder.execute(WAITING, [table]).fetchone() == (threads,),
            what="every page to have a connection",
        )


def statuses_of_a_full_load(server):
    with ThreadPoolExecutor(AT_ONCE) as visitors:
        with locked(server, "games_installation") as until_all_wait:
            pages = [visitors.submit(server.get, "/archive") for _ in range(AT_ONCE)]
            until_all_wait()
        return [page.result().status_code for page in pages]


def test_pages_whose_visitors_gave_up_give_their_connections_back(server):
    host = b"Host: localhost\r\n\r\n"
    for _ in range(POOL_SIZE // AT_ONCE + 1):
        with locked(server, "games_installation") as until_all_wait, ExitStack() as visitors:
            for _ in range(AT_ONCE):
                visitor = socket.create_connection(("127.0.0.1", server.port))
                visitors.enter_context(visitor).sendall(b"GET /archive HTTP/1.1\r\n" + host)
            until_all_wait()
        assert statuses_of_a_full_load(server) == [200] * AT_ONCE

    assert server.complaints == []


def test_the_health_check_and_static_files_wait_for_no_page(server):
    style = re.search(r'href="(/static/[^"]+)"', server.get("/").text)[1]
    with ThreadPoolExecutor(AT_ONCE) as visitors, locked(server, "rooms_room") as until_all_wait:
        for _ in range(AT_ONCE):
            visitors.submit(server.get, "/r/BCDFGH")
        until_all_wait()

        assert [server.get(path).status_code for path in ("/healthz", style)] == [200, 200]


def test_a_crowd_that_is_logging_in_holds_up_no_page(server):
    token, crowd = server.get("/").cookies["csrftoken"], 3 * AT_ONCE
    form = {"csrfmiddlewaretoken": token, "username": "sam", "password": "three blind mice"}
    options = {"data": form, "cookies": {"csrftoken": token}, **HTTP}
    threads = settings.PAGE_THREADS["slow forms"]
    with (
        ThreadPoolExecutor(crowd) as people,
        locked(server, "accounts_failedlogin", threads) as until_all_wait,
    ):
        for _ in range(crowd):
            people.submit(httpx.post, f"{server.url}/account/login", **options)
        until_all_wait()

        assert server.get("/").status_code == 200


def test_error_pages_that_look_up_their_player_give_their_connections_back(server):
    with httpx.Client(base_url=server.url, **HTTP) as guest, ThreadPoolExecutor(AT_ONCE) as tabs:
        token = guest.get("/").cookies["csrftoken"]
        guest.post("/api/session", headers={"X-CSRFToken": token}).raise_for_status()
        pages = tabs.map(guest.get, ["/no-such-page"] * 10 * AT_ONCE)
        assert {page.status_code for page in pages} == {404}

    assert statuses_of_a_full_load(server) == [200] * AT_ONCE
    assert server.complaints == []
