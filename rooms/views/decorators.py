"""Finding the room that a page's address names."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from core.refusals import Code, Refusal
from core.throttles import Requester
from rooms.codes import CODE_LENGTH, parse_code
from rooms.models import Room
from rooms.state.lookups import find_room

RoomPage = Callable[Concatenate[HttpRequest, Room, ...], HttpResponseBase]


def room_page(page: RoomPage) -> Callable[..., HttpResponseBase]:
    """Give a page the room that its address names, or ask for the code again."""

    @wraps(page)
    def view(request: HttpRequest, code: str | None = None, **rest: Any) -> HttpResponseBase:
        typed = request.GET.get("code", "") if code is None else code
        context = {"typed": typed.strip(), "code": parse_code(typed), "length": CODE_LENGTH}
        if not typed.strip():
            return render(request, "rooms/join.html", context)
        try:
            room = find_room(typed, Requester.of(request))
        except Refusal as refusal:
            context["wait"] = refusal.code == Code.RATE_LIMITED and refusal.message
            return render(request, "rooms/join.html", context, status=refusal.code.http_status)
        return page(request, room, **rest)

    return require_safe(never_cache(ensure_csrf_cookie(view)))
