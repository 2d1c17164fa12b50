"""`/healthz`, answered before any middleware that needs a known Host or the database."""

import redis
from django import db
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse

from core.http import View
from games.models import Installation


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
    try:
        with redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS) as client:
            client.ping()
    except (redis.RedisError, OSError):
        return "down"
    return "ok"
