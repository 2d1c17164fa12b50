"""The ways into a room. A seat is taken by the page's socket, never by a GET."""

import io

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.refusal import Refusal
from accounts.sessions import ensure_player
from games.catalog import CATALOG, DEFAULT_MODE, GAMES, modes_for_script
from rooms.codes import CODE_LENGTH, parse_code
from rooms.links import origin_of
from rooms.models import DealChoice, Room
from rooms.seating import create_room


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    mode = request.POST.get("mode", "")
    try:
        room = create_room(ensure_player(request).pk, mode if mode in CATALOG else DEFAULT_MODE)
    except Refusal as refusal:
        return render(request, "refused.html", {"message": refusal.message}, status=403)
    return redirect(room)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    found = _find(typed)
    return redirect(found) if found else _ask_again(request, typed)


@require_safe
@never_cache
@ensure_csrf_cookie
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = _find(code)
    if found is None:
        return _ask_again(request, code)
    if code != found.code:
        return redirect(found)
    link = origin_of(request) + found.get_absolute_url()
    context = {
        "room": found,
        "link": link,
        "games": GAMES.values(),
        "deal_choices": DealChoice.choices,
        "page_data": {"code": found.code, "link": link, "modes": modes_for_script()},
    }
    return render(request, "rooms/room.html", context)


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


def _find(typed: str) -> Room | None:
    return Room.objects.filter(code=parse_code(typed) or "").first()


def _ask_again(request: HttpRequest, typed: str) -> HttpResponse:
    context = {"typed": typed.strip(), "code": parse_code(typed), "length": CODE_LENGTH}
    return render(request, "rooms/join.html", context, status=404 if typed.strip() else 200)
