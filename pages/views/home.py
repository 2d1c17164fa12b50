"""The home page: today's dailies, and the player's rooms and challenges."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import F
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.bans import ban_of
from accounts.credentials.cards import card_of
from accounts.devices.sessions import player_of
from accounts.devices.switching import guest_to_ask_about, lapsed_accounts_here, players_here
from accounts.models import Player
from classes.models import Pupil
from core import clock
from games.registry import GAMES, MODES
from games.spec import ModeSpec
from games.state.dailies import Dailies, daily_number
from rooms.models import Room, Seat
from rooms.permissions import is_host
from rooms.state.labels import Labels
from rooms.state.results.dailies import DailyResult, results_on
from stats.figures import streak_of
from stats.rivals import challenges_of

ROOMS_LISTED = 12
CHALLENGES_LISTED = 3


class ListedRoom(NamedTuple):
    room: Room
    #: Empty if the host is banned.
    host: str
    has_results: bool
    #: Who is first on each of today's dailies that anyone has begun.
    leaders: list[tuple[ModeSpec, list[DailyResult]]]


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player, day = player_of(request), clock.today()
    yesterday = day - timedelta(days=1)
    dailies = Dailies(player, yesterday, day)
    leftovers = [dailies.of(mode, yesterday) for mode in MODES.values()]
    players = players_here(request)
    context = {
        "day": day,
        "number": daily_number(day),
        "games": [
            (game, [dailies.of(mode, day) for mode in game.modes]) for game in GAMES.values()
        ],
        "unfinished": [daily for daily in leftovers if daily.state == "playing"],
        "page_data": _today(),
        "players": players,
        "lapsed": [] if player else lapsed_accounts_here(request),
        "shows_faces": any(each != player for each in players),
    }
    if player:
        rooms = _rooms_of(player)
        context |= {
            "needs_card": player.may_sign_up and not card_of(player),
            "has_play": bool(rooms) or player.games.filter(ended_at__isnull=False).exists(),
            "pupil": Pupil.objects.filter(pk=player.pk).first() if player.is_pupil else None,
            "ban": ban_of(player),
            "guest": guest_to_ask_about(request),
            "streak": streak_of(player.pk).current(day),
            "rooms": rooms,
            "challenges": challenges_of(player, CHALLENGES_LISTED),
        }
    return render(request, "pages/home.html", context)


@require_safe
@never_cache
def today(request: HttpRequest) -> JsonResponse:
    return JsonResponse(_today())


def _today() -> dict[str, Any]:
    now = timezone.now()
    day = clock.day_of(now)
    return {"date": day, "now": clock.to_ms(now), "ends_at": clock.to_ms(clock.end_of(day))}


def _rooms_of(player: Player) -> list[ListedRoom]:
    rooms = list(Room.objects.of(player).select_related("host")[:ROOMS_LISTED])
    results = results_on(clock.today(), [room for room in rooms if room.kind.counts_dailies])
    hosts = Seat.objects.filter(room__in=rooms, player=F("room__host"))
    listed = []
    for room in rooms:
        labels = Labels(room, (seat for seat in hosts if seat.room_id == room.pk))
        today = results.get(room.pk, {})
        leaders = [(mode, _firsts(today[key])) for key, mode in MODES.items() if key in today]
        host = "" if ban_of(room.host) else labels.of(room.host)
        has_results = room.kind.shows_places or is_host(player.pk, room)
        listed.append(ListedRoom(room, host, has_results, leaders))
    return listed


def _firsts(results: list[DailyResult]) -> list[DailyResult]:
    return [result for result in results if result.place == 1] or results[:1]
