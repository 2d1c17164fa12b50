"""Deleting a player, without unsettling anyone else's results."""

from django.db import transaction

from accounts.actions import anonymise
from accounts.models import Player
from rooms.actions.seats import leave_all_rooms
from stats.rebuilding import forget_summaries


@transaction.atomic
def delete_player(player: Player) -> None:
    """Their games stay, nameless, so that the races that they were in keep their standings."""
    leave_all_rooms(player.pk)
    anonymise(player)
    forget_summaries(player.pk)
