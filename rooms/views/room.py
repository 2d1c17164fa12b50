"""The ways into a room. A seat is taken by the page's socket, never by a GET."""

import io

import segno
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.repeats import safe_to_repeat
from accounts.sessions import ensure_player
from core.public_address import origin_of
from core.throttles import NEW_ROOMS, Requester
from games.registry import DEFAULT_MODE, GAMES, MODES, modes_for_script
from rooms.actions.rooms import create_room
from rooms.codes import parse_code
from rooms.models import DealChoice, Room, Strength
from rooms.views.decorators import room_page

TIME_LIMITS = [1, 2, 3, 5, 10, 15, 20, 30, 60]


@safe_to_repeat
def create(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # The page for an outage reloads itself, with a GET.
        return redirect("home")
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
    offers = {
        "deals": DealChoice.choices,
        "minutes": TIME_LIMITS,
        "bots": Strength.choices,
        "signup": settings.SIGNUP,
    }
    return render(request, "rooms/room.html", _live_context(request, room, offers=offers))


@room_page
def screen(request: HttpRequest, room: Room) -> HttpResponse:
    return render(request, "rooms/screen.html", _live_context(request, room))


def _live_context(request: HttpRequest, room: Room, **more_data: object) -> dict[str, object]:
    data = {
        "code": room.code,
        "origin": origin_of(request),
        "modes": modes_for_script(),
        **more_data,
    }
    return {"room": room, "mode": MODES[room.mode], "games": GAMES.values(), "page_data": data}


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
