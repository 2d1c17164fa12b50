"""The ways into a room. A seat is taken by the page's socket, never by a GET."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

import msgspec
import segno
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.bans import refuse_if_banned
from accounts.sessions import ensure_player, player_of
from core.http import read_json
from core.links import origin_of
from core.refusals import Code, Refusal
from core.throttles import NEW_ROOMS, Requester
from games.registry import DEFAULT_MODE, GAMES, MODES, modes_for_script
from rooms.classes import CLASS_LEADERS, set_pupils
from rooms.codes import CODE_LENGTH, parse_code
from rooms.finding import find_room
from rooms.models import DealChoice, Room, Strength
from rooms.seating import create_room

TIME_LIMITS = [1, 2, 3, 5, 10, 15, 20, 30, 60]

RoomPage = Callable[Concatenate[HttpRequest, Room, ...], HttpResponse]


def room_page(page: RoomPage) -> Callable[..., HttpResponse]:
    """Give a page the room that its address names, or ask for the code again."""

    @wraps(page)
    def view(request: HttpRequest, code: str | None = None, **rest: Any) -> HttpResponse:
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


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    mode = request.POST.get("mode", "") if request.POST.get("mode") in MODES else DEFAULT_MODE
    player = ensure_player(request)
    NEW_ROOMS.spend(Requester.of(request))
    return redirect(create_room(player.pk, mode, is_class="class" in request.POST))


@room_page
def join(request: HttpRequest, room: Room) -> HttpResponse:
    return redirect(room)


@room_page
def room(request: HttpRequest, room: Room) -> HttpResponse:
    if request.path != room.get_absolute_url():
        return redirect(room)
    context = {
        "deal_choices": DealChoice.choices,
        "strengths": Strength.choices,
        "time_limits": TIME_LIMITS,
    }
    return render(request, "rooms/room.html", context | _live_context(request, room))


@room_page
def screen(request: HttpRequest, room: Room) -> HttpResponse:
    return render(request, "rooms/screen.html", _live_context(request, room))


def _live_context(request: HttpRequest, room: Room) -> dict[str, object]:
    data = {
        "code": room.code,
        "origin": origin_of(request),
        "modes": modes_for_script(),
        "class_leaders": CLASS_LEADERS,
    }
    return {"room": room, "games": GAMES.values(), "page_data": data}


@require_safe
@cache_control(private=True, max_age=60)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Draw the link of any well-formed code, so as not to tell which codes are in use."""
    if code != parse_code(code):
        raise Http404
    picture = io.BytesIO()
    segno.make_qr(origin_of(request) + Room(code=code).get_absolute_url()).save(
        picture, kind="svg", border=3, light="#fff", omitsize=True
    )
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


class PupilsRequest(msgspec.Struct):
    text: str


@require_POST
def pupils(request: HttpRequest, code: str) -> JsonResponse:
    """Take a class's list, which may be longer than a socket message can be."""
    room = find_room(code, Requester.of(request))
    text = read_json(request, PupilsRequest).text
    if player := player_of(request):
        refuse_if_banned(player)
    return JsonResponse({"pupils": set_pupils(request.user.pk or "", room.pk, text)})
