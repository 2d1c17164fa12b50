"""Locking games. A transaction locks them after its players and rooms, and before statistics."""

from collections.abc import Collection

from django.db.models import QuerySet

from games.models import Deal, Game
from games.state.lookups import GAME_ROWS


def lock_games(games: QuerySet[Game]) -> list[Game]:
    """Lock games in id order, so that two transactions can never wait for each other."""
    return list(_locking(games))


def lock_game_ids(games: QuerySet[Game]) -> list[str]:
    """Lock games without reading them."""
    return list(_locking(games).values_list("pk", flat=True))


def lock_games_on(deals: Collection[Deal], player_ids: Collection[str]) -> list[Game]:
    """In plain SQL, since on SQLite every move waits while a race starts."""
    theirs = "games_game.deal_id = ANY(%s) AND games_game.player_id = ANY(%s)"
    return GAME_ROWS.where(theirs, [deal.pk for deal in deals], list(player_ids), lock=True)


def _locking(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.select_for_update(of=["self"], no_key=True).order_by("pk")
