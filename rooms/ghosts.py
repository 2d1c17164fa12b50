"""The people in your rooms who have already played a daily, as tracks to race against."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.models import Player
from games.actions.caches import get_or_store_track
from games.models import Game
from games.state.tracks import Point
from games.visibility import Standing, standing_of
from rooms.models import Room, Seat
from rooms.namesakes import tell_apart

MOST_GHOSTS = 30


class Ghost(Struct, frozen=True):
    name: str
    standing: Standing
    track: list[Point]


def ghosts_for(game: Game, room_id: int | None) -> list[Ghost]:
    """List them from one room, or from all of the player's. A track holds progress only."""
    if game.deal.date is None:
        return []
    rooms: QuerySet[Room] = Room.objects.of(game.player)
    # Classmates are known by their names only inside the class.
    rooms = rooms.filter(pk=room_id) if room_id else rooms.filter(is_class=False)
    seats = Seat.objects.held().filter(room__in=rooms.values("pk"))
    ended = (
        game.deal.games.filter(
            player__in=seats.values("player"), ended_at__isnull=False, void=False
        )
        .exclude(player=game.player)
        .exclude(player__in=Player.objects.banned().values("pk"))
    )
    games = list(ended.select_related("player").order_by("ended_at")[:MOST_GHOSTS])
    _keep_in_use(seats.filter(player__in=[other.player_id for other in games]))
    if room_id:
        names = tell_apart(seats.select_related("player"))
    else:  # A name that a host gave holds in that room alone.
        names = tell_apart(Seat(player=each.player) for each in [game, *games])
    return [
        Ghost(
            names.get(other.player_id, other.player.name),
            standing_of(other),
            get_or_store_track(other),
        )
        for other in games
    ]


def _keep_in_use(seats: QuerySet[Seat]) -> None:
    """A family that only races each other's ghosts is still using its room."""
    now = timezone.now()
    stale = Room.objects.filter(pk__in=seats.values("room"), used_at__lt=now - timedelta(days=1))
    for room_id in list(stale.values_list("pk", flat=True)):
        Room.objects.filter(pk=room_id).update(used_at=now)
