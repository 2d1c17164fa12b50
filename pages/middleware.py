"""Answers each request in its reader's language."""

from contextlib import suppress

from django.conf import settings
from django.contrib import auth
from django.db import DatabaseError, Error
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from accounts.actions import pick_language
from accounts.devices.cookies import browser_language, language_picked_here
from accounts.devices.sessions import player_of
from accounts.models import Player
from core.db.outages import is_outage
from core.http import View
from core.languages import ENGLISH, match_language, speaking
from pages.views.errors import server_error


def language_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            language = _language_of(request)
        except Error as error:
            if not is_outage(error):
                raise
            with speaking(browser_language(request)):
                return server_error(request)
        with speaking(language):
            response = get_response(request)
        if language_picked_here(request):
            _hand_over_choice(request, response)
        response.headers["Content-Language"] = language
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


def _language_of(request: HttpRequest) -> str:
    if request.path_info.startswith("/admin/"):
        return ENGLISH
    return match_language(_picked_by_player(request)) or browser_language(request)


def _picked_by_player(request: HttpRequest) -> str:
    if request.method != "POST":
        player = player_of(request)
        return player.language if player else ""
    # This leaves `request.user` alone. A repeated login must be answered before that is read.
    player_id = request.session.get(auth.SESSION_KEY)
    picked = Player.objects.filter(pk=player_id).values_list("language", flat=True)
    return (player_id and picked.first()) or ""


def _hand_over_choice(request: HttpRequest, response: HttpResponse) -> None:
    """A choice made with no player is for whoever the browser becomes next, and nobody after."""
    with suppress(DatabaseError):  # The page is good, and the next one can try again.
        if player := player_of(request):
            pick_language(player, player.language or browser_language(request))
            response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
