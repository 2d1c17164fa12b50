from typing import Any

from django.core.management import BaseCommand

from accounts.models import Player
from stats.rebuilding import rebuild_player


class Command(BaseCommand):
    help = "Work out every game's state and all statistics again from the stored moves."

    def handle(self, *args: Any, **options: Any) -> None:
        player_ids = list(Player.objects.values_list("pk", flat=True))
        for player_id in player_ids:
            rebuild_player(player_id)
        self.stdout.write(f"Players rebuilt: {len(player_ids)}")
