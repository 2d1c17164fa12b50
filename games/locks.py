"""Locking games. A transaction locks them after its players and rooms, and before statistics."""

from django.db.models import QuerySet

from games.models import Game


def lock_games(games: QuerySet[Game]) -> list[Game]:
    """Lock games in id order, so that two transactions can never wait for each other."""
    return list(_locking(games))


def lock_game_ids(games: QuerySet[Game]) -> list[str]:
    """Lock games without reading them."""
    return list(_locking(games).values_list("pk", flat=True))


def _locking(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.select_for_update(of=["self"], no_key=True).order_by("pk")
