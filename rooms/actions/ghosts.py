"""The people in your rooms who have already played a daily, as tracks to race against."""

from django.db.models import QuerySet
from msgspec import Struct

from accounts.models import Player
from games.actions.derived_figures import get_or_store_track
from games.models import Game
from games.state.ghost_tracks import Point
from games.visibility import Standing, standing_of
from rooms.actions.rooms import mark_as_used
from rooms.models import Room, Seat
from rooms.state.names import tell_apart

MOST_GHOSTS = 30


class Ghost(Struct, frozen=True):
    name: str
    standing: Standing
    track: list[Point]


def fetch_ghosts_and_mark_rooms_used(game: Game, room_id: int | None) -> list[Ghost]:
    """Return the ghosts from one room, or from all of the player's, and mark those as used."""
    if game.deal.date is None:
        return []
    rooms: QuerySet[Room] = Room.objects.of(game.player)
    # Classmates are known by their names only inside the class.
    rooms = rooms.filter(pk=room_id) if room_id else rooms.filter(is_class=False)
    seats = Seat.objects.active().filter(room__in=rooms.values("pk"))
    ended = (
        game.deal.games.filter(
            player__in=seats.values("player"), ended_at__isnull=False, void=False
        )
        .exclude(player=game.player)
        .exclude(player__in=Player.objects.banned().values("pk"))
    )
    games = list(ended.select_related("player").order_by("ended_at")[:MOST_GHOSTS])
    their_rooms = seats.filter(player__in=[other.player_id for other in games]).values("room")
    mark_as_used(Room.objects.filter(pk__in=their_rooms))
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
