import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from accounts.bans import refuse_if_banned
from accounts.sessions import player_of
from classes.actions import set_pupils_as_teacher
from classes.blocked_names import BlockedPupils
from core.http import read_json
from core.throttles import Requester
from rooms.state.lookups import find_room


class PupilsRequest(msgspec.Struct):
    text: str
    #: Whether the teacher vouches for the names. The page says no at first, so that it can ask.
    allow: bool = True


@require_POST
def pupils(request: HttpRequest, code: str) -> JsonResponse:
    """Take a class's list, which may be longer than a socket message can be."""
    room = find_room(code, Requester.of(request))
    body = read_json(request, PupilsRequest)
    if player := player_of(request):
        refuse_if_banned(player)
    try:
        names = set_pupils_as_teacher(request.user.pk or "", room.pk, body.text, vouched=body.allow)
    except BlockedPupils as refusal:
        answer = {"error": refusal.code, "message": refusal.message}
        details = {"names": refusal.names, "may_allow": refusal.may_vouch}
        return JsonResponse(answer | details, status=refusal.code.http_status)
    return JsonResponse({"pupils": names})
