"""A player's statistics in one mode."""

import calendar
from datetime import date, timedelta
from math import ceil
from operator import attrgetter
from statistics import fmean
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.devices.sessions import player_of
from accounts.models import Player
from core import clock
from core.clock import parse_day
from core.dates import written
from games.engine.rules import Status
from games.installation import get_installation
from games.models import Game
from games.registry import GAMES, MODES
from games.spec import ModeSpec
from games.state.dailies import Dailies
from games.state.lookups import last_mode_of
from games.state.reviews import cost_of
from stats.charts.bar import distribution
from stats.charts.line import Axis, LineChart, Tick, line, rising_ticks, upward
from stats.figures import points_of, streak_of, tally_of, times_of

RECENT_GAMES = 10
CHARTED_GAMES = 30
#: Each choice of games, with its label and whether it is of dailies.
KINDS = {"all": (_("All"), None), "daily": (_("Dailies"), True), "practice": (_("Practice"), False)}


@require_safe
@never_cache
def statistics(request: HttpRequest, mode: str | None = None) -> HttpResponse:
    player = player_of(request)
    mode = mode or last_mode_of(player)
    kind = request.GET.get("games", "") if request.GET.get("games") in KINDS else "all"
    context: dict[str, Any] = {
        "mode": MODES[mode],
        "games": GAMES.values(),
        "kinds": [(key, label) for key, (label, _daily) in KINDS.items()],
        "kind": kind,
    }
    if player:
        context |= _figures(player, MODES[mode], KINDS[kind][1])
        context |= _month(player, MODES[mode], request.GET.get("month"))
    return render(request, "stats/statistics.html", context)


def _figures(player: Player, mode: ModeSpec, daily: bool | None) -> dict[str, Any]:
    today = clock.today()
    tally = tally_of(player.pk, mode.key, daily)
    streak, overall = streak_of(player.pk, mode.key), streak_of(player.pk)
    recent = player.games.filter(deal__mode=mode.key, seq__gt=0).select_related("deal")
    if daily is not None:
        recent = recent.filter(deal__date__isnull=not daily)
    return {
        "tally": tally,
        "chart": distribution(tally.counts),
        "times": times_of(player.pk, mode.key, daily),
        "streaks": [streak.current(today), streak.best, overall.current(today), overall.best],
        "points": points_of(player.pk, mode.key, today) if mode.game.has_points else None,
        "recent": recent.order_by("-began_at")[:RECENT_GAMES],
    } | _costs(recent)


def _costs(games: QuerySet[Game]) -> dict[str, Any]:
    """Chart the latest games that were played out unaided. Quitting early would look perfect."""
    whole = games.filter(status__in=[Status.WON, Status.LOST], hinted=False, void=False)
    latest = sorted(whole.order_by("-began_at")[:CHARTED_GAMES], key=attrgetter("ended_at"))
    for game in latest:
        game.cost = cost_of(game)
    judged = [game for game in latest if game.cost is not None]
    if not judged:
        return {"awaiting_coach": bool(latest)}
    costs = [game.cost or 0 for game in judged]
    x, y = Axis(-0.5, len(judged) - 0.5), upward(max(1, ceil(max(costs))))
    ends = {index: judged[index].ended_at for index in (0, len(judged) - 1)}
    dates = [Tick(x.at(i), written(localtime(at), "day")) for i, at in ends.items()]
    lines = [line([list(enumerate(costs))], x, y, pen=1, dotted=True)]
    return {
        "judged": judged,
        "average_cost": fmean(costs),
        "cost_chart": LineChart(lines, dates, rising_ticks(y)),
    }


def _month(player: Player, mode: ModeSpec, asked: str | None) -> dict[str, Any]:
    today, first_day = clock.today(), get_installation().first_day
    start = parse_day(asked and f"{asked}-01", first_day, today).replace(day=1)
    end = start.replace(day=calendar.monthrange(start.year, start.month)[1])
    dailies = Dailies(player, start, end)

    def cell(day: date) -> tuple[date | None, object]:
        if day.month != start.month:
            return None, None
        return day, dailies.of(mode, day) if min(first_day, today) <= day <= today else None

    weeks = calendar.Calendar().monthdatescalendar(start.year, start.month)
    return {
        "month": start,
        "weekdays": weeks[0],
        "weeks": [[cell(day) for day in week] for week in weeks],
        "earlier": start - timedelta(days=1) if start > first_day else None,
        "later": end + timedelta(days=1) if end < today else None,
    }
