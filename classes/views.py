import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from accounts.bans import refuse_if_banned
from accounts.sessions import player_of
from classes.actions import set_pupils_as_teacher
from core.http import read_json
from core.throttles import Requester
from rooms.state.lookups import find_room


class PupilsRequest(msgspec.Struct):
    text: str


@require_POST
def pupils(request: HttpRequest, code: str) -> JsonResponse:
    """Take a class's list, which may be longer than a socket message can be."""
    room = find_room(code, Requester.of(request))
    text = read_json(request, PupilsRequest).text
    if player := player_of(request):
        refuse_if_banned(player)
    return JsonResponse({"pupils": set_pupils_as_teacher(request.user.pk or "", room.pk, text)})
