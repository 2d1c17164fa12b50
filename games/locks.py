"""Locking games. A transaction locks them after its players and rooms, and before statistics."""

from django.db.models import QuerySet

from games.models import Game


def lock_games(games: QuerySet[Game]) -> list[Game]:
    """Lock games in id order, so that two transactions can never wait for each other."""
    return list(games.select_for_update(of=["self"], no_key=True).order_by("pk"))
