"""The page that looks back on a race, and the question that the big screen takes from it."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.rules import Status
from games.state.lookups import require_game
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.state.results.missed_sums import most_missed
from rooms.views.decorators import room_page
from stats.debrief import debrief_of, level_to_show, people_for_host, sees_everyone
from stats.past_races import PastRace, find_past_race
from stats.question import question_for_screen


@room_page
def debrief(request: HttpRequest, room: Room, number: int) -> HttpResponse:
    """With `?screen`, answer with the big screen's question."""
    viewer = require_page_access(request, room, as_host=False)
    is_host = viewer.hosts(room)
    # Only the host may open the races of lessons that have ended.
    past = find_past_race(room, number) if is_host or number > room.cleared_number else None
    if past is None:
        raise Http404
    if "screen" in request.GET:
        return _question(request, room, past, viewer.player_id)

    may_choose = sees_everyone(room, viewer)
    asked_for = request.GET.get("level") if may_choose else None
    level = level_to_show(past, viewer.player_id, asked_for)
    race, found = past.race, debrief_of(room, past, level, viewer)
    context = {
        "room": room,
        "race": race,
        "deal": level.deal,
        "mode": level.deal.spec,
        "levels": [each.deal.spec for each in past.levels if may_choose and race.has_levels],
        "debrief": found,
        "chart": found.chart,
        "split_at": found.split and level.deal.rules.locate(found.split.spot),
    }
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


def _question(request: HttpRequest, room: Room, past: PastRace, viewer_id: str) -> HttpResponse:
    level = level_to_show(past, viewer_id=None, asked_for=None)
    asked = question_for_screen(room, past, level, viewer_id)
    if asked is None:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    question, deal = asked.question, level.deal
    context = {
        "asked": asked,
        "rules": deal.rules,
        "at": deal.rules.locate(question.spot),
        "board": deal.rules.board(question.state),
        "best": question.verdict.best,
        "why": question.verdict.why,
        "rival": question.rival,
    }
    return render(request, f"games/{deal.spec.game.slug}/question.html", context)
