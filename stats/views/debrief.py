"""The page that looks back on a race."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.names import name_key
from accounts.sessions import the_player
from games.state.lookups import find_game
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.state.missed_sums import most_missed
from rooms.views.decorators import room_page
from stats.debrief import debrief_of


@room_page
def debrief(request: HttpRequest, room: Room, number: int) -> HttpResponse:
    """With `?screen`, answer with the part that the big screen shows."""
    require_page_access(request, room, as_host=False)
    viewer_id, on_screen = the_player(request).pk, "screen" in request.GET
    is_host = viewer_id == room.host_id
    # Only the host may open the races of lessons that have ended.
    races = room.races.filter(number__gt=0 if is_host else room.cleared_number)
    race = get_object_or_404(races.select_related("deal"), number=number, settled_at__isnull=False)

    found = debrief_of(race, viewer_id, on_screen=on_screen)
    people = [runner for runner in found.runners if runner.result.entry]
    context = {
        "room": room,
        "race": race,
        "mode": race.deal.spec,
        "debrief": found,
        "chart": found.chart,
        "split_at": found.split and race.deal.rules.locate(found.split.spot),
        "on_screen": on_screen,
    }
    if on_screen:
        return render(request, "stats/parts/debrief.html", context)
    if is_host and found.is_open:
        context["people"] = sorted(people, key=lambda runner: name_key(runner.name))
        ended = race.entries.filter(game__ended_at__isnull=False)
        context["ended_games"] = set(ended.values_list("game", flat=True))
        context["misses"] = most_missed(runner.record for runner in people)
    own = next((runner.result.entry for runner in people if runner.is_viewer), None)
    context["own_game"] = own and find_game(own.game_id)
    return render(request, "stats/debrief.html", context)
