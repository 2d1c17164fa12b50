"""What a page shows around a game: points, streak, place and the results of a challenge."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from core import clock
from games.engine.rules import Status
from games.models import Game
from games.results import by_place, places
from games.state.lookups import find_game, game_not_found
from games.visibility import Standing, standing_of
from stats.figures import points_of, streak_of
from stats.leaderboards import place_on_day
from stats.scoring import earns_points

RIVALS_LISTED = 20


class GamePoints(msgspec.Struct):
    today: int
    high_score: int
    to_beat: int
    #: Whether the points that the latest move reports were really given.
    earning: bool


class Rival(msgspec.Struct):
    name: str
    place: int | None
    standing: Standing
    hinted: bool


class GameStats(msgspec.Struct):
    streak: int
    held: bool
    void: bool
    points: GamePoints | None = None
    place: int | None = None
    winners: int | None = None
    rivals: list[Rival] = []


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
        earning = earns_points(game, game.moved_at or timezone.now())
        answer.points = GamePoints(points.today, points.high_score, points.to_beat, earning)
    if deal.date and game.ranked and game.status == Status.WON and not game.void:
        answer.place, answer.winners = place_on_day(
            game.player_id, deal.mode, deal.date, game.count
        )
    if not deal.date:
        answer.rivals = _rivals(game)
    return HttpResponse(msgspec.json.encode(answer), content_type="application/json")


def _rivals(own: Game) -> list[Rival]:
    """List everyone on a fresh deal, this player included, once someone else has played it.

    Anyone can come by a link to the deal, so it names no pupil of a class, and nobody banned.
    """
    begun = own.deal.games.filter(seq__gt=0, void=False).exclude(pk=own.pk).select_related("player")
    named = begun.exclude(entries__race__room__is_class=True).exclude(
        player__in=Player.objects.banned()
    )
    others = list(named.order_by("began_at")[:RIVALS_LISTED])
    games = [own, *others] if others else []
    place_of = places(game for game in games if game.ended_at and not game.hinted)
    rivals = [
        Rival(game.player.name, place_of.get(game.pk), standing_of(game), game.hinted)
        for game in games
    ]
    return by_place(rivals)
