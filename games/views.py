"""The page on which one person plays. Its socket starts the game, so a GET changes nothing."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.bans import public_name
from core import clock
from core.refusals import Code, Refusal
from games.models import Game
from games.registry import GAMES, MODES, modes_for_script
from games.spec import ModeSpec
from games.state.dailies import daily_number, require_playable
from games.state.lookups import find_game
from games.visibility import hidden, is_open_to


@require_safe
def daily(request: HttpRequest, mode: str, day: date | None = None) -> HttpResponse:
    require_playable(day or clock.today())
    return _daily_page(request, mode, day)


def _daily_page(request: HttpRequest, mode: str, day: date | None, **context: Any) -> HttpResponse:
    return play_page(
        request,
        start={"mode": mode, "deal": "daily", "date": day},
        label=_("Daily #%(number)d") % {"number": daily_number(day or clock.today())},
        link_to=lambda key: (
            reverse("daily", args=[key, day]) if day else reverse("today", args=[key])
        ),
        **context,
    )


@require_safe
def practice(request: HttpRequest, mode: str) -> HttpResponse:
    return play_page(
        request,
        start={"mode": mode, "deal": "fresh"},
        label=_("Practice"),
        link_to=lambda key: reverse("practice", args=[key]) + _room_query(request),
    )


@require_safe
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    """Show a player their own game, and give anyone else a go at its dice."""
    found = find_game(game_id)
    if found is None:
        raise Http404
    deal, is_own = found.deal, found.player_id == request.user.pk
    name = public_name(found.player)
    to_beat = found if found.ended_at and found.was_played and not found.void else None
    if deal.date:
        if is_own or not to_beat:
            return redirect(reverse("daily", args=[deal.mode, deal.date]) + _room_query(request))
        # The friend plays their own daily, so a challenge shows them no dice early.
        return _daily_page(request, deal.mode, deal.date, challenger=name, to_beat=to_beat)
    if deal.is_homework and not is_own:
        raise hidden(found)
    if not is_open_to(request.user.pk, found):
        message = _("These dice are still being raced. Try again when the race is over.")
        raise Refusal(Code.GAME_HIDDEN, message)

    start = {"mode": deal.mode, "deal": "fresh", "same_as": found.pk}
    if is_own:
        return play_page(request, start, label=_own_label(found), is_homework=deal.is_homework)
    label = _("Challenge from %(name)s") % {"name": name}
    return play_page(request, start, label=label, challenger=name, to_beat=to_beat)


def _own_label(own: Game) -> str:
    if own.go_at:
        return _("Race")
    if own.deal.is_homework:
        return own.deal.label
    return _("Practice") if own.solo else _("Challenge")


@require_safe
def how_to_play(request: HttpRequest, slug: str) -> HttpResponse:
    mode, user = _mode_with_help(slug), request.user
    owner = {"player": user.pk, "character": user.character} if user.is_authenticated else None
    page_data = {"mode": modes_for_script()[mode.key], "owner": owner}
    return render(request, "games/how_to_play.html", {"mode": mode, "page_data": page_data})


@require_safe
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    """Give every position of a guided first game. It is the same for everyone, and is no deal."""
    found = _mode_with_help(slug).guide
    if found is None:
        raise Http404
    return JsonResponse({"steps": msgspec.to_builtins(found.steps())})


def _mode_with_help(slug: str) -> ModeSpec:
    helps = {mode.help: mode for game in GAMES.values() for mode in game.modes_with_help}
    if slug not in helps:
        raise Http404
    return helps[slug]


@never_cache
@ensure_csrf_cookie
def play_page(
    request: HttpRequest,
    start: dict[str, Any],
    link_to: Callable[[str], str] = lambda key: reverse("practice", args=[key]),
    **context: Any,
) -> HttpResponse:
    mode = MODES[start["mode"]]
    context.setdefault("room_code", linked_code(request))
    context |= {
        "mode": mode,
        "games": [mode.game],
        "mode_links": [(other, link_to(other.key)) for other in mode.game.modes],
        "page_data": {"start": start, "mode": modes_for_script()[mode.key]},
    }
    return render(request, "games/play.html", context)


def linked_code(request: HttpRequest) -> str:
    """Return the code of the room whose link led here. The room itself checks who is a member."""
    typed = request.GET.get("room", "")
    return typed if re.fullmatch("[A-Z]{1,12}", typed) else ""


def _room_query(request: HttpRequest) -> str:
    code = linked_code(request)
    return code and f"?room={code}"
