"""A room's results page: today's dailies, weeks' champions, wins, and past matches and races."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from core import clock
from games.models import Game
from games.registry import MODES
from rooms.actions.rooms import mark_as_used
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.state.days.weeks import past_mondays, past_weeks
from rooms.state.labels import Labels
from rooms.state.results.dailies import results_on
from rooms.state.results.matches import past_match
from rooms.state.results.races import past_races, results_of, team_results_of
from rooms.state.results.wins import count_wins
from rooms.state.sql import unsettled_race
from rooms.views.decorators import room_page

RACES_PER_PAGE = 10
WEEKS_PER_PAGE = 8


@room_page
def results(request: HttpRequest, room: Room) -> HttpResponse:
    # In a class only the teacher sees the whole order, so that nobody is shown up as last.
    seat = require_page_access(request, room, as_host=not room.kind.shows_places)
    mark_as_used(Room.objects.filter(pk=room.pk))

    today = results_on(clock.today(), [room])[room.pk] if room.kind.counts_dailies else {}
    page = Paginator(past_races(room), RACES_PER_PAGE).get_page(request.GET.get("page"))
    mondays = past_mondays(room) if room.kind.counts_dailies else []
    weeks_page = Paginator(mondays, WEEKS_PER_PAGE).get_page(request.GET.get("weeks"))
    labels = Labels(room)
    races = [(race, results_of(race, labels)) for race in page]
    matches = dict.fromkeys(race.match for race in page if race.match and race.match.ended_at)
    unfinished = Game.objects.filter(
        entries__race__in=[race.pk for race in page], player=seat.player_id, ended_at=None
    )
    context = {
        "unfinished": set(unfinished.values_list("pk", flat=True)),
        "room": room,
        "is_host": seat.hosts(room),
        "today": [(mode, today[key]) for key, mode in MODES.items() if key in today],
        "weeks": past_weeks(room, list(weeks_page)),
        "weeks_page": weeks_page,
        "wins": count_wins(room),
        "page": page,
        "matches": [(match, past_match(room, match, labels)) for match in matches],
        "races": [(race, results, team_results_of(results)) for race, results in races],
    }
    return render(request, "rooms/results.html", context)


@room_page
def is_racing(request: HttpRequest, room: Room) -> HttpResponse:
    """Tell a page that has no socket whether the room has begun a race."""
    require_page_access(request, room, as_host=False)
    return JsonResponse({"racing": unsettled_race(room) is not None})
