"""The ways into a room. A seat is taken by the page's socket, never by a GET."""

from operator import attrgetter

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.characters import Character
from core.public_address import origin_of
from core.qr_codes import qr_svg
from games.ready_made import FOR_A_CLASS, FOR_BEGINNERS, FOR_FRIENDS
from games.registry import GAMES, MODES, modes_for_script
from rooms.actions.racing.matches import FEWEST_RACES, MOST_RACES
from rooms.codes import parse_code
from rooms.models import Room, Strength, Team
from rooms.views.decorators import room_page
from rooms.words import AWARD_NAMES

TIME_LIMITS = [1, 2, 3, 5, 10, 15, 20, 30, 60]


@room_page
def room(request: HttpRequest, room: Room) -> HttpResponse:
    if request.path != room.get_absolute_url():
        return redirect(room)
    if elsewhere := room.kind.page_instead(room):
        return redirect(elsewhere)
    offers = {
        "minutes": TIME_LIMITS,
        "bots": Strength.choices,
        "matches": [match._asdict() for match in (FOR_A_CLASS if room.is_class else FOR_FRIENDS)],
        "characters": Character.choices,
        "beginners": FOR_BEGINNERS,
        "races": [FEWEST_RACES, MOST_RACES],
        "signup": settings.SIGNUP,
    }
    context = _live_context(request, room, offers=offers, has_door=room.is_class)
    return render(request, "rooms/room.html", context)


@room_page
def screen(request: HttpRequest, room: Room) -> HttpResponse:
    return render(request, "rooms/screen.html", _live_context(request, room))


def _live_context(request: HttpRequest, room: Room, **more_data: object) -> dict[str, object]:
    by_level = attrgetter("level")
    data = {
        "code": room.code,
        "origin": origin_of(request),
        "modes": modes_for_script(),
        "games": {
            slug: {
                "title": game.title,
                "counts": game.count_label,
                "levels": [m.key for m in sorted(game.modes, key=by_level)],
            }
            for slug, game in GAMES.items()
        },
        "teams": Team.labels,
        "awards": AWARD_NAMES,
        **more_data,
    }
    return {"room": room, "mode": MODES[room.mode], "games": GAMES.values(), "page_data": data}


@require_safe
@cache_control(private=True, max_age=60)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Draw the link of any well-formed code, so as not to tell which codes are in use."""
    if code != parse_code(code):
        raise Http404
    link = origin_of(request) + Room(code=code).get_absolute_url()
    return HttpResponse(qr_svg(link), content_type="image/svg+xml")
