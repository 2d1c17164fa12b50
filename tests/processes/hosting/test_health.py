import pytest

from tests.support.processes.servers import Dicehop, Postgres, Redis, wait_for


def health(server, **options):
    response = server.get("/healthz", **options)
    return response.status_code, response.json()


@pytest.fixture(scope="module")
def stack():
    with (
        Postgres() as postgres,
        Redis() as redis,
        Dicehop(DATABASE_URL=postgres.url(), REDIS_URL=redis.url) as server,
    ):
        yield server, postgres, redis


def test_a_server_without_redis_is_healthy(server):
    assert health(server) == (200, {"database": "ok", "redis": "unused"})


def test_a_probe_may_use_any_host_name_and_gets_no_cookie(server):
    response = server.get("/healthz", headers={"Host": "probe.test"})

    assert response.status_code == 200
    assert "Set-Cookie" not in response.headers


def test_losing_redis_is_reported_and_is_no_failure(stack):
    server, _, redis = stack
    assert health(server) == (200, {"database": "ok", "redis": "ok"})

    redis.stop()
    assert health(server) == (200, {"database": "ok", "redis": "down"})

    redis.start()
    assert health(server) == (200, {"database": "ok", "redis": "ok"})


def test_losing_the_database_is_a_failure_until_it_is_back(stack):
    server, postgres, _ = stack

    postgres.stop()
    assert health(server) == (503, {"database": "down", "redis": "ok"})

    page = server.get("/archive")
    assert (page.status_code, page.headers["Refresh"]) == (503, "5")
    assert "save just now" in page.text

    postgres.start()
    wait_for(server.answers, what="the server to find its database again")
    assert server.get("/").status_code == 200
    assert "Traceback" not in server.log
