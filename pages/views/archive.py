"""Past dailies, a few weeks to a page."""

from datetime import timedelta

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.devices.sessions import player_of
from core import clock
from games.registry import GAMES, MODES
from games.state.dailies import Dailies, daily_number

DAYS_PER_PAGE = 28


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    today = clock.today()
    latest = daily_number(today)
    page = Paginator(range(latest, 0, -1), DAYS_PER_PAGE).get_page(request.GET.get("page"))
    days = {number: today - timedelta(days=latest - number) for number in page}
    dailies = Dailies(player_of(request), min(days.values()), max(days.values()))
    rows = [
        (number, day, [dailies.of(mode, day) for mode in MODES.values()])
        for number, day in days.items()
    ]
    context = {"page": page, "rows": rows, "games": GAMES.values()}
    return render(request, "pages/archive.html", context)
