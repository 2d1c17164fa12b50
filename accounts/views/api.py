"""The JSON routes by which a page or a script becomes a player."""

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.actions import rename_player
from accounts.models import Player
from accounts.sessions import ensure_player, player_of
from accounts.word_filter import accept_name
from core.http import read_json


class SessionRequest(msgspec.Struct):
    name: str | None = None


@require_POST
def session(request: HttpRequest) -> JsonResponse:
    """Make a guest if the cookie names no player, and set the name if one is given."""
    typed = read_json(request, SessionRequest).name
    name = None if typed is None else accept_name(typed)
    player = ensure_player(request, name)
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
