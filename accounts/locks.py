"""Locking players. A transaction locks them before anything else."""

from collections.abc import Iterable

from accounts.models import Player


def lock_players(player_ids: Iterable[str]) -> list[Player]:
    """Lock players in id order, so that two transactions never wait for each other."""
    players = Player.objects.filter(pk__in=list(player_ids))
    return list(players.select_for_update(no_key=True).order_by("pk"))
