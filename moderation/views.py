from datetime import date
from typing import Literal

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from accounts.refusal import Refusal
from accounts.sessions import ensure_player
from accounts.throttles import REPORTS, Asker
from accounts.views import read_json, refusal_response
from games.rules.modes import MODES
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
    try:
        asked = read_json(request, ReportRequest)
        player, game = find_subject(asked.player), None
        if asked.about == "result":
            mode = asked.mode if asked.mode in MODES else None
            game = find_result(player, asked.game, mode, asked.day)
        reporter = ensure_player(request)
        REPORTS.spend(Asker.of(request))
        make_report(reporter, player, game, asked.name)
    except Refusal as refusal:
        return refusal_response(refusal)
    return JsonResponse({})
