from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.sessions import player_of
from games import clock
from games.catalog import CATALOG
from pages.room.history import name_apart, past_races, results_on, table_of_wins
from pages.room.spreadsheet import results_csv
from rooms.models import Room
from rooms.views import room_page

RACES_PER_PAGE = 10


@room_page
def results(request: HttpRequest, room: Room) -> HttpResponse:
    # In a class only the teacher sees the whole order, so that nobody is shown up as last.
    _require_seat(request, room, as_host=room.is_class)
    # A family that only plays apart, and compares here, is still using its room.
    Room.objects.filter(pk=room.pk).update(used_at=timezone.now())

    today = {} if room.is_class else results_on(clock.today(), [room])[room.pk]
    page = Paginator(past_races(room), RACES_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "room": room,
        "today": [(mode, today[key]) for key, mode in CATALOG.items() if key in today],
        "wins": table_of_wins(room),
        "page": page,
        "races": [
            (
                race,
                sorted(
                    [*name_apart(list(race.entries.all())), *race.bots.all()],
                    key=lambda e: e.place or 10_000,
                ),
            )
            for race in page
        ],
    }
    return render(request, "pages/room_results.html", context)


@room_page
def spreadsheet(request: HttpRequest, room: Room) -> HttpResponse:
    _require_seat(request, room, as_host=True)
    return HttpResponse(
        results_csv(room),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="dicehop-{room.code}.csv"'},
    )


def _require_seat(request: HttpRequest, room: Room, *, as_host: bool) -> None:
    player = player_of(request)
    if (
        player is None
        or player.is_banned(timezone.now())
        or not room.seats.held().filter(player=player).exists()
        or (as_host and room.host_id != player.pk)
    ):
        raise PermissionDenied
