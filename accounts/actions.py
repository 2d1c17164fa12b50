"""Every change to a player."""

from collections.abc import Iterable

from django.db import transaction

from accounts.models import Player
from accounts.names import clean_name
from accounts.signals import player_changed


@transaction.atomic
def save_player(player: Player, fields: Iterable[str]) -> None:
    player.save(update_fields=fields)
    player_changed.send(Player, player=player)


def rename_player(player: Player, typed: str) -> None:
    player.name = clean_name(typed)
    save_player(player, ["name"])
