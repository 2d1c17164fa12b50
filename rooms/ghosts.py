"""The people in your rooms who have already played a daily, as tracks to race against."""

from django.db.models import QuerySet
from msgspec import Struct

from accounts.models import Player
from games.models import Game
from games.tracks import Point, ghost_track
from games.visibility import Standing, standing_of
from rooms.models import Room, Seat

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
    aliases = dict(seats.filter(room=room_id).exclude(alias="").values_list("player", "alias"))
    return [
        Ghost(
            aliases.get(other.player_id, other.player.name), standing_of(other), ghost_track(other)
        )
        for other in games
    ]
