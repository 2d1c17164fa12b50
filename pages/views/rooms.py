"""The forms that make a room or a class, and the box that takes a room's code or a card's."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from accounts.credentials.cards import parse_card
from accounts.devices.repeats import safe_to_repeat
from accounts.devices.switching import ensure_player
from classes.actions.lessons import create_class
from core.throttles import NEW_ROOMS, Requester
from games.registry import DEFAULT_MODE, MODES
from rooms.actions.rooms import create_room
from rooms.models import Room
from rooms.views.decorators import room_page


@safe_to_repeat
def create(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # The page for an outage reloads itself, with a GET.
        return redirect("home")
    mode = request.POST.get("mode", "") if request.POST.get("mode") in MODES else DEFAULT_MODE
    player = ensure_player(request)
    NEW_ROOMS.spend(Requester.of(request))
    if "class" in request.POST:
        return redirect(create_class(player.pk, mode, private_list=True))
    return redirect(create_room(player.pk, mode, last_call=True))


def join(request: HttpRequest) -> HttpResponseBase:
    """A child who has a card types its code into the first box that they see."""
    if code := parse_card(request.GET.get("code", "")):
        return redirect("card", code)
    return _join_room(request)


@room_page
def _join_room(request: HttpRequest, room: Room) -> HttpResponse:
    return redirect(room)
