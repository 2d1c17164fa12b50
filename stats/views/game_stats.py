"""What a page shows around a game: points, streak, place and rivals."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core import clock
from core.public_address import origin_of
from games.state.lookups import find_game, game_not_found
from games.state.share import share_text
from rooms.state.lookups import linked_room
from rooms.state.results.races import entry_in_rooms_of
from stats.figures import points_of, streak_of, tally_of
from stats.leaderboards import place_on_day
from stats.rivals import Rival, rivals_of


class GamePoints(msgspec.Struct):
    today: int
    high_score: int
    to_beat: int
    #: False with hints, or on a deal that has been revealed: then rounds earn nothing.
    earning: bool


class GameStats(msgspec.Struct):
    streak: int
    held: bool
    void: bool
    points: GamePoints | None = None
    #: On the server-wide board of a daily.
    place: int | None = None
    winners: int | None = None
    rivals: list[Rival] = []
    #: The address of the player's room whose link led to the game, or in which it was raced.
    room: str | None = None
    #: The game's share text with a link to that room, unless it is a class.
    share: str | None = None
    #: After a class's race, the player's best count in this mode, shown in place of a place.
    best: int | None = None


@require_safe
@never_cache
def game_stats(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    if game is None or game.player_id != request.user.pk:
        raise game_not_found()

    deal, today = game.deal, clock.today()
    answer = GameStats(streak_of(game.player_id).current(today), game.held, game.void)
    if deal.spec.game.has_points:
        points = points_of(game.player_id, deal.mode, today)
        earning = game.sets_records(game.moved_at or timezone.now())
        answer.points = GamePoints(points.today, points.high_score, points.to_beat, earning)
    linked = linked_room(request.GET.get("room"), game.player_id) if deal.date else None
    entry = entry_in_rooms_of(game.player, game)
    room = linked or (entry.race.room if entry else None)
    if room:
        answer.room = room.get_absolute_url()
    if room and game.ended_at and not room.is_class:
        answer.share = share_text(game, origin_of(request), answer.room)
    if room and not room.kind.shows_places:
        answer.best = tally_of(game.player_id, deal.mode).best_count
        answer.rivals = [] if deal.date else rivals_of(game)  # Only those who tried its dice later.
    else:
        answer.rivals = rivals_of(game, linked)
        if deal.date and (found := place_on_day(game.player_id, deal.mode, deal.date)):
            answer.place, answer.winners = found
    return HttpResponse(msgspec.json.encode(answer), content_type="application/json")
