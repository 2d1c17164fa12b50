"""Making a report, and the one-time link that makes the first administrator."""

from datetime import date
from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.forms import SignUpForm
from accounts.sessions import ensure_player, player_of
from accounts.views.login import become_account
from core.http import read_json
from core.throttles import REPORTS, Requester
from games.registry import MODES
from moderation.actions import make_report
from moderation.reports import find_result, find_subject
from moderation.staff import is_first_admin_token, link_used, make_first_admin


class ReportRequest(msgspec.Struct):
    player: str
    about: Literal["name", "result"]
    #: The name as the page shows it, which a host may have given.
    name: str = ""
    game: str | None = None
    mode: str | None = None
    day: date | None = None


@require_POST
def report(request: HttpRequest) -> JsonResponse:
    asked = read_json(request, ReportRequest)
    player, game = find_subject(asked.player), None
    if asked.about == "result":
        mode = asked.mode if asked.mode in MODES else None
        game = find_result(player, asked.game, mode, asked.day)
    reporter = ensure_player(request)
    REPORTS.spend(Requester.of(request))
    make_report(reporter, player, game, asked.name)
    return JsonResponse({})


@never_cache
@sensitive_post_parameters("password")
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    """Make the visitor an administrator. A guest signs up first, and keeps their games."""
    player = player_of(request)
    account = player if player and not player.is_guest else None
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if not is_first_admin_token(token):
        raise link_used()
    if request.method == "POST" and (account or form.is_valid()):
        make_first_admin(account or become_account(request, form), token)
        return redirect("admin:index")
    return render(request, "moderation/first_admin.html", {"form": None if account else form})
