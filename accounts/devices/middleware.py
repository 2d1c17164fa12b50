"""Django's session and authentication middleware, taught to fall back on the device."""

from contextlib import suppress
from typing import cast

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import middleware as auth_middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions import middleware as session_middleware
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject

from accounts.devices.actions import resume_device
from accounts.devices.cookies import device_cookie_name, device_key, send_cookie
from accounts.devices.sessions import DEVICE, SessionStore, player_of
from accounts.devices.switching import renew_device
from accounts.models import Player


class SessionMiddleware(session_middleware.SessionMiddleware):
    """Renews a session and its device once a day, so that no other page view has to write."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not request.session.accessed or response.status_code >= 500:
            return super().process_response(request, response)
        renewed = _renew_if_due(request)
        cookies = {
            settings.SESSION_COOKIE_NAME: request.session.session_key,
            device_cookie_name(): device_key(request),
        }
        for name, value in cookies.items():
            if value and (renewed or value != request.COOKIES.get(name)):
                send_cookie(response, name, value)
        return super().process_response(request, response)


class AuthenticationMiddleware(auth_middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> Player | AnonymousUser:
    key = device_key(request)  # First, since Django empties a session that has ended.
    user = auth.get_user(request)
    if not user.is_authenticated and request.COOKIES and (resumed := resume_device(key)):
        user, request.session = resumed
    return user


def _renew_if_due(request: HttpRequest) -> bool:
    """Release 0.1.0's sessions have no device, and a guest's gets one at its first visit."""
    session = cast(SessionStore, request.session)
    if auth.SESSION_KEY not in session or (DEVICE in session and not session.is_due_for_renewal):
        return False
    was_modified, renewed = session.modified, False
    with suppress(DatabaseError, UpdateError):  # The page is good, and renewing can wait.
        if (player := player_of(request)) and (player.is_guest or session.is_due_for_renewal):
            renew_device(request)
            renewed = True
    session.modified = was_modified and not renewed
    return renewed
