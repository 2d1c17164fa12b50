from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.actions import rename_player
from accounts.models import Player
from accounts.refusal import Refusal
from accounts.sessions import ensure_player, player_of
from accounts.words import accept_name

T = TypeVar("T")

UNREADABLE_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)


class SessionRequest(msgspec.Struct):
    name: str | None = None


def refusal_response(refusal: Refusal) -> JsonResponse:
    return JsonResponse(
        {"error": refusal.code, "message": refusal.message}, status=refusal.http_status
    )


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return render(
        request, "core/refused.html", {"message": refusal.message}, status=refusal.http_status
    )


def read_json(request: HttpRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except UNREADABLE_JSON as error:
        message = _("That is not the JSON object expected: %(detail)s") % {"detail": error}
        raise Refusal("request.malformed", message) from None


@require_POST
def session(request: HttpRequest) -> JsonResponse:
    """Make a guest if the cookie names no player, and set the name if one is given."""
    try:
        typed = read_json(request, SessionRequest).name
        name = None if typed is None else accept_name(typed)
        player = ensure_player(request, name)
        if name and name != player.name:
            rename_player(player, name)
    except Refusal as refusal:
        return refusal_response(refusal)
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
