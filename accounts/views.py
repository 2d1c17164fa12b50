import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.actions import rename_player
from accounts.models import Player
from accounts.names import clean_name
from accounts.refusal import Refusal
from accounts.sessions import ensure_player, player_of


class SessionRequest(msgspec.Struct):
    name: str | None = None


def refusal_response(refusal: Refusal, status: int) -> JsonResponse:
    return JsonResponse({"error": refusal.code, "message": refusal.message}, status=status)


@require_POST
def session(request: HttpRequest) -> JsonResponse:
    """Make a guest if the cookie names no player, and set the name if one is given."""
    try:
        typed = msgspec.json.decode(request.body or b"{}", type=SessionRequest).name
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        message = _('Send a JSON object, such as {} or {"name": "Sam"}.')
        return refusal_response(Refusal("request.malformed", message), 400)

    try:
        name = None if typed is None else clean_name(typed)
        player = ensure_player(request, name)
    except Refusal as refusal:
        return refusal_response(refusal, 403 if refusal.code == "player.banned" else 400)

    if name and name != player.name:
        rename_player(player, name)
    return _describe(player)


@require_safe
@never_cache
def whoami(request: HttpRequest) -> JsonResponse:
    player = player_of(request)
    return _describe(player) if player else JsonResponse({"player": None})


def _describe(player: Player) -> JsonResponse:
    return JsonResponse(
        {"player": {"id": player.pk, "name": player.name, "guest": player.is_guest}}
    )
