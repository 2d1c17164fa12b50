from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from accounts.names import name_key
from accounts.sessions import player_of, the_player
from core import clock
from games.registry import MODES
from games.results import by_place
from pages.room.debrief import debrief_of
from pages.room.history import name_apart, past_races, results_on, table_of_wins
from pages.room.misses import most_missed
from pages.room.race_chart import race_chart
from pages.room.spreadsheet import results_csv
from rooms.models import Entry, Room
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
        "today": [(mode, today[key]) for key, mode in MODES.items() if key in today],
        "wins": table_of_wins(room),
        "page": page,
        "races": [
            (race, by_place([*name_apart(list(race.entries.all())), *race.bots.all()]))
            for race in page
        ],
    }
    return render(request, "rooms/results.html", context)


@room_page
def debrief(request: HttpRequest, room: Room, number: int) -> HttpResponse:
    """With `?screen`, answer with the part that the big screen shows."""
    _require_seat(request, room, as_host=False)
    viewer_id, on_screen = the_player(request).pk, "screen" in request.GET
    is_host = viewer_id == room.host_id
    # The next class has no business with the last one's races.
    races = room.races.filter(number__gt=0 if is_host else room.cleared_number)
    race = get_object_or_404(races.select_related("deal"), number=number, settled_at__isnull=False)

    found = debrief_of(race, viewer_id, on_screen=on_screen)
    people = [runner for runner in found.runners if isinstance(runner.racer, Entry)]
    context = {
        "room": room,
        "race": race,
        "mode": race.deal.spec,
        "debrief": found,
        "chart": race_chart(found),
        "split_at": found.split and race.deal.rules.locate(found.split.spot),
        "on_screen": on_screen,
    }
    if on_screen:
        return render(request, "stats/parts/debrief.html", context)
    if is_host and found.is_open:
        context["people"] = sorted(people, key=lambda runner: name_key(runner.name))
        context["misses"] = most_missed(runner.record for runner in people)
    context["own"] = next((runner.racer for runner in people if runner.is_viewer), None)
    return render(request, "stats/debrief.html", context)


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
