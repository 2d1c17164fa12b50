"""Reviews of stored games."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

from games.coach.review import Review, review
from games.engine import moves
from games.models import Game, Move
from games.registry import parse_move
from games.state.coaches import coaches, require_coach


def logs_of(game_ids: Collection[str]) -> defaultdict[str, list[moves.Move]]:
    """Read the moves of many games in one query."""
    logs: defaultdict[str, list[moves.Move]] = defaultdict(list)
    stored = Move.objects.filter(game__in=game_ids).order_by("game_id", "seq")
    for game_id, body in stored.values_list("game", "body"):
        logs[game_id].append(parse_move(body))
    return logs


def review_of(game: Game) -> Review:
    """Refuses with `coach.preparing`. The caller asks `games.visibility` first."""
    deal = game.deal
    return review(deal.rules, deal.dice, require_coach(deal.mode), logs_of([game.pk])[game.pk])


def cost_of(game: Game) -> float | None:
    """Return what an ended game's choices cost, or None while the coach is being prepared."""
    if game.cost is None and coaches().get(game.deal.mode):
        return _cost_of(game.pk)
    return game.cost


@lru_cache(maxsize=20_000)
def _cost_of(game_id: str) -> float:
    return review_of(Game.objects.select_related("deal").get(pk=game_id)).cost
