"""The page that looks back on a race."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.names import name_key
from games.engine.rules import Status
from games.state.lookups import require_game
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.state.missed_sums import most_missed
from rooms.views.decorators import room_page
from stats.debrief import debrief_of
from stats.past_races import find_past_race


@room_page
def debrief(request: HttpRequest, room: Room, number: int) -> HttpResponse:
    """With `?screen`, answer with the part that the big screen shows."""
    viewer = require_page_access(request, room, as_host=False)
    is_host, on_screen = viewer.hosts(room), "screen" in request.GET
    # Only the host may open the races of lessons that have ended.
    past = find_past_race(room, number) if is_host or number > room.cleared_number else None
    if past is None:
        raise Http404

    race, found = past.race, debrief_of(room, past, viewer, on_screen=on_screen)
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
    own = next((runner.result.standing for runner in people if runner.is_viewer), None)
    if own and (own.status != Status.PLAYING or require_game(own.game).ended_at):
        context["own_game"] = own.game
    return render(request, "stats/debrief.html", context)
