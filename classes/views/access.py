"""Finding the class that an address names, for one of its teachers."""

from django.http import HttpRequest

from accounts.bans import refuse_if_banned
from accounts.devices.sessions import player_of
from classes.permissions import require_class
from core.throttles import Requester
from rooms.models import Room
from rooms.permissions import require_host
from rooms.state.lookups import find_room


def find_class(request: HttpRequest, code: str) -> Room:
    return require_class(find_room(code, Requester.of(request)))


def find_own_class(request: HttpRequest, code: str) -> Room:
    return require_own_class(request, find_room(code, Requester.of(request)))


def require_own_class(request: HttpRequest, room: Room) -> Room:
    if player := player_of(request):
        refuse_if_banned(player)
    require_host(request.user.pk or "", room)
    return require_class(room)
