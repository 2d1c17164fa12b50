"""`/healthz`, answered before any middleware that needs a known Host or the database."""

import redis
from django import db
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from redis.exceptions import AuthenticationError, NoPermissionError

from core.http import View
from games.models import Installation

#: Named as the channel layer names its own, so that the same rights cover it.
REDIS_CHANNEL = "dicehop__group__health"


def health_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return get_response(request)
        report = {"database": database_health(), "redis": redis_health()}
        return JsonResponse(
            report,
            status=200 if report["database"] == "ok" else 503,
            headers={"Cache-Control": "no-store"},
        )

    return middleware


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
