"""Moderation's part in merging, exporting and deleting a player."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import TextField
from django.db.models.functions import Cast

from accounts.models import Player
from accounts.player_data.parts import Part
from moderation.models import Flag


class PlayerData(Part):
    def merge(self, guest: Player, account: Player) -> None:
        guest.reports.filter(game__player=account).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        """A report is another player's, so none is given out."""
        return {}

    def delete(self, player: Player) -> None:
        """Reports quote the player's name. So may the log, in a title or a moderator's reason."""
        own = Player.objects.filter(pk=player.pk)
        flags = Flag.objects.filter(game__player=player)
        for records in (own, player.games.all(), player.seats.all(), player.reports.all(), flags):
            entries = LogEntry.objects.filter(
                content_type=ContentType.objects.get_for_model(records.model),
                object_id__in=records.values_list(Cast("pk", TextField())),
            )
            for entry in entries:
                entry.object_repr = player.name
                entry.change_message, _colon, _reason = entry.change_message.partition(": ")
                entry.save()
        player.reports.all().delete()
