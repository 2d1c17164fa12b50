from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import player_changed


@receiver(player_changed)
def forget_deleted_name(player: Player, **kwargs: Any) -> None:
    """Reports and the admin's log quote a name, which must go when its player does."""
    if player.is_active:
        return
    own = Player.objects.filter(pk=player.pk)
    for records in (own, player.games.all(), player.seats.all(), player.reports.all()):
        LogEntry.objects.filter(
            content_type=ContentType.objects.get_for_model(records.model),
            object_id__in=[str(pk) for pk in records.values_list("pk", flat=True)],
        ).update(object_repr=player.name)
    player.reports.all().delete()
