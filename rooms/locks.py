"""Locking rooms, and the games in their races. docs/architecture.md gives the order of locks."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.locks import lock_game_ids
from games.models import Game
from rooms.models import Entry, Room, Seat
from rooms.state.lookups import not_joined
from rooms.state.sql import get_room


def lock_rooms(rooms: QuerySet[Room]) -> list[Room]:
    """Lock rooms in id order, so that two transactions never wait for each other."""
    return list(rooms.select_for_update(of=["self"], no_key=True).order_by("pk"))


def lock_room(room_id: int) -> Room:
    if room := get_room(room_id, lock=True):
        return room
    raise not_joined()


def lock_rooms_of(players: list[Player]) -> list[Room]:
    """Lock every room that shows these players. Hold their own locks, so that they join no more."""
    return lock_rooms(Room.objects.filter(rooms_showing(players)))


def rooms_showing(players: list[Player]) -> Q:
    seated = Seat.objects.filter(player__in=players).values("room")
    entered = Entry.objects.filter(player__in=players).values("race__room")
    return Q(pk__in=seated) | Q(pk__in=entered) | Q(host__in=players)


def lock_raced_games(rooms: Iterable[Room]) -> None:
    """Lock the games of locked rooms' running races at once, so that they are taken in order."""
    running = Entry.objects.filter(race__room__in=rooms, race__settled_at=None)
    lock_game_ids(Game.objects.filter(pk__in=running.values("game")))
