"""Keeps rooms in step with changes to their players."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from accounts.signals import player_changed
from rooms.actions.labels import update_label
from rooms.actions.racing.entries import remove_entry
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_raced_games, lock_rooms_of
from rooms.models import Room
from rooms.state.sql import get_entry, get_seat, unsettled_race


@receiver(player_changed)
def update_rooms_of_player(player: Player, **kwargs: Any) -> None:
    """Relabel the player, take a banned one out of running races, and announce their rooms."""
    rooms = lock_rooms_of([player])
    running = player.entries.filter(race__settled_at=None).values("race__room")
    is_banned = player.is_banned(timezone.now())
    if is_banned:
        lock_raced_games(Room.objects.filter(pk__in=running))
    for room in rooms:
        if (seat := get_seat(room.pk, player.pk)) and update_label(room, seat):
            seat.save(update_fields=["name", "number"])
        if is_banned and (race := unsettled_race(room)) and get_entry(race, player.pk):
            remove_entry(race, player.pk)
        save_and_announce(room)
