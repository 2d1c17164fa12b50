"""`/healthz`, which needs no known Host, and waits for no page."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

import msgspec
import redis
from django import db
from django.conf import settings
from redis.exceptions import AuthenticationError, NoPermissionError

from games.models import Installation
from server.asgi import App, Receive, Scope, Send, respond

#: Named as the relay names its own, so that the same rights cover it.
REDIS_CHANNEL = "dicehop.health"

_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]


def with_health_check(pages: App) -> App:
    """Probes that come while a check is under way share its answer, so none waits in line."""
    thread = ThreadPoolExecutor(1, "health")
    check: Future[dict[str, str]] | None = None

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal check
        if scope["path"] != "/healthz":
            return await pages(scope, receive, send)
        if check is None or check.done():
            check = thread.submit(_check_health)
        report = await asyncio.shield(asyncio.wrap_future(check))
        status = 200 if report["database"] == "ok" else 503
        return await respond(send, status, _HEADERS, msgspec.json.encode(report))

    return application


def _check_health() -> dict[str, str]:
    try:
        return {"database": database_health(), "redis": redis_health()}
    finally:
        db.connections.close_all()


def database_health() -> str:
    try:
        Installation.objects.exists()
    except db.Error:
        return "down"
    return "ok"


def redis_health() -> str:
    if not settings.REDIS_URL:
        return "unused"
    return "down" if redis_problem(settings.REDIS_URL) else "ok"


def redis_problem(url: str) -> str | None:
    """Subscribe and publish as the relay does: a user with no right to either can still ping."""
    try:
        with (
            redis.Redis.from_url(url, **settings.REDIS_TIMEOUTS) as client,
            client.pubsub() as listener,
        ):
            client.publish(REDIS_CHANNEL, "")
            listener.subscribe(REDIS_CHANNEL)
            listener.get_message(timeout=settings.REDIS_TIMEOUTS["socket_timeout"])
    except AuthenticationError:
        return "it refuses the user or password"
    except NoPermissionError:
        return "its user may not publish and subscribe on the channels dicehop*"
    except (redis.RedisError, OSError):
        return "not answering"
    return None
