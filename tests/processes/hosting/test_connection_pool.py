"""However a page ends, its connection to PostgreSQL goes back to the pool."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest
from django.conf import settings

from tests.support.processes.servers import HTTP, Dicehop, wait_for

AT_ONCE = settings.MAX_CONCURRENT_REQUESTS
WAITING = "SELECT count(*) FROM pg_locks WHERE relation = %s::regclass AND NOT granted"


@pytest.fixture
def server(postgres):
    with Dicehop(DATABASE_URL=postgres.migrated_database()) as server:
        yield server


@contextmanager
def locked(server, table):
    """Yield a function that waits until as many pages as can be served are held up."""
    with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
        holder.execute(f"LOCK TABLE {table}")
        yield lambda: wait_for(
            lambda: holder.execute(WAITING, [table]).fetchone() == (AT_ONCE,),
            what="every page to have a connection",
        )


def statuses_of_a_full_load(server):
    with ThreadPoolExecutor(AT_ONCE) as visitors:
        with locked(server, "games_installation") as until_all_wait:
            pages = [visitors.submit(server.get, "/healthz") for _ in range(AT_ONCE)]
            until_all_wait()
        return [page.result().status_code for page in pages]


def test_pages_whose_visitors_gave_up_long_ago_give_their_connections_back(server):
    with locked(server, "games_installation") as until_all_wait:
        with ExitStack() as visitors:
            for _ in range(AT_ONCE):
                visitor = socket.create_connection(("127.0.0.1", server.port))
                visitors.enter_context(visitor).sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
            until_all_wait()
        wait_for(lambda: server.log.count("took too long") >= AT_ONCE, what="Daphne to give up")

    assert statuses_of_a_full_load(server) == [200] * AT_ONCE
    assert "database" not in " ".join(server.complaints)


def test_error_pages_that_look_up_their_player_give_their_connections_back(server):
    with httpx.Client(base_url=server.url, **HTTP) as guest, ThreadPoolExecutor(AT_ONCE) as tabs:
        token = guest.get("/").cookies["csrftoken"]
        guest.post("/api/session", headers={"X-CSRFToken": token}).raise_for_status()
        pages = tabs.map(guest.get, ["/no-such-page"] * 10 * AT_ONCE)
        assert {page.status_code for page in pages} == {404}

    assert statuses_of_a_full_load(server) == [200] * AT_ONCE
    assert server.complaints == []
