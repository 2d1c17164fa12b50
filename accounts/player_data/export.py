"""A copy of one player's data. It holds no seed, and nothing of anyone else."""

from typing import Any

from accounts.models import Player
from accounts.player_data.parts import parts

_PLAYER_FIELDS = [
    "id", "name", "character", "username", "email", "joined_at", "last_login", "on_boards",
    "banned_until", "ban_reason", "name_locked", "language",
]  # fmt: skip


def export_player(player: Player) -> dict[str, Any]:
    data = {"player": {field: getattr(player, field) for field in _PLAYER_FIELDS}}
    for part in parts():
        data |= part.export(player)
    return data
