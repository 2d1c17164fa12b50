"""A device's own cookies. Other sites on this host may overwrite `sessionid`, but not these."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import get_random_string, salted_hmac

from accounts.devices.sessions import DEVICE
from accounts.models import DEVICE_KEY_LENGTH
from core.languages import language_for, match_language

_KEY = re.compile(f"[A-Za-z0-9]{{{DEVICE_KEY_LENGTH}}}")
_REMEMBERED = "DEVICE_KEY"


def device_cookie_name() -> str:
    """Cookies ignore ports, so each installation has a name of its own."""
    return f"dicehop_{salted_hmac('dicehop.device', '', algorithm='sha256').hexdigest()[:8]}"


def device_key(request: HttpRequest) -> str:
    """Return the browser's key, or a new one. Nothing is stored under it until it has a player."""
    if _REMEMBERED not in request.META:
        key = request.session.get(DEVICE) or request.COOKIES.get(device_cookie_name(), "")
        set_device_key(request, key if _KEY.fullmatch(key) else None)
    return str(request.META[_REMEMBERED])


def set_device_key(request: HttpRequest, key: str | None = None) -> None:
    request.META[_REMEMBERED] = key or get_random_string(DEVICE_KEY_LENGTH)


def language_picked_here(request: HttpRequest) -> str | None:
    """Return what someone picked in this browser while it had no player."""
    return match_language(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""))


def browser_language(request: HttpRequest) -> str:
    """Return the language of whoever in this browser has picked none of their own."""
    return language_for(request.headers.get("Accept-Language", ""), language_picked_here(request))


def send_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
