"""Keeps a device that a pupil has borrowed to that pupil's lesson."""

from collections.abc import Callable
from typing import Any

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts.devices.cookies import device_key
from accounts.devices.sessions import BORROWED, in_lesson
from accounts.models import Device
from classes.models import Pupil
from core.middleware import refusal_response

#: The names of the routes that it may use. Each of them still checks who is asking.
OPEN_IN_A_LESSON = {
    "join", "room", "screen", "qr-code", "room-racing", "debrief", "review", "game-stats", "help",
    "door", "claim", "ask", "way-on", "card", "type-card", "next-homework", "homework",
    "session", "whoami", "api-today", "language", "manifest", "favicon", "guide",
}  # fmt: skip


class LessonMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        route = request.resolver_match and request.resolver_match.view_name
        if route in OPEN_IN_A_LESSON or not _is_lent(request):
            return None
        if route == "home" and request.method == "GET":
            return redirect(Pupil.objects.get(pk=request.user.pk).room)
        return refusal_response(request, in_lesson())


def _is_lent(request: HttpRequest) -> bool:
    """This leaves `request.user` alone. A repeated login must be answered before that is read."""
    if auth.SESSION_KEY in request.session:
        return BORROWED in request.session
    return Device.objects.filter(pk=device_key(request), borrower__is_active=True).exists()
