"""Keeps rooms in step with changes to their players."""

from typing import Any

from django.db.models import F, Q
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from accounts.signals import player_changed
from rooms.actions.entries import remove_entry
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_rooms
from rooms.models import Room
from rooms.state.sql import unsettled_race


@receiver(player_changed)
def update_rooms_of_player(player: Player, **kwargs: Any) -> None:
    """Announce each room that shows the player, and take a banned one out of running races."""
    seated = player.seats.values("room")
    entered = player.entries.filter(race__number=F("race__room__race_number")).values("race__room")
    for room in lock_rooms(Room.objects.filter(Q(pk__in=seated) | Q(pk__in=entered))):
        if player.is_banned(timezone.now()) and (race := unsettled_race(room)):
            remove_entry(race, player.pk)
        save_and_announce(room)
