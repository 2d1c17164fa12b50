"""The page that looks back on a race."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.rules import Status
from games.state.lookups import require_game
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.state.results.missed_sums import most_missed
from rooms.views.decorators import room_page
from stats.debrief import debrief_of, level_to_show, people_for_host, sees_everyone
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

    may_choose = sees_everyone(room, viewer, on_screen=on_screen)
    asked_for = request.GET.get("level") if may_choose else None
    level = level_to_show(past, None if on_screen else viewer.player_id, asked_for)
    race, found = past.race, debrief_of(room, past, level, viewer, on_screen=on_screen)
    context = {
        "room": room,
        "race": race,
        "deal": level.deal,
        "mode": level.deal.spec,
        "levels": [each.deal.spec for each in past.levels if may_choose and race.has_levels],
        "debrief": found,
        "chart": found.chart,
        "split_at": found.split and level.deal.rules.locate(found.split.spot),
        "on_screen": on_screen,
    }
    if on_screen:
        return render(request, "stats/parts/debrief.html", context)
    if is_host:
        context["people"] = people = people_for_host(past, viewer.player_id)
        ended = race.entries.filter(game__ended_at__isnull=False)
        context["ended_games"] = set(ended.values_list("game", flat=True))
        context["misses"] = most_missed(runner.record for runner in people)
    own = next(
        (r.standing for r in past.results if r.place and r.player_id == viewer.player_id), None
    )
    if own and (own.status != Status.PLAYING or require_game(own.game).ended_at):
        context["own_game"] = own.game
    return render(request, "stats/debrief.html", context)
