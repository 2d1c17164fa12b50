"""The statistics' part in merging, exporting and deleting a player."""

from typing import Any

from accounts.models import Player
from accounts.player_data.parts import Part
from stats.actions.rebuild import forget_summaries, rebuild_player
from stats.ledger import SUMMARIES


class PlayerData(Part):
    def merge(self, guest: Player, account: Player) -> None:
        rebuild_player(account.pk)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "statistics": {
                model._meta.model_name: list(model._default_manager.filter(player=player).values())
                for model in SUMMARIES
            }
        }

    def delete(self, player: Player) -> None:
        forget_summaries(player.pk)
