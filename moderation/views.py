from datetime import date
from typing import Literal

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from accounts.sessions import ensure_player
from core.http import read_json
from core.throttles import REPORTS, Requester
from games.registry import MODES
from moderation.reports import find_result, find_subject, make_report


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
