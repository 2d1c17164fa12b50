"""Moderation's part in merging, exporting and deleting a player."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType

from accounts.models import Player
from accounts.player_data.parts import Part


class PlayerData(Part):
    def merge(self, guest: Player, account: Player) -> None:
        guest.reports.filter(game__player=account).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        """A report is another player's, so none is given out."""
        return {}

    def delete(self, player: Player) -> None:
        """Reports and the admin's log quote the player's name."""
        own = Player.objects.filter(pk=player.pk)
        for records in (own, player.games.all(), player.seats.all(), player.reports.all()):
            LogEntry.objects.filter(
                content_type=ContentType.objects.get_for_model(records.model),
                object_id__in=[str(pk) for pk in records.values_list("pk", flat=True)],
            ).update(object_repr=player.name)
        player.reports.all().delete()
